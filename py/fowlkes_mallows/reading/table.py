"""Rows as a table of named columns, each read only when it is asked for."""

from collections.abc import Sequence

import numpy as np

from .. import limits
from ..codebook import Ints
from ..errors import InputError
from ..wording import counted, listed, quoted
from .cells import Cells
from .header import HEAD, Top, find_top
from .labeling import SAMPLE, Labeling
from .names import TOTAL_NAMES
from .rows import Rows


class Table:
    def __init__(self, rows: Rows, header: bool | None, drop_total: bool = True) -> None:
        """`header` overrules what the first row looks like."""
        limits.enforce(rows.width, limits.COLUMNS, "columns", "Keep only the label columns.")
        limits.enforce(len(rows) - HEAD, limits.ITEMS, "items")
        self.rows, self.keyed = rows, rows.keyed
        # Whether the rows were clusters' members, listed with the cluster of each.
        self.grouped = False
        self.can_have_header = rows.header is None
        head = rows.head(HEAD if rows.width < 200 else 8)
        self.top = find_top(head) if self.can_have_header else Top(0, False)
        if header is not None and self.can_have_header:
            self.top = Top(self.top.row, header)
        self.titles = sum(any(row) for row in head[: self.top.row])
        first = self.top.row + self.top.has_header
        titles = list(rows.header or (head[self.top.row] if self.top.has_header and head else []))
        self.width = self._body_width(first, titles)
        if self.top.has_header and len(titles) == self.width - 1:
            titles.insert(0, "")
        self.headings = (titles + [""] * self.width)[: self.width]
        self.names = _distinct_names(self.headings)
        self._labelings: dict[tuple[int, bool], Labeling] = {}
        self._body: range | Ints = range(min(first, len(rows)), len(rows))
        self.columns = [at for at in range(self.width) if self._is_used(at, head[first:])]
        # Blank rows before and after a single column, which may be missing labels.
        self.margins = (0, 0)
        self.total_row: str | None = None
        self._skip_blank_rows()
        if drop_total and len(self.columns) > 1:
            self._skip_total_row()
        limits.enforce(len(self), limits.ITEMS, "items")

    def __len__(self) -> int:
        return len(self._body)

    def _body_width(self, first: int, titles: Sequence[str]) -> int:
        widths = self.rows.widths[first:]
        if not self.rows.ragged or not widths.size:
            return self.rows.width
        sample = widths[:SAMPLE]
        usual = int(np.bincount(sample[sample > 1], minlength=2)[1:].argmax()) + 1
        width = max(usual, len(titles))
        if titles and titles[-1] and usual > len(titles) + 1:
            width = len(titles)
        long = np.flatnonzero(widths > width) + first
        for offset in range(width, self.rows.width):
            long = long[self.rows.widths[long] > offset]
            extra = self.rows.cells[self.rows.bounds[long] + offset].unwrapped()[0]
            for row in long[extra.lengths > 0][:1].tolist():
                raise InputError(
                    f"{self.rows.where(row).capitalize()} has {self.rows.widths[row]:,} cells "
                    f"where the table has {width:,}. Put quotes around labels that hold the "
                    "separator, or change how the text is split."
                )
        return width

    def _is_used(self, column: int, head: list[list[str]]) -> bool:
        if any(row[column : column + 1] not in ([], [""]) for row in head):
            return True
        return bool(self.cells(column).unwrapped()[0].lengths.any())

    def _skip_blank_rows(self) -> None:
        """In a single column an inner blank is a missing label. In a table it is no row at all."""
        if not self.can_have_header:
            return
        if not self.columns:
            self._body = range(0)
        elif len(self.columns) == 1:
            cells = self.cells(self.columns[0])
            leading, trailing = _blank_run(cells), _blank_run(cells[::-1])
            self.margins = leading + (0 if self.top.has_header else self.top.row), trailing
            self._body = self._body[leading : len(cells) - trailing]
        else:
            blank = np.flatnonzero(self.cells(self.columns[0]).lengths <= 40)
            for column in self.columns:
                if blank.size:
                    blank = blank[_blanks(self.cells(column)[blank])]
            if blank.size:
                self._body = np.delete(np.arange(self._body[0], self._body[-1] + 1), blank)

    def _skip_total_row(self) -> None:
        if len(self) > 2:
            cells = self.cells(self.columns[0], slice(-SAMPLE, None))
            last = cells.text(len(cells) - 1)
            if last.casefold() in TOTAL_NAMES - {"all"} and cells.texts().count(last) == 1:
                self.total_row, self._body = last, self._body[:-1]
            elif self.top.has_header and all(
                self.cells(at, slice(-1, None)).text(0) == self.headings[at]
                for at in self.columns[:50]
            ):
                # R's data.table repeats its header below.
                self.total_row, self._body = self.headings[self.columns[-1]], self._body[:-1]

    def cells(self, column: int, part: slice = slice(None)) -> Cells:
        body, rows = self._body[part], self.rows
        if isinstance(body, range):
            if not rows.ragged:
                return rows.cells[body.start * rows.width + column : body.stop * rows.width][
                    :: max(rows.width, 1)
                ]
            body = np.arange(body.start, body.stop)
        present = rows.widths[body] > column
        return rows.cells.or_blank(rows.bounds[body] + column * present, present)

    def labeling(self, column: int, sample: bool = False) -> Labeling:
        """A column's labels, or with `sample` those of the first rows."""
        key = column, sample and len(self) > SAMPLE
        if key not in self._labelings:
            self._labelings[key] = Labeling(self.cells(column, slice(SAMPLE if sample else None)))
        return self._labelings[key]

    def row_number(self, item: int) -> int:
        return int(self._body[item])

    def column_named(self, name: str) -> int:
        """By name, in any letter case, or else by number."""
        numbers = [str(at + 1) for at in range(self.width)]
        folded = [each.casefold() for each in self.names]
        wanted = name.strip().casefold()
        for names, key in ((self.names, name), (folded, wanted), (numbers, wanted)):
            if key in names:
                return names.index(key)
        names = [quoted(self.names[at]) for at in self.columns]
        raise InputError(
            f"There is no column {quoted(name)}. The input has "
            f"{counted(len(names), 'column')}: {listed(names[:12], len(names))}."
        )


def _distinct_names(headings: list[str]) -> list[str]:
    names: dict[str, None] = {}
    for number, heading in enumerate(headings, start=1):
        name = heading or f"column {number}"
        while name in names:
            name = f"{name} (column {number})"
        names[name] = None
    return list(names)


def _blanks(cells: Cells) -> Ints:
    """Which cells are empty. Only those that start with a space or a quote are unwrapped."""
    maybe = np.flatnonzero((cells.lengths == 0) | (cells.first_bytes() <= ord('"')))
    blank: Ints = maybe[cells[maybe].unwrapped()[0].lengths == 0]
    return blank


def _blank_run(cells: Cells) -> int:
    """How many cells at the start are blank. A quoted "" is a missing label, not a blank row."""
    size = 16
    while True:
        bare, quoted = cells[:size].unwrapped()
        filled = np.flatnonzero((bare.lengths > 0) | quoted)
        if filled.size or size >= len(cells):
            return int(filled[0]) if filled.size else len(cells)
        size *= 16
