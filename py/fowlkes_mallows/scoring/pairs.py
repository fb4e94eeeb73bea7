"""The four pair counts, and the scores that need nothing else.

All arithmetic is on Python integers, and division comes last.
"""

from math import isqrt, sqrt
from typing import NamedTuple


class PairCounts(NamedTuple):
    """Unordered pairs. FP share a predicted cluster only; FN share a reference cluster only."""

    tp: int
    fp: int
    fn: int
    tn: int | None

    @classmethod
    def from_totals(cls, both: int, reference: int, predicted: int, n: int) -> "PairCounts":
        apart = n * (n - 1) // 2 - reference - predicted + both
        return cls(both, predicted - both, reference - both, apart)

    @property
    def in_reference(self) -> int:
        return self.tp + self.fn

    @property
    def in_predicted(self) -> int:
        return self.tp + self.fp

    @property
    def total(self) -> int | None:
        return None if self.tn is None else self.tp + self.fp + self.fn + self.tn

    @property
    def items(self) -> int | None:
        """The n with C(n, 2) equal to the total, if there is one."""
        if self.total is None:
            return None
        n = (1 + isqrt(1 + 8 * self.total)) // 2
        return n if n * (n - 1) == 2 * self.total else None

    @property
    def swapped(self) -> "PairCounts":
        return self._replace(fp=self.fn, fn=self.fp)

    @property
    def degenerate(self) -> bool:
        return self.in_reference == 0 or self.in_predicted == 0

    @property
    def fmi(self) -> float:
        # Two roots, in this order, give scikit-learn's result to the last bit.
        if self.tp == 0:
            return 0.0
        return sqrt(self.tp / self.in_predicted) * sqrt(self.tp / self.in_reference)

    @property
    def expected_fmi(self) -> float | None:
        """The mean FMI when labels are shuffled and cluster sizes stay."""
        if self.degenerate or self.total is None:
            return None
        return sqrt(self.in_reference * self.in_predicted / self.total**2)

    @property
    def excess(self) -> int:
        """TP·TN − FP·FN: positive above chance, and exactly 0 at chance."""
        return self.tp * (self.tn or 0) - self.fp * self.fn


def ratio(numerator: int, denominator: int) -> float | None:
    """None where that is undefined, or beyond any float."""
    try:
        return numerator / denominator
    except (ZeroDivisionError, OverflowError):
        return None


def matthews(pairs: PairCounts) -> float | None:
    a, b, total = pairs.in_reference, pairs.in_predicted, pairs.total or 0
    squared = ratio(pairs.excess**2, a * b * (total - a) * (total - b))
    return squared and sqrt(squared) * (1 if pairs.excess > 0 else -1)


def adjusted_rand(pairs: PairCounts) -> float | None:
    a, b, total = pairs.in_reference, pairs.in_predicted, pairs.total or 0
    return 1.0 if a == b == pairs.tp else ratio(2 * pairs.excess, a * (total - b) + b * (total - a))


def adjusted_fmi(pairs: PairCounts) -> float | None:
    """(FMI − E)/(1 − E) = excess/(N·√(AB) − AB), with the root taken in fixed point."""
    product, total = pairs.in_reference * pairs.in_predicted, pairs.total or 0
    if product in (0, total**2):
        return None
    bits = total.bit_length() + 64
    return ratio(pairs.excess << bits, total * isqrt(product << 2 * bits) - (product << bits))
