"""The flow chart: clusters as bars, and the items that they share as ribbons between them."""

from collections.abc import Callable, Sequence
from itertools import accumulate

from ...scoring.flow import Flow
from ...wording import counted, shown
from ..markup import Child, Node, h
from .lettering import LINE, compact, widest, wrap
from .marks import Chart, Entry, colour, key, lines, plated, rect, ribbon

# What choosing a ribbon does, given its stage and the codes at its ends; and whether it is chosen.
Choose = Callable[[int, int, int], dict[str, object]]

BAR, GAP = 9, 5
THINNEST, MOST_RIBBONS = 1.2, 160
MATCHED, STRAYED = 0.3, 0.75
SHORTEST, PER_CLUSTER = 170, 13


def flow_chart(
    flow: Flow,
    titles: Sequence[str],
    names: list[list[str]],
    width: float,
    choose: Choose | None = None,
) -> Chart:
    """`names` are those of each stage's clusters. The outer labels stand beside the chart."""
    last = len(flow.stages) - 1
    room = min((width - 140) / 2, 260) if last == 1 else 150
    blocks = [
        [
            wrap(f"{name} ({compact(size)})" if last == 1 else name, room)
            for name, size in zip(each, stage.sizes, strict=True)
        ]
        for each, stage in zip(names, flow.stages, strict=True)
    ]
    left, right = (widest(blocks[at]) + 8 for at in (0, last))
    # A ribbon needs room to bend in, and inner labels stand in front of the ribbons.
    step = max(
        (width - left - right - BAR) / last, 90, *(widest(each) + 45 for each in blocks[1:-1])
    )
    xs = [left + step * at for at in range(last + 1)]
    width = xs[-1] + BAR + right
    headings = [wrap(title, width / 2 - 10 if last == 1 else step - 8) for title in titles]
    top = LINE * max(map(len, headings)) + 8
    items = max(sum(stage.sizes) for stage in flow.stages)
    tall = max(SHORTEST, PER_CLUSTER * max(len(stage.codes) for stage in flow.stages))

    def thickness(count: int) -> float:
        return count / items * tall

    slots = [
        [
            max(thickness(size), LINE * len(rows)) + GAP
            for size, rows in zip(stage.sizes, each, strict=True)
        ]
        for stage, each in zip(flow.stages, blocks, strict=True)
    ]
    height = max(map(sum, slots))
    # Each stage is spread over the whole height.
    middles = [
        [
            top + (end - slot / 2) * height / sum(each)
            for end, slot in zip(accumulate(each), each, strict=True)
        ]
        for each in slots
    ]
    tops = [
        [middle - thickness(size) / 2 for middle, size in zip(each, stage.sizes, strict=True)]
        for each, stage in zip(middles, flow.stages, strict=True)
    ]
    marks: list[Child] = []
    for at in range(last):
        marks += _ribbons(flow, at, names, (xs[at] + BAR, xs[at + 1]), tops, thickness, choose)
    for at, stage in enumerate(flow.stages):
        for y, middle, size, paint, rows in zip(
            tops[at], middles[at], stage.sizes, stage.colours, blocks[at], strict=True
        ):
            marks.append(rect(xs[at], y, BAR, max(thickness(size), THINNEST), colour(paint)))
            x, anchor = (xs[at] + BAR + 5, "start") if at else (xs[at] - 5, "end")
            is_inner = 0 < at < last
            marks += plated(rows, x, middle) if is_inner else lines(rows, x, middle, anchor=anchor)
        x, anchor = {0: (0, "start"), last: (width, "end")}.get(at, (xs[at] + BAR / 2, "middle"))
        marks += lines(headings[at], x, LINE * len(headings[at]) / 2, "soft", anchor)
    entries = [
        Entry("to the matching cluster", "soft", MATCHED),
        Entry("to another", "soft", STRAYED),
    ]
    legend, bottom = key(entries, top + height + 6, width)
    description = f"Flow of the items from {' to '.join(map(shown, titles))}"
    return Chart(description, width, bottom, [*marks, *legend], choose is not None)


def _ribbons(
    flow: Flow,
    at: int,
    names: list[list[str]],
    ends: tuple[float, float],
    tops: list[list[float]],
    thickness: Callable[[int], float],
    choose: Choose | None,
) -> list[Node]:
    source, target = flow.stages[at : at + 2]
    cells = [
        (i, j, count)
        for i, row in enumerate(flow.links[at])
        for j, count in enumerate(row)
        if count
    ]
    drawn = set(sorted(cells, key=lambda cell: -cell[2])[:MOST_RIBBONS])
    leaving, arriving = tops[at].copy(), tops[at + 1].copy()
    marks: list[tuple[bool, Node]] = []
    for i, j, count in cells:
        start, end = (ends[0], leaving[i]), (ends[1], arriving[j])
        leaving[i] += thickness(count)
        arriving[j] += thickness(count)
        if (i, j, count) not in drawn:
            continue
        is_matched = source.colours[i] == target.colours[j]
        says = f"{shown(names[at][i])} to {shown(names[at + 1][j])}: {counted(count, 'item')}"
        live = (
            {}
            if choose is None
            else {
                "role": "button",
                "aria_label": says,
                "tabindex": -1 if marks else 0,
                "data_at": f"{len(marks)},{at}",
                **choose(at, source.codes[i], target.codes[j]),
            }
        )
        size, paint = max(thickness(count), THINNEST), colour(source.colours[i])
        opacity = MATCHED if is_matched else STRAYED
        marks.append(
            (
                not is_matched,
                ribbon(start, end, size, paint, h("title", says), fill_opacity=opacity, **live),
            )
        )
    # The thin ribbons of the errors lie on top, where they can be pointed at.
    return [mark for _, mark in sorted(marks, key=lambda each: each[0])]
