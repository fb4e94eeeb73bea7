"""The spread of FMI when labels are shuffled (Fowlkes and Mallows 1983), in exact integers."""

from math import perm, sqrt
from typing import NamedTuple

from .pairs import PairCounts
from .table import Table

SMALLEST_P = 1e-300
NORMAL_95 = 1.6448536269514722


class Variance(NamedTuple):
    """A fraction, because in floats the terms cancel and the sum can go negative."""

    numerator: int
    denominator: int

    @property
    def value(self) -> float:
        return self.numerator / self.denominator


def variance(n: int, pairs: PairCounts, row_triples: int, column_triples: int) -> Variance | None:
    """The triples are Σ size·(size − 1)·(size − 2) over each side's clusters."""
    if pairs.degenerate:
        return None
    p, q, ordered = 2 * pairs.in_reference, 2 * pairs.in_predicted, n * (n - 1)
    # Below 3 or 4 items the terms that these divide are zero, so 1 serves as the factor.
    third, fourth = max(n - 2, 1), max(n - 3, 1)
    disjoint = (p * (p - 2) - 4 * row_triples) * (q * (q - 2) - 4 * column_triples)
    second_moment = (2 * p * q * third + 4 * row_triples * column_triples) * fourth + disjoint
    return Variance(
        second_moment * ordered - (p * q) ** 2 * third * fourth,
        p * q * ordered**2 * third * fourth,
    )


def table_variance(table: Table) -> Variance | None:
    rows, columns = (
        sum(times * perm(size, 3) for size, times in tally)
        for tally in (table.row_tally, table.column_tally)
    )
    return variance(table.n, table.pairs, rows, columns)


def cantelli_bound(pairs: PairCounts, spread: Variance) -> float:
    """p ≤ 1/(1 + z²), which holds whatever the shape of the distribution."""
    if pairs.excess <= 0 or pairs.total is None:
        return 1.0
    scale = pairs.total**2 * pairs.in_reference * pairs.in_predicted * spread.numerator
    return max(scale / (scale + pairs.excess**2 * spread.denominator), SMALLEST_P)


def rejection_line(expected: float, variance_fmi: float) -> float:
    """The customary one-sided 5% line. It leans on a normal approximation."""
    return expected + NORMAL_95 * sqrt(variance_fmi)
