"""The one-to-one matching of clusters that holds the most items, exactly and on a sparse table.

Two rules settle most cells in bulk. The Hungarian method solves what they leave.
"""

from typing import NamedTuple

import numpy as np

from ..codebook import Ints, Mask, factorize, first_appearance
from ..progress import Steps, within
from .assignment import assign
from .table import Counts, Table

# The rules are applied again for as long as a round takes away this share of the cells.
WORTHWHILE = 0.02


class Matching(NamedTuple):
    # Which cells of the table are matched. The items in all others are misplaced.
    cells: Mask
    # For each reference cluster its predicted one, and the other way round; -1 for none.
    partners: tuple[Ints, Ints]
    misplaced: int
    accuracy: float


class _Graph(NamedTuple):
    """The cells that are still open. `ends` are their rows and their columns."""

    cells: Ints
    ends: tuple[Ints, Ints]
    weights: Counts

    def keep(self, wanted: Mask) -> "_Graph":
        at = np.flatnonzero(wanted)
        return _Graph(self.cells[at], (self.ends[0][at], self.ends[1][at]), self.weights[at])

    def size(self, side: int) -> int:
        return int(self.ends[side].max(initial=-1)) + 1

    def compact(self) -> "_Graph":
        if 4 * len(self.cells) > max(self.size(0), self.size(1)):
            return self
        return self._replace(ends=(factorize(self.ends[0])[0], factorize(self.ends[1])[0]))


def best_matching(table: Table) -> Steps[Matching | None]:
    """None where the clusters are too many and too tangled to be matched in reasonable time."""
    graph = _in_reading_order(table)
    # Each entry is taken at the end, last first, where neither of its clusters is matched by then.
    candidates: list[Ints] = []
    while before := len(graph.cells):
        graph = _take_dominant(graph.compact(), candidates)
        for side in (0, 1):
            graph = _fold_leaves(graph, side, candidates)
        yield 0.5 * (1 - len(graph.cells) / len(table.counts))
        if len(graph.cells) > (1 - WORTHWHILE) * before:
            break
    if len(graph.cells):
        rows, columns = (factorize(ends)[0] for ends in graph.ends)
        chosen = yield from within(assign(rows, columns, graph.weights), 0.5, 1)
        if chosen is None:
            return None
        candidates.append(graph.cells[chosen])
    matched = np.zeros(len(table.counts), bool)
    partners = np.full(table.shape[0], -1), np.full(table.shape[1], -1)
    for cells in reversed(candidates):
        cells = cells[
            (partners[0][table.rows[cells]] < 0) & (partners[1][table.columns[cells]] < 0)
        ]
        rows, columns = table.rows[cells], table.columns[cells]
        matched[cells], partners[0][rows], partners[1][columns] = True, columns, rows
    right = int(table.counts[matched].sum())
    return Matching(matched, partners, table.n - right, right / table.n)


def _in_reading_order(table: Table) -> _Graph:
    """Ties go to the cluster that appears first, so that every interface breaks them alike."""
    rows, columns = (table.ranks[side][table.groups(side)] for side in (0, 1))
    order = np.argsort(rows.astype(np.int64) * table.shape[1] + columns)
    weights = table.counts[order]
    if weights.dtype != object:
        weights = weights.astype(np.int32)  # their sum fits, or they would be Python's integers
    return _Graph(order, (rows[order], columns[order]), weights)


def _heaviest(groups: Ints, weights: Counts, size: int) -> Counts:
    heaviest = np.zeros(size, weights.dtype)
    np.maximum.at(heaviest, groups, weights)
    return heaviest


def _first_heaviest(groups: Ints, weights: Counts, heaviest: Counts) -> Ints:
    """The position of one heaviest cell in each group that has any."""
    tied = np.flatnonzero(weights == heaviest[groups])
    first = first_appearance(groups[tied], len(heaviest))
    return tied[first[first < len(tied)]]


def _take_dominant(graph: _Graph, candidates: list[Ints]) -> _Graph:
    """A cell worth the next best of its row and its column together is in a best matching."""
    is_top, margin = np.ones(len(graph.cells), bool), graph.weights.copy()
    for side, groups in enumerate(graph.ends):
        size = graph.size(side)
        top = _first_heaviest(groups, graph.weights, _heaviest(groups, graph.weights, size))
        others = graph.weights.copy()
        others[top] = 0
        is_top &= others == 0
        margin -= _heaviest(groups, others, size)[groups]
    taken = np.flatnonzero(is_top & (margin >= 0))
    candidates.append(graph.cells[taken])
    is_open = np.ones(len(graph.cells), bool)
    for side, groups in enumerate(graph.ends):
        is_free = np.ones(graph.size(side), bool)
        is_free[groups[taken]] = False
        is_open &= is_free[groups]
    return graph.keep(is_open)


def _fold_leaves(graph: _Graph, side: int, candidates: list[Ints]) -> _Graph:
    """A cluster with one cell is its partner's fallback, so other cells count only beyond it."""
    leaves, hubs = graph.ends[side], graph.ends[1 - side]
    alone = np.flatnonzero(np.bincount(leaves)[leaves] == 1)
    fallback = _heaviest(hubs[alone], graph.weights[alone], graph.size(1 - side))
    candidates.append(
        graph.cells[alone[_first_heaviest(hubs[alone], graph.weights[alone], fallback)]]
    )
    gains = graph.weights - fallback[hubs]
    return graph._replace(weights=gains).keep(gains > 0)
