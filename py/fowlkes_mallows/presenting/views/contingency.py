"""A contingency table with its margins. A wide one is set in blocks, so that no column is lost."""

from collections.abc import Callable

from ...scoring.table import pairs_among
from ...teaching.worksheet import Worksheet
from ...wording import shown
from ..charts.lettering import text_width
from ..markup import Child, Children, Node, h

# Table text is this much larger than that of charts. Cells have padding.
LARGER, PADDING = 1.17, 16
# Longer headings wrap. A block is no wider than a printed page, nor narrower than a phone.
LONGEST_HEADING, PAPER, NARROWEST = 150, 820, 300


def _widths(sheet: Worksheet) -> list[float]:
    """Of the names of the rows, of each column, and of the totals."""

    def width(name: str, count: int) -> float:
        word = max(map(text_width, shown(name).split() or [""]))
        return (
            LARGER * max(min(word, LONGEST_HEADING), text_width(f"{pairs_among(count):,}") * 1.1)
            + PADDING
        )

    names = max(width(name, 0) for name in [*sheet.row_names, "In_column"])
    return [
        names,
        *map(width, sheet.column_names, sheet.column_sizes),
        width("In_row", sum(sheet.row_sizes)),
    ]


def needed_width(sheet: Worksheet) -> float:
    return sum(_widths(sheet))


def contingency_table(
    sheet: Worksheet,
    caption: str,
    margins: tuple[str, str] | None,
    measure: Callable[[int], int],
    width: float,
    cell: Callable[[int, int], Child] | None = None,
) -> Children:
    """`measure` is applied to each count. `cell` may give something else to stand in its place."""
    names, *widths = _widths(sheet)
    room, blocks = min(max(width, NARROWEST), PAPER) - names, [list[int]()]
    for at in range(len(widths) - (margins is None)):
        if blocks[-1] and sum(widths[each] for each in [*blocks[-1], at]) > room:
            blocks.append([])
        blocks[-1].append(at)
    headings = [*sheet.column_names, margins[0] if margins else ""]

    def line(row: int, name: str, counts: list[int], block: list[int]) -> Node:
        counts = [*counts, sum(counts)]
        cells = (
            h(
                "td.total" if at == len(counts) - 1 else "td" if counts[at] or cell else "td.zero",
                cell(row, at) if cell else f"{measure(counts[at]):,}",
            )
            for at in block
        )
        return h("tr", h("th", shown(name), scope="row"), cells)

    return tuple(
        h(
            "table.data.contingency",
            h(
                "thead",
                h("tr", h("td"), (h("th", shown(headings[at]), scope="col") for at in block)),
            ),
            h(
                "tbody",
                (
                    line(row, *each, block)
                    for row, each in enumerate(zip(sheet.row_names, sheet.counts, strict=True))
                ),
            ),
            margins and h("tfoot", line(-1, margins[1], sheet.column_sizes, block)),
            aria_label=caption
            if block is blocks[0]
            else f"{caption}, from {shown(headings[block[0]])} on",
            translate="no",
        )
        for block in blocks
    )
