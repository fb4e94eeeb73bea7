"""Writes CSV in which users' text stays text."""

import re
from collections.abc import Iterable, Sequence

from ... import limits, progress
from ...reading.text.spelling import is_number
from ...wording import visible

FORMULA_STARTS = tuple("=+-@＝＋－＠")
# Text with none of these needs only its quotes.
NEEDS_CARE = re.compile(r"[^\n -!#-~]|^ *[-=+@]", re.M)
MOST_ROWS = 2_000_000


def as_text(cell: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    text = visible(cell)
    return f"'{text}" if text.lstrip().startswith(FORMULA_STARTS) and not is_number(text) else text


def as_cell(text: str) -> str:
    """For pasting, where a quote at the start would be taken off, and what follows it run."""
    text = as_text(text)
    return f"'{text}" if text.startswith('"') else text


def quoted_texts(texts: Sequence[str]) -> list[str]:
    joined = "\n".join(texts)
    if texts and joined.count("\n") == len(texts) - 1 and not NEEDS_CARE.search(joined):
        return ('"' + joined.replace("\n", '"\n"') + '"').split("\n")
    return ['"' + as_text(text).replace('"', '""') + '"' for text in texts]


def spelled(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return (
        quoted_texts([value])[0] if isinstance(value, str) else "" if value is None else repr(value)
    )


def check_size(rows: int) -> None:
    limits.enforce(rows, MOST_ROWS, "rows in a download", "Make this list where the data is kept.")


def csv_of_columns(header: Sequence[str], columns: Sequence[Sequence[str]]) -> str:
    """The columns are spelled already. The mark at the start tells Excel that this is UTF-8."""
    parts = ["\ufeff" + ",".join(quoted_texts(header))]
    for part in progress.chunks(len(columns[0]), 100_000, "Writing the file"):
        parts.append(
            "\n".join(map(",".join, zip(*(column[part] for column in columns), strict=True)))
        )
    return "\n".join([*parts, ""])


def csv_of_rows(header: Sequence[str], rows: Iterable[Iterable[object]]) -> str:
    return csv_of_columns(header, [[",".join(map(spelled, row)) for row in rows]])
