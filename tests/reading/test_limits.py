import gzip
import io
import zipfile

import numpy as np
import openpyxl
import pytest

from fowlkes_mallows import InputError, compare, limits


def workbook(fill):
    book, file = openpyxl.Workbook(), io.BytesIO()
    fill(book.active)
    book.save(file)
    return file.getvalue()


def test_a_gzip_that_expands_hugely(write):
    with pytest.raises(InputError, match="limit of 300,000,000 bytes after decompression"):
        compare(write(gzip.compress(b"0\n" * 5_000_000) * 1_000))


def with_members(members):
    """A workbook with some of its parts replaced or added."""
    file = io.BytesIO()
    plain = zipfile.ZipFile(io.BytesIO(workbook(lambda sheet: sheet.append(["a", "b"]))))
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in ({n: plain.read(n) for n in plain.namelist()} | members).items():
            archive.writestr(name, content)
    return file.getvalue()


def test_an_xlsx_that_expands_hugely(write, monkeypatch):
    monkeypatch.setattr(limits, "BYTES", 100_000)
    with pytest.raises(InputError, match="after decompression"):
        compare(write(with_members({"xl/worksheets/sheet1.xml": b" " * 200_000})))


def test_an_xlsx_with_one_far_away_cell(write):
    def fill(sheet):
        sheet["A1"] = sheet["XFD1048576"] = 1

    with pytest.raises(InputError, match="cells in a sheet"):
        compare(write(workbook(fill)))


def test_an_xlsx_that_repeats_one_long_text(write):
    members = {
        "xl/sharedStrings.xml": f"<sst><si><t>{'x' * 10**6}</t></si></sst>",
        "xl/worksheets/sheet1.xml": "<sheetData>" + '<c t="s"><v>0</v></c>' * 10**4,
    }
    with pytest.raises(InputError, match="bytes of cell text"):
        compare(write(with_members(members)))


def test_an_npy_that_claims_more_than_it_holds(write):
    file = io.BytesIO()
    np.lib.format.write_array_header_1_0(
        file, {"descr": "<i8", "fortran_order": False, "shape": (10**12,)}
    )
    with pytest.raises(InputError, match="cut short"):
        compare(write(file.getvalue()))


@pytest.mark.parametrize(
    ("limit", "text", "unit"),
    [
        ("ITEMS", "a,1\n" * 101, "items"),
        ("CELLS", "a,1\n" * 51, "cells"),
        ("COLUMNS", ("a," * 101 + "\n") * 9, "columns"),
        ("TOKENS", str(["a"] * 60), "words and brackets"),
        ("JSON_VALUES", str([1] * 102), "values in JSON"),
        ("BYTES", "a" * 101, "bytes"),
    ],
)
def test_each_limit_is_named(monkeypatch, limit, text, unit):
    monkeypatch.setattr(limits, limit, 100)
    with pytest.raises(InputError, match=f"limit of 100 {unit}"):
        compare(text)
