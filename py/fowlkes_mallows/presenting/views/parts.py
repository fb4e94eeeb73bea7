"""Small pieces that several views share."""

from ...analyses.comparison import Comparison
from .. import sentences
from ..charts.marks import Chart, drawn
from ..markup import Child, Node, button, h, patch, scrolling
from ..scene import Scene

# From this width on, a view has two columns. The stylesheet has the same figure.
TWO_COLUMNS, GUTTER = 940, 40


def half_width(scene: Scene) -> float:
    return (scene.width - GUTTER) / 2 if scene.width >= TWO_COLUMNS else scene.width


def columns(scene: Scene, *children: Child) -> Node:
    return h("div.halves" if scene.width >= TWO_COLUMNS else "div.stack", *children)


def pending() -> Node:
    return h("span.pending", "…", aria_label="Working")


def score(scene: Scene, comparison: Comparison, key: str, places: int = 4) -> Child:
    return (
        sentences.score_text(comparison, key, places)
        if scene.has_score(comparison, key)
        else pending()
    )


def download(name: str, label: str = "") -> Node:
    return button(label or f"Download {name.rpartition('.')[2].upper()}", data_download=name)


def figure(chart: Chart, *caption: Child) -> Node:
    return h(
        "figure",
        scrolling(chart.description, drawn(chart)),
        h("figcaption", *caption) if caption else None,
    )


def hint(*children: Child) -> Node:
    """It tells how to use the page, so a report leaves it out."""
    return h("span.hint.control", *children)


def pager(key: str, page: int, has_more: bool) -> tuple[Node, ...]:
    """They stay when they cannot be used, so that the focus is not lost."""
    return tuple(
        button(
            label,
            id=f"{key}-{label.lower()}",
            data_view=patch({key: str(page + step)}) if is_possible else None,
            aria_disabled=None if is_possible else "true",
        )
        for label, step, is_possible in (("Previous", -1, page > 0), ("Next", 1, has_more))
    )
