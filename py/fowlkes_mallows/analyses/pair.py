"""One reference against one prediction, given as labels, as a table or as pair counts."""

from typing import TYPE_CHECKING

import numpy as np

from ..errors import InputError
from ..options import SIDES
from ..reading.aligning.aligned import Aligned
from ..reading.findings import Findings
from ..scoring.pairs import PairCounts
from ..scoring.table import Table
from ..wording import counted
from .analysis import Analysis
from .comparison import Comparison, Namer, Subject

if TYPE_CHECKING:
    from ..reading.crosstab import Crosstab


class Pair(Analysis):
    kind = "pair"
    opened: Comparison

    def __init__(self, comparison: Comparison, findings: Findings) -> None:
        super().__init__(findings)
        self.opened = comparison


def of_labels(aligned: Aligned, findings: Findings) -> Pair:
    comparison = Comparison.of_aligned(aligned, 0, 1)
    assert comparison.table
    for side, clusters in zip(SIDES, comparison.table.clusters, strict=True):
        findings.summarize(side, comparison.table.n, clusters)
    return Pair(comparison, findings)


def of_crosstab(crosstab: "Crosstab", findings: Findings) -> Pair:
    rows, columns = np.nonzero(crosstab.counts != 0)
    if not rows.size:
        raise InputError("Every count is 0, so there are no items to score.")
    height, width = crosstab.counts.shape
    table = Table(rows, columns, crosstab.counts[rows, columns], (height, width))
    findings.summaries["reference"] = (
        f"{counted(table.n, 'item')} in {counted(height, 'row')} and {counted(width, 'column')}"
    )
    namers = [_namer(crosstab.row_names), _namer(crosstab.column_names)]
    return Pair(Comparison(table, Subject(("rows", "columns")), namers), findings)


def _namer(names: list[str]) -> Namer:
    return lambda codes: [names[code] for code in codes.tolist()]


def of_pair_counts(pairs: PairCounts, findings: Findings) -> Pair:
    return Pair(Comparison(pairs, Subject(("reference", "predicted"))), findings)
