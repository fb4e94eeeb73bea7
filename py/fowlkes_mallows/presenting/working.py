"""The working, step by step, as one would do it by hand."""

from collections.abc import Callable

from ..comparison import Comparison
from ..scoring.disagreement import Overview
from ..scoring.table import Table, pairs_among
from ..wording import counted, decimal, shown
from .markup import Child, Node, h, scrolling
from .mathml import Term, choose_two, equation, fraction, root, row, sub

MOST_TERMS = 12


def cluster_names(comparison: Comparison, view: Overview, width: int) -> list[list[str]]:
    """Headings for the rows, then for the columns."""
    assert comparison.table
    return [
        [
            counted(total - len(codes) + 1, "other") if code is None else shown(name(code), width)
            for code in codes
        ]
        for codes, name, total in zip(
            (view.rows, view.columns), comparison.names, comparison.table.clusters, strict=True
        )
    ]


def section(comparison: Comparison) -> tuple[Child, ...]:
    steps = _table_steps(comparison, comparison.table) if comparison.table else []
    pairs, scores = comparison.pairs, comparison.quick_scores
    precision, recall = decimal(scores["precision"]), decimal(scores["recall"])
    steps += [
        _step(
            "Take the two shares",
            "Precision is TP over the pairs together in the prediction; recall, in the reference.",
            equation("precision", fraction(pairs.tp, pairs.in_predicted), precision),
            equation("recall", fraction(pairs.tp, pairs.in_reference), recall),
        ),
        _step(
            "Take their geometric mean",
            "With no pair together on one side the root is undefined, and 0.0 is shown."
            if pairs.degenerate
            else "It is high only when both shares are.",
            equation(
                "FMI",
                root("precision", "×", "recall"),
                root(precision, "×", recall),
                decimal(pairs.fmi),
            ),
        ),
    ]
    return (h("ol.steps", *steps),)


def _step(title: str, explanation: str, *content: Child) -> Node:
    return h("li", h("h3", title), h("p", explanation), scrolling(title, *content))


def _table_steps(comparison: Comparison, table: Table) -> list[Node]:
    pairs, view = table.pairs, comparison.overview
    whole = None not in view.rows and None not in view.columns
    cells = [count for counts in view.counts for count in counts]
    margins = [list(map(sum, view.counts)), list(map(sum, zip(*view.counts, strict=True)))]

    def total(name: str, symbol: Node, sizes: list[int], result: int) -> Node:
        terms: tuple[Term, ...] = tuple(pairs_among(size) for size in sizes if size > 1)
        spelled = [terms] if whole and 1 < len(terms) <= MOST_TERMS else []
        return equation(name, row("Σ", choose_two(symbol)), *spelled, result)

    assert pairs.tn is not None and pairs.total is not None
    return [
        _step(
            "Count the items in each cell",
            "Rows are reference clusters and columns are predicted ones.",
            _with_margins(comparison, "Contingency table", ("Total", "Total"), lambda size: size),
        ),
        _step(
            "Turn each count into pairs",
            "m items make C(m, 2) = m(m − 1)/2 pairs. Do this for every cell and every total.",
            _with_margins(
                comparison, "Pairs in each cell and total", ("In row", "In column"), pairs_among
            )
            if whole
            else None,
        ),
        _step(
            "Add up cells, rows and columns",
            "A pair in one cell is together on both sides; in one row, together in the reference; "
            "in one column, together in the prediction.",
            total("cells", sub("n", "ij"), cells, pairs.tp),
            total("rows", sub("a", "i"), margins[0], pairs.in_reference),
            total("columns", sub("b", "j"), margins[1], pairs.in_predicted),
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


def _with_margins(
    comparison: Comparison, caption: str, margins: tuple[str, str], measure: Callable[[int], int]
) -> Node:
    view = comparison.overview
    rows, columns = cluster_names(comparison, view, 18)

    def line(name: str, counts: list[int]) -> Node:
        cells = (h("td" if count else "td.zero", f"{measure(count):,}") for count in counts)
        return h(
            "tr", h("th", name, scope="row"), cells, h("td.total", f"{measure(sum(counts)):,}")
        )

    return h(
        "table.data.contingency",
        h(
            "thead",
            h("tr", h("td"), (h("th", name, scope="col") for name in [*columns, margins[0]])),
        ),
        h("tbody", map(line, rows, view.counts)),
        h("tfoot", line(margins[1], list(map(sum, zip(*view.counts, strict=True))))),
        aria_label=caption,
        translate="no",
    )
