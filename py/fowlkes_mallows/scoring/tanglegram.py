"""Lays out two trees face to face, turned so that the lines between their leaves cross little."""

from typing import NamedTuple

import numpy as np

from ..codebook import Ints, first_appearance
from .table import Partition, Table, tabulate
from .trees import Tree, cut, roots

# Past this many leaves, subtrees are folded until a tree has so many tips.
MOST_LEAVES, FOLDED_TIPS = 300, 80
SWEEPS = 6


class Branching(NamedTuple):
    """Places count tips from the top. Depths run from 0 at the tips to 1 at the root."""

    depth: float
    # The place, the depth and the cluster of each child. A cluster of -1 is above the cut.
    children: list[tuple[float, float, int]]
    cluster: int


class Side(NamedTuple):
    # For each tip from the top: its first leaf, how many it holds, and its cluster in the cut.
    leaves: list[int]
    sizes: list[int]
    clusters: list[int]
    branchings: list[Branching]
    # The depth at which the tree is cut, if that is in view.
    cut_depth: float | None


class Tanglegram(NamedTuple):
    sides: tuple[Side, Side]
    # The place of a tip on each side, and how many leaves they share.
    links: list[tuple[int, int, int]]
    is_folded: bool


class Top:
    """The top of a tree, down to its tips. Flat labels are tips with nothing above them."""

    def __init__(self, side: Tree | Partition, leaves: int) -> None:
        self.side = side
        self.children: dict[int, list[int]] = {}
        self.tips = leaves if leaves <= MOST_LEAVES else FOLDED_TIPS
        if isinstance(side, Tree):
            self.node_of_leaf: Ints = roots(side, self.tips)
            first = 2 * leaves - self.tips
            self.children = dict(enumerate(side.merges[leaves - self.tips :].tolist(), first))
        else:
            self.node_of_leaf = side.codes
        self.order: list[int] = list(dict.fromkeys(self.node_of_leaf.tolist()))
        self.order = self._walk() if self.children else self.order[:MOST_LEAVES]

    def _walk(self) -> list[int]:
        tips, waiting = [], [max(self.children)]
        while waiting:
            node = waiting.pop()
            if node in self.children:
                waiting += self.children[node][::-1]
            else:
                tips.append(node)
        return tips

    def places(self) -> Ints:
        """For each leaf, the place of its tip."""
        place = np.full(int(self.node_of_leaf.max()) + 1, len(self.order))
        place[self.order] = np.arange(len(self.order))
        return place[self.node_of_leaf]

    def turn(self, targets: Ints, kept: Ints) -> None:
        """At each node, put first the child whose leaves lie higher on the other side."""
        nodes, size = self.node_of_leaf[kept], max([*self.order, *self.children]) + 1
        sums = np.bincount(nodes, targets[kept], size).tolist()
        counts = np.bincount(nodes, minlength=size).tolist()

        def mean(node: int) -> float:
            return float(sums[node] / counts[node]) if counts[node] else np.inf

        for node, children in self.children.items():
            children.sort(key=mean)
            sums[node], counts[node] = (sum(each[c] for c in children) for each in (sums, counts))
        self.order = self._walk() if self.children else sorted(self.order, key=mean)

    def drawn(self, k: int) -> Side:
        places, everyone = self.places(), np.arange(len(self.node_of_leaf))
        leaves = first_appearance(places, len(self.order) + 1)[:-1]
        sizes = np.bincount(places)[: len(self.order)].tolist()
        clusters = cut(self.side, k, everyone).codes[leaves].tolist()
        if not isinstance(self.side, Tree):
            return Side(leaves.tolist(), sizes, clusters, [], None)
        n, heights = self.side.leaves, self.side.heights
        tall = np.arange(1.0, n) if heights is None or np.ptp(heights) <= 0 else heights
        base = min(0.0, float(tall.min())) if self.tips == n else float(tall[n - self.tips - 1])
        depths = np.clip((tall - base) / (float(tall.max()) - base or 1), 0, 1).tolist()
        clusters = clusters if k <= self.tips else [-1] * len(clusters)
        at = {node: (float(place), 0.0, clusters[place]) for place, node in enumerate(self.order)}
        branchings = []
        for node, children in self.children.items():
            below = [at[child] for child in children]
            cluster = below[0][2] if node < 2 * n - k else -1
            at[node] = (below[0][0] + below[1][0]) / 2, depths[node - n], cluster
            branchings.append(Branching(depths[node - n], below, cluster))
        depth = (depths[n - k - 1] + depths[n - k]) / 2 if k <= self.tips else None
        return Side(leaves.tolist(), sizes, clusters, branchings, depth)


def untangle(
    sides: tuple[Tree | Partition, Tree | Partition], leaves: int, kept: Ints
) -> tuple[Top, Top]:
    tops = Top(sides[0], leaves), Top(sides[1], leaves)
    for sweep in range(2 * SWEEPS):
        tops[1 - sweep % 2].turn(tops[sweep % 2].places(), kept)
    return tops


def tanglegram(tops: tuple[Top, Top], k: int, kept: Ints) -> Tanglegram:
    first, second = (Partition(top.places()[kept], len(top.order) + 1) for top in tops)
    table: Table = tabulate(first, second)
    cells = zip(table.rows.tolist(), table.columns.tolist(), table.counts.tolist(), strict=True)
    links = sorted(c for c in cells if c[0] < first.size - 1 and c[1] < second.size - 1)
    is_folded = len(tops[0].node_of_leaf) > MOST_LEAVES
    return Tanglegram((tops[0].drawn(k), tops[1].drawn(k)), links, is_folded)
