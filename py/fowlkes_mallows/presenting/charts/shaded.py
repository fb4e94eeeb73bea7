"""A table of shaded cells: the heat map of two clusterings, and the matrix of many."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..markup import Child, h
from .lettering import LINE, text_width, widest, wrap
from .marks import Chart, Entry, key, lines, rect, text, upright

# Shades stop short of full strength, so that one ink is readable on them all.
FAINTEST, STRONGEST, EMPTY = 0.08, 0.55, 0.02
SMALLEST, ROOMY = 15, 26
# With more columns than this, cells are too small to hold their numbers.
MOST_NUMBERED = 36


class Cell(NamedTuple):
    # From 0 to 1, or None for a cell with nothing in it.
    share: float | None
    text: str
    says: str


def _shade(share: float | None) -> float:
    return (
        EMPTY
        if share is None
        else round(FAINTEST + (STRONGEST - FAINTEST) * min(max(share, 0), 1), 2)
    )


def shaded_chart(
    description: str,
    axes: tuple[str, str],
    names: tuple[Sequence[str], Sequence[str]],
    cells: list[list[Cell]],
    legend: Sequence[tuple[float, str]],
    width: float,
    choose: Callable[[int, int], dict[str, object]] | None = None,
) -> Chart:
    """`axes` say what the rows and the columns are, and `legend` names some shares."""
    has_numbers = len(names[1]) <= MOST_NUMBERED
    rows = [wrap(name, max(110, min(0.35 * width, 280))) for name in names[0]]
    left = widest(rows) + 10
    needed = max(text_width(cell.text) for row in cells for cell in row) + 10 if has_numbers else 0
    size = max(needed, ROOMY if has_numbers else SMALLEST, min(84, (width - left) / len(names[1])))
    columns = [wrap(name, size - 6) for name in names[1]]
    is_level = all(
        len(each) <= 1 + name.count(" ") and len(each) <= 3
        for each, name in zip(columns, names[1], strict=True)
    )
    if not is_level:
        columns = [wrap(name, 200) for name in names[1]]
        size = max(size, LINE * max(map(len, columns)))
    width = max(left + size * len(columns), min(width, 300))
    titles = [wrap(f"Rows: {axes[0]}. Columns: {axes[1]}.", width)]
    top = (
        LINE * len(titles[0])
        + 12
        + (LINE * max(map(len, columns)) if is_level else widest(columns))
    )
    marks: list[Child] = [*lines(titles[0], 0, LINE * len(titles[0]) / 2, "soft")]
    for j, name in enumerate(columns):
        x = left + size * (j + 0.5)
        marks += (
            lines(name, x, top - 4 - LINE * len(name) / 2, anchor="middle")
            if is_level
            else upright(name, x, top - 5)
        )
    y = top
    for i, (name, row) in enumerate(zip(rows, cells, strict=True)):
        height = max(ROOMY if has_numbers else SMALLEST, LINE * len(name) + 2 * has_numbers)
        marks += lines(name, left - 7, y + height / 2, anchor="end")
        for j, cell in enumerate(row):
            live = (
                {}
                if choose is None
                else {
                    "role": "button",
                    "aria_label": cell.says,
                    "tabindex": -1 if i or j else 0,
                    "data_at": f"{i},{j}",
                    **choose(i, j),
                }
            )
            box = left + size * j, y, size - 1.5, height - 1.5
            marks.append(
                rect(*box, "accent", h("title", cell.says), fill_opacity=_shade(cell.share), **live)
            )
            if has_numbers and cell.text:
                marks.append(
                    text(
                        cell.text,
                        box[0] + size / 2,
                        y + height / 2 - 1,
                        "ink",
                        "middle",
                        pointer_events="none",
                    )
                )
        y += height
    swatches, bottom = key(
        [Entry(name, "accent", _shade(share)) for share, name in legend], y + 8, width
    )
    return Chart(description, width, bottom, [*marks, *swatches], choose is not None)
