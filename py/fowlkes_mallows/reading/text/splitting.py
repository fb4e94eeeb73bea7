"""Splits a grid on its separator, in bulk, respecting quotes."""

import re

import numpy as np

from ... import limits, progress
from ...codebook import Ints
from ..rows import Rows
from .cells import Cells, Dialect, byte_set
from .quoting import BLOCK, inside, matched_stretches, paired_quotes

SEPARATORS = {
    "line": b"\n",
    "tab": b"\t",
    "semicolon": b";",
    "pipe": b"|",
    "comma": b",",
    "colon": b":",
}
NEWLINE = ord("\n")


def split_grid(data: bytes, separator: str, dialect: Dialect) -> Rows:
    """`data` ends in a line break. With "space", a run of spaces is one separator."""
    mark = SEPARATORS.get(separator, b" ")
    edges = _edges(data, mark, _quoted_fields(data, mark, dialect.quotes))
    cells = Cells(data, edges[:-1], edges[1:], dialect)
    if separator == "line":
        return Rows.regular(cells, 1)
    row_ends = [
        np.flatnonzero(cells.octets[cells.after[part]] == NEWLINE) + (part.start + 1)
        for part in progress.chunks(len(cells), BLOCK, "Finding rows")
    ]
    rows = Rows(cells, np.concatenate([[0], *row_ends], dtype=np.int32))
    return rows.filled if separator == "space" else rows


def _edges(data: bytes, mark: bytes, quoted: Ints | None) -> Ints:
    """The position of every separator and line break, after a first edge at -1."""
    octets = np.frombuffer(data, np.uint8)
    # Grown in place, because joining pieces would need the memory twice.
    edges = np.empty(1024, np.int32)
    edges[0], size = -1, 1
    for part in progress.chunks(len(data), BLOCK, "Splitting the text"):
        hits = octets[part] == NEWLINE
        if mark != b"\n":
            hits |= octets[part] == mark[0]
        if quoted is not None:
            hits &= ~inside(quoted, part)
        found = np.flatnonzero(hits)
        end = size + len(found)
        limits.enforce(end - 1, limits.CELLS, "cells", "Keep only the label columns.")
        if end > len(edges):
            expected = min(end * len(data) // part.stop, limits.CELLS)
            edges.resize(expected + expected // 32 + 1024, refcheck=False)
        np.add(found, part.start, out=edges[size:end], casting="unsafe")
        size = end
    return edges[:size]


def _quoted_fields(data: bytes, mark: bytes, quote: bytes) -> Ints | None:
    if quote not in data:
        return None
    edges = paired_quotes(data, quote)
    if edges is not None:
        octets, borders = np.frombuffer(data, np.uint8), byte_set(b"\n" + mark + quote)
        if borders[octets[edges[::2] - 1]].all() and borders[octets[edges[1::2]]].all():
            return edges
    # A quote counts only where it wraps a whole field: 5" disk is a label like any other.
    border = b"\\n" + re.escape(mark)
    padding = b"" if mark == b" " else b" *+"
    field = rb'(?<![^%b])%b"(?:[^"\\]++|""|\\"(?![%b])|\\)*+"%b(?=[%b])'
    pattern = field % (border, padding, border, padding, border)
    return matched_stretches(data, re.compile(pattern.replace(b'"', quote)))
