"""Our own table.csv. Its labels were cleaned before they were written, so all are what they say."""

from ...errors import InputError
from ..columns import Column, Columns
from ..payloads import Text
from ..text.cells import Dialect
from ..text.splitting import split_grid

HEADER = b'"reference","predicted","count"\n'


def claims(text: Text) -> bool:
    # R writes the same header, and an unquoted NA where we never do.
    return text.data.startswith(HEADER) and b"NA," not in text.data


def read(text: Text) -> Columns:
    data = text.data.rstrip() + b"\n"
    rows = split_grid(data, "comma", Dialect(b'"', markers=False, first_line=text.first_line))
    for odd in (rows.widths != 3).nonzero()[0][:1].tolist():
        raise InputError(f"{rows.where(odd).capitalize()} lacks its three cells. Export it again.")
    reference, predicted, count = (rows.column(at, range(1, len(rows))) for at in range(3))
    return Columns(
        [
            Column.of("reference", reference, "label"),
            Column.of("predicted", predicted, "label"),
            Column.of("count", count, "count"),
        ]
    )
