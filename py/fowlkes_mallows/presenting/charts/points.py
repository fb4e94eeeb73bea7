"""The items at their coordinates, twice: by reference cluster, and by predicted cluster."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...codebook import Ints, Mask, factorize
from ..markup import Child
from .lettering import LINE, wrap
from .marks import Chart, Entry, Scale, colour, key, line, lines, stroke, text, upright

Floats = NDArray[np.float64]

GUTTER, AXIS, PADDING = 24, 18, 8
# Below this width the two panels stand one above the other.
SIDE_BY_SIDE = 620


class Panel(NamedTuple):
    title: str
    # For each item the number of its colour, or -1; and the name that each number has.
    colours: Ints
    names: dict[int, str]


def points_chart(
    x: Floats,
    y: Floats,
    axes: tuple[str, str],
    panels: Sequence[Panel],
    misplaced: Mask | None,
    width: float,
) -> Chart:
    known = np.flatnonzero(np.isfinite(x) & np.isfinite(y))
    is_beside = width >= SIDE_BY_SIDE
    side = (width - GUTTER) / 2 if is_beside else width
    tall = min(0.8 * side, 400)
    across = Scale(_extent(x[known]), (AXIS + PADDING, side - PADDING))
    up = Scale(_extent(y[known]), (tall - PADDING, PADDING))
    # One dot stands for all the points under it, which bounds the chart whatever their number.
    size, grain = (6, 1) if len(known) <= 600 else (4, 2) if len(known) <= 8_000 else (3, 2)
    columns, rows = (
        np.rint(s.many(v[known]) / grain).astype(np.intp) * grain for s, v in ((across, x), (up, y))
    )
    spots = rows * int(side + 2) + columns
    marks: list[Child] = []
    left = top = bottom = 0.0
    for panel in panels:
        heading = wrap(panel.title, side - AXIS)
        marks += lines(heading, left + AXIS, top + LINE * len(heading) / 2)
        top_edge = round(
            top + LINE * max(len(wrap(each.title, side - AXIS)) for each in panels) + 4
        )
        origin, foot = (round(left), top_edge), top_edge + tall
        marks.append(
            line([(left + AXIS, top_edge), (left + AXIS, foot), (left + side, foot)], "rule")
        )
        marks += [text(wrap(axes[0], side)[0], left + side / 2, foot + 11, anchor="middle")]
        marks += upright(wrap(axes[1], tall)[:1], left + 7, top_edge + tall / 2, "middle")
        shown = factorize(spots)[1]
        colours = panel.colours[known[shown]]
        for number in sorted(set(colours.tolist())):
            at = shown[colours == number]
            marks.append(
                stroke(
                    _path(columns[at], rows[at], origin, "h.1"),
                    colour(number),
                    size,
                    stroke_linecap="round",
                )
            )
        entries = [Entry(name, colour(number)) for number, name in panel.names.items()]
        entries += [Entry("others", "rule")] * bool((colours < 0).any())
        if misplaced is not None and (wrong := np.flatnonzero(misplaced[known])).size:
            # Among many points, one cross for each patch keeps the colours in view.
            arm = size // 2 + 1 if len(known) <= 8_000 else 1
            apart = grain if len(known) <= 8_000 else 6
            at = wrong[factorize(rows[wrong] // apart * int(side + 2) + columns[wrong] // apart)[1]]
            cross = f"m-{arm}-{arm}l{2 * arm} {2 * arm}m0-{2 * arm}l-{2 * arm} {2 * arm}"
            marks.append(
                stroke(_path(columns[at], rows[at], origin, cross), "ink", 1.2 if arm > 1 else 0.7)
            )
            entries.append(Entry("× misplaced", "paper", 0))
        legend, end = key(entries, foot + 24, side, left)
        marks += legend
        bottom = max(bottom, end)
        left, top = (left + side + GUTTER, top) if is_beside else (left, end + 16)
    description = (
        f"{len(known):,} items at their coordinates, coloured by reference and by prediction"
    )
    return Chart(description, width, bottom, marks)


def _extent(values: Floats) -> tuple[float, float]:
    return (float(values.min()), float(values.max())) if values.size else (0, 1)


def _path(columns: Ints, rows: Ints, origin: tuple[int, int], shape: str) -> str:
    points = zip((columns + origin[0]).tolist(), (rows + origin[1]).tolist(), strict=True)
    return "".join([f"M{x} {y}{shape}" for x, y in points])
