"""The overview of every clustering against every other."""

from ...analyses.all_pairs import AllPairs
from ...scoring.scores import SCORES
from ...wording import counted, decimal, shown
from .. import many_figures, many_sentences
from ..markup import Child, Children, choice, grid, h
from ..scene import Scene
from . import parts
from .card import badge
from .many import grouping_switch, paper_table, sweep

ORDERS = {"": "as in the table", "likeness": "grouped by likeness", "name": "by name"}


def card(scene: Scene) -> Children:
    """For as long as no pair is open."""
    analysis = many_figures.all_pairs(scene)
    return (
        h(
            "div.score",
            h("p.number", f"{len(analysis.places):,}", h("span", " clusterings")),
            badge(scene, None, "That was done for every pair."),
        ),
        h("p.subject", scene.subject(), translate="no"),
        h("p.verdict", many_sentences.most_central(analysis), translate="no"),
        h("p.hint.control", "Choose a cell of the matrix for that pair's score and differences."),
    )


def view(scene: Scene) -> Children:
    analysis, key, order = (
        many_figures.all_pairs(scene),
        many_figures.matrix_key(scene),
        scene.options.get("sort"),
    )
    scores = {each.key: each.name for each in SCORES.values() if each.in_matrix}
    switches = (
        choice("Score", scores, key, id="option-score", data_option="score"),
        choice("Order", ORDERS, order, id="option-sort", data_option="sort"),
        grouping_switch(analysis),
    )
    is_small = len(analysis.places) <= 8
    chart = many_figures.matrix_figure(scene, parts.half_width(scene) if is_small else scene.width)
    figure = parts.figure(
        chart,
        parts.download("matrix.svg"),
        parts.download("matrix.csv"),
        h("span.hint", many_sentences.direction(key)),
    )
    facts = h(
        "div.stack",
        _groups(analysis),
        _facts(analysis, order),
        h("p.hint", many_sentences.skipped(analysis)),
        translate="no",
    )
    return (
        h("div.switches.control", switches),
        parts.columns(scene, figure, facts)
        if chart.width <= parts.half_width(scene) + 1
        else (figure, facts),
        paper_table(scene),
        *sweep(scene),
    )


def _facts(analysis: AllPairs, order: str) -> Child:
    rows = (
        [
            shown(analysis.name(at)),
            f"{analysis.clusters[at]:,}",
            decimal(analysis.diversity[at], 3),
            decimal(analysis.agreement[at], 3),
        ]
        for at in analysis.ordered(order)
    )
    headings = ["Clustering", "Clusters", "Simpson's diversity", "Mean adjusted FMI"]
    return grid(many_sentences.most_central(analysis), headings, rows)


def _groups(analysis: AllPairs) -> Child:
    if not (analysis.is_grouped and analysis.groups):
        return None
    rows = (
        [
            shown(name),
            counted(len(runs), "run"),
            decimal(analysis.stability(name)) if len(runs) > 1 else "–",
        ]
        for name, runs in analysis.groups.items()
    )
    return grid(
        "Stability: the mean FMI between the runs of a group", ["Group", "Runs", "Stability"], rows
    )
