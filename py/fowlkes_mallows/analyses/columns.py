"""Every clustering against one reference, and each against a baseline."""

from collections.abc import Hashable
from typing import NamedTuple

import numpy as np

from .. import progress
from ..codebook import Ints, Mask
from ..errors import InputError
from ..options import Options
from ..progress import Steps, Task
from ..reading.aligning.aligned import Aligned
from ..reading.findings import Findings
from ..scoring.paired import Difference, Paired
from ..scoring.scores import DISTANCES
from ..scoring.table import Counts
from ..wording import listed, quoted
from .analysis import place_of
from .comparison import Comparison, scored_together
from .many import Many, Spread, spread
from .pair import Pair

SIGNIFICANT = 0.05
LISTED_CHANGES = 8


class Change(NamedTuple):
    """A reference cluster, and the wrong pairs that its items are in under each prediction."""

    name: str
    before: int
    after: int


class Changes(NamedTuple):
    """The same for several clusters, by their codes. What they are called depends on the report."""

    codes: Ints
    before: Counts
    after: Counts
    # How many clusters changed this way, listed here or not.
    total: int


class Versus(NamedTuple):
    """A column against the baseline, on the items that both can score."""

    n: int
    fmi: Difference
    # Pairs that only the baseline has wrong, and that only the column has.
    mended_pairs: int
    broken_pairs: int
    # The reference clusters that gained the most, and that lost the most.
    mended: Changes
    broken: Changes


class EveryColumn(Many):
    """The reference is clustering 0. `comparisons` are by the place of the other."""

    kind = "columns"
    opened: Comparison

    def __init__(
        self, aligned: Aligned, skipped: dict[str, str], first: str | None, findings: Findings
    ) -> None:
        """`first` names the column to show in full. Otherwise that is the best."""
        super().__init__(aligned, skipped, findings)
        self.comparisons: dict[int, Comparison] = {}
        for at in range(1, len(aligned.clusterings)):
            progress.report("Scoring the columns", at / len(aligned.clusterings))
            try:
                self.comparisons[at] = Comparison.of_aligned(aligned, 0, at)
            except InputError as error:
                skipped[self.name(at)] = str(error)
        if not self.comparisons:
            reasons = [f"{quoted(name)} ({reason})" for name, reason in list(skipped.items())[:5]]
            raise InputError(f"No column holds labels. Skipped: {listed(reasons, len(skipped))}.")
        # A bare FMI favours few clusters.
        self.best = max(
            self.comparisons, key=lambda at: self.comparisons[at].score("adjusted_fmi") or 0
        )
        self._first = self.chosen = next(
            (at for at in self.places if self.name(at) == first), self.best
        )
        self.opened = self.comparisons[self.chosen]
        self.baseline: int | None = None
        self._versus: dict[tuple[int, int], Versus] = {}
        self.like_best: Task[set[int]] = Task(self._like_best())

    @property
    def places(self) -> list[int]:
        return list(self.comparisons)

    @property
    def counts(self) -> Hashable:
        return tuple(each.pairs for each in self.comparisons.values())

    def follow(self, options: Options) -> None:
        super().follow(options)
        names = list(map(self.name, self.places))
        opened, baseline = options.listed("open"), options.given("baseline")
        self.chosen = self.places[place_of(opened[-1], names, "open")] if opened else self._first
        self.opened = self.comparisons[self.chosen]
        self.baseline = self.places[place_of(baseline, names, "baseline")] if baseline else None

    @property
    def challenger(self) -> int | None:
        """The open column, or the best other if the baseline itself is open."""
        others = [at for at in self.ordered("-adjusted_fmi") if at != self.baseline]
        return self.chosen if self.chosen in others else next(iter(others), None)

    def members(self, at: int, code: int) -> tuple[Mask, tuple[str, str]]:
        """Which of the open pair's items are in a cluster of any column; and the names of both."""
        clustering, kept = self.aligned.clusterings[at], self.aligned.kept(0, self.chosen)
        codes = clustering.codes if kept is None else clustering.codes[kept]
        return codes == code, (clustering.name, clustering.names(np.array([code]))[0])

    def alone(self, at: int) -> Pair:
        return Pair(self.comparisons[at], self.findings)

    def value(self, at: int, key: str) -> float | None:
        comparison = self.comparisons[at]
        assert comparison.table
        return comparison.table.clusters[1] if key == "clusters" else comparison.score(key)

    def pooled(self, group: str, key: str) -> Spread:
        return spread(self.value(at, key) for at in self.groups[group])

    def _paired(self, first: int, second: int) -> Paired:
        (reference, before, after), weights, _ = scored_together(self.aligned, 0, first, second)
        return Paired(reference, before, after, weights)

    def _like_best(self) -> Steps[set[int]]:
        """The columns whose adjusted FMI cannot be told from the best one's."""
        found = set()
        for done, at in enumerate(self.places):
            yield done / len(self.places)
            kept = self.aligned.kept(0, self.best, at)
            if at != self.best and (kept is None or kept.size):
                p_value = self._paired(self.best, at).difference("adjusted_fmi").p_value
                found |= {at} if p_value is not None and p_value >= SIGNIFICANT else set()
        return found

    def versus(self, at: int) -> Versus | None:
        """None for the baseline itself, and for a column that shares no item with it."""
        if self.baseline is None or at == self.baseline:
            return None
        kept = self.aligned.kept(0, self.baseline, at)
        if kept is not None and not kept.size:
            return None
        key = self.baseline, at
        if key not in self._versus:
            progress.report("Comparing with the baseline", at / len(self.aligned.clusterings))
            self._versus[key] = self._compared(self._paired(self.baseline, at))
        return self._versus[key]

    def _compared(self, paired: Paired) -> Versus:
        mended, broken = (self._changes(paired, sign, LISTED_CHANGES) for sign in (1, -1))
        n, gain = paired.tables[0].n, paired.difference()
        return Versus(n, gain, *paired.mended_and_broken, mended, broken)

    def every_change(self, at: int) -> list[Changes]:
        """All reference clusters that a column mended, and all that it broke."""
        assert self.baseline is not None
        paired = self._paired(self.baseline, at)
        return [self._changes(paired, sign, None) for sign in (1, -1)]

    def _changes(self, paired: Paired, sign: int, most: int | None) -> Changes:
        """Those that gained the most, or with a sign of -1 lost."""
        assert self.opened.table
        (before, after), ranks = paired.wrong_pairs, self.opened.table.ranks[0]
        gains = sign * (before - after)
        codes = np.flatnonzero(gains > 0)
        top = codes[np.lexsort((ranks[codes], -gains[codes].astype(float)))][:most].copy()
        return Changes(top, before[top], after[top], len(codes))

    def named(self, changes: Changes) -> list[Change]:
        names = self.aligned.clusterings[0].names(changes.codes)
        return list(map(Change, names, changes.before.tolist(), changes.after.tolist()))


def best_of(key: str, values: list[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return (min if key in DISTANCES else max)(known, default=None)
