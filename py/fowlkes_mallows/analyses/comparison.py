"""Two clusterings compared: their counts at once, and everything slower when it is asked for."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..codebook import Ints, Mask
from ..errors import InputError
from ..reading.aligning.aligned import Aligned, Points
from ..reading.findings import Findings
from ..scoring.differences import Differences
from ..scoring.matching import Matching, best_matching
from ..scoring.pairs import PairCounts
from ..scoring.scorecard import Scorecard
from ..scoring.table import Counts, Partition, Table, tabulate
from ..scoring.verification import Check, verify

# The names of some clusters, by their codes.
Namer = Callable[[Ints], list[str]]


class Items(NamedTuple):
    """The items behind a table. The fields are as in `Aligned`."""

    partitions: tuple[Partition, Partition]
    identify: Callable[[Ints], list[str]]
    numbering: str = "from 1"
    weights: Counts | None = None
    points: Points | None = None
    are_lists: bool = False

    @property
    def length(self) -> int:
        return len(self.partitions[0].codes)


class Subject(NamedTuple):
    """What a score is of."""

    names: tuple[str, str]
    # How the items were paired, and how many there were before any was left out.
    pairing: str = ""
    given: int | None = None


class Comparison(Scorecard):
    def __init__(
        self,
        counts: Table | PairCounts,
        subject: Subject,
        namers: Sequence[Namer] = (),
        items: Items | None = None,
    ) -> None:
        super().__init__(counts)
        self.subject, self.namers, self.items = subject, namers, items
        self.given = self.n if subject.given is None else subject.given
        # What was assumed about these two clusterings in particular.
        self.findings = Findings()
        self.checks: tuple[Check, ...] = ()
        if items:
            self.checks = verify(self.pairs, *items.partitions, items.weights)

    @classmethod
    def of_items(cls, items: Items, subject: Subject, namers: Sequence[Namer]) -> "Comparison":
        return cls(tabulate(*items.partitions, items.weights), subject, namers, items)

    @classmethod
    def of_aligned(cls, aligned: Aligned, first: int, second: int) -> "Comparison":
        sides = aligned.clusterings[first], aligned.clusterings[second]
        subject = Subject(
            (sides[0].name, sides[1].name), aligned.pairing, aligned.given(first, second)
        )
        comparison = cls.of_items(_items(aligned, first, second), subject, [s.names for s in sides])
        for side in sides:
            comparison.findings.absorb(side.findings)
        return comparison

    def name(self, side: int, code: int) -> str:
        return self.namers[side](np.array([code]))[0]

    def names(self, side: int, codes: Sequence[int]) -> list[str]:
        return self.namers[side](np.array(codes, np.intp))

    def named(self, wanted: str) -> tuple[Mask, Mask]:
        """The clusters of each side that have a name, or share items with one that has.

        A whole name is meant if there is one, and otherwise any name that holds the text.
        """
        wanted = wanted.casefold()
        for is_found in (wanted.__eq__, lambda name: wanted in name):
            first, second = (
                np.fromiter(map(is_found, each), bool, len(each)) for each in self._folded_names
            )
            if first.any() or second.any():
                break
        return self.differences.touching((first, second))

    @cached_property
    def _folded_names(self) -> list[list[str]]:
        assert self.table
        sides = zip(self.namers, self.table.shape, strict=True)
        return [list(map(str.casefold, namer(np.arange(size)))) for namer, size in sides]

    @property
    def left_out(self) -> int:
        return (self.given or 0) - (self.n or 0)

    @cached_property
    def differences(self) -> Differences:
        assert self.table
        return Differences(self.table)

    @property
    def matching(self) -> Matching | None:
        return self.task(best_matching).result() if self.table else None

    @cached_property
    def misplaced(self) -> Mask | None:
        """Which items lie outside the best matching of the clusters."""
        if self.items is None or self.matching is None:
            return None
        reference, predicted = self.items.partitions
        misplaced: Mask = self.matching.partners[0][reference.codes] != predicted.codes
        return misplaced


def scored_together(
    aligned: Aligned, *sides: int
) -> tuple[list[Partition], Counts | None, Ints | None]:
    """These clusterings and the weights, on the items that all of them can score; and those."""
    kept = aligned.kept(*sides)
    partitions = [aligned.clusterings[at].partition for at in sides]
    weights = aligned.weights
    if kept is not None:
        partitions = [Partition(each.codes[kept], each.size) for each in partitions]
        weights = None if weights is None else weights[kept]
        if not kept.size or (weights is not None and not weights.any()):
            raise InputError("Every item is left out. Keep missing labels or noise instead.")
    return partitions, weights, kept


def _items(aligned: Aligned, first: int, second: int) -> Items:
    (reference, predicted), weights, kept = scored_together(aligned, first, second)
    items = Items(
        (reference, predicted),
        aligned.identify,
        aligned.numbering,
        weights,
        aligned.points,
        aligned.are_lists,
    )
    if kept is None:
        return items
    points = aligned.points and aligned.points.of(kept)
    return items._replace(identify=lambda some: aligned.identify(kept[some]), points=points)
