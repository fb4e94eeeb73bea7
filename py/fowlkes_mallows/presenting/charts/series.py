"""Many scores against their chance levels: over columns, or over the cuts of a tree."""

from collections.abc import Callable, Sequence
from itertools import groupby, pairwise

from ...scoring.pairs import PairCounts
from ...scoring.trees import Cut
from ...wording import decimal, shown
from ..markup import Child, h
from .lettering import LINE, widest, wrap
from .marks import Chart, Entry, Scale, dot, key, line, lines, rect, text

Choose = Callable[[str], dict[str, object]]

TICKS = (0, 0.25, 0.5, 0.75, 1)
BOLDER = 1.1
LINEAR_UP_TO, MOST_DOTS, PLOT_HEIGHT = 60, 64, 210


def columns_chart(columns: Sequence[tuple[str, PairCounts]], best: str, width: float) -> Chart:
    """One line a column, so that long names stay level."""
    names = [wrap(name, min(0.4 * width, 260)) for name, _ in columns]
    x, y = Scale((0, 1), (BOLDER * widest(names) + 12, width - 14)), 20.0
    marks: list[Child] = []
    for rows, (name, pairs) in zip(names, columns, strict=True):
        middle, y = y + (LINE * len(rows) + 8) / 2, y + LINE * len(rows) + 8
        level = pairs.expected_fmi or 0
        marks += lines(
            rows, x(0) - 10, middle, anchor="end", font_weight="bold" if name == best else None
        )
        marks.append(line([(x(level), middle), (x(pairs.fmi), middle)], "accent", 2))
        marks.append(line([(x(level), middle - 5), (x(level), middle + 5)], "ink", 1.5))
        marks.append(dot(x(pairs.fmi), middle, 4.5, "accent"))
    axis = [
        (line([(x(at), 18), (x(at), y)], "rule", 0.5), text(f"{at:g}", x(at), 8, anchor="middle"))
        for at in TICKS
    ]
    legend, bottom = key(
        [
            Entry("FMI, at the dot", "accent", dashes=""),
            Entry("chance level, at the stroke", "ink", dashes=""),
            Entry("bold: best by adjusted FMI", "paper", 0),
        ],
        y + 8,
        width,
    )
    description = f"FMI of {len(columns):,} columns, each against its chance level"
    return Chart(description, width, bottom, [*axis, *marks, *legend])


def curve_chart(cuts: Sequence[Cut], chosen: Cut, width: float, choose: Choose) -> Chart:
    first, last = cuts[0].k, cuts[-1].k
    x = Scale((first, last), (42, width - 14), logarithmic=last > LINEAR_UP_TO)
    y = Scale((0, 1), (PLOT_HEIGHT + 8, 8))
    drawn = _thinned(cuts, chosen, x)
    marks: list[Child] = [
        (line([(34, y(at)), (width, y(at))], "rule", 0.5), text(f"{at:g}", 28, y(at), anchor="end"))
        for at in TICKS
    ]
    marks += [text(f"{k:,}", x(k), y(0) + 24, anchor="middle") for k in _ticks(first, last, width)]
    axis = "k, the number of clusters" + (" (logarithmic)" if x.logarithmic else "")
    marks.append(text(axis, (34 + width) / 2, y(0) + 42, anchor="middle"))
    entries = [
        Entry("FMI", "accent", dashes=""),
        Entry("chance level", "soft", dashes="6 3"),
        Entry("chance passes this about 1 time in 20", "soft", dashes="1 3"),
    ]
    for entry, field in zip(entries, ("fmi", "expected_fmi", "rejection_line"), strict=True):
        points = [(x(c.k), y(min(v, 1))) for c in drawn if (v := getattr(c, field)) is not None]
        marks.append(
            points
            and line(
                points,
                entry.paint,
                2 if field == "fmi" else 1.2,
                stroke_dasharray=entry.dashes or None,
            )
        )
    marks += [dot(x(cut.k), y(cut.fmi), 3, "accent") for cut in drawn if len(drawn) <= MOST_DOTS]
    for field, symbol, name in (
        ("tied", "▴", "tied heights"),
        ("inverted", "×", "inverted heights"),
    ):
        if marked := [cut for cut in drawn if getattr(cut, field)]:
            marks += [text(symbol, x(cut.k), y(0) + 8, "ink", "middle") for cut in marked]
            entries.append(Entry(f"{symbol} {name}", "paper", 0))
    marks.append(line([(x(chosen.k), y(0)), (x(chosen.k), y(1))], "ink"))
    marks.append(dot(x(chosen.k), y(chosen.fmi), 5.5, "accent"))
    edges = [x(first) - 6, *((x(a.k) + x(b.k)) / 2 for a, b in pairwise(drawn)), x(last) + 6]
    for cut, (start, end) in zip(drawn, pairwise(edges), strict=True):
        says = h("title", shown(f"k = {cut.k:,}: FMI {decimal(cut.fmi)}"))
        marks.append(
            h(
                "g.control.target",
                rect(start, 0, end - start, y(0), "accent", says, fill_opacity=0),
                **choose(str(cut.k)),
            )
        )
    legend, bottom = key(entries, y(0) + 54, width)
    description = (
        f"FMI at each k from {first} to {last:,}, with the chance line and the rejection line"
    )
    return Chart(description, width, bottom, [*marks, *legend])


def _thinned(cuts: Sequence[Cut], chosen: Cut, x: Scale) -> list[Cut]:
    """Where many cuts share a place, their highest and lowest keep the curve's outline."""
    drawn = []
    for _, group in groupby(cuts, lambda cut: int(x(cut.k) / 3)):
        near = list(group)
        kept = [min(near, key=lambda cut: cut.fmi), max(near, key=lambda cut: cut.fmi)]
        kept += [cut for cut in near if cut is chosen]
        kept += [cut for cut in near if cut.tied][:1] + [cut for cut in near if cut.inverted][:1]
        drawn += sorted({cut.k: cut for cut in kept}.values())
    return drawn


def _ticks(first: int, last: int, width: float) -> list[int]:
    if last > LINEAR_UP_TO:
        steps = (1, 2, 5) if last < 2000 and width > 500 else (1,)
        ticks = [step * 10**power for power in range(6) for step in steps]
    else:
        ticks = list(range(0, last + 1, 1 if last * 30 <= width else 5))
    return [k for k in sorted({first, *ticks}) if first <= k <= last]
