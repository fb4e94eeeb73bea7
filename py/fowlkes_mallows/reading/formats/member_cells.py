"""A table with a row for each cluster, whose cells list its members, as OrthoFinder's does."""

import csv
import re
from collections.abc import Iterable
from itertools import chain

from ...errors import InputError
from ..payloads import Text
from ..rows import Rows
from ..text.spelling import has_digit, is_fraction

MEMBER = re.compile(r"[^\s,;\[\]{}'\"]+")
MEMBERS_HEADING = re.compile(r"(?i)(members?|items|nodes|records|ids)$")
FEWEST_ROWS = 3


def _cells(lines: Iterable[str], first: str) -> list[list[str]]:
    return list(csv.reader(lines, delimiter="\t" if "\t" in first else ",", skipinitialspace=True))


def _member_columns(text: Text) -> list[int]:
    """Beside them may stand only each cluster's name, its size, and measurements."""
    if len(text.lines) <= FEWEST_ROWS or max(map(len, text.lines)) > csv.field_size_limit():
        return []
    header, *body = _cells(text.lines, text.lines[0])
    if len(header) < 2 or not body or any(len(row) != len(header) for row in body):
        return []
    names, *columns = ([MEMBER.findall(row[at]) for row in body] for at in range(len(header)))
    found = [at for at, cells in enumerate(columns, start=1) if _lists_ids(cells, header[at])]
    sizes = [sum(len(columns[at - 1][row]) for at in found) for row in range(len(body))]
    is_uneven = any(len({*map(len, columns[at - 1])} - {0}) > 1 for at in found)
    others = [cells for at, cells in enumerate(columns, start=1) if at not in found]
    are_figures = all(
        cells == [[str(size)] for size in sizes] or any(map(is_fraction, chain(*cells)))
        for cells in others
    )
    is_named = len(set(map(tuple, names))) == len(body)
    return found if is_uneven and are_figures and is_named else []


def _lists_ids(cells: list[list[str]], heading: str) -> bool:
    members = list(chain(*cells))
    are_numbered = all(has_digit(each) and not is_fraction(each) for each in members)
    is_likely = are_numbered or bool(MEMBERS_HEADING.search(heading))
    return is_likely and len(set(members)) == len(members) and heading not in members


def claims(text: Text) -> bool:
    return bool(text.remember("member columns", lambda: _member_columns(text)))


def read(text: Text) -> Rows:
    found = text.remember("member columns", lambda: _member_columns(text))
    try:
        _, *body = _cells((line for _, line in text.numbered_lines()), text.lines[0])
    except csv.Error:
        raise InputError("A cell lists too many members. Give a row for each member.") from None
    clusters = [MEMBER.findall(" ".join(row[at] for at in found if at < len(row))) for row in body]
    return Rows.of_lists(clusters, [row[0] for row in body], sets=True)
