"""Pairs up the items of two inputs, by id or by position."""

import re
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ...codebook import Ints
from ...errors import InputError
from ...wording import counted, quoted
from ..columns import Columns
from ..labeling import Labeling, shared_codes
from ..planning.plan import Key
from ..values import Array, from_list

# What each value of the option "id-fix" does to an id.
FIXES: dict[str, Callable[[str], str]] = {
    "case": str.casefold,
    "zeros": lambda text: re.sub(r"(?<![0-9])0+(?=[0-9])", "", text),
    "suffix": lambda text: re.sub(r"(?<=.)[-_.:/| ][^-_.:/| ]*$", "", text),
    "prefix": lambda text: re.sub(r"^.*[/\\]|^[^-_.:| ]*[-_.:| ](?=.)|^\D+(?=\d)", "", text),
    "punctuation": lambda text: re.sub(r"[\W_]", "", text),
}


class Join(NamedTuple):
    # For each row of the first input, the row of the second, or -1. None is the same row.
    partner: Ints | None
    # The rows of the second input that no row of the first has.
    extra: Ints
    matched: int


def ids_of(key: Key) -> Labeling:
    def fixed() -> Labeling:
        labels = key.column.labels
        if key.fix != "plus-one":
            names = from_list(list(map(FIXES[key.fix], labels.all_names())))
            return Labeling(names[labels.codes])
        if labels.integers is None:
            raise InputError("Only whole numbers can be raised by one. Take the ids as written.")
        return Labeling(Array(labels.integers[labels.codes] + 1))

    return key.column.labels if key.fix == "none" else key.column.remember(key.fix, fixed)


def by_id(first: Key, second: Key) -> Join:
    """Of ids that come twice, the last counts. `check_unique` refuses those."""

    def join() -> Join:
        sides = ids_of(first), ids_of(second)
        shared, size = shared_codes(*sides)
        mine, theirs = (codes[side.codes] for codes, side in zip(shared, sides, strict=True))
        if np.array_equal(mine, theirs):
            return Join(None, mine[:0], len(mine))
        row_of, is_mine = np.full(size, -1, np.int32), np.zeros(size, bool)
        row_of[theirs], is_mine[mine] = np.arange(len(theirs), dtype=np.int32), True
        partner = row_of[mine]
        return Join(partner, np.flatnonzero(~is_mine[theirs]), int(np.count_nonzero(partner >= 0)))

    return second.column.remember_latest("join", (first, second.fix), join)


def check_unique(ids: Labeling) -> None:
    if ids.missing is not None:
        where = ids.where(ids.missing)
        raise InputError(f"The id on {where} is missing. Give it one, or pair items by position.")
    if ids.size < len(ids):
        code = int(ids.codes[np.argmax(ids.sizes[ids.codes] > 1)])
        first, second = map(ids.values.where, np.flatnonzero(ids.codes == code)[:2].tolist())
        raise InputError(
            f"Duplicate id {quoted(ids.name(code))}, on {first} and {second}. "
            "Keep one row for each id, or choose another id column."
        )


def by_position(tables: list[Columns]) -> list[Ints | None]:
    """For each table, its row for each item, or -1 for a blank at either end. None is all rows."""
    leading = [table.margins[0] for table in tables]
    filled = [lead + table.length for lead, table in zip(leading, tables, strict=True)]
    padded = [end + table.margins[1] for end, table in zip(filled, tables, strict=True)]
    room = min(end + table.open_end for end, table in zip(padded, tables, strict=True))
    are_equal = len({table.length for table in tables}) == 1
    if are_equal and len(set(leading)) > 1 and max(filled) <= room:
        raise InputError(
            "One input starts with a blank line and the other ends with one, so it is unclear "
            "which labels belong together. Remove the blank lines, "
            "or write NA for each missing label."
        )
    if are_equal:
        # Only the blanks that all inputs have can be items.
        leading = [min(leading)] * len(tables)
        length = leading[0] + tables[0].length + min(table.margins[1] for table in tables)
    elif max(filled) <= room:
        length = max(*filled, min(padded))
    else:
        other = next(table for table in tables if table.length != tables[0].length)
        raise InputError(
            "The inputs have unequal lengths: "
            f"the reference has {counted(tables[0].length, 'label')} "
            f"and the predicted input has {other.length:,}. "
            "Each item needs one label on each side; "
            "check for a header row or a lost line."
        )
    rows: list[Ints | None] = []
    for lead, table in zip(leading, tables, strict=True):
        if length == table.length:
            rows.append(None)
        else:
            shifted = np.arange(length) - lead
            rows.append(np.where((shifted >= 0) & (shifted < table.length), shifted, -1))
    return rows
