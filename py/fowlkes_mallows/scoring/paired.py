"""Is one prediction better than another? The jackknife of the difference, on the same items."""

from functools import cached_property
from math import erfc, sqrt
from typing import NamedTuple

import numpy as np

from ..codebook import Ints
from .intervals import Z_95, Interval, Withheld, has_entities, why_withheld
from .jackknife import LARGEST_N, changes, cluster_losses, item_losses, spread
from .scores import SCORES
from .table import Counts, Partition, Table, multipliable, number_cells, pairs_among, sum_by


class Difference(NamedTuple):
    """The second prediction's score less the first's."""

    difference: float
    se: float | None
    interval: Interval | None
    p_value: float | None
    withheld: Withheld | None


class Paired:
    """Two predictions of one reference. Items with the same three labels are one row here."""

    def __init__(
        self, reference: Partition, first: Partition, second: Partition, weights: Counts | None
    ) -> None:
        cells, origins = number_cells(reference, first)
        triples, origins = number_cells(Partition(cells, len(origins)), second)
        if weights is None:
            self._times: Counts = np.bincount(triples).astype(np.int64)
        else:
            self._times = multipliable(sum_by(triples, weights, len(origins)))
            origins, self._times = origins[self._times != 0], self._times[self._times != 0]
        self._sides = [
            Partition(each.codes[origins], each.size) for each in (reference, first, second)
        ]
        found = [self._table(0, 1), self._table(0, 2)]
        self.tables, self._cells = [table for table, _ in found], [cells for _, cells in found]

    def _table(self, rows: int, columns: int) -> tuple[Table, Ints]:
        first, second = self._sides[rows], self._sides[columns]
        cells, origins = number_cells(first, second)
        counts = sum_by(cells, self._times, len(origins))
        shape = first.size, second.size
        return Table(first.codes[origins], second.codes[origins], counts, shape), cells

    def difference(self, key: str = "fmi") -> Difference:
        before, after = (SCORES[key].value(table.pairs) or 0.0 for table in self.tables)
        gain, error = after - before, self._standard_error(key)
        withheld = why_withheld(self.tables[0]) or why_withheld(self.tables[1])
        if withheld or error is None:
            return Difference(gain, error, None, None, withheld or "undefined")
        if not error:
            return Difference(gain, error, None, None if gain else 1.0, "no spread")
        interval = gain - Z_95 * error, gain + Z_95 * error
        return Difference(gain, error, interval, erfc(abs(gain) / error / sqrt(2)), None)

    def _standard_error(self, key: str) -> float | None:
        score, (first, second) = SCORES[key].of_totals, self.tables
        if first.n > LARGEST_N or score is None:
            return None
        before, after = (
            changes(table, item_losses(table, cells), score)
            for table, cells in zip(self.tables, self._cells, strict=True)
        )
        errors = [spread(after - before, self._times.astype(float))]
        if has_entities(first):
            before, after = (changes(t, cluster_losses(t), score) for t in (first, second))
            errors.append(spread(after - before, np.ones(len(before))))
        return None if None in errors else max(each or 0.0 for each in errors)

    @cached_property
    def wrong_pairs(self) -> tuple[Counts, Counts]:
        """For each reference cluster, the wrong pairs that its items are in, before and after."""

        def wrong(table: Table) -> Counts:
            strangers = table.column_sizes[table.columns] - table.counts
            each = table.counts * strangers - pairs_among(table.counts)
            wrong: Counts = sum_by(table.rows, each, table.shape[0]) + pairs_among(table.row_sizes)
            return wrong

        return wrong(self.tables[0]), wrong(self.tables[1])

    @cached_property
    def mended_and_broken(self) -> tuple[int, int]:
        """The pairs that only the first prediction has wrong, and that only the second has."""
        in_all = int(pairs_among(self._times).sum())
        in_both = self._table(1, 2)[0].pairs.tp - in_all
        first, second = (table.pairs for table in self.tables)
        return (
            second.tp - in_all + first.fp - in_both,
            first.tp - in_all + second.fp - in_both,
        )
