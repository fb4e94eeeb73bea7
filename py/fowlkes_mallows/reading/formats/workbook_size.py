"""Checks that a zipped workbook will not expand without bound, before calamine opens it.

calamine allocates the whole rectangle of a sheet's values, and copies a shared text to each cell.
"""

import io
import re
from collections.abc import Iterator
from typing import Any

from ... import limits, progress

REMEDY = "Save the label columns as CSV."
Merge = tuple[tuple[int, int], tuple[int, int]]

# The address of an xlsx cell that has content. One that is only formatted closes at once.
FILLED_CELL = re.compile(
    rb"""<(?:\w+:)?c\s[^>]*?\br\s*=\s*["']([A-Za-z]+)(\d{1,18})[^>]*(?<!/)>(?!\s*</)"""
)
SHARED_TEXT = re.compile(rb"<(?:\w+:)?si[ >/]")
SHARED_USE = re.compile(rb"""["']s["'][^>]*>\s*<(?:\w+:)?v[^>]*>\s*(\d{1,9})""")
ODS_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


class Package:
    def __init__(self, data: bytes) -> None:
        from zipfile import ZipFile  # slow to load

        self._archive = ZipFile(io.BytesIO(data))
        self._members = {member.filename.lower(): member for member in self._archive.infolist()}
        self._merges: dict[str, list[Merge]] = {}
        self._shared_lengths: list[int] = []
        self.is_ods = "content.xml" in self._members
        if self.is_ods:
            self._check_ods()  # calamine reads every sheet of these as it opens them
            return
        for name in ("xl/workbook.xml", "xl/styles.xml", "xl/_rels/workbook.xml.rels"):
            self._member(name)
        self._shared_lengths += map(
            len, SHARED_TEXT.split(self._member("xl/sharedstrings.xml"))[1:]
        )

    def _member(self, name: str) -> bytes:
        if name not in self._members:
            return b""
        progress.report("Checking the workbook", 0)
        size = self._members[name].file_size
        limits.enforce(size, limits.BYTES, "bytes after decompression", REMEDY)
        with self._archive.open(self._members[name]) as stream:
            return stream.read(size + 1)

    def _elements(self, name: str) -> Iterator[Any]:
        from xml.etree.ElementTree import iterparse

        return (element for _, element in iterparse(io.BytesIO(self._member(name))))

    def merges(self, sheet: str) -> list[Merge]:
        """Those of an ods sheet, which calamine does not report."""
        return self._merges.get(sheet, [])

    def check_sheet(self, sheet: str) -> None:
        if self.is_ods:
            return
        entry = next(
            e
            for e in self._elements("xl/workbook.xml")
            if e.tag.endswith("sheet") and e.get("name") == sheet
        )
        link = next(value for key, value in entry.items() if key.endswith("}id"))
        links = self._elements("xl/_rels/workbook.xml.rels")
        target = next(each.get("Target") for each in links if each.get("Id") == link)
        xml = self._member("xl/" + target.lower().lstrip("/").removeprefix("xl/"))
        addresses = FILLED_CELL.findall(xml)
        columns = {letters.upper() for letters, _ in addresses}
        width = max(map(_column_number, columns), default=1)
        height = max((int(row) for _, row in addresses), default=1)
        limits.enforce(width * height, limits.WORKBOOK_CELLS, "cells in a sheet", REMEDY)
        lengths = self._shared_lengths
        if max(lengths, default=0) * xml.count(b"v>") // 2 > 2 * limits.BYTES:
            copied = sum(
                lengths[at] for at in map(int, SHARED_USE.findall(xml)) if at < len(lengths)
            )
            limits.enforce(copied, 2 * limits.BYTES, "bytes of cell text", REMEDY)

    def _check_ods(self) -> None:
        row = width = copied = 0
        merges: list[Merge] = []
        for element in self._elements("content.xml"):
            if element.tag == f"{ODS_TABLE}table":
                self._merges[element.get(f"{ODS_TABLE}name")] = merges
                row, width, merges = 0, 0, []
            elif element.tag == f"{ODS_TABLE}table-row":
                column, rows = 0, _ods_count(element, "rows-repeated")
                for cell in element:
                    if (down := _ods_count(cell, "rows-spanned")) > 1:
                        merges.append(((row, column), (row + down - 1, column)))
                    times = _ods_count(cell, "columns-repeated")
                    column += times
                    if len(cell) or any(key.endswith("value-type") for key in cell.keys()):  # noqa: SIM118
                        width = max(width, column)
                        copied += rows * times * sum(map(len, cell.itertext()))
                        cells = width * (row + rows)
                        limits.enforce(cells, limits.WORKBOOK_CELLS, "cells in a sheet", REMEDY)
                        limits.enforce(copied, 2 * limits.BYTES, "bytes of cell text", REMEDY)
                row += rows
                element.clear()


def _ods_count(element: Any, what: str) -> int:
    return int(element.get(f"{ODS_TABLE}number-{what}", 1))


def _column_number(letters: bytes) -> int:
    return int(sum(26**place * (byte & 31) for place, byte in enumerate(letters[::-1][:4])))
