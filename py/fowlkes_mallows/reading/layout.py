"""Gives rows their meaning by their shape: a list, a table, a table on its side, or clusters."""

import numpy as np

from .. import limits
from ..errors import InputError
from ..wording import quoted
from .cells import Cells, Dialect
from .header import HEAD, find_top
from .labeling import SAMPLE, Labeling
from .names import is_known_name
from .rows import Rows
from .table import Table


def guess_layout(rows: Rows, other: Rows | None) -> str:
    """`other` is the other input, if there is one."""
    if rows.keyed or rows.header or not len(rows.cells):
        return "table"
    if rows.sets and rows.width == 1 and rows.members.distinct_share < 1:
        return "table"  # MATLAB prints each text of a cell array in braces
    if rows.sets and (len(rows) > 1 or (other is not None and other.sets)):
        return "clusters"
    if len(rows) == 1:
        return "list"
    if rows.width == 1 and not rows.names:
        return "table"
    top = (
        Rows(rows.cells[: int(rows.bounds[:HEAD][-1])], rows.bounds[:HEAD])
        if len(rows) > HEAD
        else rows
    )
    top = _narrowed(top).filled
    if len(top) <= 1:
        return "list" if len(rows) <= HEAD and top.width > 1 else "table"
    if other is not None and _lists_members(rows, top, other):
        return "clusters"
    head = top.head(HEAD)
    if rows.names or (len(top) < top.width and _has_row_names(head)):
        return "rows"
    if rows.header is None and len(top) > 2 and find_top(head).has_header:
        return "table"
    if other is None:
        return "rows" if len(top) == 2 and top.width > 2 else "table"
    if (
        len(rows) <= HEAD
        and len(top) == 2
        and not top.ragged
        and len(set(head[0])) == top.width > 2
    ):
        return "rows"  # ids above their labels
    return "list" if _is_wrapped(rows, top) else "table"


def _narrowed(rows: Rows) -> Rows:
    """At most SAMPLE cells of each row, so that a look at very long rows stays quick."""
    if rows.width <= SAMPLE:
        return rows
    spans = zip(rows.bounds.tolist(), np.minimum(rows.widths, SAMPLE).tolist(), strict=False)
    parts = [np.arange(start, start + width) for start, width in spans]
    return Rows(rows.cells[np.concatenate(parts)], np.cumsum([0, *map(len, parts)]))


def _has_row_names(head: list[list[str]]) -> bool:
    """The first of several rows may hold the ids, under any name or none."""
    named = head[len(head) > 2 :]
    return all(is_known_name(row[0]) and row[0] not in row[1:] for row in named)


def _is_wrapped(rows: Rows, top: Rows) -> bool:
    """A list that runs over several lines has wide rows, and often a shorter last one."""
    if rows.header is not None:
        return False
    uneven = rows.ragged and top.ragged
    return (uneven and top.width > 2) or top.width >= max(len(rows), 4)


def _lists_members(rows: Rows, top: Rows, other: Rows) -> bool:
    """Whether each row lists items that come only once, or nearly so if clusters overlap."""
    if top.members.distinct_share < 0.8:
        return False
    if rows.header is None and find_top(top.head(HEAD)).has_header:
        return False
    if rows.members.distinct_share < 0.8:
        return False
    if rows.names or (rows.filled.ragged and (rows.ragged or rows.width > 2)):
        return True
    # An even grid could also be ids and labels, unless the other input holds the same members.
    mine, theirs = rows.members, other.members
    probes = mine.sample[:: max(1, len(mine.sample) // 21) | 1]
    shared = sum(theirs.find(name) is not None for name in probes)
    return mine.distinct_share == 1 and shared > 0.7 * len(probes)


def lay_out(rows: Rows, layout: str, header: bool | None) -> Table:
    if layout == "clusters":
        return _members_table(rows)
    if layout == "list":
        # Nobody types a heading into a row of labels, unless it plainly is one.
        if header is None and len(rows.cells) and not is_known_name(rows.cells.text(0)):
            header = False
        return Table(rows.flattened(), header)
    return Table(rows.transposed() if layout == "rows" and len(rows.cells) else rows, header)


def _members_table(rows: Rows) -> Table:
    """Each member, beside the name or number of its cluster."""
    members, rows = rows.members, rows.filled
    limits.enforce(len(members), limits.ITEMS, "items")
    cluster_of = np.arange(len(rows)).repeat(rows.widths)
    if len(members.names) < len(members):
        _refuse_overlap(members, rows, cluster_of)
    names = rows.names.texts() if rows.names else [str(at + 1) for at in range(len(rows))]
    plain = Dialect(markers=False, first_line=None)
    ids = Cells(members.names.data, members.names.before, members.names.after, plain)
    order = np.stack([members.codes, cluster_of + len(ids)], axis=1).ravel()
    cells = (ids + Cells.of(names, plain))[order]
    table = Table(Rows.regular(cells, 2, ("member", "cluster"), keyed=True), None, False)
    table.grouped = True
    return table


def _refuse_overlap(members: Labeling, rows: Rows, cluster_of: np.ndarray) -> None:
    code = int(members.codes[np.argmax(np.bincount(members.codes)[members.codes] > 1)])
    first, second = cluster_of[np.flatnonzero(members.codes == code)[:2]].tolist()
    item = quoted(members.name(code))
    if first == second:
        raise InputError(f"Item {item} is listed twice on {rows.where(first)}. List it once.")
    raise InputError(
        f"The clusters overlap: item {item} is in two, on {rows.where(first)} and "
        f"{rows.where(second)}. FMI needs each item in exactly one cluster."
    )
