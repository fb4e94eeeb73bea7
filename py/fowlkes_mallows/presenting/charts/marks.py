"""Scales, and the marks that every chart is made of. A mark knows nothing of the chart around it.

Colours are attributes, so that an exported file has them. The page's stylesheet overrides the
named ones for its themes.
"""

from collections.abc import Iterable, Sequence
from math import log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..markup import Child, Node, flatten, h, serialize, still
from .lettering import LINE, SIZE, text_width, wrap

NAMED = {
    "ink": "#1b2230",
    "soft": "#586174",
    "rule": "#c9ced8",
    "accent": "#1f5fbf",
    "paper": "#ffffff",
}
# Okabe and Ito's colours first, which colour-blind readers can tell apart.
PALETTE = (
    *("#3b8fd0", "#e69f00", "#1fa67a", "#cc79a7", "#d55e00", "#6cc3e8"),
    *("#8f73d6", "#b5ad2a", "#a5714b", "#e8646f", "#4f9f9f", "#7fa650"),
    *("#5567c9", "#f2c56b", "#79d1a8", "#a8479b", "#f0956b", "#2e7d9a"),
    *("#c3a6ee", "#85801f", "#d1ad8f", "#b8364a", "#9aa7b8", "#3f8a3c"),
)
MARGIN, LONGEST_CAPTION = 16, 1_000


class Scale(NamedTuple):
    """From data to pixels."""

    domain: tuple[float, float]
    pixels: tuple[float, float]
    logarithmic: bool = False

    def __call__(self, value: float) -> float:
        low, high, at = (
            map(log, (*self.domain, value)) if self.logarithmic else (*self.domain, value)
        )
        share = (at - low) / (high - low) if high != low else 0.5
        return self.pixels[0] + share * (self.pixels[1] - self.pixels[0])

    def many(self, values: NDArray[np.float64]) -> NDArray[np.float64]:
        """For a linear scale."""
        return np.interp(values, self.domain, self.pixels)


class Chart(NamedTuple):
    description: str
    width: float
    height: float
    marks: Sequence[Child]
    # Whether it holds marks that can be chosen.
    is_live: bool = False


def colour(number: int) -> str:
    """A cluster's colour, or a neutral one for -1."""
    return "rule" if number < 0 else PALETTE[number % len(PALETTE)]


def px(value: float) -> str:
    return f"{value:.1f}".removesuffix(".0")


def _filled(tag: str, paint: str, *children: Child, **attributes: object) -> Node:
    selector = f"{tag}.fill-{paint}" if paint in NAMED else tag
    return h(selector, *children, fill=NAMED.get(paint, paint), **attributes)


def stroke(path: str, paint: str, width: float = 1, **attributes: object) -> Node:
    selector = f"path.stroke-{paint}" if paint in NAMED else "path"
    return h(
        selector,
        d=path,
        fill="none",
        stroke=NAMED.get(paint, paint),
        stroke_width=width,
        **attributes,
    )


def line(
    points: Iterable[tuple[float, float]], paint: str, width: float = 1, **attributes: object
) -> Node:
    return stroke("M" + "L".join(f"{px(x)} {px(y)}" for x, y in points), paint, width, **attributes)


def rect(
    x: float,
    y: float,
    width: float,
    height: float,
    paint: str,
    /,
    *children: Child,
    **attributes: object,
) -> Node:
    box = {"x": px(x), "y": px(y), "width": px(width), "height": px(height)}
    return _filled("rect", paint, *children, **box, **attributes)


def dot(x: float, y: float, radius: float, paint: str, **attributes: object) -> Node:
    return _filled("circle", paint, cx=px(x), cy=px(y), r=radius, **attributes)


def curve(start: tuple[float, float], end: tuple[float, float]) -> str:
    """Path commands that leave `start` and reach `end` level."""
    middle = px((start[0] + end[0]) / 2)
    return f"C{middle} {px(start[1])} {middle} {px(end[1])} {px(end[0])} {px(end[1])}"


def ribbon(
    start: tuple[float, float],
    end: tuple[float, float],
    thickness: float,
    paint: str,
    *children: Child,
    **attributes: object,
) -> Node:
    lower_end, lower_start = (end[0], end[1] + thickness), (start[0], start[1] + thickness)
    upper = f"M{px(start[0])} {px(start[1])}{curve(start, end)}"
    path = f"{upper}V{px(lower_end[1])}{curve(lower_end, lower_start)}Z"
    return _filled("path", paint, *children, d=path, **attributes)


def text(
    content: str,
    x: float,
    y: float,
    paint: str = "soft",
    anchor: str = "start",
    **attributes: object,
) -> Node:
    """`y` is the middle of the line."""
    anchored = None if anchor == "start" else anchor
    return _filled(
        "text", paint, content, x=px(x), y=px(y + SIZE / 3), text_anchor=anchored, **attributes
    )


def lines(
    rows: Sequence[str],
    x: float,
    y: float,
    paint: str = "ink",
    anchor: str = "start",
    **attributes: object,
) -> list[Node]:
    """Several lines of text, centred on `y`."""
    top = y - LINE * (len(rows) - 1) / 2
    return [
        text(row, x, top + LINE * at, paint, anchor, **attributes) for at, row in enumerate(rows)
    ]


def plated(rows: Sequence[str], x: float, y: float) -> list[Node]:
    """Lines that start at `x`, on a plate that keeps the marks behind them from showing through."""
    width, height = max(map(text_width, rows)) + 4, LINE * len(rows) - 2
    plate = rect(
        x - 2, y - height / 2, width, height, "paper", rx=3, fill_opacity=0.8, pointer_events="none"
    )
    return [plate, *lines(rows, x, y, pointer_events="none")]


def upright(rows: Sequence[str], x: float, y: float, anchor: str = "start") -> list[Node]:
    """Lines that read upwards, centred on `x`."""
    return lines(rows, x, y, "ink", anchor, transform=f"rotate(-90 {px(x)} {px(y)})")


def inside(content: str, x: float, width: float) -> float:
    """The middle of a label that should stand at `x` and stay within the chart."""
    half = text_width(content) / 2
    return min(max(x, half), width - half)


class Entry(NamedTuple):
    """One line of a key: a swatch, or with `dashes` a line."""

    name: str
    paint: str
    opacity: float = 1
    dashes: str | None = None


def key(
    entries: Sequence[Entry], top: float, width: float, left: float = 0
) -> tuple[list[Node], float]:
    """A key in as many lines as it takes, and where it ends. With no opacity, no swatch."""
    marks, x, y = [], left, top + LINE / 2
    for name, paint, opacity, dashes in entries:
        indent = 23 if opacity else 0
        rows = wrap(name, width - indent)
        size = indent + max(map(text_width, rows))
        if x > left and (x + size > left + width or len(rows) > 1):
            x, y = left, y + LINE + 4
        if dashes is not None:
            marks.append(line([(x, y), (x + 18, y)], paint, 2, stroke_dasharray=dashes or None))
        elif opacity:
            marks.append(rect(x + 2, y - 5, 14, 10, paint, rx=2, fill_opacity=opacity))
        marks += lines(rows, x + indent, y + LINE * (len(rows) - 1) / 2, "soft")
        x, y = (x + size + 14, y) if len(rows) == 1 else (left + width, y + LINE * (len(rows) - 1))
    return marks, y + LINE / 2 + 2


def drawn(chart: Chart) -> Node:
    return h(
        "svg.chart",
        *chart.marks,
        width=px(chart.width),
        height=px(chart.height),
        viewBox=f"0 0 {px(chart.width)} {px(chart.height)}",
        font_size=SIZE,
        role="group" if chart.is_live else "img",
        aria_label=chart.description,
        translate="no",
        data_grid=chart.is_live,
    )


def standalone(chart: Chart, captions: Sequence[str]) -> str:
    """A chart as an SVG file, below what it is of. It is flat, since LibreOffice needs that."""
    width = max(chart.width, 420)
    rows = [row for caption in captions for row in wrap(caption, width, LONGEST_CAPTION)]
    top = MARGIN + LINE * len(rows) + 12
    across, down = px(width + 2 * MARGIN), px(top + chart.height + MARGIN)
    drawing = h(
        "svg",
        h("title", chart.description),
        h("rect", width=across, height=down, fill=NAMED["paper"]),
        *lines(rows, MARGIN, MARGIN + LINE * len(rows) / 2),
        h("g", map(still, flatten(chart.marks)), transform=f"translate({MARGIN} {top})"),
        xmlns="http://www.w3.org/2000/svg",
        width=across,
        height=down,
        viewBox=f"0 0 {across} {down}",
        font_family="Helvetica, Arial, sans-serif",
        font_size=SIZE,
    )
    return serialize(drawing) + "\n"
