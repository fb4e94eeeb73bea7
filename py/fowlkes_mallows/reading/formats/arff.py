"""Weka's ARFF: declared attributes, then rows."""

import re

from ...errors import InputError
from ..columns import Column, Columns
from ..payloads import Text
from ..text.cells import Dialect
from ..text.splitting import split_grid

OPENING = re.compile(rb"(?i)(?:\s|%.*+)*+@relation\s")
ATTRIBUTE = re.compile(r"""(?im)^[ \t]*@attribute\s+(?:'([^'\n]*)'|"([^"\n]*)"|([^\s{]+))""")
DATA = re.compile(rb"(?im)^[ \t]*@data[ \t]*\n")
COMMENT = re.compile(rb"(?m)^[ \t]*%.*")
UNKNOWN = re.compile(rb"(?m)(?:^|(?<=[,\t])) *\? *(?=[,\t]|$)")


def claims(text: Text) -> bool:
    return OPENING.match(text.data) is not None


def read(text: Text) -> Columns:
    start = DATA.search(text.data)
    head = text.data[: start.end() if start else 0].decode()
    names = ["".join(spellings) for spellings in ATTRIBUTE.findall(head)]
    if not start or not names:
        raise InputError("This ARFF file lacks its @attribute or @data lines. Get a whole copy.")
    body = UNKNOWN.sub(b"NA", COMMENT.sub(b"", text.data[start.end() :])) + b"\n"
    if body.lstrip().startswith(b"{"):
        raise InputError("This is sparse ARFF. In Weka, apply SparseToNonSparse, and save again.")
    quote = b'"' if b'"' in body and b"'" not in body else b"'"
    dialect = Dialect(quote, code=True, first_line=text.first_line + head.count("\n"))
    rows = split_grid(body, "comma" if b"," in body else "tab", dialect)
    filled = (~rows.column(0, range(len(rows))).blank() | (rows.widths > 1)).nonzero()[0]
    for odd in filled[rows.widths[filled] < len(names)][:1].tolist():
        raise InputError(
            f"{rows.cells.where(int(rows.bounds[odd])).capitalize()} lacks some of the "
            f"{len(names):,} attributes. The ARFF file may be cut short."
        )
    return Columns([Column.of(name, rows.column(at, filled)) for at, name in enumerate(names)])
