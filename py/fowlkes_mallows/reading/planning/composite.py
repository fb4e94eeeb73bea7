"""Finds ids that no one column holds: plate and well together, or the same measurements."""

from functools import partial, reduce

import numpy as np

from ...codebook import Ints
from ...scoring.table import Partition, number_cells
from ..columns import Column, Columns
from ..labeling import shared_codes
from ..values import Values, from_list
from .layout import PROBES
from .names import CLEAR, role
from .profile import Kind, kind

Pair = tuple[Column, Column]

MOST_PARTS, FIRST_ROWS = 8, 200
# The share of the rows that the parts must tell apart, and that the inputs must have in common.
NEARLY_ALL = 0.9
# Among fewer rows, a few columns of labels could do both by chance.
FEWEST_ROWS = 12


def composite_ids(first: Columns, second: Columns) -> Pair | None:
    """Columns of the same names and values in both inputs, but in different orders."""
    twins = _twins(first, second)
    if not twins or min(first.length, second.length) < FEWEST_ROWS:
        return None
    if first.length == second.length and any(map(_starts_alike, twins)):
        return None
    twins = [(a, b) for a, b in twins[:MOST_PARTS] if _share_values(a, b)]
    codes = {pair: _codes_of_both(pair) for pair in twins}
    # Where the labels have one name in both inputs, they are among the twins. With them as a part,
    # only the rows that agree would match.
    choices = [[pair for pair in twins if pair is not labels] for labels in [*twins[::-1], None]]
    fits = {
        at: fit
        for at, parts in enumerate(choices)
        if 0 < len(parts) < min(first.width, second.width)
        and (fit := _fit([codes[pair] for pair in parts], first.length))
    }
    if not fits:
        return None
    left, right = zip(*choices[max(fits, key=fits.__getitem__)], strict=True)
    return _combined(list(left)), _combined(list(right))


def _twins(first: Columns, second: Columns) -> list[Pair]:
    """An index that has no name stands first."""

    def named(table: Columns) -> dict[str, Column]:
        return {
            each.heading.lower(): each
            for at, each in enumerate(table)
            if (each.heading or (not at and table.width > 1 and table.columns[1].heading))
            and each.declared in ("", "index")
            and abs(role(each.heading)) < CLEAR
            and kind(each) not in (Kind.COUNTER, Kind.CONSTANT, Kind.EMPTY)
        }

    if min(first.width, second.width) < 2:
        return []
    theirs = named(second)
    return [(each, theirs[name]) for name, each in named(first).items() if name in theirs]


def _starts_alike(pair: Pair) -> bool:
    """A column that stands in runs, as in two files that are sorted by it, says nothing."""
    first, second = (each.sample.codes[:FIRST_ROWS] for each in pair)
    runs = 1 + int((first[1:] != first[:-1]).sum())
    is_mixed = runs > len(set(first.tolist())) or 2 * runs > len(first)
    return is_mixed and pair[0].sample.names_of(first) == pair[1].sample.names_of(second)


def _share_values(first: Column, second: Column) -> bool:
    shorter, longer = sorted((first, second), key=lambda each: each.length)
    return longer.labels.share_of(shorter.sample.sample[:PROBES]) >= NEARLY_ALL


def _codes_of_both(pair: Pair) -> Partition:
    """The first input's rows, and then the second's."""
    shared, size = shared_codes(*(each.labels for each in pair))
    codes = [own[each.labels.codes] for own, each in zip(shared, pair, strict=True)]
    return Partition(np.concatenate(codes), size)


def _crossed(first: Partition, second: Partition) -> Partition:
    cells, origins = number_cells(first, second)
    return Partition(cells, len(origins))


def _fit(parts: list[Partition], length: int) -> tuple[bool, int] | None:
    """Whether the parts tell all rows apart, and how many they match. None if they are no ids."""
    codes, size = reduce(_crossed, parts)
    sides = codes[:length], codes[length:]
    present = [np.bincount(each, minlength=size) > 0 for each in sides]
    distinct = [np.count_nonzero(has) / len(rows) for has, rows in zip(present, sides, strict=True)]
    matched = int(np.count_nonzero(present[0] & present[1]))
    if min(*distinct, matched / min(map(len, sides))) < NEARLY_ALL or np.array_equal(*sides):
        return None
    return min(distinct) == 1, matched


def _combined(parts: list[Column]) -> Column:
    if len(parts) == 1:
        return parts[0]
    heading = " + ".join(each.name for each in parts)
    combined = Column(heading, parts[0].length, partial(_joined_names, parts))
    combined.made_of = parts
    return combined


def _joined_names(parts: list[Column], rows: Ints | None) -> Values:
    every = (each.labels for each in parts)
    names = (each.names_of(each.codes if rows is None else each.codes[rows]) for each in every)
    return from_list(list(map(" | ".join, zip(*names, strict=True))))
