"""Holds the main count against the recount."""

from typing import NamedTuple

from ..errors import VerificationError
from . import recount
from .pairs import PairCounts
from .table import Counts, Partition


class Check(NamedTuple):
    method: str
    pairs: PairCounts


def verify(
    claimed: PairCounts,
    reference: Partition,
    predicted: Partition,
    weights: Counts | None = None,
    every_pair: bool = True,
) -> tuple[Check, ...]:
    """The checks that were run. Raises unless each gives exactly the claimed integers."""
    methods = {"Sum of squares": recount.by_squares}
    n = len(reference.codes) if weights is None else int(weights.sum())
    if every_pair and n <= recount.ENUMERATION_LIMIT:
        methods["Every pair, one by one"] = recount.by_enumeration
    checks = tuple(
        Check(name, PairCounts(*method(reference.codes, predicted.codes, weights)))
        for name, method in methods.items()
    )
    for method, pairs in checks:
        if pairs != claimed:
            raise VerificationError(
                f"The score is withheld. The main count gave TP, FP, FN, TN = {tuple(claimed)}, "
                f"but the recount ({method.lower()}) gave {tuple(pairs)}. "
                "This is a fault in the calculator, not in your labels."
            )
    return checks
