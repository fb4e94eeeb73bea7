"""Times each stage of scoring two files of one label a line. This runs inside the bundle."""

import time

from fowlkes_mallows.options import Options
from fowlkes_mallows.reading.findings import Findings
from fowlkes_mallows.reading.formats import content_of, unwrap
from fowlkes_mallows.reading.labeling import Labeling
from fowlkes_mallows.reading.payloads import File, Request
from fowlkes_mallows.scoring.table import Partition, tabulate
from fowlkes_mallows.scoring.verification import verify

ROUNDS = 7


def stages(files):
    request = Request("reference", Options({}), Findings(), False)
    texts = [unwrap(File.holding(data), request) for data in files]
    yield "decode"
    rows = [content_of(text, request) for text in texts]
    yield "find lines"
    sides = [Partition(each.codes, each.size) for each in (Labeling(r.cells) for r in rows)]
    yield "number the labels"
    pairs = tabulate(*sides).pairs
    yield "count"
    verify(pairs, *sides)
    yield "recount"


def report(files):
    times = {}
    for _ in range(ROUNDS):
        start = time.perf_counter()
        for stage in stages(files):
            times.setdefault(stage, []).append(time.perf_counter() - start)
            start = time.perf_counter()
    medians = (
        f"{stage} {1000 * sorted(each)[ROUNDS // 2]:.0f} ms" for stage, each in times.items()
    )
    print(", ".join(medians))
