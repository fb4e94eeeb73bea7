"""Splits text that a console laid out for the eye, in columns of fixed width."""

import re

import numpy as np

from ... import limits
from ...errors import InputError
from ...wording import quoted
from ..rows import Rows
from .cells import Cells, Dialect
from .framing import refuse_truncated

Span = tuple[int, int]

# pandas and R cut a label at 50 characters or so. A shorter one may really end in dots.
SHORTEST_CUT_LABEL = 20
SUFFIX = re.compile(r"\S [a-z]+(?: |$)")
GAP = re.compile(r"  +")
MOST_CHARACTERS = 60_000_000


def equal_fields(lines: list[str], count: int | None = None) -> list[list[str]] | None:
    """Cut lines at the narrowest width that leaves a space after, and text in, every field."""
    longest = max(len(line.rstrip()) for line in lines)
    for width in range(2, min(longest, 200) + 2):
        if count is not None and -(-len(lines[0].rstrip()) // width) != count:
            continue
        if not any(line[width - 1 :: width].strip() for line in lines):
            fields = [
                [line[at : at + width].strip() for at in range(0, len(line.rstrip()), width)]
                for line in lines
            ]
            if all(map(all, fields)):
                return fields
    return None


def check_uncut(cells: list[str], line: int) -> None:
    for cell in cells:
        if cell == "...":
            refuse_truncated(f"line {line:,}", cell)
        if len(cell) >= SHORTEST_CUT_LABEL and cell.endswith(("...", "…")):
            raise InputError(
                f"Labels are cut short: on line {line:,}, {quoted(cell)} ends in “...”, so "
                "different labels may look alike. Paste print(x.to_csv()) instead."
            )


def is_r_table(lines: list[str]) -> bool:
    """R's table() names its columns' variable on an indented line, above lines of one length."""
    return (
        len(lines) > 2
        and re.fullmatch(r"  +\S+", lines[0]) is not None
        and all(len(line) == len(lines[1]) != len(lines[0]) for line in lines[2:])
    )


def with_first_indent(lines: list[str]) -> list[str]:
    """A selection often starts at the first letter, and loses the blank corner above the ids."""
    if len(lines) < 3 or len({len(line) for line in lines[1:4]}) > 1 or lines[0].startswith(" "):
        return lines
    header = lines[0].rstrip().rjust(len(lines[1]))
    own, below = (
        {word.end() for word in re.finditer(r"\S(?=  |$)", header)},
        {word.end() for word in re.finditer(r"\S+", lines[1])},
    )
    is_short = header.startswith(" ") and len(header.split()) < len(lines[1].split())
    return [header, *lines[1:]] if is_short and own <= below and "  " in lines[1] else lines


def read_aligned(text: str, first_line: int) -> Rows:
    """Columns lie between the gutters: the positions that are blank on every line."""
    lines = with_first_indent(text.rstrip().split("\n"))
    if is_r_table(lines):
        # Without the names of its two variables, it has the empty corner of any other table.
        lines[:2] = "", re.sub(r"^\S+", lambda name: " " * len(name[0]), lines[1])
    if lines[0].rstrip().endswith("  \\") or _starts_again(lines):
        raise InputError(
            "This table was wrapped to fit a screen. Paste print(x.to_csv()) from pandas, "
            "or write.csv(x) from R."
        )
    width = max(1, *map(len, lines))
    limits.enforce(width * len(lines), MOST_CHARACTERS, "characters of aligned text", "Use CSV.")
    ink = np.array(lines, f"U{width}").view(np.uint32).reshape(len(lines), width) > ord(" ")
    top = int(ink.any(axis=1).argmax())
    edges = np.flatnonzero(np.diff(ink.any(axis=0), prepend=False, append=False)).tolist()
    spans = list(zip(edges[::2], edges[1::2], strict=True))
    limits.enforce(len(spans), limits.COLUMNS, "columns", "Keep only the label columns.")
    spans = _joined_words(spans, lines[top], lines[top + 1 : top + 200]) or [(0, width)]
    cells = _typed_cells(lines, len(spans)) or [
        line[start:end].strip() for line in lines for start, end in spans
    ]
    columns = len(cells) // len(lines)
    if "..." in text or "…" in text:
        for at in range(len(lines)):
            check_uncut(cells[at * columns : (at + 1) * columns], first_line + at)
    return Rows.regular(Cells.of(cells, Dialect(first_line=first_line), columns), columns)


def _typed_cells(lines: list[str], gutters_give: int) -> list[str]:
    """People type two spaces between cells without lining them up. Every line then has as many."""
    columns = len(GAP.split(lines[0].strip()))
    rows = [GAP.split(line.strip()) for line in lines] if columns > gutters_give else []
    return [cell for row in rows for cell in row] if set(map(len, rows)) == {columns} else []


def _starts_again(lines: list[str]) -> bool:
    """R prints the columns that did not fit below the others, with the row names once more."""
    if len(lines) < 4 or not lines[0].startswith(" ") or lines[1].startswith(" "):
        return False
    again = next((at for at, line in enumerate(lines[1:-1], 1) if line.startswith(" ")), 0)
    names = [line.partition(" ")[0] for line in lines[1:again]]
    return len(set(names)) == len(names) > 1 and lines[again + 1].partition(" ")[0] == names[0]


def _joined_words(spans: list[Span], top: str, body: list[str]) -> list[Span]:
    """A single space may just be one that all labels, or a heading's words, happen to share."""
    spans, at = spans.copy(), 0
    is_first_an_index = bool(spans) and not top[slice(*spans[0])].strip()
    while at < len(spans):
        start, end = spans[at]
        cells = {line[start:end].strip() for line in body} - {""}
        is_index = at == 0 and len(cells) >= len(body) - 1
        is_part = not cells or not (is_index or top[start:end].strip())
        touches_next = at + 1 < len(spans) and spans[at + 1][0] == end + 1
        if touches_next and not is_index:
            # The first word of labels of which some have only one.
            after = slice(*spans[at + 1])
            is_part |= any(line[after].strip() and not line[start:end].strip() for line in body)
        # As "cell" is after "B" and "NK". The index has no suffix.
        is_suffix = len(spans) > 2 < len(body) and len(cells) == 1 and at > is_first_an_index
        is_suffix = is_suffix and all(SUFFIX.match(line[start - 2 :]) for line in body)
        # Consoles align to the right, so a part goes with what follows if it can.
        if is_part and touches_next:
            spans[at : at + 2] = [(start, spans[at + 1][1])]
        elif (is_part or is_suffix) and at and spans[at - 1][1] == start - 1:
            spans[at - 1 : at + 1] = [(spans[at - 1][0], end)]
        else:
            at += 1
    return spans
