"""What the results mean, in the sentences that the page, the command and the exports share."""

from math import sqrt

from ..comparison import Comparison
from ..evaluation import Curve
from ..scoring.jackknife import Withheld
from ..scoring.pairs import PairCounts
from ..wording import counted, decimal, listed

PAIR_KINDS = {
    "tp": "together in both",
    "fp": "together only in the prediction",
    "fn": "together only in the reference",
    "tn": "apart in both",
}
WITHHELD: dict[Withheld, str] = {
    "undefined": "leaving out one item can leave a side with no pairs",
    "few items": "it is unreliable below 30 items",
    "few pairs": "it is unreliable with fewer than 10 TP pairs",
    "few errors": "it is unreliable when fewer than 10 items disagree",
    "no spread": "leaving out any item changes the score alike",
    "too many": "with this many items it has no width that could be shown",
}


def degenerate(comparison: Comparison) -> str | None:
    pairs = comparison.pairs
    if not pairs.degenerate:
        return None
    if not (pairs.in_reference or pairs.in_predicted or pairs.tn):
        cause = (
            "there is only one item, so there are no pairs"
            if comparison.table
            else "there are no pairs"
        )
    elif not (pairs.in_reference or pairs.in_predicted):
        cause = "both sides are all singletons. The two partitions are identical"
    else:
        side = "predicted" if pairs.in_reference else "reference"
        cause = f"every {side} cluster is a singleton, so no pair is together there"
    return f"FMI is undefined (0/0) and shown as 0.0, as in scikit-learn: {cause}."


def against_chance(comparison: Comparison) -> str:
    pairs, adjusted = comparison.pairs, comparison.quick_scores.get("adjusted_fmi")
    if reason := degenerate(comparison):
        return reason
    if pairs.expected_fmi is None:
        return "Add TN to see what chance would give."
    level = decimal(pairs.expected_fmi, 3)
    if pairs.excess == 0 or adjusted is None:
        return f"{level} is exactly what chance gives for clusters of these sizes."
    if pairs.excess < 0:
        return f"This is below the {level} that chance gives for clusters of these sizes."
    if pairs.fp == pairs.fn == 0:
        return f"The two clusterings are identical. Chance gives {level} for these cluster sizes."
    share = "under 1%" if adjusted < 0.01 else "over 99%" if adjusted > 0.99 else f"{adjusted:.0%}"
    return (
        f"Chance gives {level} for these cluster sizes; this is {share} of the way from there to 1."
    )


def tendency(pairs: PairCounts) -> str:
    if pairs.fp == pairs.fn:
        return "The prediction merges as many pairs as it splits." if pairs.fp else ""
    more, less = ("merges", "splits") if pairs.fp > pairs.fn else ("splits", "merges")
    if not min(pairs.fp, pairs.fn):
        return f"The prediction only {more} reference clusters."
    why = f": precision is {'below' if pairs.fp > pairs.fn else 'above'} recall" * bool(pairs.tp)
    if max(pairs.fp, pairs.fn) >= 2 * min(pairs.fp, pairs.fn):
        return f"The prediction mostly {more} reference clusters{why}."
    return f"The prediction {more} more than it {less}{why}."


def meaning(comparison: Comparison) -> str:
    return f"{against_chance(comparison)} {tendency(comparison.pairs)}".strip()


def coverage(comparison: Comparison) -> str:
    n, given = comparison.n, comparison.given
    return f"scored {n:,} of {counted(given, 'item')}" if n and given and n != given else ""


def p_value(comparison: Comparison) -> str:
    if comparison.table is None:
        return "Needs the cluster sizes, which pair counts do not give."
    if comparison.significance is None:
        return "Undefined, as the score is."
    p, method, draws = comparison.significance
    if method == "exact":
        return "p = 1: every shuffle of the labels scores at least this much."
    if method == "bound":
        return f"p ≤ {_rounded_up(p)}, by Cantelli's bound, which needs no normal approximation."
    hits = sum(tp >= comparison.pairs.tp for tp in draws)
    return f"p = {p:.2g}: {hits:,} of {len(draws):,} seeded shuffles scored at least this much."


def _rounded_up(bound: float) -> str:
    text = f"{bound:.2g}"
    if float(text) < bound:
        text = f"{float(text) + 10.0 ** (int(f'{bound:e}'.partition('e')[2]) - 1):.2g}"
    return text


def interval(comparison: Comparison) -> str:
    result = comparison.jackknife
    if result is None:
        return "Needs the labels or their contingency table."
    if result.interval is None:
        return f"Withheld: {WITHHELD[result.withheld or 'undefined']}."
    low, high = result.interval
    places = next((p for p in range(4, 13) if high - low >= 10 ** (1 - p)), 13)
    return (
        f"{decimal(low, places)} to {decimal(high, places)}, by the jackknife. "
        "It assumes that the items were sampled independently."
    )


def spread(variance: float | None) -> str:
    if variance is None:
        return "undefined"
    return f"{variance:.4g} (standard deviation {sqrt(variance):.3g})"


def cut_choice(curve: Curve) -> str:
    chosen, best = curve.cuts[curve.chosen - 2], max(curve.cuts, key=lambda cut: cut.fmi)
    parts = [f"The best cut is k = {best.k:,}, with FMI {decimal(best.fmi)}."] if curve.flat else []
    if chosen.tied:
        parts.append(
            f"At k = {chosen.k:,} two merges have the same height, so the cut is arbitrary."
        )
    return " ".join(parts)


def recounted_cuts(curve: Curve) -> str:
    return f"The curve was recounted directly at k = {listed(list(map(str, curve.recounted)))}."
