"""Closes matching pairs into clusters: the connected components of their graph."""

import numpy as np

from ..codebook import Ints, factorize, first_appearance
from ..errors import InputError
from ..wording import counted
from .columns import Column, Columns
from .findings import Notice
from .labeling import shared_codes
from .text.cells import Cells
from .values import Array


def components(first: Column, second: Column) -> Columns:
    sides = first.labels, second.labels
    for side in sides:
        if side.missing is not None:
            raise InputError(f"The pair on {side.where(side.missing)} lacks an id. Remove it.")
    shared, size = shared_codes(*sides)
    left, right = (codes[side.codes] for codes, side in zip(shared, sides, strict=True))
    origin = np.empty(size, np.int32)
    origin[np.concatenate(shared)] = np.arange(sides[0].size + sides[1].size)
    if sides[0].integers is not None and sides[1].integers is not None:
        ids: Array | Cells = Array(np.concatenate([sides[0].integers, sides[1].integers])[origin])
    else:
        ids = Cells.joined([side.names for side in sides])[origin]
    # Ids and clusters are numbered as they first appear, whichever way the ids were typed.
    mentions = np.column_stack([left, right]).ravel()
    order = mentions[first_appearance(mentions, size)[mentions] == np.arange(len(mentions))]
    roots = connected(left, right, size)[order]
    leaders = first_appearance(roots, size)[roots]
    clusters = np.cumsum(leaders == np.arange(size))[leaders]
    table = Columns.labelled(ids[order], Array(clusters), "matches")
    table.notes.append(
        Notice(_closure_note(left, right, np.bincount(clusters).astype(np.int64)), ("{}-as",))
    )
    return table


def _closure_note(left: Ints, right: Ints, sizes: Ints) -> str:
    low, high = np.minimum(left, right), np.maximum(left, right)
    given = len(factorize((low.astype(np.int64) << 32 | high)[low != high])[1])
    added = int((sizes * (sizes - 1) // 2).sum()) - given
    return (
        f"The {{}} input lists {counted(given, 'matching pair')}, which connect into "
        f"{counted(len(sizes) - 1, 'cluster')}. Transitivity adds {counted(added, 'pair')}."
    )


def connected(left: Ints, right: Ints, size: int) -> Ints:
    """For each node, the lowest node of its connected component."""
    root = np.arange(size, dtype=np.int32)
    while len(left):
        # Each component hooks onto its lowest neighbour, and is then one node of a smaller graph.
        np.minimum.at(root, np.maximum(left, right), np.minimum(left, right).astype(np.int32))
        moving = np.flatnonzero(root[root] != root)
        while moving.size:
            root[moving] = root[root[moving]]
            moving = moving[root[root[moving]] != root[moving]]
        left, right = root[left], root[right]
        apart = np.flatnonzero(left != right)
        left, right = left[apart], right[apart]
    return root
