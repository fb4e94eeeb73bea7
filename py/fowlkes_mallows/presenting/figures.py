"""Gives each chart of one pair its data. The views and the exports draw the same ones."""

import numpy as np

from ..analyses.comparison import Comparison
from ..errors import InputError
from ..scoring import flow
from ..scoring.flow import Flow
from ..wording import counted, shown
from .charts.flow import flow_chart
from .charts.lettering import compact
from .charts.marks import PALETTE, Chart
from .charts.shaded import Cell, shaded_chart
from .markup import patch
from .scene import Scene
from .selection import listed_errors, selecting

HEAT_KEY = ((0, "few of the row's items"), (0.5, "half"), (1, "all"))


def _flow(scene: Scene) -> Flow:
    """With a search, or past the first page, the chart follows the list of errors."""
    comparison = scene.comparison
    if comparison.table is None:
        raise InputError("That export needs labels or a contingency table.")
    is_narrowed = scene.view.get("search", "").strip() or scene.number("page")
    focus = listed_errors(scene)[0] if is_narrowed else []
    return flow.of_pair(comparison.differences, scene.matching(), focus)


def side_titles(comparison: Comparison) -> list[str]:
    return [
        side if name.lower() in (side.lower(), "rows", "columns") else f"{side}: {name}"
        for side, name in zip(("Reference", "Predicted"), comparison.subject.names, strict=True)
    ]


def _titles(comparison: Comparison, found: Flow) -> list[str]:
    return [
        title
        if len(stage.codes) == stage.total
        else f"{title} ({len(stage.codes):,} of {stage.total:,} clusters)"
        for title, stage in zip(side_titles(comparison), found.stages, strict=True)
    ]


def _choosing(scene: Scene, row: int, column: int) -> dict[str, object]:
    wanted = selecting(row, column)
    return {
        "data_view": patch(wanted),
        "aria_pressed": str(scene.view.get("items") == wanted["items"]).lower(),
    }


def flow_figure(scene: Scene, width: float) -> Chart:
    comparison, found = scene.comparison, _flow(scene)
    names = [comparison.names(side, stage.codes) for side, stage in enumerate(found.stages)]

    def choose(_: int, row: int, column: int) -> dict[str, object]:
        return _choosing(scene, row, column)

    return flow_chart(
        found, _titles(comparison, found), names, width, choose if comparison.items else None
    )


def heat_map_figure(scene: Scene, width: float) -> Chart:
    """A cell's shade is its share of its row, so that a small class shows as well as a large."""
    comparison, found = scene.comparison, _flow(scene)
    rows, columns = found.stages
    names = comparison.names(0, rows.codes), comparison.names(1, columns.codes)
    cells = [
        [
            Cell(
                count / size if count else None,
                compact(count) if count else "",
                f"Reference {shown(row)}, predicted {shown(column)}: {counted(count, 'item')}",
            )
            for count, column in zip(counts, names[1], strict=True)
        ]
        for counts, size, row in zip(found.links[0], rows.sizes, names[0], strict=True)
    ]

    def choose(i: int, j: int) -> dict[str, object]:
        return _choosing(scene, rows.codes[i], columns.codes[j])

    first, second = (
        title[0].lower() + title[1:].replace(":", "", 1) for title in _titles(comparison, found)
    )
    description = "Heat map of the contingency table"
    return shaded_chart(
        description,
        (first, second),
        names,
        cells,
        HEAT_KEY,
        width,
        choose if comparison.items else None,
    )


def _colours(scene: Scene) -> list[dict[int, int]]:
    """Those of the flow chart, where that shows every cluster."""
    differences = scene.comparison.differences
    found = flow.of_pair(differences, scene.matching())
    if found.is_whole:
        return [dict(zip(stage.codes, stage.colours, strict=True)) for stage in found.stages]
    return flow.colours_of(differences, scene.matching(), len(PALETTE))


def points_figure(scene: Scene, width: float) -> Chart:
    from .charts.points import Panel, points_chart

    comparison = scene.comparison
    items = comparison.items
    if items is None or items.points is None:
        raise InputError("That export needs two columns of coordinates, such as x and y.")
    is_matched = scene.matching() is not None
    panels = []
    for side, colours in enumerate(_colours(scene)):
        numbers = np.full(items.partitions[side].size, -1)
        numbers[list(colours)] = list(colours.values())
        names = dict(zip(colours.values(), comparison.names(side, list(colours)), strict=True))
        panels.append(
            Panel(side_titles(comparison)[side], numbers[items.partitions[side].codes], names)
        )
    misplaced = comparison.misplaced if is_matched else None
    return points_chart(*items.points.load(), items.points.axes, panels, misplaced, width)
