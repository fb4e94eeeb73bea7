"""Turns rows that are laid out as a table into columns."""

from functools import cached_property

import numpy as np

from ... import limits
from ...codebook import Ints
from ...errors import InputError
from ...memory import Remembering
from ...wording import counted, quoted
from ..columns import Column, Columns
from ..findings import Notice
from ..labeling import SAMPLE, Labeling
from ..rows import Rows
from ..text.cells import Cells
from ..text.spelling import is_number
from ..values import Values
from .names import is_known_name
from .stray import Stray, find_stray
from .top import Header, Top, find_top

Body = range | Ints

# How many rows are read as text to judge the ends of a table. Fewer where rows are long.
HEAD, TAIL, WIDE, WIDE_HEAD = 120, 12, 60, 10


class Grid(Remembering):
    def __init__(self, rows: Rows, form: str = "table") -> None:
        limits.enforce(rows.width, limits.COLUMNS, "columns", "Keep only the label columns.")
        limits.enforce(len(rows) - HEAD, limits.ITEMS, "items")
        self.rows, self.form = rows, form
        self.can_have_header = rows.header is None

    @cached_property
    def head(self) -> list[list[str]]:
        return self.rows.texts(0, HEAD if self.rows.width < WIDE else WIDE_HEAD)

    @cached_property
    def top(self) -> Top:
        if self.can_have_header and self.form == "list":
            # Nobody types a heading into a row of labels, unless it plainly is one.
            is_heading = self.head and is_known_name(self.head[0][0])
            return Top(0, find_top(self.head).header if is_heading else Header.NO)
        if self.can_have_header:
            return find_top(self.head)
        if self._starts_with_names():
            return Top(0, Header.SURE)
        return Top(0, Header.NO)

    def _starts_with_names(self) -> bool:
        """As in [["true", "pred"], ["a", 1], …]."""
        if self.rows.header or self.rows.keyed or self.rows.width < 2 or self.form != "table":
            return False
        is_text = isinstance(self.rows.cells, Cells) or self.rows.cells.data.dtype == object
        return is_text and find_top(self.head) == Top(0, Header.SURE)

    def body(self, header: bool) -> "_Body":
        return self.remember(("body", header), lambda: _Body(self, header))

    def columns(self, header: bool, skip_stray: bool = False) -> Columns:
        body = self.body(header)
        return self.remember((body, skip_stray), lambda: body.columns(skip_stray))


class _Body:
    """The rows that hold items."""

    def __init__(self, grid: Grid, header: bool) -> None:
        self._grid, self._rows = grid, grid.rows
        rows, head = grid.rows, grid.head
        self.notes: list[Notice] = []
        if titles := sum(map(any, head[: grid.top.row])):
            self.notes.append(
                Notice(f"{counted(titles, 'title row')} above the {{}} table: skipped.")
            )
        first = grid.top.row + header
        headings = list(rows.header or (head[grid.top.row] if header and head else []))
        width = self._width(first, headings)
        if header and len(headings) == width - 1:
            headings.insert(0, "")
        self.headings = (headings + [""] * width)[:width]
        if (
            header
            and width
            and not self.headings[0]
            and (name := _index_name(head[first : first + 1]))
        ):
            self.headings[0], first = name, first + 1
        self.items: Body = range(min(first, len(rows)), len(rows))
        self.used = [at for at in range(width) if self._is_used(at, head[first:])]
        self.margins = (0, 0)
        if grid.can_have_header and self.used:
            self._skip_blank_rows(0 if header or titles else grid.top.row)
            if header:
                self._skip_repeated_header()

    def _width(self, first: int, headings: list[str]) -> int:
        rows = self._rows
        widths = rows.widths[first:]
        if not rows.ragged or not widths.size:
            return rows.width
        sample = widths[:SAMPLE]
        usual = int(np.bincount(sample[sample > 1], minlength=2)[1:].argmax()) + 1
        width = max(usual, len(headings))
        if headings and headings[-1] and usual > len(headings) + 1:
            width = len(headings)
        long = np.flatnonzero(widths > width) + first
        for offset in range(width, rows.width):
            long = long[rows.widths[long] > offset]
            for row in long[~rows.column(offset, long).blank()][:1].tolist():
                raise InputError(
                    f"{rows.where(row).capitalize()} has {rows.widths[row]:,} cells where the "
                    f"table has {width:,}. Put quotes around labels that hold the separator, or "
                    "change how the text is split."
                )
        return width

    def _is_used(self, at: int, head: list[list[str]]) -> bool:
        if any(row[at : at + 1] not in ([], [""]) for row in head):
            return True
        return not self._rows.column(at, self.items).blank().all()

    def _skip_blank_rows(self, blanks_above: int) -> None:
        """In a single column a blank is a missing label. In a table it is too, if it has cells."""
        if len(self.used) == 1:
            cells = self._rows.column(self.used[0], self.items)
            leading, trailing = _blank_run(cells), _blank_run(cells[::-1])
            self.margins = leading + blanks_above, trailing
            self.items = self.items[leading : len(cells) - trailing]
            return
        blank = np.flatnonzero(self._rows.column(self.used[0], self.items).blank()) + self.items[0]
        for at in self.used[1:]:
            blank = blank[self._rows.column(at, blank).blank()] if blank.size else blank
        if blank.size and not self._has_ids():
            blank = blank[self._rows.widths[blank] < len(self.used)]
        if blank.size:
            self.items = np.delete(_as_array(self.items), blank - self.items[0])

    def _has_ids(self) -> bool:
        """Then a row with no id is no item."""
        samples = (Labeling(self._rows.column(at, self.items[:SAMPLE])) for at in self.used)
        return len(self.used) > 2 or any(each.distinct_share == 1 for each in samples)

    def _skip_repeated_header(self) -> None:
        """R's data.table repeats it below, and so do files that were joined end to end."""
        rows, cells, named = self._rows, self._rows.cells, list(filter(None, self.headings))
        is_plain = named and not any(map(is_number, named))
        is_telling = is_plain and (len(named) > 1 or is_known_name(named[0]))
        if not is_telling or not isinstance(cells, Cells) or self._grid.form != "table":
            return
        top = self._grid.top.row
        start, end = int(cells.before[rows.start(top)]), int(cells.after[rows.start(top + 1) - 1])
        line = cells.data[start + 1 : end + 1]
        found: list[int] = []
        while (end := cells.data.find(b"\n" + line, end)) >= 0 and len(found) < SAMPLE:
            found.append(end)
            end += len(line)
        if found:
            again = np.searchsorted(cells.before[rows.bounds[:-1]], found)
            kept = np.ones(len(rows) + 1, bool)
            kept[again] = False
            self.items = _as_array(self.items)[kept[self.items]]
            self.notes.append(
                Notice(
                    f"The {{}} header comes again on {rows.where(int(again[0]))}, "
                    "and is skipped there."
                )
            )

    @cached_property
    def _edges(self) -> list[tuple[int, list[str]]]:
        """The place in the body, and the text, of the filled rows near either end."""
        count = len(self.items)
        top = min(count, len(self._grid.head))
        places = [*range(top), *range(max(top, count - TAIL), count)]
        rows = np.array([self.items[place] for place in places], np.intp)
        columns = (self._rows.column(at, rows).texts() for at in self.used[:WIDE])
        texts = zip(places, map(list, zip(*columns, strict=True)), strict=False)
        return [(place, row) for place, row in texts if any(row)]

    @cached_property
    def stray(self) -> Stray:
        if not self._grid.can_have_header:
            return Stray()
        return find_stray([row for _, row in self._edges], len(self.items))

    def stray_text(self) -> str:
        _, row = self._edges[-1 if self.stray.last else 0]
        return quoted(" ".join(filter(None, row)))

    def columns(self, skip_stray: bool) -> Columns:
        items, notes = self.items, list(self.notes)
        if skip_stray and (self.stray.first or self.stray.last):
            first, last = self.stray.first, self.stray.last
            start = self._edges[first][0] if first else 0
            items = items[start : self._edges[-1 - last][0] + 1 if last else len(items)]
            where = " and ".join(
                f"{end} {counted(n, 'row')}" for end, n in (("first", first), ("last", last)) if n
            )
            notes.append(
                Notice(
                    f"Skipped as unlike the rest: the {{}} input's {where.replace(' 1 ', ' ')}.",
                    ("stray",),
                    private=f"({self.stray_text()})",
                )
            )

        def column(at: int, heading: str) -> Column:
            def load(rows: Ints | None) -> Values:
                return self._rows.column(at, items if rows is None else _picked(items, rows))

            return Column(heading, len(items), load, "id" if self._rows.keyed and not at else "")

        every = [column(*each) for each in enumerate(self.headings)]
        table = Columns(every, self._grid.form)
        table.drop([each for at, each in enumerate(every) if at not in set(self.used)])
        table.notes, table.margins = notes, self.margins
        return table


def _as_array(body: Body) -> Ints:
    return np.arange(body.start, body.stop) if isinstance(body, range) else body


def _picked(body: Body, rows: Ints) -> Ints:
    return rows + body.start if isinstance(body, range) else body[rows]


def _index_name(rows: list[list[str]]) -> str:
    """pandas prints the name of the index on a line of its own, below the header."""
    return (
        rows[0][0]
        if rows and len(rows[0]) > 1 and not any(rows[0][1:]) and is_known_name(rows[0][0])
        else ""
    )


def _blank_run(cells: Values) -> int:
    """How many cells at the start are blank. A quoted "" is a missing label, not a blank row."""
    size = 16
    while isinstance(cells, Cells):
        bare, quoted = cells[:size].unwrapped()
        filled = np.flatnonzero((bare.lengths > 0) | quoted)
        if filled.size or size >= len(cells):
            return int(filled[0]) if filled.size else len(cells)
        size *= 16
    return 0
