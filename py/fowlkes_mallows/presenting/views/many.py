"""What the two overviews share."""

from ...analyses.many import MOST_STAGES, Many
from ...scoring.flow import MOST_IN_SWEEP
from .. import many_figures
from ..markup import Child, Children, Node, button, h, patch, tick
from ..scene import Scene
from . import parts


def grouping_switch(analysis: Many) -> Child:
    if not analysis.groups:
        return None
    wanted = patch({"group-runs": None if analysis.is_grouped else "yes"})
    return tick(
        "Group runs that differ only by a seed or number",
        analysis.is_grouped,
        id="group-runs",
        data_set=wanted,
    )


def paper_table(scene: Scene, *choices: Child) -> Node:
    copies = {
        "scores.md": "Markdown",
        "scores.tex": "LaTeX",
        "scores.tsv": "cells for a spreadsheet",
    }
    return h(
        "div.stack.control",
        h(
            "p.actions",
            (button(f"Copy as {title}", data_copy=name) for name, title in copies.items()),
        ),
        h("details.more", h("summary", "Choose the scores"), *choices) if choices else None,
    )


def sweep(scene: Scene) -> Children:
    analysis = scene.analysis
    assert isinstance(analysis, Many)
    if len(analysis.places) < 2 or not analysis.shares_items():
        return ()
    only = f"The first {MOST_STAGES} are drawn. " if len(analysis.places) > MOST_STAGES else ""
    if max(analysis.value(at, "clusters") or 0 for at in analysis.places) > MOST_IN_SWEEP:
        only += "Of so many clusters, those that change most are drawn. "
    chart = many_figures.sweep_figure(scene, scene.width)
    return (
        h("h3", "Which clusters hold, and which split"),
        parts.figure(
            chart,
            parts.download("sweep.svg"),
            h("span.hint", f"{only}The columns stand in the order above."),
        ),
    )
