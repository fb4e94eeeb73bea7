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
    return numerator / denominator if denominator else None


def pair_scores(pairs: PairCounts) -> dict[str, float | None]:
    """Scores by their public names. Those that need TN are absent without it."""
    tp, a, b, total = pairs.tp, pairs.in_reference, pairs.in_predicted, pairs.total
    scores = {
        "fmi": pairs.fmi,
        "precision": ratio(tp, b),
        "recall": ratio(tp, a),
        "f1": ratio(2 * tp, a + b),
        "jaccard": ratio(tp, a + b - tp),
    }
    if total is None:
        return scores
    excess = pairs.excess
    mcc_squared = ratio(excess**2, a * b * (total - a) * (total - b))
    kappa = 1.0 if a == b == tp else ratio(2 * excess, a * (total - b) + b * (total - a))
    return scores | {
        "rand": (total - pairs.fp - pairs.fn) / total if total else 1.0,
        "ari": kappa,
        "kappa": kappa,
        "informedness": ratio(excess, a * (total - a)),
        "markedness": ratio(excess, b * (total - b)),
        "mcc": mcc_squared and sqrt(mcc_squared) * (1 if excess > 0 else -1),
        "adjusted_wallace_ref_to_pred": ratio(excess, a * (total - b)),
        "adjusted_wallace_pred_to_ref": ratio(excess, b * (total - a)),
        "expected_fmi": pairs.expected_fmi,
        "adjusted_fmi": _adjusted_fmi(pairs, total),
    }


def _adjusted_fmi(pairs: PairCounts, total: int) -> float | None:
    """(FMI − E)/(1 − E) = excess/(N·√(AB) − AB), with the root taken in fixed point."""
    product = pairs.in_reference * pairs.in_predicted
    if product in (0, total**2):
        return None
    bits = total.bit_length() + 64
    return (pairs.excess << bits) / (total * isqrt(product << 2 * bits) - (product << bits))
