"""What the results mean, in the sentences that the page, the command and the exports share."""

from collections.abc import Callable
from math import sqrt

from ..analyses.comparison import Comparison
from ..options import SIDES
from ..scoring.differences import Blame
from ..scoring.intervals import Interval, Withheld
from ..scoring.pairs import PairCounts
from ..scoring.scores import SCORES
from ..scoring.significance import Significance
from ..wording import counted, decimal, listed, quoted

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
    "no spread": "leaving out any item changes the score alike",
    "one entity": "one of the many small reference clusters holds a tenth of their pairs or more",
    "too many": "with this many items it has no width that could be shown",
}
NUMBERINGS = {"id": "Id", "from 0": "Item, counted from 0", "from 1": "Item, counted from 1"}
SIGNIFICANT = 0.05
NAMED_PARTS = 4


def side_name(name: str) -> str:
    """A name that the user gave stands in quotes."""
    return name if name in (*SIDES, "rows", "columns") else quoted(name)


def compared(comparison: Comparison) -> str:
    """Which columns, how many items, joined on what, and how many were left out."""
    if comparison.table is None:
        return "Pair counts, as given."
    first, second = map(side_name, comparison.subject.names)
    parts = [f"{first[0].upper()}{first[1:]} against {second}"]
    parts += [
        coverage(comparison) or counted(comparison.table.n, "item"),
        comparison.subject.pairing,
    ]
    left_out = f"; {comparison.left_out:,} left out" if comparison.left_out else ""
    return f"{', '.join(filter(None, parts))}{left_out}."


def coverage(comparison: Comparison) -> str:
    n, given = comparison.n, comparison.given
    return f"scored {n:,} of {counted(given, 'item')}" if n and given and n != given else ""


def fmi_text(pairs: PairCounts) -> str:
    return "undefined, shown as 0.0" if pairs.degenerate else decimal(pairs.fmi)


def score_text(comparison: Comparison, key: str, places: int = 4) -> str:
    if not comparison.has(key):
        return "needs labels" if SCORES[key].needs == "table" else "needs TN"
    if key == "fmi" and comparison.pairs.degenerate:
        return fmi_text(comparison.pairs)
    value = comparison.score(key)
    return "too large to compute" if value is None and SCORES[key].limit else decimal(value, places)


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
        cause = "both sides are all singletons"
        cause += ". The two partitions are identical" if not comparison.left_out else ""
    else:
        side = "predicted" if pairs.in_reference else "reference"
        cause = f"every {side} cluster is a singleton, so no pair is together there"
    return f"FMI is undefined (0/0) and shown as 0.0, as in scikit-learn: {cause}."


def agreement(comparison: Comparison) -> str:
    """For two clusterings with no wrong pair."""
    if comparison.left_out:
        verb = "was" if comparison.left_out == 1 else "were"
        return f"The scored items are grouped alike, but {comparison.left_out:,} {verb} left out."
    return "The two clusterings are identical."


def against_chance(comparison: Comparison) -> str:
    pairs, adjusted = comparison.pairs, comparison.score("adjusted_fmi")
    if reason := degenerate(comparison):
        return reason
    if pairs.expected_fmi is None:
        return "Add TN to see what chance would give."
    level = decimal(pairs.expected_fmi, 3)
    if pairs.excess == 0:
        return f"{level} is exactly what chance gives for clusters of these sizes."
    if pairs.excess < 0 or adjusted is None:
        below = "just below" if decimal(pairs.fmi, 3) == level else "below"
        return f"This is {below} the {level} that chance gives for clusters of these sizes."
    if pairs.fp == pairs.fn == 0:
        return f"{agreement(comparison)} Chance gives {level} for these cluster sizes."
    share = "under 1%" if adjusted < 0.01 else "over 99%" if adjusted > 0.99 else f"{adjusted:.0%}"
    return (
        f"Chance gives {level} for these cluster sizes; this is {share} of the way from there to 1."
    )


def beats_chance(comparison: Comparison, test: Significance | None) -> str:
    """The one verdict on chance. It rests on the test, never on the interval."""
    if test is None:
        return ""
    p = f"p ≤ {_rounded_up(test.p_value)}" if test.method == "bound" else f"p = {test.p_value:.2g}"
    if test.p_value < SIGNIFICANT:
        return f"The score beats chance ({'p < 0.001' if test.p_value < 0.001 else p})."
    if test.method == "bound" and comparison.pairs.excess > 0:
        return f"Whether the score beats chance is not settled: only {p} is known."
    return f"The score cannot be told from chance ({p})."


def interval_and_chance(comparison: Comparison, test: Significance | None) -> str:
    """What to trust where the two seem to disagree."""
    bounds = comparison.intervals.bounds.get("fmi") if comparison.intervals else None
    level = comparison.pairs.expected_fmi
    if (
        not test
        or not bounds
        or level is None
        or (test.p_value < SIGNIFICANT) == (level < bounds[0])
    ):
        return ""
    where = "reaches" if level >= bounds[0] else "lies above"
    return (
        f"The interval {where} the chance level, but on chance, trust the test. The interval only "
        "says how much the score would vary on other items."
    )


def tendency(pairs: PairCounts) -> str:
    if pairs.fp == pairs.fn:
        return "The prediction merges as many pairs as it splits." if pairs.fp else ""
    more, less = ("merges", "splits") if pairs.fp > pairs.fn else ("splits", "merges")
    if not min(pairs.fp, pairs.fn):
        return f"The prediction only {more} reference clusters."
    why = f": precision is {'below' if pairs.fp > pairs.fn else 'above'} recall" if pairs.tp else ""
    if max(pairs.fp, pairs.fn) >= 2 * min(pairs.fp, pairs.fn):
        return f"By pairs, the prediction mostly {more} reference clusters{why}."
    return f"The prediction {more} more than it {less}{why}."


def meaning(comparison: Comparison) -> str:
    return f"{against_chance(comparison)} {tendency(comparison.pairs)}".strip()


def p_value(test: Significance | None) -> str:
    if test is None:
        return "Undefined, as the score is."
    if test.method == "exact":
        return "p = 1: every shuffle of the labels scores at least this much."
    if test.method == "bound":
        bound = _rounded_up(test.p_value)
        return f"p ≤ {bound}, by Cantelli's bound, which needs no normal approximation."
    shuffles = f"{test.hits:,} of {len(test.draws):,} seeded shuffles"
    return f"p = {test.p_value:.2g}: {shuffles} scored at least this much."


def _rounded_up(bound: float) -> str:
    text = f"{bound:.2g}"
    if float(text) < bound:
        text = f"{float(text) + 10.0 ** (int(f'{bound:e}'.partition('e')[2]) - 1):.2g}"
    return text


def span(interval: Interval, fewest_places: int = 3) -> str:
    low, high = interval
    places = next((p for p in range(fewest_places, 13) if high - low >= 10 ** (1 - p)), 13)
    return f"{decimal(low, places)} to {decimal(high, places)}"


def sampling(comparison: Comparison) -> str:
    """What the intervals take as the sample, or why there are none."""
    found = comparison.intervals
    if found is None:
        return "Intervals need the labels or their contingency table."
    if found.withheld:
        return f"The 95% interval is withheld: {WITHHELD[found.withheld]}."
    sample = {
        "items": "the items as the sample",
        "clusters": "whole reference clusters as the sample, where that is wider than taking items",
    }[found.units]
    widened = " Those that rest on few errors are widened." if found.widened else ""
    return f"The 95% intervals take {sample}.{widened}"


def spread(variance: float | None) -> str:
    if variance is None:
        return "undefined"
    return f"{variance:.4g} (standard deviation {sqrt(variance):.3g})"


def blamed(
    comparison: Comparison, blame: Blame, mark: Callable[[str], str] = quoted
) -> tuple[str, str]:
    """What happened to a cluster, and what that cost. `mark` sets a name off from our words."""
    parts, total = comparison.differences.parts(blame.side, blame.code, NAMED_PARTS)
    names = comparison.names(1 - blame.side, [code for code, _ in parts])
    phrases = [f"{mark(name)} ({count:,})" for name, (_, count) in zip(names, parts, strict=True)]
    name = mark(comparison.name(blame.side, blame.code))
    if blame.side == 0:
        return f"{name} is split between {listed(phrases, total)}", counted(
            blame.wrong, "lost pair"
        )
    merged = f"{phrases[0]} with {listed(phrases[1:], total - 1)}"
    return f"Cluster {name} merges {merged}", counted(blame.wrong, "false pair")


def intact(comparison: Comparison) -> str:
    clusters, items = comparison.differences.intact
    if not clusters:
        return ""
    if clusters == 1:
        return f"1 cluster of {counted(items, 'item')} is the same on both sides."
    return f"{clusters:,} clusters, with {items:,} items in all, are the same on both sides."


def misplaced(comparison: Comparison) -> str:
    if comparison.matching is None:
        return f"Misplaced items are not counted: {SCORES['accuracy'].limit}."
    count = comparison.matching.misplaced
    verb = "is" if count == 1 else "are"
    return f"{count:,} of {counted(comparison.n or 0, 'item')} {verb} misplaced."
