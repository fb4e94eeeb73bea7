"""Reads output that a console laid out for the eye: aligned tables, Series and R vectors."""

import re
from itertools import pairwise

import numpy as np

from .. import limits
from ..errors import InputError
from ..wording import quoted
from .cells import Cells, Dialect
from .delimited import split_grid
from .framing import refuse_truncated
from .rows import Rows
from .spelling import is_number

Span = tuple[int, int]

R_INDEX = re.compile(r"^ *\[(\d{1,9})\] ", re.M)
SHORTEST_CUT_LABEL = 20
MOST_CHARACTERS = 60_000_000


def is_r_vector(lines: list[str]) -> bool:
    return bool(lines) and lines[0].lstrip().startswith("[1] ") and all(map(R_INDEX.match, lines))


def read_r_vector(text: str, first_line: int) -> Rows:
    """R pads the items of a vector to one width, and starts each line with an [index]."""
    lines = [line for line in text.split("\n") if line.strip()]
    indices = [int(index) for index in R_INDEX.findall(text)]
    bodies = [R_INDEX.sub("", line) for line in lines]
    counts = [after - index for index, after in pairwise(indices)]
    if len(indices) != len(lines) or min(counts, default=1) <= 0:
        raise InputError(
            "This holds more than one R vector. Put one in each box, or paste dput(x)."
        )
    if '"' in text:
        data = "\n".join([*bodies, ""]).encode()
        rows = split_grid(data, "space", Dialect(b'"', code=True, first_line=first_line))
        cells, found = rows.cells, rows.widths.tolist()
    else:
        fields = _equal_fields(bodies, counts[0] if counts else None) or list(
            map(str.split, bodies)
        )
        cells = Cells.of([cell for row in fields for cell in row], Dialect(first_line=None))
        found = list(map(len, fields))
    for line, (count, expected) in enumerate(zip(found, counts, strict=False), first_line):
        if count != expected:
            raise InputError(
                f"Line {line:,} has {count:,} labels where R's indices call for {expected:,}. "
                "Paste the output of dput(x) instead."
            )
    return Rows.regular(cells, 1, header=())


def _equal_fields(lines: list[str], count: int | None = None) -> list[list[str]] | None:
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


def is_named_vector(lines: list[str]) -> bool:
    """R prints names and values on alternate lines, right-aligned at one width."""
    lines = lines[: len(lines) // 2 * 2]
    if not lines or any(len(a.rstrip()) != len(b.rstrip()) for a, b in _in_twos(lines)):
        return False
    fields = _equal_fields(lines)
    if not fields or len(fields[0]) < 2 or any(mark in lines[0] for mark in "\t|"):
        return False
    names = [name for row in fields[::2] for name in row]
    values = [value for row in fields[1::2] for value in row]
    if len(set(names)) < len(names) or len(names) != len(values):
        return False
    if all(line.endswith(" ") for line in lines[:-1]) and (len(lines) > 2 or len(names) > 2):
        return not any(name.endswith((",", ";")) for name in names)
    if len(lines) == 2:
        return len(names) > 4 and not any(map(is_number, names)) and all(map(is_number, values))
    return len(fields[0]) > 3 and len(set(values)) <= len(values) / 2


def _in_twos(lines: list[str]) -> list[tuple[str, str]]:
    return list(zip(lines[::2], lines[1::2], strict=False))


def read_named_vector(text: str) -> Rows:
    lines = [line for line in text.split("\n") if line.strip()]
    fields = _equal_fields(lines)
    if not fields or list(map(len, fields[::2])) != list(map(len, fields[1::2])):
        raise InputError("The names and values of this R vector do not line up. Use dput(x).")
    items = [
        cell
        for names, values in zip(fields[::2], fields[1::2], strict=True)
        for item in zip(names, values, strict=True)
        for cell in item
    ]
    return Rows.of(items, 2, ("name", "label"), keyed=True)


def read_series(text: str, first_line: int) -> Rows:
    """pandas leaves at least three spaces between the index and the value."""
    items: list[str] = []
    index_name = ""
    for number, line in enumerate(text.rstrip("\n").split("\n"), first_line):
        key, gap, value = line.strip().partition("   ")
        if not gap and not items and not line.endswith("   "):
            index_name = key
        elif line.strip():
            if line.startswith(" ") or "   " in value.strip():
                raise InputError(
                    f"Line {number:,} has an index of several levels. "
                    "Paste print(x.to_csv()) instead."
                )
            _check_uncut([key, value.strip()], number)
            items += [key, value]
    return Rows.of(items, 2, (index_name, "label"), keyed=True)


def _check_uncut(cells: list[str], line: int) -> None:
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


def read_aligned(text: str, first_line: int) -> Rows:
    """Columns lie between the gutters: the positions that are blank on every line."""
    lines = text.rstrip().split("\n")
    if is_r_table(lines):
        lines[0] = ""
    if lines[0].rstrip().endswith("  \\"):
        raise InputError("This table was wrapped to fit a screen. Paste print(x.to_csv()) instead.")
    width = max(1, *map(len, lines))
    limits.enforce(width * len(lines), MOST_CHARACTERS, "characters of aligned text", "Use CSV.")
    ink = np.array(lines, f"U{width}").view(np.uint32).reshape(len(lines), width) > ord(" ")
    top = int(ink.any(axis=1).argmax())
    edges = np.flatnonzero(np.diff(ink.any(axis=0), prepend=False, append=False)).tolist()
    spans = list(zip(edges[::2], edges[1::2], strict=True))
    limits.enforce(len(spans), limits.COLUMNS, "columns", "Keep only the label columns.")
    spans = _joined_words(spans, lines[top], lines[top + 1 : top + 200]) or [(0, width)]
    cells = [line[start:end].strip() for line in lines for start, end in spans]
    if "..." in text or "…" in text:
        for at in range(len(lines)):
            _check_uncut(cells[at * len(spans) : (at + 1) * len(spans)], first_line + at)
    return Rows.regular(Cells.of(cells, Dialect(first_line=first_line), len(spans)), len(spans))


def _joined_words(spans: list[Span], top: str, body: list[str]) -> list[Span]:
    """A single space may just be one that all labels, or a heading's words, happen to share."""
    spans, at = spans.copy(), 0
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
        is_suffix = len(spans) > 2 < len(body) and len(cells) == 1 and min(cells).islower()
        # Consoles align to the right, so a part goes with what follows if it can.
        if is_part and touches_next:
            spans[at : at + 2] = [(start, spans[at + 1][1])]
        elif (is_part or is_suffix) and at and spans[at - 1][1] == start - 1:
            spans[at - 1 : at + 1] = [(spans[at - 1][0], end)]
        else:
            at += 1
    return spans
