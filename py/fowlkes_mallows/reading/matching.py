"""Pairs up the items of two inputs: by id when both have ids, otherwise by position."""

from typing import NamedTuple

import numpy as np

from ..codebook import Ints
from ..errors import InputError
from ..wording import counted, listed, quoted
from .cells import Cells
from .distinct import distinct_cells
from .findings import Findings, about
from .labeling import Labeling
from .options import SIDES
from .table import Table

ID_FLAGS = ("reference-id-column", "predicted-id-column")
LISTED_IDS = 8


class Matching(NamedTuple):
    """For each side, the table row of every item. None is all rows in order; -1 is a blank."""

    rows: tuple[Ints | None, Ints | None] = (None, None)
    # For each side, the ids that the other side lacks.
    unmatched: tuple[Cells, ...] = ()
    notice: str = ""


def match(tables: list[Table], ids: list[int | None], findings: Findings) -> Matching:
    reference, predicted = ids
    if reference is not None and predicted is not None:
        matching = _by_id(
            tables, [tables[0].labeling(reference), tables[1].labeling(predicted)], ids
        )
    elif any(table.grouped for table in tables):
        matching = _by_index(tables)
    else:
        findings.bring_forward(
            *(f"{side}-header" for side in SIDES if abs(len(tables[0]) - len(tables[1])) == 1)
        )
        matching = _by_position(tables)
        if ids != [None, None]:
            side = SIDES[reference is None]
            notice = f"Only the {side} input has ids, so items are paired by position."
            matching = matching._replace(notice=notice)
    return matching


def _by_position(tables: list[Table]) -> Matching:
    lengths = [len(table) for table in tables]
    leading = [table.margins[0] for table in tables]
    filled = [lead + length for lead, length in zip(leading, lengths, strict=True)]
    padded = [end + table.margins[1] for end, table in zip(filled, tables, strict=True)]
    blanks_line_up = max(filled) <= min(padded)
    if lengths[0] == lengths[1]:
        if blanks_line_up and leading[0] != leading[1]:
            raise InputError(
                f"The {SIDES[leading[1] > leading[0]]} input starts with a blank line and the "
                "other ends with one, so it is unclear which labels belong together. "
                "Remove the blank lines, or write NA for each missing label."
            )
        return Matching()
    if not blanks_line_up:
        raise InputError(
            f"The inputs have unequal lengths: the reference has {counted(lengths[0], 'label')} "
            f"and the predicted input has {lengths[1]:,}. Each item needs one label on each side; "
            "check for a header row or a lost line."
        )
    rows = [np.arange(min(leading), max(filled)) - lead for lead in leading]
    for each, length in zip(rows, lengths, strict=True):
        each[(each < 0) | (each >= length)] = -1
    return Matching((rows[0], rows[1]))


def check_unique(ids: Labeling) -> None:
    blank = ids.find("")
    if blank is not None:
        where = ids.cells.where(ids.first_item(blank))
        raise InputError(f"The id on {where} is missing. Give it one, or pair items by position.")
    if len(ids.names) < len(ids):
        code = int(ids.codes[np.argmax(np.bincount(ids.codes)[ids.codes] > 1)])
        first, second = np.flatnonzero(ids.codes == code)[:2].tolist()
        raise InputError(
            f"Duplicate id {quoted(ids.name(code))}, on {ids.cells.where(first)} and "
            f"{ids.cells.where(second)}. Keep one row for each id, or choose another id column."
        )


def _counts_rows(ids: Labeling) -> bool:
    """Whether the ids are just row numbers, from 0 or from 1."""
    start = ids.name_at(0)
    return (
        start in ("0", "1")
        and ids.name_at(len(ids) - 1) == str(len(ids) - 1 + int(start))
        and ids.sample == [str(int(start) + at) for at in range(len(ids.sample))]
    )


def _by_id(tables: list[Table], ids: list[Labeling], columns: list[int | None]) -> Matching:
    numbered = [
        not table.grouped and not table.headings[column or 0] and _counts_rows(each)
        for table, each, column in zip(tables, ids, columns, strict=True)
    ]
    if all(numbered):
        # Row numbers say nothing that the order does not, and R starts them where pandas does not.
        return _by_position(tables)
    for side, each in zip(SIDES, ids, strict=True):
        with about(side):
            check_unique(each)
    shared, names = distinct_cells(ids[0].names + ids[1].names)
    keys = shared[: len(ids[0])][ids[0].codes], shared[len(ids[0]) :][ids[1].codes]
    partner = np.full(len(names), -1, np.int32)
    partner[keys[1]] = np.arange(len(keys[1]))
    partner = partner[keys[0]]
    matched = np.flatnonzero(partner >= 0)
    if not matched.size:
        if any(numbered):
            notice = "One input has only row numbers for ids, so items are paired by position."
            return _by_position(tables)._replace(notice=notice)
        raise InputError(
            f"The inputs share no ids: the reference has {quoted(ids[0].name_at(0))} and the "
            f"predicted input has {quoted(ids[1].name_at(0))}. Choose other id columns, "
            "or none to pair items by position."
        )
    used = np.zeros(len(ids[1]), bool)
    used[partner[matched]] = True
    unmatched = ids[0].cells[np.flatnonzero(partner < 0)], ids[1].cells[np.flatnonzero(~used)]
    notice = ""
    if any(map(len, unmatched)):
        notice = " ".join(["Only ids that both inputs have are scored.", *_lost(unmatched)])
    elif np.array_equal(partner, matched):
        return Matching()
    elif not all(table.grouped for table in tables):
        notice = "Items are matched by id, because the inputs list them in different orders."
    return Matching((matched, partner[matched]), unmatched, notice)


def _lost(unmatched: tuple[Cells, Cells]) -> list[str]:
    return [
        f"Left out, {len(ids):,} only in the {side} input: "
        f"{listed([*map(quoted, ids[:LISTED_IDS].texts())], len(ids))}."
        for side, ids in zip(SIDES, unmatched, strict=True)
        if len(ids)
    ]


def _by_index(tables: list[Table]) -> Matching:
    """Clusters against a bare list: the members must be the list's positions."""
    grouped = int(tables[1].grouped)
    members, length = tables[grouped].labeling(0), len(tables[1 - grouped])
    names = members.all_names() if len(members) == length else []
    if names and all(name.isascii() and name.isdigit() and len(name) < 10 for name in names):
        numbers = np.array(list(map(int, names)))[members.codes]
        start = int(numbers.min())
        if start in (0, 1) and np.array_equal(np.sort(numbers), np.arange(length) + start):
            order = np.argsort(numbers)
            notice = f"Members are positions in the {SIDES[1 - grouped]} list, from {start}."
            return Matching((None, order) if grouped else (order, None), notice=notice)
    raise InputError(
        f"The {SIDES[grouped]} input lists clusters of ids, but the {SIDES[1 - grouped]} input has "
        "no ids to match them with. Add an id column, or change the layout."
    )
