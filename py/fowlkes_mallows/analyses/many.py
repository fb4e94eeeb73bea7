"""What the analyses of many clusterings share: their pairs, their flow, and groups of runs."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cached_property
from itertools import combinations, pairwise
from math import fsum, sqrt
from typing import NamedTuple

from .. import progress
from ..options import Options
from ..reading.aligning.aligned import Aligned
from ..reading.findings import Findings
from ..scoring import flow
from ..scoring.pairs import PairCounts
from ..scoring.scorecard import Scorecard
from ..scoring.table import Table, tabulate
from ..scoring.verification import verify
from ..wording import natural_order
from .analysis import Analysis
from .comparison import scored_together

# As in "kmeans_s1", "seed=3_ward", "run2" and "gmm_4".
RUN_NUMBER = re.compile(
    r"(?i)(?:^|[ _.-])(?:s|seed|r|run|rep|trial|rs)[ _=-]?\d+(?![\d.])|(?<=[a-z])[ _-]\d+$"
)
# A flow through more columns than this is too wide to follow.
MOST_STAGES = 12


class Spread(NamedTuple):
    mean: float | None
    # The sample standard deviation.
    sd: float | None


class Many(Analysis, ABC):
    def __init__(self, aligned: Aligned, skipped: dict[str, str], findings: Findings) -> None:
        super().__init__(findings)
        self.aligned, self.skipped = aligned, skipped
        self.is_grouped = False
        self._counts: dict[tuple[int, int], PairCounts] = {}

    @property
    def places(self) -> list[int]:
        """The clusterings that are peers: all but a reference."""
        return list(range(len(self.aligned.clusterings)))

    def name(self, at: int) -> str:
        return self.aligned.clusterings[at].name

    def follow(self, options: Options) -> None:
        super().follow(options)
        self.is_grouped = options.is_on("group-runs")

    @abstractmethod
    def value(self, at: int, key: str) -> float | None:
        """A clustering's number of "clusters", or a score of it, if it has one of its own."""

    def ordered(self, order: str) -> list[int]:
        """By "name", "clusters" or a score's key, descending after a minus. Otherwise as given."""
        key, descending = order.lstrip("-"), order.startswith("-")
        if key == "name":
            return sorted(
                self.places, key=lambda at: natural_order(self.name(at)), reverse=descending
            )
        if key in ("", "likeness"):
            return self.places
        values, sign = {at: self.value(at, key) for at in self.places}, -1 if descending else 1
        return sorted(self.places, key=lambda at: (values[at] is None, sign * (values[at] or 0)))

    def table(self, first: int, second: int) -> Table:
        """Its counts are recounted the first time."""
        (rows, columns), weights, _ = scored_together(self.aligned, first, second)
        table = tabulate(rows, columns, weights)
        table.partitions = None  # they only break ties, which changes no score
        if (first, second) not in self._counts:
            verify(table.pairs, rows, columns, weights, every_pair=False)
            self._counts[first, second], self._counts[second, first] = (
                table.pairs,
                table.pairs.swapped,
            )
        return table

    def pairs(self, first: int, second: int) -> PairCounts:
        return self._counts.get((first, second)) or self.table(first, second).pairs

    @cached_property
    def groups(self) -> dict[str, list[int]]:
        """The clusterings by their names less a seed or run number, if any two then share one."""
        groups: dict[str, list[int]] = {}
        for at in self.places:
            groups.setdefault(RUN_NUMBER.sub("", self.name(at)).strip(" _.-") or "runs", []).append(
                at
            )
        if len(groups) == len(self.places):
            return {}
        return {
            (name if len(each) > 1 else self.name(each[0])): each for name, each in groups.items()
        }

    def stability(self, group: str, key: str = "fmi") -> float | None:
        """The mean agreement between the runs of a group, which needs no truth."""
        pairs, scores = list(combinations(self.groups[group], 2)), []
        for done, pair in enumerate(pairs):
            progress.report("Comparing the runs", done / len(pairs))
            scores.append(Scorecard(self.pairs(*pair)).score(key))
        return spread(scores).mean

    def shares_items(self) -> bool:
        kept, weights = self.aligned.kept(*self.places), self.aligned.weights
        return kept is None or bool(kept.size if weights is None else weights[kept].any())

    def sweep(self, order: list[int]) -> flow.Flow:
        """The flow through some clusterings, on the items that all of them can score."""
        partitions, weights, _ = scored_together(self.aligned, *order[:MOST_STAGES])
        return flow.of_sweep([tabulate(*each, weights) for each in pairwise(partitions)])


def spread(values: Iterable[float | None]) -> Spread:
    known = [value for value in values if value is not None]
    if not known:
        return Spread(None, None)
    mean = fsum(known) / len(known)
    squares = fsum((value - mean) ** 2 for value in known)
    return Spread(mean, sqrt(squares / (len(known) - 1)) if len(known) > 1 else None)
