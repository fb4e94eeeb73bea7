"""One chart for many scores against their chance levels: over columns, or over cuts of a tree."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from .markup import Child, Node, h
from .svg import across, chart, label, line, shape

LEFT, RIGHT = 0.08, 0.98
TOP, BOTTOM = 40, 250
MOST_DOTS = 64
# With more than this along its axis, the chart scrolls on a phone instead of shrinking.
PHONE_CHARACTERS = 40
LEVEL_CHARACTERS = 66


class Point(NamedTuple):
    # From 0 at the left to 1 at the right.
    x: float
    score: float
    chance: float | None
    rejection: float | None
    tied: bool
    # What choosing the point sets its option to, and what its tooltip says.
    value: str
    description: str


def series_chart(
    description: str,
    points: Sequence[Point],
    ticks: Sequence[tuple[float, str]],
    axis: str,
    option: str,
    chosen: str,
) -> Node:
    """Cuts are joined by lines. Columns have no order, so each stands on its chance level."""
    joined, longest = option == "k", max(len(text) for _, text in ticks)
    slanted = not joined and longest * len(ticks) > LEVEL_CHARACTERS
    foot = BOTTOM + 45 + 6 * longest * slanted
    rules = (
        (
            line("rule", (LEFT, RIGHT), (_y(at),) * 2, stroke_width=0.5),
            label(f"{at:g}", LEFT - 0.02, _y(at) + 4, anchor="end") if at % 0.5 == 0 else None,
        )
        for at in (0, 0.25, 0.5, 0.75, 1)
    )
    return chart(
        description,
        foot + 3,
        rules,
        (_tick(x, text, joined, slanted) for x, text in ticks),
        label(axis, (LEFT + RIGHT) / 2, foot),
        _legend(joined, any(point.tied for point in points)),
        _lines(points) if joined else tuple(map(_stem, points)),
        (
            _dot(point, 3 if joined else 5)
            for point in points
            if not joined or len(points) <= MOST_DOTS
        ),
        (line("ink", (_x(p.x),) * 2, (BOTTOM + 3, BOTTOM + 11)) for p in points if p.tied),
        (_ring(point) for point in points if point.value == chosen),
        _targets(points, option),
        data_crowded=sum(len(text) + 2 for _, text in ticks) > PHONE_CHARACTERS,
    )


def _x(share: float) -> float:
    return LEFT + (RIGHT - LEFT) * share


def _y(score: float) -> float:
    return BOTTOM - (BOTTOM - TOP) * min(score, 1.0)


def _tick(x: float, text: str, joined: bool, slanted: bool) -> Node:
    if slanted:
        # A rotation cannot be centred on a percentage, so an inner drawing moves the origin.
        turned = shape("text", "soft", text, text_anchor="end", transform="rotate(-55)")
        return h("svg", turned, x=across(_x(x)), y=BOTTOM + 16, overflow="visible")
    return label(text, _x(x), BOTTOM + 26, anchor="end" if joined and x >= 0.97 else "middle")


def _legend(joined: bool, ties: bool) -> Child:
    entries = [("● FMI", "accent"), ("━ chance" if not joined else "– – chance", "soft")]
    if joined:
        entries += [("···· approx. 5% line", "ink"), *[("╹ tie", "ink")] * ties]
    spans = (
        shape("tspan", colour, text, dx=14 if at else 0)
        for at, (text, colour) in enumerate(entries)
    )
    return h("text", spans, y=16)


def _lines(points: Sequence[Point]) -> Node:
    def trace(colour: str, values: list[float | None], width: float, dashes: str | None) -> Node:
        corners = " ".join(
            f"{1000 * _x(point.x):.1f},{_y(value):.1f}"
            for point, value in zip(points, values, strict=True)
            if value is not None
        )
        return shape(
            "polyline",
            colour,
            points=corners,
            stroke_width=width,
            stroke_dasharray=dashes,
            stroke_linejoin="round",
            vector_effect="non-scaling-stroke",
        )

    return h(
        "svg",
        trace("soft", [point.chance for point in points], 1.5, "6 4"),
        trace("ink", [point.rejection for point in points], 1.2, "1.5 3"),
        trace("accent", [point.score for point in points], 2, None),
        height=BOTTOM + 10,
        viewBox=f"0 0 1000 {BOTTOM + 10}",
        preserveAspectRatio="none",
    )


def _stem(point: Point) -> Child:
    if point.chance is None:
        return None
    x, level = _x(point.x), _y(point.chance)
    return (
        line("accent", (x, x), (level, _y(point.score)), stroke_width=2),
        line("soft", (x - 0.012, x + 0.012), (level, level), stroke_width=3),
    )


def _dot(point: Point, radius: int) -> Node:
    return shape("circle", "accent", cx=across(_x(point.x)), cy=f"{_y(point.score):.1f}", r=radius)


def _ring(point: Point) -> Node:
    centre = {"cx": across(_x(point.x)), "cy": f"{_y(point.score):.1f}"}
    return shape("circle", "ink", r=9, fill="none", stroke="currentColor", stroke_width=2, **centre)


def _targets(points: Sequence[Point], option: str) -> Child:
    """Unseen bands that make the whole height of a point clickable."""
    middles = [(a.x + b.x) / 2 for a, b in pairwise(points)]
    return (
        h(
            "rect.target",
            h("title", point.description),
            x=across(_x(start)),
            y=TOP - 10,
            width=across(_x(end) - _x(start)),
            height=BOTTOM - TOP + 22,
            fill_opacity=0,
            data_set=option,
            data_value=point.value,
        )
        for point, start, end in zip(points, [-0.01, *middles], [*middles, 1.01], strict=True)
    )
