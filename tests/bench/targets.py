"""The headline measures, each against its peers."""

import subprocess
from statistics import median

import genieclust
import pandas as pd
from sklearn import metrics

from calculator import PAGE, ROOT
from fowlkes_mallows import fowlkes_mallows_score

from .harness import drop, race, timed

PAINTED = "() => performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
KINDS = ("small integers", "36 names", "400,000 ids")


def start(bench):
    def visit(path, moment="() => firstShown"):
        with bench.page() as calculator:
            calculator.page.goto(bench.url + path, wait_until="commit")
            calculator.settle()
            assert calculator.state == "done"
            return calculator.page.wait_for_function(moment).json_value(), 0

    stock = {"stock Pyodide": lambda: visit("tests/bench/stock.html")}
    race("first verified result", {"page": lambda: visit("dist/index.html"), **stock})
    race("readable page", {"page": lambda: visit("dist/index.html", PAINTED), **stock})
    with bench.page() as calculator:
        page = calculator.page
        link = {
            "offline": False,
            "latency": 50,
            "downloadThroughput": 1.25e6,
            "uploadThroughput": 1e6,
        }
        page.context.new_cdp_session(page).send("Network.emulateNetworkConditions", link)
        page.goto(f"{bench.url}dist/index.html")
        end = page.evaluate("() => performance.getEntriesByType('navigation')[0].responseEnd")
        print(
            f"  at 10 Mbit/s: painted after {page.evaluate(PAINTED):,.0f} ms, downloaded after {end:,.0f} ms"
        )
    parts = [*ROOT.glob("node_modules/pyodide/pyodide.asm.*"), *ROOT.glob(".cache/wheels/numpy*")]
    size = sum(
        path.stat().st_size for path in [*parts, ROOT / "node_modules/pyodide/python_stdlib.zip"]
    )
    print(f"  size {PAGE.stat().st_size / 1e6:.1f} MB  |  stock Pyodide {size / 1e6:.1f} MB")


def with_pandas(*files):
    codes = [pd.factorize(pd.read_csv(file, header=None)[0])[0] for file in files]
    return metrics.fowlkes_mallows_score(*codes)


def million(bench):
    with bench.page() as ours, bench.page() as plain:
        ours.open()
        plain.open(f"{bench.url}tests/bench/plain.html")
        for kind in KINDS:
            contenders = {
                "page": lambda *files: drop(ours, files),
                "plain JavaScript": lambda *files: drop(plain, files),
                "pandas and scikit-learn": lambda *files: timed(with_pandas, *files),
            }
            race(kind, contenders, prepare=lambda kind=kind: bench.label_files(kind, 10**6))


def stages(bench):
    """Where the time for a million labels goes, in the page's own Python under Node."""
    script = (ROOT / "tests/bench/stages.py").read_text("utf-8")
    for kind in KINDS:
        files = [file.read_bytes() for file in bench.label_files(kind, 10**6)]
        print(f"  {kind}:", end=" ", flush=True)
        source = f"{script}\nreport({files!r})".encode()
        subprocess.run(["node", "tests/browser/in_bundle.js"], input=source, cwd=ROOT, check=True)


def drop_in(bench):
    def geniecluster(a, b):
        return genieclust.compare_partitions.fm_score(a, b)

    for n, clusters in ((10**6, 10), (10**6, 1_000), (10**6, 400_000), (100, 3)):
        scorers = {"ours": fowlkes_mallows_score, "scikit-learn": metrics.fowlkes_mallows_score}
        if clusters <= 1_000:  # its table is dense
            scorers["genieclust"] = geniecluster
        contenders = {name: lambda *both, f=f: timed(f, *both) for name, f in scorers.items()}
        title = f"{n:,} in {clusters:,}"
        race(title, contenders, 15, 1e-12, lambda n=n, clusters=clusters: bench.labels(n, clusters))


KEYSTROKES = """async () => {
  const [box, times] = [document.querySelector("#predicted"), []];
  for (let key = 0; key < 40; key++) {
    await new Promise((go) => setTimeout(go, 150));
    const [start, done] = [performance.now(), shown()];
    box.setRangeText(String(key % 3), 0, 1);
    box.dispatchEvent(new Event("input"));
    times.push((await done) - start);
  }
  return times;
}"""


def typing(bench):
    with bench.page() as calculator:
        calculator.open()
        for n, clusters in ((10, 3), (40, 5), (1_000, 8), (1_000, 400)):
            reference, predicted = (" ".join(map(str, side)) for side in bench.labels(n, clusters))
            times = sorted(calculator.type(reference, predicted).page.evaluate(KEYSTROKES))
            print(
                f"  {n:,} items in {clusters} clusters: median {median(times):.0f} ms, 95th percentile {times[37]:.0f} ms"
            )


def paste(bench):
    with bench.page() as calculator:
        page = calculator.open().page
        page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        for kind in KINDS:
            longest = 0
            calculator.reset()
            for side, file in zip(
                ("reference", "predicted"), bench.label_files(kind, 10**6), strict=True
            ):
                page.evaluate("(text) => navigator.clipboard.writeText(text)", file.read_text())
                page.wait_for_timeout(500)
                page.evaluate("""() => {
                  window.longest = 0;
                  window.watcher?.disconnect();
                  window.watcher = new PerformanceObserver((list) => { longest = Math.max(longest, ...list.getEntries().map((task) => task.duration)); });
                  watcher.observe({ type: "longtask" });
                }""")
                page.press(f"#{side}", "Control+V")
                calculator.finish()
                longest = max(longest, page.evaluate("() => longest"))
            assert calculator.field("n") == "1000000"
            print(
                f"  {kind}: longest main-thread task {f'{longest:.0f}' if longest else 'under 50'} ms"
            )
