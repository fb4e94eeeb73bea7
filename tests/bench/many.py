"""All pairs beside a scikit-learn loop, and the matching behind accuracy."""

from itertools import combinations

import pandas as pd
from sklearn.metrics import fowlkes_mallows_score

from fowlkes_mallows import compare_all
from samples import lines

from .harness import drop, race, timed


def loop(path):
    table = pd.read_csv(path)
    return [fowlkes_mallows_score(table[a], table[b]) for a, b in combinations(table, 2)][0]  # noqa: RUF015


def all_pairs(bench):
    with bench.page() as calculator:
        calculator.open()

        def page(path):
            calculator.reset()
            elapsed = timed(drop, calculator, [path])[0]
            return elapsed, float(calculator.download("matrix.csv").splitlines()[1].split(",")[2])

        def library(path):
            elapsed, report = timed(compare_all, path)
            return elapsed, report.matrices["fmi"][0][1]

        for columns, n in ((20, 100_000), (100, 10_000)):
            truth = bench.draw.integers(0, 1_000, n)
            runs = {
                f"k{k}": (truth * k + bench.draw.integers(0, 900, n)) // 1_000
                for k in range(5, 5 + columns)
            }
            path = bench.write("runs.csv", pd.DataFrame(runs).to_csv(index=False))
            contenders = {
                "page": page,
                "library, ten scores": library,
                "scikit-learn loop": lambda path: timed(loop, path),
            }
            race(f"{columns} of {n:,} items", contenders, 3, 1e-12, lambda path=path: [path])


def matching(bench):
    """From the headline until accuracy stands beside it."""
    cases = {
        "400,000 clusters": bench.labels(10**6, 400_000),
        "1,000 by 1,000 at chance": bench.draw.integers(0, 1_000, (2, 10**6)),
    }
    for title, sides in cases.items():
        with bench.page() as calculator:
            files = [bench.write(name, lines(side)) for name, side in zip("ab", sides, strict=True)]
            calculator.open().pick(*files)
            elapsed, _ = timed(
                calculator.page.wait_for_selector, "[data-beside=accuracy]:has-text('0.')"
            )
            print(f"  a million items, {title}: {elapsed:,.0f} ms", flush=True)
