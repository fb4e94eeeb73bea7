"""FMI at every cut of a hierarchy: the B_k curve of Fowlkes and Mallows."""

from math import perm
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .. import progress
from ..codebook import Ints, Mask, factorize
from .chance import rejection_line, variance
from .pairs import PairCounts, adjusted_fmi
from .table import Partition, pairs_among
from .verification import verify

RECOUNTED_CUTS = 9


class Tree(NamedTuple):
    """Merge i joins two nodes into node n + i; the leaves are nodes 0 to n − 1."""

    merges: Ints
    heights: NDArray[np.float64] | None
    # What it was written as, and the number of its first leaf there.
    form: str = ""
    first_leaf: int = 0
    # A node with three or more children takes several merges. This marks the last of each node.
    completes: Mask | None = None

    @property
    def leaves(self) -> int:
        return len(self.merges) + 1

    def marks(self) -> tuple[Mask, Mask, Mask]:
        """For a cut after each merge but the last: whether it exists, is tied, and is inverted."""
        exists = np.ones(len(self.merges), bool) if self.completes is None else self.completes
        if self.heights is None:
            return exists[:-1], ~exists[:-1], ~exists[:-1]
        highest_applied = np.maximum.accumulate(self.heights)[:-1]
        lowest_to_come = np.minimum.accumulate(self.heights[::-1])[::-1][1:]
        return exists[:-1], self.heights[:-1] == self.heights[1:], highest_applied > lowest_to_come


class Cut(NamedTuple):
    k: int
    pairs: PairCounts
    fmi: float
    expected_fmi: float | None
    variance_fmi: float | None
    rejection_line: float | None
    tied: bool
    # Whether a merge that is applied is higher than one that is not, so that no height cuts here.
    inverted: bool
    adjusted_fmi: float | None


def cut(side: Tree | Partition, k: int, kept: Ints) -> Partition:
    """The clusters of the kept items after the first n − k merges, as R's cutree gives them."""
    if isinstance(side, Partition):
        return Partition(side.codes[kept], side.size)
    # Clusters are numbered in the order of their first leaves.
    return Partition(factorize(roots(side, k).astype(object))[0][kept], k)


def roots(tree: Tree, k: int) -> Ints:
    """For each leaf, the node that holds it when k clusters are left."""
    n, applied = tree.leaves, tree.leaves - k
    root = np.arange(n + applied)
    root[tree.merges[:applied]] = np.arange(n, n + applied)[:, None]
    while not np.array_equal(higher := root[root], root):
        root = higher
    return root[:n]


class _Margin:
    """One side of a contingency table that changes as its clusters merge."""

    def __init__(self, side: Tree | Partition, kept: Ints) -> None:
        start = (
            side if isinstance(side, Partition) else Partition(np.arange(side.leaves), side.leaves)
        )
        self.codes: list[int] = start.codes[kept].tolist()
        self.sizes: list[int] = np.bincount(self.codes, minlength=start.size).tolist()
        self.cells: list[dict[int, int]] = [{} for _ in self.sizes]
        self.cluster_of_node = list(range(start.size))
        self.merges = iter([] if isinstance(side, Partition) else side.merges.tolist())
        self.pairs: int = sum(map(pairs_among, self.sizes))
        self.triples = sum(perm(size, 3) for size in self.sizes)

    def merge_next(self, other: "_Margin") -> int:
        """Apply the next merge and return the pairs that it adds to TP."""
        nodes = next(self.merges, None)
        if nodes is None:
            return 0
        kept, gone = self.cluster_of_node[nodes[0]], self.cluster_of_node[nodes[1]]
        # Moving the shorter list of cells bounds the whole curve by n log n.
        if len(self.cells[kept]) < len(self.cells[gone]):
            kept, gone = gone, kept
        self.cluster_of_node.append(kept)
        target, gained = self.cells[kept], 0
        for across, count in self.cells[gone].items():
            there = target.get(across, 0)
            gained += there * count
            target[across] = other.cells[across][kept] = there + count
            del other.cells[across][gone]
        self.cells[gone] = {}
        a, b = self.sizes[kept], self.sizes[gone]
        self.sizes[kept] = a + b
        self.pairs += a * b
        self.triples += 3 * a * b * (a + b - 2)
        return gained


def curve(reference: Tree | Partition, predicted: Tree | Partition, kept: Ints) -> list[Cut]:
    """One Cut for each k from 2 to n − 1 that both sides have. At least one side must be a tree."""
    rows, columns = _Margin(reference, kept), _Margin(predicted, kept)
    for row, column in zip(rows.codes, columns.codes, strict=True):
        rows.cells[row][column] = columns.cells[column][row] = 1
    trees = [side for side in (reference, predicted) if isinstance(side, Tree)]
    leaves, n, tp, cuts = trees[0].leaves, len(kept), 0, []
    marks = np.array([tree.marks() for tree in trees])
    exists = np.logical_and.reduce(marks[:, 0]).tolist()
    tied, inverted = np.logical_or.reduce(marks[:, 1:]).tolist()
    for block in progress.chunks(leaves - 2, 2_000, "Cutting the trees"):
        for k in range(leaves - 1 - block.start, leaves - 1 - block.stop, -1):
            tp += rows.merge_next(columns) + columns.merge_next(rows)
            if not exists[at := leaves - 1 - k]:
                continue
            pairs = PairCounts.from_totals(tp, rows.pairs, columns.pairs, n)
            exact = variance(n, pairs, rows.triples, columns.triples)
            expected, spread = pairs.expected_fmi, exact.value if exact else None
            line = None if expected is None or spread is None else rejection_line(expected, spread)
            marked = tied[at], inverted[at]
            cuts.append(
                Cut(k, pairs, pairs.fmi, expected, spread, line, *marked, adjusted_fmi(pairs))
            )
    return cuts[::-1]


def verify_spread(
    cuts: list[Cut], reference: Tree | Partition, predicted: Tree | Partition, kept: Ints
) -> list[int]:
    """Recount cuts from both ends and between, and return their k."""
    places = {round(at) - 2 for at in np.geomspace(2, len(cuts) + 1, RECOUNTED_CUTS).tolist()}
    chosen = [cuts[at] for at in sorted(places)]
    for each in chosen:
        verify(each.pairs, cut(reference, each.k, kept), cut(predicted, each.k, kept))
    return [each.k for each in chosen]
