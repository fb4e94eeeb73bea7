"""Two trees face to face, with a line from each leaf to itself, coloured by the chosen cut."""

from collections.abc import Sequence
from itertools import accumulate
from math import sqrt

from ...scoring.tanglegram import Side, Tanglegram
from ..markup import Child, Node
from .lettering import LINE, widest, wrap
from .marks import Chart, Entry, Scale, colour, curve, key, line, lines, px, stroke


def tanglegram_chart(
    tangle: Tanglegram,
    titles: Sequence[str],
    names: list[list[str]],
    colours: list[dict[int, int]],
    width: float,
) -> Chart:
    """For each side, `names` has those of its tips, and `colours` the colour of each cluster."""
    width = max(width, 560)
    blocks = [[wrap(name, 0.18 * width) for name in each] for each in names]
    headings = [wrap(title, width / 2 - 10) for title in titles]
    top = LINE * max(map(len, headings)) + 8
    slots = [[LINE * len(rows) - 1 for rows in each] for each in blocks]
    height = max(120, *map(sum, slots))
    middles = [
        [
            top + (end - slot / 2) * height / sum(each)
            for end, slot in zip(accumulate(each), each, strict=True)
        ]
        for each in slots
    ]
    labels = [widest(each) + 10 for each in blocks]
    reach = 0.33 * (width - sum(labels))
    depths = [reach if side.branchings else 0 for side in tangle.sides]
    tips = depths[0] + 2, width - depths[1] - 2
    marks: list[Child] = []
    for at, (side, sign, anchor) in enumerate(
        zip(tangle.sides, (1, -1), ("start", "end"), strict=True)
    ):
        x = Scale((0, 1), (tips[at], tips[at] - sign * depths[at]))
        marks += _branches(side, x, middles[at], colours[at])
        for rows, y in zip(blocks[at], middles[at], strict=True):
            marks += lines(rows, tips[at] + 5 * sign, y, anchor=anchor)
        if side.cut_depth is not None:
            marks.append(
                line(
                    [(x(side.cut_depth), top), (x(side.cut_depth), top + height)],
                    "soft",
                    stroke_dasharray="4 3",
                )
            )
        marks += lines(headings[at], width * at, LINE * len(headings[at]) / 2, "soft", anchor)
    most = max(count for *_, count in tangle.links)
    for left, right, count in tangle.links:
        start, end = (
            (tips[0] + labels[0], middles[0][left]),
            (tips[1] - labels[1], middles[1][right]),
        )
        paint = colour(colours[0].get(tangle.sides[0].clusters[left], -1))
        thickness = round(1.2 if most == 1 else 0.5 + 7 * sqrt(count / most), 1)
        marks.append(
            stroke(
                f"M{px(start[0])} {px(start[1])}{curve(start, end)}",
                paint,
                thickness,
                stroke_opacity=0.7,
            )
        )
    entries = [
        Entry("the cut", "soft", dashes="4 3"),
        Entry("a colour for each cluster; matching ones share it", colour(0), dashes=""),
    ]
    legend, bottom = key(entries, top + height + 8, width)
    return Chart(
        "The two trees face to face, with a line for each leaf", width, bottom, [*marks, *legend]
    )


def _branches(side: Side, x: Scale, middles: list[float], colours: dict[int, int]) -> list[Node]:
    def y(place: float) -> float:
        above = int(place)
        return middles[above] + (place - above) * (
            middles[min(above + 1, len(middles) - 1)] - middles[above]
        )

    paths: dict[str, list[str]] = {}

    def add(cluster: int, path: str) -> None:
        paths.setdefault(colour(colours[cluster]) if cluster in colours else "soft", []).append(
            path
        )

    for depth, children, cluster in side.branchings:
        add(cluster, f"M{px(x(depth))} {px(y(children[0][0]))}V{px(y(children[1][0]))}")
        for place, below, own in children:
            add(own, f"M{px(x(depth))} {px(y(place))}H{px(x(below))}")
    return [
        stroke("".join(each), paint, 1.5, stroke_linecap="square") for paint, each in paths.items()
    ]
