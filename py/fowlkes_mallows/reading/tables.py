"""Makes a table of each input, letting each settle the other's doubts."""

from collections.abc import Sequence

import numpy as np

from ..wording import counted, quoted
from .findings import Findings, about, side_switch
from .layout import guess_layout, lay_out
from .names import LONGEST_NAME
from .options import Options, SideOptions
from .rows import Rows
from .source import Source
from .spelling import is_blank, is_number
from .table import Table

LAYOUT_NOTICES = {
    "clusters": "Each row of the {} input is one cluster, and lists the ids of its members.",
    "rows": "Each row of the {} input is a list, so items run from left to right.",
    "list": "The lines of the {} input are read as one long list.",
}


class _Input:
    def __init__(self, source: Source, rows: Rows, options: SideOptions, layout: str) -> None:
        self.source, self.rows, self.options, self.layout = source, rows, options, layout
        self.table = self.with_header(options.header)
        self.guessed = self.table.top.has_header and not self.table.top.certain

    def with_header(self, header: bool | None) -> Table:
        with about(self.options.side):
            return self.source.remember(
                (self.rows, self.layout, header), lambda: lay_out(self.rows, self.layout, header)
            )

    def take_header(self) -> None:
        self.table, self.guessed = self.with_header(True), True

    def first_row(self) -> list[str]:
        table = self.table
        return [table.cells(column, slice(1)).text(0) for column in table.columns[:50]]

    def might_have_header(self) -> bool:
        """Whether row 1 is text that never comes again, above labels that do."""
        table = self.table
        if not self.undecided or len(table) < 3:
            return False
        first = self.first_row()
        if any(is_blank(text) or (is_number(text) and text != "0") for text in first):
            return False
        if max(map(len, first)) > LONGEST_NAME:
            return False
        samples = [table.labeling(column, sample=True) for column in table.columns[:50]]
        if any(np.count_nonzero(each.codes == each.codes[0]) > 1 for each in samples):
            return False
        if any(each.name_at(0) == "0" and is_number(each.name_at(1)) for each in samples):
            return False
        return any(each.distinct_share <= 0.5 for each in samples)

    def starts_with(self, headings: list[list[str]]) -> bool:
        """Whether row 1 repeats the header of the other input."""
        if not headings or not self.undecided or not len(self.table):
            return False
        return self.first_row() in headings

    def might_have_pandas_header(self) -> bool:
        numbers = [str(number) for number in range(len(self.table.columns))]
        return self.undecided and ".csv" in self.source.name.lower() and self.first_row() == numbers

    @property
    def undecided(self) -> bool:
        table = self.table
        return self.options.header is None and table.can_have_header and not table.top.has_header


def read_tables(sources: Sequence[Source], options: Options, findings: Findings) -> list[Table]:
    """One table for each source. A single source must hold both labelings."""
    alone, all_rows = len(sources) == 1, []
    needs_columns = alone or options.read_as == "clusters" or _regroup_the_same_words(sources)
    for source, side in zip(sources, options.sides, strict=False):
        with about(side.side):
            all_rows.append(source.rows(side, needs_columns, findings))
    layouts = _layouts(sources, all_rows, options)
    for rows, layout, side in zip(all_rows, layouts, options.sides, strict=False):
        if len(rows) > 1 and (rows.width > 1 or layout == "clusters") and not rows.keyed:
            findings.offer(side_switch(side.side, "layout", "has", layout))
            if layout in LAYOUT_NOTICES and (layout == "clusters" or not rows.names):
                findings.notice(LAYOUT_NOTICES[layout].format(side.side), f"{side.side}-layout")
    inputs = [
        _Input(*each) for each in zip(sources, all_rows, options.sides, layouts, strict=False)
    ]
    _settle_headers(inputs)
    for each in inputs:
        _tell_about_top(each, findings)
    return [each.table for each in inputs]


def _regroup_the_same_words(sources: Sequence[Source]) -> bool:
    """Then “a b” on a line is a cluster of two, and not one label."""
    first, second = (sorted(source.opening(2_000).split()) for source in sources)
    return first == second and len(set(first)) == len(first)


def read_flat(source: Source, side: SideOptions, findings: Findings) -> Table:
    """The table of an input that holds one side's labels and has no like to be compared with."""
    with about(side.side):
        rows = source.rows(side, False, findings)
    each = _Input(source, rows, side, side.layout or ("list" if len(rows) == 1 else "table"))
    _tell_about_top(each, findings)
    return each.table


def _layouts(sources: Sequence[Source], all_rows: list[Rows], options: Options) -> list[str]:
    layouts = []
    for index, rows in enumerate(all_rows):
        other = all_rows[1 - index] if len(all_rows) == 2 else None
        with about(options.sides[index].side):
            layouts.append(options.sides[index].layout or guess_layout(rows, other))
    if options.read_as == "clusters" and "clusters" not in layouts:
        return [side.layout or "clusters" for side in options.sides[: len(sources)]]
    for index, rows in enumerate(all_rows if "clusters" in layouts else []):
        # Beside clusters, a bare row, column or grid of the same members is clusters too.
        theirs = all_rows[1 - index].members if len(all_rows) == 2 else None
        bare = len(rows) == 1 or rows.width == 1
        if not theirs or options.sides[index].layout or layouts[index] == "clusters":
            continue
        if not (bare or (rows.width > 2 and not rows.header)) or rows.members.distinct_share < 1:
            continue
        shared = [
            theirs.find(name) is not None for name in rows.members.sample[: 5 if bare else 60]
        ]
        if all(shared) or (not bare and sum(shared) > len(shared) / 2):
            layouts[index] = "clusters"
    return layouts


def _settle_headers(inputs: list[_Input]) -> None:
    """Take a lone word in row 1 as a header where that makes the inputs agree, or is plain."""
    headings = [each.table.headings for each in inputs if each.table.top.has_header]
    doubtful = [each for each in inputs if each.might_have_header() or each.starts_with(headings)]
    lengths = [len(each.table) for each in inputs]
    for each in doubtful:
        if len(set(lengths)) > 1:
            if len(each.table) == min(lengths) + 1 or len(each.table.columns) > 1:
                each.take_header()
        elif len(doubtful) == len(inputs) and len(each.table) >= 10 and each.layout != "list":
            each.take_header()


def _tell_about_top(each: _Input, findings: Findings) -> None:
    table, side = each.table, each.options.side
    flag = f"{side}-header"
    if not table.can_have_header or not len(table):
        return
    findings.offer(side_switch(side, "header", "row 1 is", "yes" if table.top.has_header else "no"))
    if table.titles:
        findings.notice(f"{counted(table.titles, 'title row')} above the {side} table: skipped.")
    if table.total_row:
        findings.notice(f"The {side} input's last row, {quoted(table.total_row)}, is skipped.")
    if each.guessed or (table.top.has_header and len(table.columns) == 1):
        heading = next(filter(None, table.headings), "")
        findings.notice(f"Row 1 of the {side} input, {quoted(heading)}, is a header.", flag)
    elif each.might_have_pandas_header():
        findings.notice(
            f"The {side} file starts with 0, which is read as a label. "
            "It may be the header that pandas writes for an unnamed column.",
            flag,
        )
    if each.layout != "list" and len(table) >= 10 and each.might_have_header():
        first = quoted(each.first_row()[0])
        findings.notice(f"{first} in {side} row 1 comes only once. It is read as a label.", flag)
