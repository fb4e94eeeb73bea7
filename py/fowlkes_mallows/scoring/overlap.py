"""Scores that count items. A side is 0 for the reference's clusters, and 1 for the predicted."""

from math import fsum

import numpy as np

from .table import Table, sum_by


def majority(table: Table, side: int) -> int:
    """How many items lie in the largest cell of their cluster."""

    def count() -> int:
        largest = np.zeros(table.shape[side], table.counts.dtype)
        np.maximum.at(largest, table.groups(side), table.counts)
        return int(largest.sum())

    return table.remember(("majority", side), count)


def purity(table: Table, side: int) -> float:
    return majority(table, side) / table.n


def bcubed(table: Table, side: int) -> float:
    def mean() -> float:
        squares = sum_by(table.groups(side), table.counts * table.counts, table.shape[side])
        sizes = table.sizes(side)
        # A whole cluster adds its size. fsum does not depend on the order of the others.
        is_whole = squares == sizes * sizes
        mixed = np.flatnonzero(~is_whole)
        shares = (squares[mixed] / (sizes[mixed] * table.n)).tolist()
        return fsum([int(sizes[is_whole].sum()) / table.n, *shares])

    return table.remember(("bcubed", side), mean)


def bcubed_f1(table: Table) -> float:
    recall, precision = bcubed(table, 0), bcubed(table, 1)
    return 2 * precision * recall / (precision + recall)
