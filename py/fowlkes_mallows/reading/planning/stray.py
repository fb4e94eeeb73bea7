"""Finds first and last rows that are unlike the rest: totals, footnotes and units."""

import re
from typing import NamedTuple

from ..text.spelling import ELLIPSES, is_blank, is_number
from .names import TOTAL_NAMES

Row = list[str]

MOST_FIRST, MOST_LAST = 2, 3
# It takes this many other rows to say what a column is like, and more in a bare list.
FEWEST_OTHERS, FEWEST_IN_LIST = 4, 8
# Characters of a label. One may have millions.
LOOKED_AT = 200
PHRASE = re.compile(r"[:(=#*\[]|\S \S+ \S")


class Stray(NamedTuple):
    """How many rows at each end are odd, and whether they could be items at all."""

    first: int = 0
    last: int = 0
    certain: bool = False


def find_stray(rows: list[Row], length: int) -> Stray:
    """`rows` are the first and last filled rows of a body of `length` rows."""
    fewest = FEWEST_OTHERS if max(map(len, rows), default=0) > 1 else FEWEST_IN_LIST
    runs = [size for size in range(MOST_LAST, 0, -1) if len(rows) - size >= fewest]
    last = next((n for n in runs if all(_is_odd(row, rows[:-n]) for row in rows[-n:])), 0)
    body = rows[: len(rows) - last]
    runs = [size for size in range(MOST_FIRST, 0, -1) if len(body) - size >= fewest]
    first = next((n for n in runs if _is_preamble(body[:n], body[n:], length - last - n)), 0)
    odd = [*rows[:first], *rows[len(body) :]]
    certain = all(_is_no_item(row, body[first:], length - len(odd)) for row in odd)
    return Stray(first, last, bool(odd) and certain)


def _kind(text: str) -> str:
    if is_number(text):
        return "number"
    if not any(map(str.isalnum, text)):
        return "mark"
    return "phrase" if PHRASE.search(text[:LOOKED_AT]) else "word"


def _below(others: list[Row], at: int) -> Row:
    return [row[at] for row in others if at < len(row) and not is_blank(row[at])]


def _is_odd(row: Row, others: list[Row]) -> bool:
    cells = [(cell, _below(others, at)) for at, cell in enumerate(row) if not is_blank(cell)]
    if any(cell.endswith(ELLIPSES) for cell in row):
        return False  # the output was cut short, which skipping would hide
    if len(row) > 1 and any(c.casefold() in TOTAL_NAMES and c not in below for c, below in cells):
        return True
    unlike = [all(_kind(cell) != _kind(each) for each in set(below)) for cell, below in cells]
    # A word among words is as odd as the rest of its row, if it never comes again.
    is_new = all(cell not in below for cell, below in cells)
    is_numeric = any(is_number(cell) for cell, _ in cells)
    return any(unlike) and is_new and (all(unlike) or not is_numeric)


def _is_preamble(first: list[Row], others: list[Row], remaining: int) -> bool:
    """Some formats start with the number of items."""
    if first[-1] == [str(remaining)] and first[-1] not in others:
        return not all(row[0].isdigit() and others.count(row) == 1 for row in others)
    return all(_is_odd(row, others) for row in first)


def _is_no_item(row: Row, others: list[Row], length: int) -> bool:
    """A footnote leaves cells empty, and a total counts the rows or sums a column."""
    width = max(sum(map(bool, each)) for each in others)
    if sum(map(bool, row)) < width:
        return True
    numbers = [(int(cell), _below(others, at)) for at, cell in enumerate(row) if _is_count(cell)]
    return any(cell.casefold() in TOTAL_NAMES for cell in row) and any(
        number == length or (all(map(_is_count, below)) and number == sum(map(int, below)))
        for number, below in numbers
    )


def _is_count(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) < 20
