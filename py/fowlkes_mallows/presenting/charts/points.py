"""The items at their coordinates, twice: by reference cluster, and by predicted cluster."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...codebook import Ints, Mask, factorize
from ..markup import Child, Node
from .lettering import LINE, text_width, wrap
from .marks import Chart, Entry, Scale, colour, key, line, lines, plated, stroke, text, upright

Floats = NDArray[np.float64]

GUTTER, AXIS, PADDING = 24, 18, 8
# Below this width the two panels stand one above the other.
SIDE_BY_SIDE = 620
DISTINCT_COLOURS, LONGEST_TAG = 7, 3


class Panel(NamedTuple):
    title: str
    # For each item the number of its colour, or -1; and the name that each number has.
    colours: Ints
    names: dict[int, str]


class Style(NamedTuple):
    """In pixels. One mark stands for all the points near it, which bounds the chart's size."""

    most_points: float
    dot: int
    between_dots: int
    ring: float
    between_rings: int


STYLES = (Style(600, 6, 1, 4.5, 1), Style(8_000, 4, 2, 2.5, 7), Style(np.inf, 3, 2, 1.5, 5))


class Places(NamedTuple):
    """Each point's pixel within a panel."""

    columns: Ints
    rows: Ints

    def thinned(self, some: Ints, apart: int) -> Ints:
        """The first of `some` in each square of this side."""
        columns, rows = self.columns[some] // apart, self.rows[some] // apart
        return some[factorize(rows * (int(columns.max(initial=0)) + 1) + columns)[1]]

    def central(self, some: Ints) -> tuple[int, int]:
        """The pixel of the one nearest to their middle, which may itself be empty."""
        columns, rows = self.columns[some], self.rows[some]
        at = np.hypot(columns - np.median(columns), rows - np.median(rows)).argmin()
        return int(columns[at]), int(rows[at])

    def path(self, some: Ints, origin: tuple[int, int], shape: str) -> str:
        xs, ys = self.columns[some] + origin[0], self.rows[some] + origin[1]
        return "".join([f"M{x} {y}{shape}" for x, y in zip(xs.tolist(), ys.tolist(), strict=True)])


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
    style = next(each for each in STYLES if len(known) <= each.most_points)
    places = Places(
        _pixels(x, known, (AXIS + PADDING, side - PADDING)),
        _pixels(y, known, (tall - PADDING, PADDING)),
    )
    dots = places.thinned(known, style.between_dots)
    wrong = known[:0] if misplaced is None else known[misplaced[known]]
    rings = places.thinned(wrong, style.between_rings)
    headings = [wrap(panel.title, side - AXIS) for panel in panels]
    marks: list[Child] = []
    left = top = bottom = 0.0
    for panel, heading in zip(panels, headings, strict=True):
        origin = round(left), round(top + LINE * max(map(len, headings)) + 4)
        marks += lines(heading, left + AXIS, top + LINE * len(heading) / 2)
        marks += _axes(axes, origin, side, tall)
        colours = panel.colours[dots]
        for number in np.unique(colours).tolist():
            path = places.path(dots[colours == number], origin, "h.1")
            marks.append(stroke(path, colour(number), style.dot, stroke_linecap="round"))
        tags = _tags(panel.names)
        entries = [
            Entry(
                name if tags.get(number, name) == name else f"{tags[number]} {name}", colour(number)
            )
            for number, name in panel.names.items()
        ]
        if (colours < 0).any():
            entries.append(Entry("others", "rule"))
        if rings.size:
            path = places.path(rings, origin, _ring(style.ring))
            marks.append(stroke(path, "ink", min(1.2, style.ring / 3)))
            entries.append(Entry("○ misplaced", "paper", 0))
        for number, tag in tags.items():
            if (own := dots[colours == number]).size:
                across, down = places.central(own)
                marks += plated([tag], origin[0] + across - text_width(tag) / 2, origin[1] + down)
        legend, end = key(entries, origin[1] + tall + 24, side, left)
        marks += legend
        bottom = max(bottom, end)
        left, top = (left + side + GUTTER, top) if is_beside else (left, end + 16)
    says = f"{len(known):,} items at their coordinates, coloured by reference and by prediction"
    return Chart(says, width, bottom, marks)


def _tags(names: dict[int, str]) -> dict[int, str]:
    """Many colours cannot be told apart, so each cluster then bears its name, or else a number."""
    if len(names) <= DISTINCT_COLOURS:
        return {}
    if max(map(len, names.values())) <= LONGEST_TAG:
        return names
    return {number: f"{place}." for place, number in enumerate(names, start=1)}


def _pixels(values: Floats, known: Ints, pixels: tuple[float, float]) -> Ints:
    finite = values[known]
    extent = (float(finite.min()), float(finite.max())) if finite.size else (0, 1)
    return np.rint(Scale(extent, pixels).many(np.nan_to_num(values))).astype(np.intp)


def _axes(names: tuple[str, str], origin: tuple[int, int], width: float, tall: float) -> list[Node]:
    left, top = origin
    foot = top + tall
    return [
        line([(left + AXIS, top), (left + AXIS, foot), (left + width, foot)], "rule"),
        text(wrap(names[0], width)[0], left + width / 2, foot + 11, "ink", "middle"),
        *upright(wrap(names[1], tall)[:1], left + 7, top + tall / 2, "middle"),
    ]


def _ring(radius: float) -> str:
    """An arc that all but closes, around where the pen is."""
    return f"m0-{radius}a{radius} {radius} 0 1 0 .01 0"
