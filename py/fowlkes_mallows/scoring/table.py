"""The sparse contingency table that every score is computed from."""

import sys
from collections import Counter
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..codebook import Ints, factorize, first_appearance
from ..memory import Remembering
from .pairs import PairCounts

# int64 while the total is below MACHINE_TOTAL, so that any product of two fits; else Python ints.
Counts = NDArray[Any]
MACHINE_TOTAL = 2**31

# (size, how many have it). At most sqrt(2n) entries, so sums over it can use Python integers.
Tally = list[tuple[int, int]]

BLOCK = 1 << 15
# np.add.at is a little quicker natively, and three times slower in WebAssembly.
BINCOUNT_IS_QUICKER = sys.platform == "emscripten"


class Partition(NamedTuple):
    """Each item's cluster, as a code below `size`. A code may go unused."""

    codes: Ints
    size: int


class Table(Remembering):
    """The non-empty cells. Rows are reference clusters and columns are predicted clusters."""

    def __init__(self, rows: Ints, columns: Ints, counts: Counts, shape: tuple[int, int]) -> None:
        self.rows, self.columns, self.counts, self.shape = rows, columns, counts, shape
        self.row_sizes = sum_by(rows, counts, shape[0])
        self.column_sizes = sum_by(columns, counts, shape[1])
        self.n = int(self.row_sizes.sum())
        # The items that were counted, if there are any.
        self.partitions: tuple[Partition, Partition] | None = None

    def groups(self, side: int) -> Ints:
        """Each cell's reference cluster for side 0, and its predicted cluster for side 1."""
        return self.columns if side else self.rows

    def sizes(self, side: int) -> Counts:
        return self.column_sizes if side else self.row_sizes

    def transposed(self) -> "Table":
        return Table(self.columns, self.rows, self.counts, (self.shape[1], self.shape[0]))

    @cached_property
    def ranks(self) -> list[Ints]:
        """Each side's clusters, numbered as they first appear. Codes depend on the format."""
        if self.partitions is None:
            return [np.arange(size) for size in self.shape]
        ranks = []
        for codes, size in self.partitions:
            first = first_appearance(codes, size)
            is_first = np.zeros(len(codes) + 1, bool)
            is_first[first] = True
            ranks.append(np.cumsum(is_first, dtype=np.int32)[first] - 1)
        return ranks

    @cached_property
    def row_tally(self) -> Tally:
        return tally(self.row_sizes)

    @cached_property
    def column_tally(self) -> Tally:
        return tally(self.column_sizes)

    @cached_property
    def cell_tally(self) -> Tally:
        return tally(self.counts)

    @cached_property
    def pairs(self) -> PairCounts:
        return _pair_counts(self.counts, self.row_sizes, self.column_sizes, self.n)

    @property
    def clusters(self) -> tuple[int, int]:
        return sum(t for _, t in self.row_tally), sum(t for _, t in self.column_tally)

    @property
    def identical(self) -> bool:
        return self.pairs.fp == self.pairs.fn == 0


def pairs_among(size: Any) -> Any:
    """C(size, 2), for one integer or for an array of counts."""
    return size * (size - 1) // 2


def _pair_counts(cells: Counts, rows: Counts, columns: Counts, n: int) -> PairCounts:
    exact = np.int64 if n < MACHINE_TOTAL else object
    within = []
    for sizes in (cells, rows, columns):
        wide = sizes.astype(exact, copy=False)
        within.append(int(wide.dot(wide - 1)) // 2)
    return PairCounts.from_totals(within[0], within[1], within[2], n)


def summable(values: Counts, repeats: Ints) -> Counts:
    """values[repeats], in a type whose sums cannot overflow."""
    fits = int(values.max()) * len(repeats) < 2**63
    return values.astype(np.int64 if fits else object)[repeats]


def multipliable(counts: Counts) -> Counts:
    """Summable counts, in a type whose products cannot overflow either."""
    return counts.astype(np.int64 if counts.sum() < MACHINE_TOTAL else object, copy=False)


def sum_by(groups: Ints, values: Counts, size: int) -> Counts:
    sums = np.zeros(size, values.dtype)
    np.add.at(sums, groups, values)
    return sums


def tally(sizes: Counts) -> Tally:
    if sizes.dtype == object or sizes.max(initial=0) > 16 * len(sizes):
        return sorted(item for item in Counter(sizes.tolist()).items() if item[0])
    times = np.bincount(sizes.astype(np.intp, copy=False))
    present = np.flatnonzero(times[1:]) + 1
    return list(zip(present.tolist(), times[present].tolist(), strict=True))


def tabulate(reference: Partition, predicted: Partition, weights: Counts | None = None) -> Table:
    shape = reference.size, predicted.size
    if weights is not None:
        cells = _weighted_cells(reference, predicted, weights)
    elif _fits_a_grid(reference, predicted):
        cells = _filled_cells(_grid(reference, predicted))
    else:
        cells = _sparse_cells(reference.codes, predicted.codes, shape)
    table = Table(*cells, shape)
    table.partitions = reference, predicted
    return table


def count_pairs(reference: Partition, predicted: Partition) -> PairCounts:
    """The pairs alone, for which the cells of a grid need not be listed."""
    if not _fits_a_grid(reference, predicted):
        return tabulate(reference, predicted).pairs
    grid = _grid(reference, predicted)
    rows, columns = np.add.reduce(grid, 1, grid.dtype), np.add.reduce(grid, 0, grid.dtype)
    return _pair_counts(grid.compress(grid.ravel() > 1), rows, columns, len(reference.codes))


def _fits_a_grid(reference: Partition, predicted: Partition) -> bool:
    return reference.size * predicted.size <= 4 * len(reference.codes) + 1024


def _grid(reference: Partition, predicted: Partition) -> Ints:
    """The whole table, with its empty cells."""
    (rows, height), (columns, width) = reference, predicted
    counts: Ints = np.zeros(height * width, np.int32 if len(rows) < 2**31 else np.int64)
    for start in range(0, len(rows), BLOCK):
        cells = np.multiply(rows[start : start + BLOCK], width, dtype=np.intp)
        cells += columns[start : start + BLOCK]
        if BINCOUNT_IS_QUICKER and len(counts) <= BLOCK:
            counts += np.bincount(cells, minlength=len(counts))
        else:
            np.add.at(counts, cells, counts.dtype.type(1))  # slow with a 1 of any other type
    return counts.reshape(height, width)


def _filled_cells(grid: Ints) -> tuple[Ints, Ints, Counts]:
    counts, width = grid.ravel(), grid.shape[1]
    filled = np.flatnonzero(counts != 0)
    row_of = filled // max(width, 1)
    return row_of, filled - row_of * width, counts[filled].astype(np.int64, copy=False)


def _sparse_cells(rows: Ints, columns: Ints, shape: tuple[int, int]) -> tuple[Ints, Ints, Counts]:
    """Peel off one cell of every row at a time while that pays, then hash what is left."""
    found: list[tuple[Ints, Ints, Ints]] = []
    partner = np.empty(shape[0], columns.dtype)
    while len(rows) > shape[0] // 8:
        partner[rows] = columns
        elsewhere = partner[rows] != columns
        counts = np.bincount(rows, ~elsewhere)
        peeled = np.flatnonzero(counts != 0)
        found.append((peeled, partner[peeled], counts[peeled].astype(np.int64)))
        rest = np.flatnonzero(elsewhere)
        rows, columns = rows[rest], columns[rest]
        if len(rest) > 0.75 * len(elsewhere):
            break
    cells, origins = number_cells(Partition(rows, shape[0]), Partition(columns, shape[1]))
    found.append((rows[origins], columns[origins], np.bincount(cells).astype(np.int64)))
    row_of, column_of, sizes = map(np.concatenate, zip(*found, strict=True))
    return row_of, column_of, sizes


def _weighted_cells(
    rows: Partition, columns: Partition, weights: Counts
) -> tuple[Ints, Ints, Counts]:
    cells, origins = number_cells(rows, columns)
    counts = sum_by(cells, weights, len(origins))
    filled = np.flatnonzero(counts != 0)
    return rows.codes[origins[filled]], columns.codes[origins[filled]], multipliable(counts[filled])


def number_cells(rows: Partition, columns: Partition) -> tuple[Ints, Ints]:
    """Each item's cell, and an item of each cell."""
    return factorize(rows.codes.astype(np.int64) * columns.size + columns.codes)
