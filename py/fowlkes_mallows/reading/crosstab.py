"""Reads a contingency table: reference clusters down the side, predicted ones across."""

from typing import NamedTuple

import numpy as np

from .. import limits
from ..errors import InputError
from ..options import Options
from ..scoring.table import Counts, multipliable
from ..wording import quoted
from .columns import Columns
from .counts import read_counts
from .findings import Findings
from .labeling import Labeling
from .planning.names import TOTAL_NAMES, is_known_name
from .questions import Doubt, Rival
from .rows import Rows
from .text.cells import BARE, Cells
from .text.spelling import is_blank, parse_count

MOST_CELLS = 4_000_000
REMEDY = "Use a count column instead."


class Crosstab(NamedTuple):
    row_names: list[str]
    column_names: list[str]
    counts: Counts


def read_crosstab(content: Rows | Columns, options: Options, findings: Findings) -> Crosstab:
    rows = _as_rows(content)
    limits.enforce(len(rows.cells), MOST_CELLS, "cells in a table", REMEDY)
    limits.enforce(len(rows), limits.LEAVES, "rows in a table", REMEDY)
    texts = rows.texts(0, len(rows))
    used = _table_rows(texts)
    if not used:
        raise InputError("The table has no counts. Give one row for each reference cluster.")
    header = list(rows.header or [])
    if rows.header is None and _has_header([texts[row] for row in used], options, findings):
        header, used = texts[used[0]], used[1:]
    width = _even_width(rows, used)
    header = [""] * (width - len(header)) + header if header else []
    columns = [at for at in range(width) if any(texts[row][at] for row in used)]
    if header and len(used) > 1 and not rows.keyed:
        columns = _names_first(columns, [texts[row] for row in used], header, findings)
    side = [texts[row][columns[0]] for row in used]
    row_names = rows.names.texts() if rows.names and len(rows.names) == len(used) else []
    if len(columns) > 1 and (rows.keyed or _names_rows(side, header[columns[0] :])):
        row_names, columns = side, columns[1:]
    column_names = [header[at] for at in columns] if header else []
    numbers = Labeling(rows.cells[(rows.bounds[used][:, None] + np.array(columns)).ravel()])
    counts = multipliable(read_counts(numbers, blank_is_zero=True))
    counts = counts.reshape(len(used), len(columns))
    for word in numbers.missing_words[:1]:
        findings.notice(f"{quoted(word)} is read as a count of 0.", doubtful=True)
    height, width = _without_margins(Crosstab(row_names, column_names, counts), options, findings)
    return Crosstab(
        row_names[:height] or [str(at + 1) for at in range(height)],
        column_names[:width] or [str(at + 1) for at in range(width)],
        counts[:height, :width],
    )


def _as_rows(content: Rows | Columns) -> Rows:
    if isinstance(content, Rows):
        return content
    limits.enforce(content.length * content.width, MOST_CELLS, "cells in a table", REMEDY)
    columns = (column.load(None).texts() for column in content)
    cells = Cells.of([text for row in zip(*columns, strict=True) for text in row], BARE)
    is_keyed = any(column.declared in ("id", "index") for column in content)
    return Rows.regular(cells, content.width, [column.heading for column in content], is_keyed)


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


def _table_rows(texts: list[list[str]]) -> list[int]:
    """Rows other than blank ones, titles, and the line on which pandas names the index."""
    filled = [row for row, cells in enumerate(texts) if any(cells)]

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


def _has_header(rows: list[list[str]], options: Options, findings: Findings) -> bool:
    given = options.given("header", "reference")
    found = given == "yes" if given else _is_header(rows[0], rows[1:])
    if found is None:
        text = quoted(" ".join(rows[0][:6]))
        raise Doubt(
            f"Does the first row, {text}, name the columns?",
            [
                Rival(f"{text} names the columns.", {"reference-header": "yes"}),
                Rival(f"{text} holds counts.", {"reference-header": "no"}),
            ],
        )
    findings.offer("header", "yes" if found else "no", "reference")
    return found and len(rows) > 1


def _is_header(first: list[str], body: list[list[str]]) -> bool | None:
    """None where it could be either."""
    if not body:
        return False
    side, names = [row[0] for row in body], [cell for cell in first[1:] if _is_name(cell)]
    # One word among numbers is a slip of the finger, unless it is a total or noise.
    if is_known_name(first[0]) or 2 * len(names) > len(first) - 1 or (names and _is_name(first[0])):
        return True
    if len(first) == len(body[0]) - 1:
        return all(map(_is_name, side)) or (len(body) > 1 and _is_counting(first[:2]))
    if not first[0]:
        distinct = len(set(first[1:])) == len(first) - 1
        return all(side) and distinct and len(set(side)) == len(side)
    if _is_name(first[0]) and not all(map(_is_name, side)):
        return True
    if _is_name(first[0]):
        return None if _is_counting(first[1:]) else False
    # pandas numbers the columns from 0.
    return None if first[0] == "0" and _is_counting(first) and len(body) > 1 else False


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


def _without_margins(table: Crosstab, options: Options, findings: Findings) -> tuple[int, int]:
    """How many rows and columns are clusters. Margins are found by their sums, under any name."""
    counts, given = table.counts, options.given("margins")
    sums, named = [], []
    for lines, names in ((counts, table.row_names), (counts.T, table.column_names)):
        is_total = len(names) > 1 and names[-1].casefold() in TOTAL_NAMES
        # The second of two lines may equal the first by chance.
        adds_up = len(lines) > (1 if is_total else 2) and lines[-1].any()
        sums.append(bool(adds_up and (lines[:-1].sum(axis=0) == lines[-1]).all()))
        named.append(is_total)
    found = [adds or total for adds, total in zip(sums, named, strict=True)]
    if given == "yes" and not any(found):
        found = [side > 1 for side in counts.shape]
    if not any(found):
        return counts.shape[0], counts.shape[1]
    is_proportional = (counts * counts[-1, -1] == np.outer(counts[:, -1], counts[-1])).all()
    if not given and sums != named and not (all(sums) and (any(named) or not is_proportional)):
        which = " and ".join(w for w, f in zip(("row", "column"), found, strict=True) if f)
        raise Doubt(
            f"Does the last {which} hold totals?",
            [
                Rival(f"Skip the last {which} as totals.", {"margins": "yes"}),
                Rival(f"Score the last {which} like the others.", {"margins": "no"}),
            ],
        )
    flag = findings.offer("margins", given or "yes")
    if given == "no":
        findings.bring_forward(flag)
        return counts.shape[0], counts.shape[1]
    findings.notice("Totals in the margins are skipped.", flag)
    return counts.shape[0] - found[0], counts.shape[1] - found[1]
