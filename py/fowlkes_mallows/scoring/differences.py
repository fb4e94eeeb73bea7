"""Where the wrong pairs are: by cluster, by cell and pair by pair."""

from collections.abc import Iterator
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

import numpy as np

from ..codebook import Ints, Mask
from .table import Counts, Partition, Table, pairs_among, sum_by

RANKED = 8


class Blame(NamedTuple):
    """A cluster, the pairs within it, and how many of them the other side keeps apart."""

    # 0 for a reference cluster, which is split, and 1 for a predicted one, which merges.
    side: int
    code: int
    size: int
    wrong: int

    @property
    def kept(self) -> float | None:
        """Its own recall, or precision."""
        pairs: int = pairs_among(self.size)
        return (pairs - self.wrong) / pairs if pairs else None


class Differences:
    def __init__(self, table: Table) -> None:
        self.table = table
        within = pairs_among(table.counts)
        # Each cluster's wrong pairs: FN for the reference's, and FP for the prediction's.
        self.wrong = [
            pairs_among(table.sizes(side)) - sum_by(table.groups(side), within, table.shape[side])
            for side in (0, 1)
        ]

    def blame(self, side: int, code: int) -> Blame:
        return Blame(side, code, int(self.table.sizes(side)[code]), int(self.wrong[side][code]))

    def count(self, among: tuple[Mask, Mask] | None = None) -> int:
        """How many clusters are split or merge, of all or of some."""
        wrong = [self.wrong[side] != 0 for side in (0, 1)]
        return sum(
            int(np.count_nonzero(each & among[side] if among else each))
            for side, each in enumerate(wrong)
        )

    @cached_property
    def intact(self) -> tuple[int, int]:
        """How many clusters are the same on both sides, and how many items they hold."""
        table = self.table
        is_whole = (self.wrong[0][table.rows] == 0) & (self.wrong[1][table.columns] == 0)
        return int(np.count_nonzero(is_whole)), int(table.counts[is_whole].sum())

    def worst(self, most: int, among: tuple[Mask, Mask] | None = None) -> list[Blame]:
        """The merges and splits that cost the most pairs, of all clusters or of some."""
        found = []
        for side in (1, 0):
            wrong = self.wrong[side] if among is None else self.wrong[side] * among[side]
            found += [self.blame(side, code) for code in self._largest(side, wrong, most)]
        return sorted(found, key=lambda blame: -blame.wrong)[:most]

    def least_kept(self, most: int) -> list[Blame]:
        """The reference clusters that lost the largest share of their pairs, however small."""
        share = self.wrong[0] / np.maximum(pairs_among(self.table.row_sizes), 1)
        return [self.blame(0, code) for code in self._largest(0, share.astype(float), most)]

    def largest(self, side: int, most: int) -> list[int]:
        return self._largest(side, self.table.sizes(side), most)

    def _largest(self, side: int, values: Counts, most: int) -> list[int]:
        """The clusters with the largest positive values. Of equals, the one that appears first."""
        codes = np.flatnonzero(values > 0)
        if len(codes) > most > 0:
            codes = codes[values[codes] >= np.partition(values[codes], -most)[-most]]
        codes = codes[np.argsort(self.table.ranks[side][codes])]
        found: list[int] = codes[np.argsort(-values[codes], kind="stable")][:most].tolist()
        return found

    def ranking(self, side: int) -> list[Blame]:
        """The clusters with the most wrong pairs, the worst kept, and then the largest intact."""
        codes = self._largest(side, self.wrong[side], RANKED)
        if side == 0:
            codes += [blame.code for blame in self.least_kept(RANKED // 2)]
        sizes = np.where(self.wrong[side] == 0, self.table.sizes(side), 0)
        codes = list(dict.fromkeys(codes))
        codes += self._largest(side, sizes, RANKED - len(codes)) if len(codes) < RANKED else []
        return sorted((self.blame(side, code) for code in codes), key=lambda b: (-b.wrong, -b.size))

    def parts(self, side: int, code: int, most: int) -> tuple[list[tuple[int, int]], int]:
        """A cluster's largest cells, as the other side's code and a count; and how many it has."""
        table = self.table
        cells = np.flatnonzero(table.groups(side) == code)
        others = table.groups(1 - side)[cells]
        order = np.argsort(table.ranks[1 - side][others])
        order = order[np.argsort(-table.counts[cells[order]], kind="stable")][:most]
        return list(
            zip(others[order].tolist(), table.counts[cells[order]].tolist(), strict=True)
        ), len(cells)

    def faulty_cells(self) -> tuple[Mask, Ints]:
        """Each part of each merge and split, worst first: whether it is a merge's, and its cell."""
        table = self.table
        found = [np.flatnonzero(self.wrong[side][table.groups(side)] != 0) for side in (0, 1)]
        keys = [
            (
                -table.counts[cells],
                table.ranks[side][codes],
                np.full(len(cells), -side),
                -self.wrong[side][codes],
            )
            for side, cells in enumerate(found)
            for codes in [table.groups(side)[cells]]
        ]
        columns = [np.concatenate(each).astype(float) for each in zip(*keys, strict=True)]
        order = np.lexsort(columns)
        return columns[2][order] < 0, np.concatenate(found)[order]

    def touching(self, chosen: tuple[Mask, Mask]) -> tuple[Mask, Mask]:
        """These clusters, and those that share items with any."""
        table, found = self.table, (chosen[0].copy(), chosen[1].copy())
        for side in (0, 1):
            found[side][table.groups(side)[chosen[1 - side][table.groups(1 - side)]]] = True
        return found

    def wrong_pairs(
        self, side: int, sides: tuple[Partition, Partition], most: int
    ) -> Iterator[tuple[int, int]]:
        """Up to `most` pairs of items that only this side has together, worst clusters first."""
        together, apart = sides[side], sides[1 - side]
        blamed = np.array(self._largest(side, self.wrong[side], most), np.intp)
        blamed = blamed[: 1 + np.searchsorted(np.cumsum(self.wrong[side][blamed]), most)]
        places = places_of(blamed.tolist(), together.size)[together.codes]
        items = np.flatnonzero(places < len(blamed))
        cells = self.table.ranks[1 - side][apart.codes]
        items = items[np.lexsort((cells[items], places[items]))]
        for members in np.split(items, np.cumsum(np.bincount(places[items]))[:-1]):
            # Members of one cell are adjacent, so each pairs with all that follow its cell.
            start = 0
            for _, run in groupby(cells[members].tolist()):
                end = start + sum(1 for _ in run)
                later = members[end : end + most].tolist()
                for first in members[start : min(end, start + most)].tolist():
                    for second in later[:most]:
                        yield min(first, second), max(first, second)
                    most -= min(most, len(later))
                    if not most:
                        return
                start = end


def places_of(shown: list[int], size: int) -> Ints:
    """For each code, its place among those shown, or len(shown) if it is not."""
    places = np.full(size, len(shown))
    places[shown] = np.arange(len(shown))
    return places


def submatrix(table: Table, rows: list[int], columns: list[int]) -> list[list[int]]:
    """The counts where these rows and columns meet."""
    width = len(columns) + 1
    cells = places_of(rows, table.shape[0])[table.rows] * width
    cells += places_of(columns, table.shape[1])[table.columns]
    counts = sum_by(cells, table.counts, (len(rows) + 1) * width).reshape(-1, width)
    found: list[list[int]] = counts[:-1, :-1].tolist()
    return found
