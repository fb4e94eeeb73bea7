"""Reads a column of whole numbers of any size."""

import re

import numpy as np

from ..errors import InputError
from ..scoring.table import Counts, summable
from ..wording import quoted
from .labeling import Labeling
from .text.cells import Cells
from .text.spelling import parse_count

# 1.000 is one item to pandas and a thousand to a German spreadsheet.
UNITS_OR_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}\.000")
LOOKED_AT = 10_000


def check_point(text: str, where: str) -> None:
    if UNITS_OR_THOUSANDS.fullmatch(text):
        raise InputError(
            f"{quoted(text)} {where} could mean units or thousands. Write counts without a point."
        )


def read_counts(column: Labeling, blank_is_zero: bool = False) -> Counts:
    cells, numbers = column.values, column.integers
    if isinstance(cells, Cells) and b".000" in cells.data:
        for item, text in enumerate(cells[:LOOKED_AT].texts()):
            if text.endswith(".000"):
                check_point(text, f"on {cells.where(item)}")
    if numbers is not None and numbers.min() >= 0 and (blank_is_zero or column.missing is None):
        return summable(numbers, column.codes)
    values = []
    for code, name in enumerate(column.all_names()):
        value = 0 if blank_is_zero and not name else parse_count(name)
        if value is None:
            raise InputError(
                f"{quoted(cells.text(column.first_item(code)))} on {column.where(code)} is not a "
                "count. Counts are whole numbers from 0 up."
            )
        values.append(value)
    return summable(np.array(values, object), column.codes)
