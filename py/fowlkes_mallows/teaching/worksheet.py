"""A contingency table in full, as one would write it down."""

from typing import NamedTuple

import numpy as np

from ..analyses.comparison import Comparison
from ..scoring.differences import submatrix
from ..wording import natural_order

MOST_CLUSTERS = 30


class Worksheet(NamedTuple):
    row_names: list[str]
    column_names: list[str]
    counts: list[list[int]]

    @property
    def cells(self) -> list[int]:
        return [count for row in self.counts for count in row]

    @property
    def row_sizes(self) -> list[int]:
        return list(map(sum, self.counts))

    @property
    def column_sizes(self) -> list[int]:
        return list(map(sum, zip(*self.counts, strict=True)))


def worksheet(comparison: Comparison) -> Worksheet | None:
    """A table that was typed stays as it was typed. Labels stand in their natural order."""
    table = comparison.table
    if table is None or max(table.clusters if comparison.items else table.shape) > MOST_CLUSTERS:
        return None
    codes, names = [], []
    for side in (0, 1):
        present = (
            np.flatnonzero(table.sizes(side) != 0).tolist()
            if comparison.items
            else list(range(table.shape[side]))
        )
        named = list(zip(comparison.names(side, present), present, strict=True))
        if comparison.items:
            named.sort(key=lambda each: natural_order(each[0]))
        names.append([name for name, _ in named])
        codes.append([code for _, code in named])
    return Worksheet(names[0], names[1], submatrix(table, *codes))
