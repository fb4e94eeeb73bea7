"""Tells from their shape what rows are: a list, a table, a table on its side, or clusters."""

import re
from itertools import pairwise

import numpy as np

from ... import limits
from ...errors import InputError
from ...wording import quoted
from ..columns import Column, Columns
from ..findings import Notice
from ..labeling import SAMPLE, Labeling
from ..rows import Rows
from ..text.spelling import plain_integer
from ..values import Array
from .grid import Grid
from .names import is_known_name
from .top import Header, find_top

LOOKED_AT = 40
# Members come once each, or nearly so if the clusters overlap, which is then refused by name.
MOSTLY_DISTINCT = 0.8
# How many values are looked up in the other input, and the share that must be there.
PROBES, MOSTLY_SHARED = 40, 0.7
# Fewer labels than this on a line are more likely the columns of a table.
NARROWEST_LIST = 4


def plausible_layouts(rows: Rows, other: Rows | Columns | None) -> list[str]:
    """The likeliest first. `other` is the input that this one is compared with, if any."""
    if rows.keyed or rows.header or not len(rows.cells):
        return ["table"]
    if rows.width == 1 and (rows.sets or rows.names) and rows.members.distinct_share < 1:
        return ["table"]  # {0: [2], 1: [2]}, or MATLAB's texts, each in braces
    is_beside_sets = (
        isinstance(other, Rows)
        and other.sets
        and (len(other) > 1 or other.members.distinct_share == 1)
    )
    if rows.sets and (len(rows) > 1 or (is_beside_sets and rows.members.distinct_share == 1)):
        return ["clusters"]
    if len(rows) == 1:
        return ["list"]
    if rows.width == 1 and not rows.names:
        return ["table"]
    top = rows.top(LOOKED_AT, SAMPLE).filled
    if len(top) <= 1:
        return ["list" if len(rows) <= LOOKED_AT and top.width > 1 else "table"]
    head = top.texts(0, LOOKED_AT)
    has_header = rows.header is None and len(top) > 2 and find_top(head).header is Header.SURE
    if other is not None and _lists_members(rows, top, other, has_header):
        return _cluster_layouts(rows, head, other)
    if rows.names or (len(top) < top.width and _has_row_names(head)):
        return ["rows"]
    if has_header:
        return ["table"]
    if top.width > 2 and len(top) > 3 and all(map(_is_one_hot, head)):
        raise InputError("These rows are one-hot, not labels. Give x.argmax(axis=1) instead.")
    if other is None:
        return ["rows" if len(top) == 2 and top.width > 2 else "table"]
    return _grid_layouts(rows, top, head)


def _is_one_hot(row: list[str]) -> bool:
    return sorted(map(plain_integer, row)) == ["0"] * (len(row) - 1) + ["1"]


def _grid_layouts(rows: Rows, top: Rows, head: list[list[str]]) -> list[str]:
    """For rows of labels with no header, beside another input."""
    if (
        len(rows) <= LOOKED_AT
        and len(top) == 2
        and not top.ragged
        and len(set(head[0])) == top.width > 2
    ):
        return ["rows"]  # ids above their labels
    is_wide = top.width >= max(len(rows), NARROWEST_LIST)
    if rows.header is not None:
        # A label image, or one clustering a row, or one a column.
        return ["list", "rows"] if is_wide else ["table", "list"][: 1 + (top.width > 2)]
    if is_wide:
        return ["list"]
    if not _is_one_vocabulary(head):
        return ["table"]
    is_uneven = top.width > 2 and rows.filled.ragged and not _has_gaps(rows)
    return ["list"] if is_uneven else ["table", "list"]


def _has_gaps(rows: Rows) -> bool:
    """Lists end early. Only in a table does a filled cell follow a blank one."""
    head = rows.top(LOOKED_AT, SAMPLE).texts(0, LOOKED_AT)
    return not rows.ragged and any(b and not a for row in head for a, b in pairwise(row))


def _has_labels(rows: Rows) -> bool:
    """Whether the values of some column come again, as members do not."""
    columns = zip(*rows.top(LOOKED_AT, SAMPLE).texts(1, LOOKED_AT), strict=False)
    filled = [list(filter(None, column)) for column in columns]
    return not rows.ragged and any(len(set(each)) < len(each) for each in filled)


def _is_one_vocabulary(head: list[list[str]]) -> bool:
    """In a list that runs over several lines, the first word of a line is like any other."""
    firsts, rest = {row[0] for row in head}, {cell for row in head for cell in row[1:]}
    has_ids = any(
        len(set(column)) == len(head) > NARROWEST_LIST for column in zip(*head, strict=False)
    )
    return len(firsts & rest) >= len(firsts) / 2 and not has_ids


def _has_row_names(head: list[list[str]]) -> bool:
    """The first of several rows may hold the ids, under any name or none."""
    named = head[len(head) > 2 :]
    return all(is_known_name(row[0]) and row[0] not in row[1:] for row in named)


def shared_with(names: list[str], other: Rows | Columns) -> float:
    """The share of some of these names that the other input holds too."""
    probes = names[:: len(names) // PROBES | 1][:PROBES]
    if isinstance(other, Rows):
        places = [other.members]
    else:
        places = [each.labels for each in other if each.sample.distinct_share > MOSTLY_DISTINCT]
    return max((place.share_of(probes) for place in places), default=0)


def _lists_members(rows: Rows, top: Rows, other: Rows | Columns, has_header: bool) -> bool:
    is_full = top.width < 3 or top.widths[1:].min(initial=top.width) == top.width
    is_table = has_header and (is_full or _has_gaps(rows) or _has_labels(rows))
    if (is_table and not rows.names) or top.members.distinct_share < MOSTLY_DISTINCT:
        return False
    if rows.members.distinct_share < MOSTLY_DISTINCT:
        return False
    if rows.names:
        return True
    if rows.filled.ragged and (rows.ragged or rows.width > 2):
        return True
    # An even grid could be ids and labels. Beside a table of ids, two columns are matching pairs.
    beside_table = isinstance(other, Columns) or other.members.distinct_share < MOSTLY_DISTINCT
    if rows.members.distinct_share < 1 or (top.width == 2 and beside_table):
        return False
    return shared_with(rows.members.sample, other) > MOSTLY_SHARED


def _cluster_layouts(rows: Rows, head: list[list[str]], other: Rows | Columns) -> list[str]:
    """The first cell of each row may be a member, or the cluster's name."""
    if rows.names or min(map(len, head)) < 2:
        return ["clusters"]
    firsts, rest = [row[0] for row in head], [cell for row in head for cell in row[1:]]
    stems = {re.sub(r"\d+", "", each) for each in firsts}
    if len(stems) > 1:
        return ["clusters"]
    if stems.isdisjoint(re.sub(r"\d+", "", each) for each in rest):
        return ["named-clusters"]
    numbers = [int(re.sub(r"\D", "", each)[:9] or 0) for each in firsts]
    if numbers[0] > 1 or numbers != list(range(numbers[0], numbers[0] + len(numbers))):
        return ["clusters"]
    if rows.members.distinct_share < 1 or shared_with(firsts, other) < 1:
        return ["named-clusters"]
    return ["clusters", "named-clusters"] if len(firsts) > 3 else ["clusters"]


def is_one_of_clusters(rows: Rows, clusters: Rows) -> bool:
    """Beside clusters, a bare row, column or grid of the same members is clusters too."""
    is_bare = len(rows) == 1 or rows.width == 1
    if rows.header or rows.keyed or not len(rows.cells) or rows.members.distinct_share < 1:
        return False
    shared = shared_with(rows.members.sample, clusters)
    return shared == 1 or (not is_bare and shared > 0.5)


def lay_out(rows: Rows, layout: str) -> Grid | Columns:
    def make() -> Grid | Columns:
        if layout in ("clusters", "named-clusters"):
            return _members(rows.named_by_first_cell() if layout != "clusters" else rows)
        if layout == "table" and rows.names and rows.width == 1 and not rows.ragged:
            return Columns([Column.of("id", rows.names, "id"), Column.of("label", rows.cells)])
        if layout == "list":
            return Grid(rows.flattened(), layout)
        return Grid(rows.transposed() if layout == "rows" and len(rows.cells) else rows, layout)

    return rows.remember(layout, make)


def _members(rows: Rows) -> Columns:
    """Each member, beside the name or number of its cluster."""
    members, rows = rows.members, rows.filled
    limits.enforce(len(members), limits.ITEMS, "items")
    cluster_of = np.arange(len(rows)).repeat(rows.widths)
    if members.size < len(members):
        _refuse_overlap(members, rows, cluster_of)
    names = rows.names
    if names is None or Labeling(names).distinct_share < 1:
        names = Array(np.arange(1, len(rows) + 1))
    table = Columns.labelled(rows.cells, names[cluster_of], "clusters")
    table.columns[0].labels = members
    table.notes.append(
        Notice(
            "Each row of the {} input is one cluster, and lists the ids of its members.",
            ("{}-layout",),
        )
    )
    return table


def _refuse_overlap(members: Labeling, rows: Rows, cluster_of: np.ndarray) -> None:
    code = int(members.codes[np.argmax(members.sizes[members.codes] > 1)])
    first, second = cluster_of[np.flatnonzero(members.codes == code)[:2]].tolist()
    item = quoted(members.name(code))
    if first == second:
        raise InputError(f"Item {item} is listed twice on {rows.where(first)}. List it once.")
    raise InputError(
        f"The clusters overlap: item {item} is in two, on {rows.where(first)} and "
        f"{rows.where(second)}. FMI needs each item in exactly one cluster."
    )
