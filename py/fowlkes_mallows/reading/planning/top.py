"""Finds where a table starts, below any titles, and weighs whether that row is a header."""

from collections import Counter
from enum import IntEnum
from typing import NamedTuple

from ..text.spelling import has_digit, is_blank, is_fraction, is_number
from .names import LONGEST_NAME, are_ends, is_known_name, pattern

Row = list[str]

DEEPEST_HEADER = 15
# A value that never comes again is remarkable if at most this share of the values below do so.
FEW_SINGLETONS = 0.2
# It takes this many values below to say that a column repeats.
FEWEST_BELOW = 4
# Files that were joined end to end repeat their header, but not often.
MOST_REPEATS = 3


class Header(IntEnum):
    """How much speaks for a header."""

    NO = 0
    # It reads 0, 1, 2, as pandas names columns, but those are labels below too.
    NUMBERED = 1
    # Its values never come again, but neither do many others.
    UNSURE = 2
    # Its values never come again, in columns that otherwise repeat.
    LIKELY = 3
    # A known name, an empty corner, or values of another kind than those below.
    SURE = 4


class Top(NamedTuple):
    row: int
    header: Header


def find_top(head: list[Row]) -> Top:
    filled = [at for at, row in enumerate(head) if any(row)]
    if not filled:
        return Top(0, Header.NO)
    sizes = [sum(map(bool, row)) for row in head]
    usual = Counter(sizes[at] for at in filled[len(filled) // 3 :]).most_common(1)[0][0]
    best = None
    for at in (at for at in filled if at < DEEPEST_HEADER):
        body = [row for row in head[at + 1 :] if any(row)]
        top, is_full = Top(at, judge(head[at], body)), sizes[at] >= usual
        if best is None or sizes[best.row] < usual:
            # What stood above was too short for the table.
            fits = is_full or (top.header is Header.SURE and sizes[at] == usual - 1)
            needed = Header.SURE if best and best.header is Header.SURE else Header.NO
            best = top if fits and top.header >= needed else best
        elif top.header >= Header.LIKELY and not sizes[at - 1] and top.header >= best.header:
            best = top  # a blank row sets it off from notes above
        elif top.header is Header.SURE and best.header is not Header.SURE:
            # In a bare list, one word among numbers does not make titles of all above it.
            best = top if usual > 1 or is_known_name(head[at][0]) else best
        if top.header is not Header.SURE and _recurs(head[at], body):
            break
    is_data_above = best and any(_recurs(head[at], head[best.row :]) for at in range(best.row))
    if best is None or (is_data_above and best.header is not Header.SURE):
        return Top(filled[0], Header.NO)
    return best


def _columns(row: Row, body: list[Row]) -> list[tuple[str, Row]]:
    columns = (
        (cell, [below[at] for below in body if at < len(below) and not is_blank(below[at])])
        for at, cell in enumerate(row)
    )
    return [(cell, below) for cell, below in columns if below]


def _recurs(row: Row, body: list[Row]) -> bool:
    return any(cell in below for cell, below in _columns(row, body))


def judge(row: Row, body: list[Row]) -> Header:
    if 0 < body.count(row) <= MOST_REPEATS:
        columns = _columns(row, [each for each in body if each != row])
        is_known = any(is_known_name(cell) and cell not in below for cell, below in columns)
        if any(_is_other_kind(*each) for each in columns) and not _recurs_apart(columns):
            return Header.SURE if is_known else Header.UNSURE
        return Header.SURE if is_known and len(row) > 1 else _numbered(row)
    columns = _columns(row, body)
    if not columns or max(map(len, row)) > LONGEST_NAME:
        return Header.NO
    if _is_named(row, body, columns):
        return Header.SURE
    if any(_is_other_kind(*each) for each in columns):
        # pandas calls an unnamed column 0, which may well be a label below it.
        named = [(cell, below) for cell, below in columns if cell not in ("0", "1")]
        return Header.UNSURE if _recurs_apart(named) and not _numbered(row) else Header.SURE
    if any(is_blank(cell) or _is_like_the_rest(cell, below) for cell, below in columns):
        return _numbered(row)
    if _recurs_apart(columns):
        # One heading may happen to be a label too, as "A" is.
        new = [c for c, below in columns if c not in below and _repeats(below) and not is_number(c)]
        return Header.UNSURE if len(new) > 1 else _numbered(row)
    repeating = [cell for cell, below in columns if _repeats(below)]
    if any(is_number(cell) for cell, _ in columns) and not _numbered(row):
        return Header.UNSURE if repeating and len(row) > 1 else Header.NO
    return Header.LIKELY if repeating else _numbered(row) or Header.UNSURE


def _recurs_apart(columns: list[tuple[str, Row]]) -> bool:
    return any(cell in below for cell, below in columns)


def _numbered(row: Row) -> Header:
    return Header.NUMBERED if row == [str(at) for at in range(len(row))] else Header.NO


def _is_named(row: Row, body: list[Row], columns: list[tuple[str, Row]]) -> bool:
    """A known name, an empty corner above ids, or one cell fewer than the rows below."""
    if any(is_known_name(cell) and cell not in below for cell, below in columns):
        return True
    if len(row) > 1 and are_ends(*row[:2]):
        # "node1" and "node2" may be ids themselves, above "node7".
        patterns = {pattern(each) for _, below in columns[:2] for each in below}
        if patterns.isdisjoint(map(pattern, row[:2])):
            return True
    corner, ids = columns[0]
    if len(set(ids)) < len(ids) or len(body) < 2:
        return False
    one_short = all(len(below) == len(row) + 1 for below in body)
    return one_short or (not corner and len(columns) > 1 and all(cell for cell, _ in columns[1:]))


def _is_other_kind(cell: str, below: Row) -> bool:
    """A word above numbers or numbered ids, 0 above words, or a fraction above whole numbers."""
    if is_blank(cell) or cell in below:
        return False
    # A footer does not change what a column holds.
    below = below[:-2] if len(below) > 2 * FEWEST_BELOW else below
    if is_number(cell):
        if is_fraction(cell):
            return len(below) >= FEWEST_BELOW and all(each.isdigit() for each in below)
        return cell in ("0", "1") and _repeats(below) and not any(map(is_number, below))
    if all(map(is_number, below)):
        return True
    return len(below) >= FEWEST_BELOW and not has_digit(cell) and all(map(has_digit, below))


def _is_like_the_rest(cell: str, below: Row) -> bool:
    """As "s01" is above "s02" and "s03", and "Cluster 2" above "Cluster 1"."""
    if cell == "0" or not has_digit(cell) or not all(map(has_digit, below)):
        return False
    if _repeats(below):
        return not is_number(cell) and set(map(pattern, below)) == {pattern(cell)}
    lengths = set(map(len, below))
    return min(lengths) - 1 <= len(cell) <= max(lengths)


def _repeats(values: Row) -> bool:
    singletons = list(Counter(values).values()).count(1)
    return len(values) >= FEWEST_BELOW and singletons <= FEW_SINGLETONS * len(values)
