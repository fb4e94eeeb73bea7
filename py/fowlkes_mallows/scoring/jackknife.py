"""The leave-one-out interval for FMI, computed per cell rather than per item."""

from math import fsum, sqrt
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..codebook import Ints
from .table import Counts, Table

Withheld = Literal["undefined", "few items", "few pairs", "no spread", "few errors", "too many"]

LARGEST_N = 10**100


class Jackknife(NamedTuple):
    standard_error: float | None
    interval: tuple[float, float] | None
    withheld: Withheld | None


def jackknife(table: Table) -> Jackknife:
    if table.n > LARGEST_N:
        return Jackknife(None, None, "too many")
    error = _standard_error(table)
    # In simulation, intervals covered far less than 95% under these conditions.
    if table.n < 30:
        return Jackknife(error, None, "few items")
    if error is None:
        return Jackknife(None, None, "undefined")
    if table.pairs.tp < 10:
        return Jackknife(error, None, "few pairs")
    if table.n - min(_maxima(table, table.rows), _maxima(table, table.columns)) < 10:
        return Jackknife(error, None, "few errors")
    if error == 0:
        return Jackknife(error, None, "no spread")
    fmi = table.pairs.fmi
    return Jackknife(error, (max(0.0, fmi - 1.96 * error), min(1.0, fmi + 1.96 * error)), None)


def _standard_error(table: Table) -> float | None:
    pairs = table.pairs
    # A side loses its last pair exactly when it has only one.
    if min(pairs.in_reference, pairs.in_predicted) <= 1:
        return None
    if pairs.tp == 0:
        return 0.0
    # Each FMI is held as a change from the whole FMI, which keeps its digits when n is large.
    change = _log_share_left(table.counts, pairs.tp)
    change -= (_log_share_left(table.row_sizes, pairs.in_reference) / 2)[table.rows]
    change -= (_log_share_left(table.column_sizes, pairs.in_predicted) / 2)[table.columns]
    np.expm1(change, out=change)
    change *= pairs.fmi
    if change.min() == change.max():
        return 0.0
    # fsum does not depend on the order of the cells, so neither does the result.
    change -= fsum(table.counts * change) / table.n
    change *= change
    return sqrt((table.n - 1) / table.n * fsum(table.counts * change))


def _log_share_left(sizes: Counts, pairs: int) -> NDArray[np.float64]:
    """The log of the share of `pairs` that is left when a group of each size loses an item."""
    lost = sizes.astype(float)
    lost -= 1
    lost /= -float(pairs)
    with np.errstate(divide="ignore"):
        np.log1p(lost, out=lost)
    return lost


def _maxima(table: Table, groups: Ints) -> int:
    largest = np.zeros(max(table.shape), table.counts.dtype)
    np.maximum.at(largest, groups, table.counts)
    return int(largest.sum())
