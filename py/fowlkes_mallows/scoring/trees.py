"""FMI at every cut of a hierarchy: the B_k curve of Fowlkes and Mallows."""

from collections.abc import Sequence
from math import perm
from typing import NamedTuple

import numpy as np

from .. import progress
from ..codebook import Ints, factorize
from .chance import rejection_line, variance
from .pairs import PairCounts
from .table import Partition, pairs_among
from .verification import verify

RECOUNTED_CUTS = 9


class Tree(NamedTuple):
    """Merge i joins two nodes into node n + i; the leaves are nodes 0 to n − 1."""

    merges: Ints
    heights: Sequence[float] | None

    @property
    def leaves(self) -> int:
        return len(self.merges) + 1

    def tied_at(self, k: int) -> bool:
        """Whether the last merge applied and the next one have the same height."""
        applied = self.leaves - k
        return self.heights is not None and self.heights[applied - 1] == self.heights[applied]


class Cut(NamedTuple):
    k: int
    pairs: PairCounts
    fmi: float
    expected_fmi: float | None
    variance_fmi: float | None
    rejection_line: float | None
    tied: bool


def cut(side: Tree | Partition, k: int, kept: Ints) -> Partition:
    """The clusters of the kept items after the first n − k merges, as R's cutree gives them."""
    if isinstance(side, Partition):
        return Partition(side.codes[kept], side.size)
    n, applied = side.leaves, side.leaves - k
    root = np.arange(n + applied)
    root[side.merges[:applied]] = np.arange(n, n + applied)[:, None]
    while not np.array_equal(higher := root[root], root):
        root = higher
    # Clusters are numbered in the order of their first leaves.
    return Partition(factorize(root[:n].astype(object))[0][kept], k)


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
    """One Cut for each k from 2 to n − 1. At least one side must be a tree."""
    rows, columns = _Margin(reference, kept), _Margin(predicted, kept)
    for row, column in zip(rows.codes, columns.codes, strict=True):
        rows.cells[row][column] = columns.cells[column][row] = 1
    trees = [side for side in (reference, predicted) if isinstance(side, Tree)]
    leaves, n, tp, cuts = trees[0].leaves, len(kept), 0, []
    for block in progress.chunks(leaves - 2, 2_000, "Cutting the trees"):
        for k in range(leaves - 1 - block.start, leaves - 1 - block.stop, -1):
            tp += rows.merge_next(columns) + columns.merge_next(rows)
            pairs = PairCounts.from_totals(tp, rows.pairs, columns.pairs, n)
            exact = variance(n, pairs, rows.triples, columns.triples)
            expected, spread = pairs.expected_fmi, exact.value if exact else None
            line = None if expected is None or spread is None else rejection_line(expected, spread)
            tied = any(tree.tied_at(k) for tree in trees)
            cuts.append(Cut(k, pairs, pairs.fmi, expected, spread, line, tied))
    return cuts[::-1]


def verify_spread(
    cuts: list[Cut], reference: Tree | Partition, predicted: Tree | Partition, kept: Ints
) -> list[int]:
    """Recount cuts from both ends and between, and return their k."""
    chosen = sorted({round(k) for k in np.geomspace(2, cuts[-1].k, RECOUNTED_CUTS).tolist()})
    for k in chosen:
        verify(cuts[k - 2].pairs, cut(reference, k, kept), cut(predicted, k, kept))
    return chosen
