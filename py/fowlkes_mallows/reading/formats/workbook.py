"""A spreadsheet: xlsx, xls or ods."""

import io
from contextlib import AbstractContextManager

from ... import limits, progress
from ...errors import InputError
from ...wording import listed, quoted, shown
from ..payloads import File, Request, unless_damaged
from ..questions import MOST_READINGS, Doubt, Rival
from ..rows import Rows
from ..text.cells import Cells, Dialect
from .workbook_size import REMEDY, Package

OLD_OFFICE = b"\xd0\xcf\x11\xe0"
# The first member of the zip, as the usual programs write it.
FIRST_MEMBERS = (b"[Content_Types]", b"mimetype", b"xl/", b"_rels/", b"docProps/", b"META-INF/")
# Fewer rows than this are more likely notes than a table.
TABLE_ROWS = 6


def claims(file: File) -> bool:
    is_zip = file.head.startswith(b"PK\3\4")
    named = file.name.lower().endswith((".xlsx", ".xlsm", ".ods"))
    return file.head.startswith(OLD_OFFICE) or (
        is_zip and (named or file.head[30:].startswith(FIRST_MEMBERS))
    )


def _readable() -> AbstractContextManager[None]:
    return unless_damaged("workbook", f"Or it has a password, or is no workbook. {REMEDY}")


def read(file: File, request: Request) -> Rows:
    book = file.remember("book", lambda: _Workbook(file.read()))
    scope, findings = request.scope, request.findings
    sheet = request.options.given("sheet", scope)
    if len(book.sheets) == 1:
        return book.rows(sheet or book.sheets[0])
    choices = {
        name: shown(name) + (" (hidden)" if name not in book.visible else "")
        for name in book.sheets
    }
    if sheet is None:
        sheet, *others = book.tables()
        if others:
            rivals = [
                Rival(f"The {scope} sheet is {quoted(name)}.", {f"{scope}-sheet": name})
                for name in (sheet, *others)
            ]
            raise Doubt("Which sheet holds the labels?", rivals)
    flag = findings.offer("sheet", sheet, scope, choices)
    findings.notice(f"The {scope} workbook's sheet {quoted(sheet)} is used.", flag)
    return book.rows(sheet)


class _Workbook:
    def __init__(self, data: bytes) -> None:
        from python_calamine import CalamineWorkbook, SheetVisibleEnum  # slow to load

        with _readable():
            self._package = None if data.startswith(OLD_OFFICE) else Package(data)
            self._book = CalamineWorkbook.from_filelike(io.BytesIO(data))
            about = self._book.sheets_metadata
        self.sheets = [each.name for each in about]
        self.visible = [each.name for each in about if each.visible == SheetVisibleEnum.Visible]
        if not self.sheets:
            raise InputError(f"This workbook has no sheets. {REMEDY}")
        self._rows: dict[str, Rows] = {}

    def tables(self) -> list[str]:
        """The visible sheets that hold a table, or failing that the fullest."""
        sizes: dict[str, int] = {}
        for sheet in self.visible:
            try:
                rows = self.rows(sheet)
            except InputError:
                sizes[sheet] = 0  # it is refused by name if it turns out to be the only one
                continue
            sizes[sheet] = len(rows.filled) if rows.width > 1 else len(rows.filled) // 2
            if sum(size >= TABLE_ROWS for size in sizes.values()) == MOST_READINGS:
                break
        tables = [sheet for sheet, size in sizes.items() if size >= TABLE_ROWS]
        refused = [sheet for sheet in sizes if sheet not in self._rows]
        return tables or refused[:1] or [max(sizes, key=sizes.__getitem__, default=self.sheets[0])]

    def rows(self, sheet: str) -> Rows:
        if sheet not in self.sheets:
            names = listed([quoted(name) for name in self.sheets[:8]], len(self.sheets))
            raise InputError(f"There is no sheet {quoted(sheet)}. The sheets are {names}.")
        if sheet not in self._rows:
            progress.report("Opening the sheet", 0)
            with _readable():
                if self._package:
                    self._package.check_sheet(sheet)
                self._rows[sheet] = self._read(sheet)
        return self._rows[sheet]

    def _read(self, sheet: str) -> Rows:
        is_ods = self._package is not None and self._package.is_ods
        found = self._book.get_sheet_by_name(sheet, load_merged_cells=not is_ods)
        (top, left), (bottom, right) = found.start or (0, 0), found.end or (0, 0)
        cells = (bottom - top + 1) * (right - left + 1)
        limits.enforce(cells, limits.WORKBOOK_CELLS, "cells in a sheet", REMEDY)
        grid = found.to_python()
        merges = (
            self._package.merges(sheet) if self._package and is_ods else found.merged_cell_ranges
        )
        for (first, column), (last, _) in merges:
            # A label that is merged down its rows belongs to each. A title is merged across.
            if top <= first <= bottom and left <= column <= right:
                for row in grid[first - top : last - top + 1]:
                    row[column - left] = grid[first - top][column - left]
        width = len(grid[0]) if grid else 1
        texts = [
            str(cell).removesuffix(".0") if type(cell) is float else str(cell)
            for row in grid
            for cell in row
        ]
        return Rows.regular(Cells.of(texts, Dialect(first_line=top + 1), width), width)
