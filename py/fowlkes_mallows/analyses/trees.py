"""Two hierarchies, or one and flat labels, at every number of clusters."""

from collections.abc import Hashable
from functools import cached_property

from ..codebook import Ints
from ..errors import BadOption, InputError
from ..options import Options
from ..reading.findings import Findings
from ..reading.hierarchies import Hierarchies
from ..scoring import tanglegram, trees
from ..scoring.table import Partition
from ..scoring.trees import Cut, Tree
from ..scoring.verification import verify
from .analysis import Analysis
from .comparison import Comparison, Items, Subject


class EveryCut(Analysis):
    kind = "trees"
    opened: Comparison

    def __init__(self, read: Hierarchies, findings: Findings) -> None:
        super().__init__(findings)
        self.read = read
        first, second = (side if isinstance(side, Tree) else side.partition for side in read.sides)
        self._sides: tuple[Tree | Partition, Tree | Partition] = first, second
        self.cuts = trees.curve(first, second, read.kept)
        if not self.cuts:
            raise InputError(
                "These trees have no number of clusters in common, since their nodes have many "
                "children. Give trees with more branchings, or flat labels for one of them."
            )
        self._by_k = {cut.k: cut for cut in self.cuts}
        self._spread = trees.verify_spread(self.cuts, first, second, read.kept)
        # Against flat labels, one cut is best. A bare FMI could choose one that is below chance.
        self.best: Cut | None = None
        if not all(isinstance(side, Tree) for side in self._sides):
            self.best = max(
                self.cuts, key=lambda cut: -1 if cut.adjusted_fmi is None else cut.adjusted_fmi
            )
        self._open(self.best or self.cuts[0])

    @property
    def counts(self) -> Hashable:
        return tuple(cut.pairs for cut in self.cuts)

    @property
    def least_alike(self) -> Cut:
        return min(self.cuts, key=lambda cut: cut.fmi)

    @property
    def recounted(self) -> list[int]:
        return sorted({*self._spread, self.chosen.k})

    def follow(self, options: Options) -> None:
        text = options.given("k")
        cut = self.best or self.cuts[0] if text is None else self._cut_at(text.strip())
        if cut is not self.chosen:
            self._open(cut)

    def _cut_at(self, text: str) -> Cut:
        low, high = self.cuts[0].k, self.cuts[-1].k
        if not (text.isascii() and text.isdigit() and len(text) < 10 and low <= int(text) <= high):
            raise BadOption(f"k must be a whole number from {low} to {high:,}.", "k")
        if int(text) not in self._by_k:
            nearest = min(self._by_k, key=lambda k: abs(k - int(text)))
            raise BadOption(
                f"There is no cut into {text} clusters, since a node has three or more children. "
                f"The nearest is k = {nearest:,}.",
                "k",
            )
        return self._by_k[int(text)]

    def _open(self, cut: Cut) -> None:
        read = self.read
        reference, predicted = (trees.cut(side, cut.k, read.kept) for side in self._sides)
        verify(cut.pairs, reference, predicted)
        items = Items(
            (reference, predicted), lambda some: read.identify(read.kept[some]), read.numbering
        )
        subject = Subject((read.names[0], read.names[1]), read.pairing, read.given)
        namers = [_numbered if isinstance(side, Tree) else side.names for side in read.sides]
        self.chosen, self.opened = cut, Comparison.of_items(items, subject, namers)

    @cached_property
    def _untangled(self) -> tuple[tanglegram.Top, tanglegram.Top]:
        leaves = next(side.leaves for side in self._sides if isinstance(side, Tree))
        return tanglegram.untangle(self._sides, leaves, self.read.kept)

    def tanglegram(self) -> tanglegram.Tanglegram:
        return tanglegram.tanglegram(self._untangled, self.chosen.k, self.read.kept)


def _numbered(codes: Ints) -> list[str]:
    return list(map(str, (codes + 1).tolist()))
