"""Turns a Newick tree into the merges that a cut undoes, on the leaves that are to be kept."""

from collections.abc import Sequence

import numpy as np

from ..scoring.trees import Tree
from .formats.newick import Phylogeny

# Distances are sums of rounded lengths, so they tie if this many digits agree.
DIGITS = 10


def as_tree(phylogeny: Phylogeny, names: Sequence[str]) -> Tree:
    """Leaf i of the result is names[i]. Nodes open in order of their distance from the root."""
    parents = phylogeny.parents
    lengths = phylogeny.lengths or [1.0] * len(parents)
    distances = [0.0] * len(parents)
    for node in range(1, len(parents)):
        # Neighbour joining can give a negative length, but no node opens before its parent.
        distances[node] = distances[parents[node]] + max(lengths[node], 0)
    farthest = max(distances) or 1
    depths = np.round(np.array(distances) / farthest, DIGITS)
    # What hangs below each node: leaves, and the merges that have been made there.
    below: list[list[int]] = [[] for _ in parents]
    for leaf, name in enumerate(names):
        below[phylogeny.leaves[name]].append(leaf)
    merges: list[tuple[int, int]] = []
    heights, completes = [], []
    for node in np.argsort(depths, kind="stable")[::-1].tolist():
        if not below[node]:
            continue
        joined, *rest = below[node]
        for place, child in enumerate(rest, start=1):
            merges.append((joined, child))
            heights.append((1 - depths[node]) * farthest)
            completes.append(place == len(rest))
            joined = len(names) + len(merges) - 1
        if node:
            below[parents[node]].append(joined)
    return Tree(
        np.array(merges, np.intp), np.array(heights), "a Newick tree", 1, np.array(completes)
    )
