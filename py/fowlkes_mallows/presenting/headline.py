"""The answer: the score, its badge, and the four counts that it comes from."""

from ..comparison import Comparison
from ..evaluation import Outcome
from ..scoring.pairs import PairCounts
from ..wording import counted, decimal, quoted
from . import sentences
from .chance import scale
from .markup import Child, Node, grid, h, scrolling
from .mathml import fmi_formula


def datum(field: str, value: int | float, text: str) -> Node:
    # A long number breaks only between its groups of digits.
    *groups, last = text.split(",")
    return h(
        "data",
        ((f"{group},", h("wbr")) for group in groups),
        last,
        data_field=field,
        value=repr(value),
    )


def headline(outcome: Outcome) -> tuple[Child, ...]:
    comparison = outcome.comparison
    pairs, scores = comparison.pairs, comparison.quick_scores
    shown_fmi = "0.0" if pairs.degenerate else decimal(pairs.fmi)
    coverage = sentences.coverage(comparison)
    flags = [_subject(outcome), "undefined" * pairs.degenerate, coverage]
    return (
        h(
            "div.score",
            h("p.number", h("span", "FMI "), datum("fmi", pairs.fmi, shown_fmi)),
            _badge(outcome) if comparison.checks else h("p.unchecked", "No labels to recount"),
        ),
        h("p.flags", (h("strong", flag) for flag in flags if flag), translate="no"),
        scale(pairs),
        h("p.verdict", sentences.against_chance(comparison)),
        _four_counts(comparison),
        h(
            "p.rates",
            h("span", "Pair precision ", h("b", decimal(scores["precision"]))),
            " ",
            h("span", "Pair recall ", h("b", decimal(scores["recall"]))),
        ),
        h("p.tendency", sentences.tendency(pairs)),
        scrolling("The formula", fmi_formula(pairs)),
    )


def _subject(outcome: Outcome) -> str:
    if outcome.curve:
        return f"cut at k = {outcome.curve.chosen:,}"
    scored = outcome.candidates.scored if outcome.candidates else []
    names = (each.name for each in scored if each.comparison is outcome.comparison)
    return "".join(f"column {quoted(name)}" for name in names)


def _four_counts(comparison: Comparison) -> Node:
    pairs = comparison.pairs

    def cell(kind: str) -> Node:
        count = getattr(pairs, kind)
        value = "not given" if count is None else datum(kind, count, f"{count:,}")
        name = h("abbr", kind.upper(), title=sentences.PAIR_KINDS[kind])
        return h(f"td.{kind}", name, " ", value, data_count=kind)

    def heading(text: str, scope: str) -> Node:
        return h(
            "th", h("small", "Reference" if scope == "row" else "Predicted"), " ", text, scope=scope
        )

    return h(
        "table.four",
        h("caption", _total(comparison)),
        h("thead", h("tr", h("td"), heading("together", "col"), heading("apart", "col"))),
        h(
            "tbody",
            h("tr", heading("together", "row"), cell("tp"), cell("fn")),
            h("tr", heading("apart", "row"), cell("fp"), cell("tn")),
        ),
    )


def _total(comparison: Comparison) -> Child:
    n, total = comparison.n, comparison.pairs.total
    if total is None or n is None:
        return "Pairs of items" if total is None else counted(total, "pair")
    items = " item makes " if n == 1 else " items make "
    return datum("n", n, f"{n:,}"), items, f"C({n:,}, 2) = {counted(total, 'pair')}"


def _badge(outcome: Outcome) -> Node:
    comparison = outcome.comparison

    def counts(method: str, pairs: PairCounts) -> list[str]:
        return [method, *(f"{count:,}" for count in pairs)]

    rows = [counts("Main count", comparison.pairs), *(counts(*c) for c in comparison.checks)]
    notes = [
        "The pairs were counted again from the labels, by code that shares nothing with the main "
        "count. Up to 2,000 items, every pair is also looked at.",
        sentences.recounted_cuts(outcome.curve) if outcome.curve else "",
        "Every column was checked in this way." if outcome.candidates else "",
        "A recount cannot catch a misreading, so glance at “What was read”.",
    ]
    return h(
        "details",
        h("summary", "✓ Verified by recount"),
        h(
            "div.proof",
            grid("All methods agree", ["Method", "TP", "FP", "FN", "TN"], rows),
            h("p", " ".join(filter(None, notes))),
        ),
        id="badge",
        data_verified="true",
    )


def refusal(message: str, failed_recount: bool) -> tuple[Child, ...]:
    return (
        h("p", "✗ Not verified", id="badge", data_verified="false") if failed_recount else None,
        h("div.refusal", h("h2", "No score"), h("p", message, role="alert", translate="no")),
    )


def invitation(message: str) -> tuple[Child, ...]:
    return (h("div.invitation", h("p.number", h("span", "FMI "), "–"), h("p", message)),)


def announcement(comparison: Comparison) -> str:
    """The result in one breath, for screen readers."""
    verified = ", verified" if comparison.checks else ""
    coverage = sentences.coverage(comparison)
    return (
        f"FMI {decimal(comparison.pairs.fmi)}{verified}{coverage and ', '}{coverage}. "
        f"{sentences.against_chance(comparison)}"
    )
