"""Where the wrong pairs are: by cell, by cluster and pair by pair."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np

from ..codebook import Ints
from .table import Counts, Partition, Table, pairs_among, sum_by

SortKey = Callable[[int], Any]


class Overview(NamedTuple):
    """The largest clusters of a table. A code of None stands for all the others together."""

    rows: list[int | None]
    columns: list[int | None]
    counts: list[list[int]]


class Blame(NamedTuple):
    """A cluster, the pairs within it, and how many of them the other side keeps apart."""

    code: int
    size: int
    pairs: int
    wrong: int


def largest(values: Counts, most: int) -> list[int]:
    """Positions of the largest positive values, without sorting them all."""
    present = np.flatnonzero(values > 0)
    if len(present) > most:
        cut = np.partition(values[present], -most)[-most]
        above = np.flatnonzero(values > cut)
        present = np.concatenate([above, np.flatnonzero(values == cut)[: most - len(above)]])
    return sorted(present.tolist(), key=lambda position: -values[position])


def overview(table: Table, most: int, row_key: SortKey, column_key: SortKey) -> Overview:
    """Up to `most` clusters a side, in the order of their keys, and the remainder."""
    rows = sorted(largest(table.row_sizes, most), key=row_key)
    row_places = _places(rows, table.shape[0])[table.rows]
    weight = table.column_sizes
    if table.clusters[1] > most and table.clusters[0] > most:
        # Among many small clusters, show the columns that the shown rows actually meet,
        # and the very largest, which is often the noise or a runaway merge.
        met = np.flatnonzero(row_places < len(rows))
        weight = sum_by(table.columns[met], table.counts[met], table.shape[1])
        weight[table.column_sizes.argmax()] = table.n
    columns = sorted(largest(weight, most), key=column_key)
    width = len(columns) + 1
    cells = row_places * width + _places(columns, table.shape[1])[table.columns]
    counts = sum_by(cells, table.counts, (len(rows) + 1) * width).reshape(-1, width)
    height, width = min(table.clusters[0], len(rows) + 1), min(table.clusters[1], width)
    return Overview(
        [*rows, None][:height], [*columns, None][:width], counts[:height, :width].tolist()
    )


def _places(shown: list[int], size: int) -> Ints:
    places = np.full(size, len(shown))
    places[shown] = np.arange(len(shown))
    return places


def diagonal_order(view: Overview) -> Overview:
    """Reorder so that clusters are matched along the diagonal, the largest overlaps first."""
    named_rows = [i for i, code in enumerate(view.rows) if code is not None]
    named_columns = [j for j, code in enumerate(view.columns) if code is not None]
    rows: list[int] = []
    columns: list[int] = []
    for count, i, j in sorted(
        (-view.counts[i][j], i, j) for i in named_rows for j in named_columns
    ):
        if count and i not in rows and j not in columns:
            rows.append(i)
            columns.append(j)
    rows += [i for i in range(len(view.rows)) if i not in rows]
    columns += [j for j in range(len(view.columns)) if j not in columns]
    return Overview(
        [view.rows[i] for i in rows],
        [view.columns[j] for j in columns],
        [[view.counts[i][j] for j in columns] for i in rows],
    )


class Losses:
    """One side's clusters and their wrong pairs: FN for the rows, FP for the columns."""

    def __init__(self, table: Table, side: int) -> None:
        self.sizes = (table.row_sizes, table.column_sizes)[side]
        groups = (table.rows, table.columns)[side]
        self.wrong = -sum_by(groups, pairs_among(table.counts), len(self.sizes))
        self.wrong += pairs_among(self.sizes)

    def most_wrong(self, most: int) -> list[Blame]:
        return [self._blame(code) for code in largest(self.wrong, most)]

    def least_kept(self, most: int) -> list[Blame]:
        """The clusters with the largest share of their pairs wrong, however small they are."""
        share = (self.wrong / np.maximum(pairs_among(self.sizes), 1)).astype(float, copy=False)
        return [self._blame(code) for code in largest(share, most)]

    def intact(self, most: int) -> list[Blame]:
        sizes = np.where(self.wrong == 0, self.sizes, 0)
        return [self._blame(code) for code in largest(sizes, most)] if most > 0 else []

    def _blame(self, code: int) -> Blame:
        size = int(self.sizes[code])
        return Blame(code, size, pairs_among(size), int(self.wrong[code]))


def wrong_pairs(
    together: Partition, apart: Partition, losses: Losses, most: int
) -> Iterator[tuple[int, int]]:
    """Up to `most` pairs that share a cluster of `together` but not of `apart`, worst first."""
    blamed: list[int] = []
    remaining = most
    for code in largest(losses.wrong, most):
        if remaining > 0:
            blamed.append(code)
            remaining -= int(losses.wrong[code])
    places = _places(blamed, together.size)[together.codes]
    items = np.flatnonzero(places < len(blamed))
    items = items[np.lexsort((apart.codes[items], places[items]))]
    ends = np.cumsum(np.bincount(places[items]))
    for members in np.split(items, ends[:-1]):
        # Members of one cell are adjacent, so each pairs with all that follow its cell.
        start = 0
        for _, run in groupby(apart.codes[members]):
            end = start + sum(1 for _ in run)
            later = members[end : end + most].tolist()
            for first in members[start : min(end, start + most)].tolist():
                for second in later[:most]:
                    yield min(first, second), max(first, second)
                most -= min(most, len(later))
                if not most:
                    return
            start = end
