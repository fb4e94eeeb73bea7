"""Standard errors from leaving out each item, or each reference cluster, in turn.

Leaving out an item changes only its cell, row and column. So this is one pass over the cells.
"""

from collections.abc import Callable
from math import fsum, isfinite, sqrt
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..codebook import Ints, factorize
from .table import Counts, Table, pairs_among, sum_by

Floats = NDArray[np.float64]
# A score from TP, A, B and N, in floats and for arrays.
OfTotals = Callable[[Any, Any, Any, Any], Any]

LARGEST_N = 10**100
# A smaller change to the totals than this share would drown in rounding, so it is magnified.
SMALLEST_STEP = 1e-7
ROUNDING = 1e-15


class Losses(NamedTuple):
    """For each kind of unit, what leaving one out takes from TP, A, B and N."""

    amounts: Floats
    # How many units there are of each kind.
    times: Floats


def item_losses(table: Table, cells: Ints | slice = slice(None)) -> Floats:
    """For an item in each of these cells."""
    sizes = table.counts, table.row_sizes[table.rows], table.column_sizes[table.columns]
    lost = [each[cells].astype(float) - 1 for each in sizes]
    return np.array([*lost, np.full(len(lost[0]), float(table.n - 1))])


def cluster_losses(table: Table) -> Floats:
    """For each reference cluster that has items."""
    present = np.flatnonzero(table.row_sizes != 0)
    sizes, beside = table.row_sizes[present], table.column_sizes[table.columns]
    in_columns = pairs_among(beside) - pairs_among(beside - table.counts)
    tp, b = (
        sum_by(table.rows, each, table.shape[0])[present]
        for each in (pairs_among(table.counts), in_columns)
    )
    total = pairs_among(table.n) - pairs_among(table.n - sizes)
    return np.array([tp, pairs_among(sizes), b, total], float)


def _grouped(amounts: Floats, times: Counts) -> Losses:
    """Many small clusters are of few kinds."""
    kinds, origins = factorize(np.ascontiguousarray(amounts.T).view("V32").ravel())
    return Losses(amounts[:, origins], sum_by(kinds, times, len(origins)).astype(float))


def by_item(table: Table) -> Losses:
    return table.remember("by item", lambda: _grouped(item_losses(table), table.counts))


def by_cluster(table: Table) -> Losses:
    def group() -> Losses:
        amounts = cluster_losses(table)
        return _grouped(amounts, np.ones(amounts.shape[1], np.int64))

    return table.remember("by cluster", group)


def changes(table: Table, amounts: Floats, score: OfTotals) -> Floats:
    """How the score moves when each unit is left out."""
    pairs = table.pairs
    totals = np.array([pairs.tp, pairs.in_reference, pairs.in_predicted, pairs.total], float)
    largest = (amounts.max(axis=1) / np.maximum(totals, 1)).max()
    zoom = max(1.0, SMALLEST_STEP / largest) if largest else 1.0
    unit = max(totals[3], 1)  # products of the totals could overflow
    with np.errstate(divide="ignore", invalid="ignore"):
        moved = score(*(totals[:, None] - zoom * amounts) / unit) - score(*totals / unit)
    moved[np.abs(moved) < ROUNDING] = 0
    result: Floats = moved / zoom
    return result


def spread(moves: Floats, times: Floats) -> float | None:
    """sqrt((m − 1)/m · Σ (F − mean F)²). None if leaving out some unit leaves no score."""
    if not np.isfinite(moves).all():
        return None
    if np.ptp(moves) <= 1e-9 * np.abs(moves).max():
        return 0.0
    # fsum does not depend on the order of the units, so neither does the result.
    units = fsum(times)
    deviations = moves - fsum(times * moves) / units
    error = sqrt((units - 1) / units * fsum(times * deviations * deviations))
    return error if isfinite(error) else None


def standard_error(
    table: Table, score: OfTotals, units: Callable[[Table], Losses] = by_item
) -> float | None:
    if table.n > LARGEST_N:
        return None
    losses = units(table)
    return spread(changes(table, losses.amounts, score), losses.times)
