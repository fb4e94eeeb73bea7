"""Reads a contingency table: reference clusters down the side, predicted ones across."""

from typing import NamedTuple

import numpy as np

from .. import limits
from ..errors import InputError
from ..wording import quoted
from .counts import Weights, parse_count, read_weights
from .findings import Findings, side_switch
from .labeling import Labeling
from .names import TOTAL_NAMES, is_known_name
from .options import SideOptions
from .rows import Rows
from .source import Source
from .spelling import is_blank

MOST_CELLS = 4_000_000


class Crosstab(NamedTuple):
    row_names: list[str]
    column_names: list[str]
    # Row by row.
    counts: Weights


def read_contingency(source: Source, options: SideOptions, findings: Findings) -> Crosstab:
    rows = source.rows(options, True, findings)
    limits.enforce(len(rows.cells), MOST_CELLS, "cells in a table", "Use a count column instead.")
    limits.enforce(len(rows), limits.LEAVES, "rows in a table", "Use a count column instead.")
    texts = dict(enumerate(rows.head(len(rows))))
    used = _table_rows(texts)
    if not used:
        raise InputError("The table has no counts. Give one row for each reference cluster.")
    header = list(rows.header or [])
    if rows.header is None:
        first, body = texts[used[0]], [texts[row] for row in used[1:]]
        has_header = _is_header(first, body) if options.header is None else options.header
        findings.offer(
            side_switch("reference", "header", "row 1 is", "yes" if has_header else "no")
        )
        if has_header and body:
            header, used = first, used[1:]
        elif (
            options.header is None
            and first[0] == "0"
            and _is_counting(first)
            and (len(first) > 2 or source.name)
        ):
            findings.notice(
                "Row 1 is read as counts, although it may number the columns.", "reference-header"
            )
    width = _even_width(rows, used)
    header = [""] * (width - len(header)) + header if header else []
    columns = [at for at in range(width) if any(texts[row][at] for row in used)]
    if header and len(used) > 1 and not rows.keyed:
        columns = _names_first(columns, [texts[row] for row in used], header, findings)
    side = [texts[row][columns[0]] for row in used]
    row_names, named_by = rows.names.texts() if rows.names else [], columns[0]
    if len(row_names) != len(used):
        row_names = []
    if len(columns) > 1 and (rows.keyed or _names_rows(side, header[columns[0] :])):
        row_names, columns = side, columns[1:]
    column_names = [header[at] for at in columns] if header else []
    for names, kept in ((row_names, used), (column_names, columns)):
        if len(names) > 1 and names[-1].casefold() in TOTAL_NAMES:
            del names[-1], kept[-1]
            findings.notice("Totals in the margins are skipped.")
    if header or row_names:
        named = " and ".join(
            ["row 1"] * bool(header) + [f"column {named_by + 1}"] * bool(row_names)
        )
        findings.notice(
            f"Rows are reference clusters and columns are predicted ones, named by {named}.",
            "reference-header",
        )
    cells = rows.cells[(rows.bounds[used][:, None] + np.array(columns)).ravel()]
    numbers = Labeling(cells)
    counts = read_weights(numbers, blank=0)
    for word in numbers.missing_words[:1]:
        findings.notice(f"{quoted(word)} is read as a count of 0.")
    _note_margins(counts, len(columns), findings)
    return Crosstab(
        row_names or [str(at + 1) for at in range(len(used))],
        column_names or [str(at + 1) for at in range(len(columns))],
        counts,
    )


def _names_first(
    columns: list[int], body: list[list[str]], header: list[str], findings: Findings
) -> list[int]:
    """The first column of text names the rows, wherever it stands. Any other is skipped."""
    textual = [at for at in columns if all(_is_name(row[at]) for row in body)]
    if len(textual) == len(columns):
        return columns
    for at in textual[1:]:
        findings.notice(f"The column {quoted(header[at])} holds text, and is skipped.")
    return textual[:1] + [at for at in columns if at not in textual]


def _table_rows(texts: dict[int, list[str]]) -> list[int]:
    """Rows other than blank ones, titles, and the line on which pandas names the index."""
    filled = [row for row, cells in texts.items() if any(cells)]

    def is_caption(row: int) -> bool:
        words = [cell for cell in texts[row] if cell]
        if row not in filled[:3] or any(word[0].isdigit() for word in words):
            return False
        # Excel's pivot tables start with "Count of id" and "Column Labels".
        return len(words) == 1 or (
            row == filled[0]
            and any(len(words) + 2 <= sum(map(bool, texts[below])) for below in filled[1:2])
        )

    is_wide = any(sum(map(bool, texts[row])) > 1 for row in filled)
    return [row for row in filled if not (is_wide and is_caption(row))]


def _is_name(text: str) -> bool:
    return not is_blank(text) and parse_count(text) is None and any(map(str.isalpha, text))


def _is_header(first: list[str], body: list[list[str]]) -> bool:
    if not body:
        return False
    if any(map(_is_name, first[1:])) or is_known_name(first[0]):
        return True
    side = [row[0] for row in body]
    distinct = len(set(first[1:])) == len(first) - 1
    if len(first) == len(body[0]) - 1:
        return all(map(_is_name, side)) or (len(body) > 1 and _is_counting(first))
    if not first[0]:
        return all(side) and distinct and len(set(side)) == len(side)
    # Text in the corner: a row's name, unless the rest counts up like column numbers.
    return _is_name(first[0]) and (not all(map(_is_name, side)) or _is_counting(first[1:]))


def _is_counting(texts: list[str]) -> bool:
    return len(texts) > 1 and any(
        texts == [str(number) for number in range(start, start + len(texts))]
        for start in (-1, 0, 1)
    )


def _names_rows(side: list[str], header: list[str]) -> bool:
    if all(map(_is_name, side)):
        return True
    if not header:
        return False
    corner = header[0]
    numbered = not any(map(_is_name, header[1:]))
    return (
        not corner
        or (_is_name(corner) and numbered)
        or _is_counting(side)
        or (is_known_name(corner) or any(map(_is_name, side)))
    )


def _even_width(rows: Rows, used: list[int]) -> int:
    widths = rows.widths[used]
    for odd in np.flatnonzero(widths != widths[0])[:1].tolist():
        raise InputError(
            f"{rows.where(used[odd]).capitalize()} has {widths[odd]:,} cells and "
            f"{rows.where(used[0])} has {widths[0]:,}. Write 0 for each empty cell."
        )
    return int(widths[0])


def _note_margins(counts: Weights, width: int, findings: Findings) -> None:
    grid = np.array(counts.values, object)[counts.codes].reshape(-1, width)
    if min(grid.shape) > 2 and all(
        grid[-1, -1] and (side[:-1].sum(axis=0) == side[-1]).all() for side in (grid, grid.T)
    ):
        findings.notice(
            "The last row and column equal the sums of the others, and are scored as clusters. "
            "If they are totals, remove them."
        )
