"""Reads the sheets of an xlsx workbook, after checking that it will not expand without bound."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

from .. import limits, progress
from ..errors import InputError
from ..wording import listed, quoted
from .cells import Cells, Dialect
from .rows import Rows

REMEDY = "Save the label columns as CSV."


class Workbook:
    def __init__(self, data: bytes) -> None:
        from python_calamine import CalamineWorkbook  # slow to load, and seldom needed

        with _readable():
            _check_expansion(data)
            self._book = CalamineWorkbook.from_filelike(io.BytesIO(data))
            self.sheets: list[str] = self._book.sheet_names
        self._rows: dict[str, Rows] = {}

    @cached_property
    def first_table(self) -> str:
        """The first sheet that holds a table, rather than a few lines of notes."""
        if not self.sheets:
            raise InputError(f"This workbook has no sheets. {REMEDY}")
        for sheet in self.sheets:
            rows = self.rows(sheet)
            if len(rows) >= 12 or sum(len([*filter(None, row)]) > 1 for row in rows.head(12)) > 5:
                return sheet
        return max(self.sheets, key=lambda sheet: len(self.rows(sheet).filled.cells))

    def rows(self, sheet: str) -> Rows:
        if sheet not in self.sheets:
            names = listed([quoted(name) for name in self.sheets[:8]], len(self.sheets))
            raise InputError(f"There is no sheet {quoted(sheet)}. The sheets are {names}.")
        if sheet not in self._rows:
            progress.report("Opening the sheet", 0)
            with _readable():
                found = self._book.get_sheet_by_name(sheet, load_merged_cells=False)
                grid, top = found.to_python(), found.start[0] if found.start else 0
            width = len(grid[0]) if grid else 1
            texts = [
                str(cell).removesuffix(".0") if type(cell) is float else str(cell)
                for row in grid
                for cell in row
            ]
            cells = Cells.of(texts, Dialect(first_line=top + 1), width)
            self._rows[sheet] = Rows.regular(cells, width)
        return self._rows[sheet]


@contextmanager
def _readable() -> Iterator[None]:
    try:
        yield
    except (InputError, MemoryError, KeyboardInterrupt):
        raise
    except BaseException as error:  # a panic in calamine's Rust is not an Exception
        raise InputError(
            f"This is a damaged workbook, or a zip of other files. {REMEDY}"
        ) from error


def _check_expansion(data: bytes) -> None:
    """calamine allocates each sheet's whole rectangle, and copies a shared text to every cell."""
    from zipfile import ZipFile  # slow to load too

    archive = ZipFile(io.BytesIO(data))
    members = archive.infolist()
    if not any(member.filename.lower() == "xl/workbook.xml" for member in members):
        raise ValueError("not xlsx")
    unpacked = sum(member.file_size for member in members)
    limits.enforce(unpacked, limits.BYTES, "bytes after decompression", REMEDY)
    lengths: list[int] = []
    for member in sorted(
        members, key=lambda member: "sharedstrings" not in member.filename.lower()
    ):
        progress.report("Checking the workbook", 0)
        with archive.open(member) as stream:
            xml = stream.read(member.file_size + 1)
        if "sharedstrings" in member.filename.lower():
            lengths += map(len, re.split(rb"<(?:\w+:)?si[ >/]", xml)[1:])
        elif b"sheetData" in xml:
            _check_sheet(xml, lengths)


def _check_sheet(xml: bytes, shared_lengths: list[int]) -> None:
    width = 1
    for letters in set(re.findall(rb"""r\s*=\s*["']([A-Za-z]+)\d""", xml)):
        number = sum(26**place * (byte & 31) for place, byte in enumerate(letters[::-1][:4]))
        width = max(width, number)
    # Only rows with as many digits as the last allowed one can be past it.
    digits = len(str(limits.WORKBOOK_CELLS // width))
    far = re.findall(rb"""r\s*=\s*["'][A-Za-z]*+(\d{%d,18})""" % digits, xml)
    height = max(map(int, far), default=1)
    limits.enforce(width * height, limits.WORKBOOK_CELLS, "cells in a sheet", REMEDY)
    if max(shared_lengths, default=0) * xml.count(b"v>") // 2 > 2 * limits.BYTES:
        used = map(int, re.findall(rb"""["']s["'][^>]*>\s*<(?:\w+:)?v[^>]*>\s*(\d{1,9})""", xml))
        copied = sum(shared_lengths[index] for index in used if index < len(shared_lengths))
        limits.enforce(copied, 2 * limits.BYTES, "bytes of cell text", REMEDY)
