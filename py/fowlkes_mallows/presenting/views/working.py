"""The working, step by step, as one would do it by hand."""

from ...analyses.comparison import Comparison
from ...scoring.overlap import majority
from ...scoring.table import pairs_among
from ...teaching.worksheet import MOST_CLUSTERS, Worksheet, worksheet
from ...wording import decimal
from ..markup import Child, Children, Node, button, h, patch, scrolling
from ..scene import Scene
from ..sentences import score_text
from .contingency import contingency_table, needed_width
from .mathml import Term, choose_two, equation, fraction, root, row, sub

MOST_TERMS = 12
# A step is this wide at the least, in the page and on paper.
STEP_WIDTH = 400


def view(scene: Scene) -> Children:
    comparison = scene.comparison
    sheet = worksheet(comparison)
    steps = [*_table_steps(comparison, sheet, scene.width), *_fmi_steps(comparison)]
    if not scene.is_hidden:
        hide = button(
            "Hide the answer", id="reveal", data_view=patch({"hide": "yes", "revealed": None})
        )
        others = list(_other_steps(scene, sheet))
        return (
            h("p.actions.control", hide, button("Print", data_print=True)),
            h("ol.steps", *steps),
            h("h2", "Other scores, from the same counts") if others else None,
            h("ul.steps", *others),
        )
    shown = scene.number("revealed")
    following = {"hide": "no"} if shown + 1 >= len(steps) else {"revealed": str(shown + 1)}
    reveal = button(
        f"Show step {shown + 1} of {len(steps)}", "primary", id="reveal", data_view=patch(following)
    )
    return h("ol.steps", *steps[:shown]), h("p.actions.control", reveal)


def _step(title: str, explanation: str, *content: Child, is_wide: bool = False) -> Node:
    return h(
        "li.wide" if is_wide else "li",
        h("h3", title),
        h("p", explanation),
        scrolling(title, *content),
    )


def _total(name: str, symbol: Node, terms: list[int], result: int) -> Node:
    """A sum, spelled out if it is short."""
    spelled: tuple[Term, ...] = tuple(term for term in terms if term)
    return equation(
        name, row("Σ", symbol), *([spelled] if 1 < len(spelled) <= MOST_TERMS else []), result
    )


def _table_steps(comparison: Comparison, sheet: Worksheet | None, width: float) -> list[Node]:
    pairs = comparison.pairs
    if comparison.table is None or pairs.tn is None or pairs.total is None:
        return []
    rows, columns = comparison.table.clusters
    first = second = None
    why_not = (
        f" With {rows:,} and {columns:,} clusters, the table is too large to show; "
        f"up to {MOST_CLUSTERS} a side are."
    )
    if sheet:
        first = contingency_table(sheet, "Contingency table", ("Total", "Total"), int, width)
        second = contingency_table(
            sheet, "Pairs in each cell and total", ("In row", "In column"), pairs_among, width
        )
    is_wide = sheet is not None and needed_width(sheet) > STEP_WIDTH
    cells, row_sizes, column_sizes = (
        (sheet.cells, sheet.row_sizes, sheet.column_sizes) if sheet else ([], [], [])
    )
    return [
        _step(
            "Count the items in each cell",
            "Rows are reference clusters and columns are predicted ones." + why_not * (not sheet),
            first,
            is_wide=is_wide,
        ),
        _step(
            "Turn each count into pairs",
            "m items make C(m, 2) = m(m − 1)/2 pairs. Do this for every cell and every total."
            + why_not * (not sheet),
            second,
            is_wide=is_wide,
        ),
        _step(
            "Add up cells, rows and columns",
            "A pair in one cell is together on both sides; in one row, together in the reference; "
            "in one column, together in the prediction.",
            _total("cells", choose_two(sub("n", "ij")), list(map(pairs_among, cells)), pairs.tp),
            _total(
                "rows",
                choose_two(sub("a", "i")),
                list(map(pairs_among, row_sizes)),
                pairs.in_reference,
            ),
            _total(
                "columns",
                choose_two(sub("b", "j")),
                list(map(pairs_among, column_sizes)),
                pairs.in_predicted,
            ),
        ),
        _step(
            "Subtract to get the four counts",
            "Every pair is exactly one of the four.",
            equation("TP", "cells", pairs.tp),
            equation(
                "FP", row("columns", "−", "TP"), row(pairs.in_predicted, "−", pairs.tp), pairs.fp
            ),
            equation(
                "FN", row("rows", "−", "TP"), row(pairs.in_reference, "−", pairs.tp), pairs.fn
            ),
            equation("TN", row(pairs.total, "−", pairs.tp, "−", pairs.fp, "−", pairs.fn), pairs.tn),
        ),
    ]


def _fmi_steps(comparison: Comparison) -> list[Node]:
    pairs = comparison.pairs
    precision, recall = (score_text(comparison, key) for key in ("precision", "recall"))
    shares = _step(
        "Take the two shares",
        "Precision is TP over the pairs together in the prediction; recall, in the reference.",
        equation("precision", fraction(pairs.tp, pairs.in_predicted), precision),
        equation("recall", fraction(pairs.tp, pairs.in_reference), recall),
    )
    mean = root("precision", "×", "recall")
    if pairs.degenerate:
        why = "A share is 0/0, so FMI is undefined. It is shown as 0.0, as in scikit-learn."
        return [shares, _step("Take their geometric mean", why, equation("FMI", mean, "undefined"))]
    at_once = fraction(pairs.tp, root(pairs.in_predicted, "×", pairs.in_reference))
    result = equation("FMI", mean, at_once, decimal(pairs.fmi))
    return [
        shares,
        _step("Take their geometric mean", "It is high only when both shares are.", result),
    ]


def _other_steps(scene: Scene, sheet: Worksheet | None) -> list[Node]:
    comparison = scene.comparison
    pairs, table = comparison.pairs, comparison.table
    if pairs.tn is None or not pairs.total:
        return []
    a, b, total = pairs.in_reference, pairs.in_predicted, pairs.total
    expected = decimal(a * b / total, 2) if a * b < total * 10**15 else "E"
    ari = score_text(comparison, "ari")
    worked = [
        fraction(row(pairs.tp, "−", expected), row(fraction(row(a, "+", b), 2), "−", expected))
    ]
    is_trivial = (a + b) * total == 2 * a * b
    steps = [
        _step(
            "Rand index",
            "The share of all pairs on which the two sides agree.",
            equation(
                "Rand",
                fraction(row("TP", "+", "TN"), "pairs"),
                fraction(row(pairs.tp, "+", pairs.tn), total),
                score_text(comparison, "rand"),
            ),
        ),
        _step(
            "Adjusted Rand index",
            "E is the TP that chance gives. "
            "ARI is how far TP lies from there towards the mean of rows and columns."
            + (" Here that is 0/0, which is taken as 1." if is_trivial else ""),
            equation(
                "E",
                fraction(row("rows", "×", "columns"), "pairs"),
                fraction(row(a, "×", b), total),
                *[expected][: expected != "E"],
            ),
            equation("ARI", *worked[is_trivial:], ari),
        ),
    ]
    if table is None:
        return steps
    largest = list(map(max, zip(*sheet.counts, strict=True))) if sheet else []
    steps.append(
        _step(
            "Purity",
            "Add up the largest cell of each column, and divide by the items.",
            equation(
                "purity",
                *_share(largest, majority(table, 1), table.n),
                score_text(comparison, "purity"),
            ),
        )
    )
    if matching := scene.matching():
        matched = sorted(table.counts[matching.cells].tolist(), reverse=True) if sheet else []
        steps.append(
            _step(
                "Accuracy",
                "Choose at most one cell in each row and each column, "
                "so that they hold the most items.",
                equation(
                    "accuracy",
                    *_share(matched, table.n - matching.misplaced, table.n),
                    score_text(comparison, "accuracy"),
                ),
            )
        )
    return steps


def _share(terms: list[int], total: int, n: int) -> list[Node]:
    terms = [term for term in terms if term]
    spelled: list[Term] = [part for term in terms for part in ("+", term)]
    del spelled[:1]
    return [
        *([fraction(row(*spelled), n)] if 1 < len(terms) <= MOST_TERMS // 2 else []),
        fraction(total, n),
    ]
