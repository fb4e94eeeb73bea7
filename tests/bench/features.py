"""Every other feature, small and large, through the page, the command and the library."""

import io
import json
import shutil
import subprocess
import sys

import h5py
import numpy as np
import pandas as pd

from fowlkes_mallows import compare, compare_all, compare_columns
from samples import DATA, lines

from .harness import drop, timed

EXPORTS = ("report.html", "report.json", "table.csv", "items.csv", "wrong-pairs.csv", "flow.svg")
# What a case whose title starts so is given: the library's function and options.
ANALYSES = {
    "all columns": (compare_columns, {}),
    "baseline": (compare_columns, {"baseline": "run_0"}),
    "all pairs": (compare_all, {}),
}


def random_merges(draw, n, chain):
    nodes = draw.permutation(n).tolist()
    for step in range(n - 1):
        yield [nodes.pop(-1 if chain else int(draw.integers(len(nodes)))) for _ in range(2)]
        nodes.append(n + step)


def linkage(draw, n, chain):
    sizes, rows = [1] * n, []
    for step, (a, b) in enumerate(random_merges(draw, n, chain)):
        sizes.append(sizes[a] + sizes[b])
        rows.append(f"{a},{b},{step},{sizes[-1]}")
    return lines(rows)


def newick(draw, n):
    texts = {at: f"t{at}" for at in range(n)}
    for step, (a, b) in enumerate(random_merges(draw, n, False)):
        texts[n + step] = f"({texts.pop(a)}:{draw.random():.4f},{texts.pop(b)}:{draw.random():.4f})"
    return texts.popitem()[1] + ";"


def saved(save):
    file = io.BytesIO()
    save(file)
    return file.getvalue()


def h5ad(bench, frame):
    """anndata's own sample, with longer columns."""
    path = shutil.copy(DATA / "written/current.h5ad", bench.folder / "made.h5ad")
    columns = {
        "obs/_index": frame["id"].to_numpy(object),
        "obs/n_genes": bench.draw.integers(300, 4_000, len(frame)),
        "obs/cell_type/codes": frame["pred"].to_numpy() % 3,
        "obs/leiden/codes": frame["pred"].to_numpy() % 4,
        "obsm/X_umap": bench.draw.normal(size=(len(frame), 2)).astype("f4"),
    }
    with h5py.File(path, "a") as file:
        for name, values in columns.items():
            del file[name]
            file[name] = values
    return path.read_bytes()


def csv(frame, **options):
    return frame.to_csv(index=False, **options)


def cases(bench, n):
    """Titles and file contents. A title says so where its input is not n items."""
    draw, (a, b), names = bench.draw, bench.labels(n, 30), bench.words(30)
    frame = pd.DataFrame({"id": [f"s{i}" for i in range(n)], "true": names[a], "pred": b})
    runs = pd.DataFrame(
        {
            f"run_{i}": np.where(draw.random(n) < 0.7, a, draw.integers(0, 5 + i, n))
            for i in range(10)
        }
    )
    many = bench.labels(n, n // 3)
    uneven, other = np.minimum(draw.zipf(1.3, (2, n)), 5_000)
    order = np.argsort(many[0], kind="stable")
    is_linked = np.diff(many[0][order]) == 0
    pairs = pd.DataFrame(
        {"left": frame["id"].to_numpy()[order[:-1]], "right": frame["id"].to_numpy()[order[1:]]}
    )
    at = np.arange(n)
    cells = pd.DataFrame(
        {"true": at // 2, "pred": at // 4 * 2 + at % 2, "count": draw.zipf(1.5, n) % 10**6}
    )
    yield "lines", [lines(names[a]), lines(b)]
    yield (
        "CRLF, header, non-ASCII",
        [f"label\n{lines('é猫' + names[side])}".replace("\n", "\r\n") for side in (a, b)],
    )
    yield "CSV", [csv(frame)]
    yield "quoted CSV", [csv(frame, quoting=1)]
    yield (
        "CSV with coordinates",
        [csv(frame.assign(x=draw.normal(a).round(4), y=draw.normal(b).round(4)))],
    )
    yield "bracketed lists", [repr(names[a].tolist()), json.dumps(b.tolist())]
    yield "JSON records", [frame.to_json(orient="records")]
    yield "Parquet", [frame.to_parquet()]
    yield "h5ad", [h5ad(bench, frame)]
    yield "xlsx, n/10 rows", [saved(lambda file: frame[: n // 10].to_excel(file, index=False))]
    yield (
        "id join",
        [csv(frame[["id", "true"]]), csv(frame[["id", "pred"]].sample(frac=1, random_state=0))],
    )
    yield "matching pairs", [csv(pairs[is_linked]), csv(frame[["id"]].assign(cluster=many[1]))]
    yield (
        "CD-HIT",
        [
            lines(
                f"{f'>Cluster {at // size}{chr(10)}' * (at % size == 0)}{at % size}\t90aa, >p{at}... *"
                for at in range(n)
            )
            for size in (3, 4)
        ],
    )
    yield "count column", [csv(cells)]
    yield "n/3 clusters", [lines(side) for side in many]
    yield "uneven clusters", [lines(uneven), lines(np.where(draw.random(n) < 0.8, uneven, other))]
    yield "uneven, at chance", [lines(uneven), lines(other)]
    yield "all columns, 10 runs", [csv(runs.assign(true=a))]
    yield "baseline, 10 runs", [csv(runs.assign(true=a))]
    yield "all pairs, 10 runs", [csv(runs)]
    yield "linkage, n/100 leaves", [linkage(draw, n // 100, False) for _ in range(2)]
    yield "chains, n/100 leaves", [linkage(draw, n // 100, True) for _ in range(2)]
    yield "Newick, n/100 leaves", [newick(draw, n // 100) for _ in range(2)]


def measure(calculator, title, files):
    function, options = ANALYSES.get(title.partition(",")[0], (compare, {}))
    flags = {compare_columns: ["--all-columns"], compare_all: ["--all-pairs"]}.get(function, [])
    flags += [f"--{name}={value}" for name, value in options.items()]
    library, report = timed(function, *files, **options)
    arguments = [sys.executable, "-m", "fowlkes_mallows", "score", "--json", *files, *flags]
    command, run = timed(subprocess.run, arguments, capture_output=True, check=True)
    assert json.loads(run.stdout) == json.loads(json.dumps(report.to_dict()))

    whole, (headline, fmi) = timed(drop, calculator.reset(), files)
    if options:
        calculator.page.select_option("#option-baseline", options["baseline"])
        whole += timed(calculator.page.wait_for_selector, "#versus")[0]
    assert function is not compare or fmi == report.fmi
    return headline, whole, command, library


def features(bench):
    print(f"  {'ms':<30}{'headline':>9}{'page':>9}{'command':>9}{'library':>9}")
    with bench.page() as calculator:
        calculator.open()
        for n in (1_000, 1_000_000):
            print(f"  n = {n:,}")
            for title, contents in cases(bench, n):
                files = [
                    bench.write(name, each) for name, each in zip("ab", contents, strict=False)
                ]
                times = measure(calculator, title, files)
                print(f"  {title:<30}{''.join(f'{each:9,.0f}' for each in times)}", flush=True)
                for name in EXPORTS if title == "n/3 clusters" else ():
                    print(f"    {name:<37}{timed(calculator.download, name)[0]:9,.0f}")
    frame = pd.DataFrame(dict(zip(("true", "pred"), bench.labels(10**6, 30), strict=True)))
    wider = frame.assign(**{f"f{at}": bench.draw.random(10**6) for at in range(4)})
    for title, table in {"a frame": frame, "with four unused columns": wider}.items():
        print(f"  {title:<57}{timed(compare, table)[0]:9,.0f}")
