"""Every other feature, small and large, through the page, the command and the library."""

import io
import json
import subprocess
import sys

import numpy as np
import pandas as pd

from fowlkes_mallows import compare, compare_columns, compare_trees
from samples import lines

from .harness import drop, timed

EXPORTS = ("report.json", "table.csv", "wrong-pairs.csv", "heat-map.svg")


def random_tree(draw, n, chain):
    nodes, sizes, rows = draw.permutation(n).tolist(), [1] * n, []
    for step in range(n - 1):
        a, b = (nodes.pop(-1 if chain else int(draw.integers(len(nodes)))) for _ in range(2))
        sizes.append(sizes[a] + sizes[b])
        nodes.append(n + step)
        rows.append(f"{a},{b},{step},{sizes[-1]}")
    return lines(rows)


def workbook(frame):
    file = io.BytesIO()
    frame.to_excel(file, index=False)
    return file.getvalue()


def cases(bench, n):
    """Titles and file contents. A title says so where its input is not n items."""
    draw, (a, b) = bench.draw, bench.labels(n, 30)
    names = bench.words(30)
    frame = pd.DataFrame({"id": [f"s{i}" for i in range(n)], "true": names[a], "pred": b})
    runs = pd.DataFrame({"true": a, **{f"run{i}": bench.labels(n, 5 + i)[0] for i in range(20)}})
    many = bench.labels(n, n // 3)
    yield "lines", [lines(names[a]), lines(b)]
    yield (
        "CRLF, header, non-ASCII",
        [f"label\n{lines('é猫' + names[side])}".replace("\n", "\r\n") for side in (a, b)],
    )
    yield "CSV", [frame.to_csv(index=False)]
    yield "quoted CSV", [frame.to_csv(index=False, quoting=1)]
    yield "21-column CSV", [runs.to_csv(index=False)]
    yield "all columns, 20 runs", [runs.to_csv(index=False)]
    yield "bracketed lists", [repr(names[a].tolist()), json.dumps(b.tolist())]
    yield "JSON records", [frame.to_json(orient="records")]
    yield (
        "id join",
        [
            frame[["id", "true"]].to_csv(index=False),
            frame[["id", "pred"]].sample(frac=1, random_state=0).to_csv(index=False),
        ],
    )
    yield "n/3 clusters (heat map)", [lines(side) for side in many]
    yield "n/3 clusters as floats", [lines(side.astype(float)) for side in many]
    uneven, other = np.minimum(draw.zipf(1.3, (2, n)), 5_000)
    yield (
        "uneven clusters (AMI)",
        [lines(uneven), lines(np.where(draw.random(n) < 0.8, uneven, other))],
    )
    yield "uneven at chance (shuffles)", [lines(uneven), lines(other)]
    yield "at chance (permutations)", [lines(a), lines(draw.permutation(b))]
    yield (
        "count column",
        [
            frame.assign(id=draw.integers(1, 10**6, n))
            .rename(columns={"id": "n"})
            .to_csv(index=False)
        ],
    )
    yield "xlsx, n/10 rows", [workbook(frame[: n // 10])]
    for shape in ("random", "chain"):
        yield (
            f"{shape} trees, n/100 leaves",
            [random_tree(draw, n // 100, shape == "chain") for _ in range(2)],
        )


def measure(calculator, title, files):
    trees, every, counted = "trees" in title, "all columns" in title, "count" in title
    flags = (
        ["--as", "linkage"] * trees + ["--all-columns"] * every + ["--count-column", "n"] * counted
    )
    function = compare_trees if trees else compare_columns if every else compare
    library, report = timed(function, *files, **({"count_column": "n"} if counted else {}))
    arguments = [sys.executable, "-m", "fowlkes_mallows", "score", "--json", *files, *flags]
    command, run = timed(subprocess.run, arguments, capture_output=True, check=True)
    assert json.loads(run.stdout) == json.loads(json.dumps(report.to_dict()))

    calculator.reset().mode("linkage" if trees else "labels").page.click("#clear")
    headline, _ = drop(calculator.settle(), files)
    if every:
        headline += timed(lambda: (calculator.page.click("#all-columns"), calculator.settle()))[0]
    elif counted:
        headline += timed(calculator.switch, "count-column", "n")[0]
    if not every:
        assert calculator.fmi == (report.cut if trees else report).fmi
    return headline, command, library


def features(bench):
    print(f"  {'ms':<30}{'page':>9}{'command':>9}{'library':>9}")
    with bench.page() as calculator:
        calculator.open()
        for n in (1_000, 1_000_000):
            print(f"  n = {n:,}")
            for title, contents in cases(bench, n):
                files = [
                    bench.write(name, content)
                    for name, content in zip("ab", contents, strict=False)
                ]
                times = measure(calculator, title, files)
                note = ""
                if "(" in title:
                    total = timed(drop, calculator, files)[0]
                    note = f"   page with slower scores {total:,.0f}"
                print(
                    f"  {title:<30}{''.join(f'{each:9,.0f}' for each in times)}{note}", flush=True
                )
                if "heat map" in title:
                    for name in EXPORTS:
                        print(f"    {name:<28}{timed(calculator.download, name)[0]:9,.0f}")
