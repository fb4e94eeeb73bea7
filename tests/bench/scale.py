"""Time and memory as input grows, up to the stated limits."""

from statistics import median

import pandas as pd

from fowlkes_mallows import limits as stated

from .harness import drop
from .targets import KINDS


def scaling(bench):
    for kind in KINDS:
        times = []
        for n in (10**6, 10**7):
            files = bench.label_files(kind, n)
            with bench.page() as calculator:
                first = drop(calculator.open(), files)[0]
                heap = calculator.page.evaluate("() => heap")
                times.append(
                    median([first, drop(calculator, files)[0], drop(calculator, files)[0]])
                )
        budget = 3 * sum(file.stat().st_size for file in files) + 60 * n
        print(
            f"  {kind}: 10M items in {times[1]:,.0f} ms, {times[1] / times[0]:.1f}× the time of 1M; "
            f"heap {heap / 1e6:,.0f} MB of a {budget / 1e6:,.0f} MB budget",
            flush=True,
        )


def limits(bench):
    def table(width, rows):
        cells = bench.draw.integers(0, 30, (10_000, width))
        block = "".join(",".join(map(str, row)) + "\n" for row in cells.tolist())
        header = ",".join(["true", "pred", *(f"x{at}" for at in range(width - 2))])
        return header + "\n" + block * (rows or (stated.BYTES - 1000) // len(block))

    def chain(ids):
        pairs = pd.DataFrame({"id1": ids[:-1], "id2": ids[1:]})
        clusters = pd.DataFrame({"id": ids, "cluster": ids % 9})
        return [bench.write(n, t.to_csv(index=False)) for n, t in (("a", pairs), ("b", clusters))]

    cases = {
        "20M items": lambda: [bench.write("a", table(2, stated.ITEMS // 10_000))],
        "20M items with ids for labels": lambda: bench.label_files("400,000 ids", stated.ITEMS),
        "a 40-column table at the byte limit": lambda: [bench.write("a", table(40, 0))],
        "10M matching pairs in one chain": lambda: chain(bench.draw.permutation(10**7 + 1)),
        "a 50 MB label among 1M": lambda: (
            [bench.write("a", "x" * 50_000_000 + "\n" + "a\nb\n" * 500_000)] * 2
        ),
    }
    for title, make in cases.items():
        files = make()
        with bench.page() as calculator:
            elapsed = drop(calculator.open(), files)[0]
            heap = calculator.page.evaluate("() => heap")
        size = sum(file.stat().st_size for file in files)
        print(
            f"  {title} ({size / 1e6:,.0f} MB): {elapsed / 1000:.1f} s, heap {heap / 1e6:,.0f} MB",
            flush=True,
        )
