"""Finds where a table starts: below any titles, with or without a header row."""

from collections import Counter
from typing import NamedTuple

from .names import is_known_name
from .spelling import is_blank, is_number

HEAD = 40
DEEPEST_HEADER = 15


class Top(NamedTuple):
    row: int
    has_header: bool
    # False where row 1 only looks like a header, so the user must be told.
    certain: bool = True


def find_top(head: list[list[str]]) -> Top:
    filled = [index for index, row in enumerate(head) if any(row)]
    if not filled:
        return Top(0, False)
    sizes = [sum(map(bool, row)) for row in head]
    usual = Counter(sizes[index] for index in filled[len(filled) // 3 :]).most_common(1)[0][0]
    # A table may start at the top, after a blank row, or after rows that are too short for it.
    starts = [
        index
        for index in filled
        if index == filled[0]
        or (index < DEEPEST_HEADER and sizes[index - 1] < max(1, min(2, usual)) <= sizes[index])
        or (index < DEEPEST_HEADER and sizes[index - 1] < usual <= sizes[index])
    ]
    for start in starts:
        body = [row for row in head[start + 1 :] if any(row)]
        is_title = sizes[start] < min(usual - 1, 2) or (
            start != starts[-1] and _is_preamble(head, start, starts, usual)
        )
        if is_title or not body:
            continue
        if _is_named(head[start], body):
            return Top(start, True)
        if _is_text_above_numbers(head[start], body):
            return Top(start, True, certain=False)
        if start == filled[0] and sizes[start] >= usual and _recurs(head[start], body):
            break
    titled = [start for start in starts[1:2] if all(size <= 1 for size in sizes[:start])]
    if titled and usual > 1 and not sizes[titled[0] - 1]:
        return Top(titled[0], False)
    return Top(filled[0], False)


def _is_preamble(head: list[list[str]], start: int, starts: list[int], usual: int) -> bool:
    """Whether a later row is a better header than this one."""
    for later in starts[starts.index(start) + 1 :]:
        body = [row for row in head[later + 1 :] if any(row)]
        if sum(map(bool, head[later])) >= usual - 1 and body:
            if any(map(is_known_name, head[later])) and _is_named(head[later], body):
                return True
            if _is_text_above_numbers(head[later], body) and not _recurs(head[later - 2], body):
                return True
    return False


def _columns(row: list[str], body: list[list[str]]) -> list[tuple[str, list[str]]]:
    return [
        (cell, [below[at] for below in body if at < len(below) and not is_blank(below[at])])
        for at, cell in enumerate(row)
    ]


def _recurs(row: list[str], body: list[list[str]]) -> bool:
    return any(cell in below for cell, below in _columns(row, body))


def _is_named(row: list[str], body: list[list[str]]) -> bool:
    """A known name, an empty corner above ids, or one cell fewer than the rows below."""
    columns = [(cell, below) for cell, below in _columns(row, body) if below]
    if not columns:
        return False
    if any(is_known_name(cell) and cell not in below for cell, below in columns):
        return True
    corner, ids = columns[0]
    if len(set(ids)) < len(ids) or len(body) < 2:
        return False
    one_short = all(len(below) == len(row) + 1 for below in body)
    return one_short or (not corner and len(columns) > 1 and all(cell for cell, _ in columns[1:]))


def _is_text_above_numbers(row: list[str], body: list[list[str]]) -> bool:
    return any(
        not is_blank(cell) and not is_number(cell) and below and all(map(is_number, below))
        for cell, below in _columns(row, body)
    )
