"""Reads whole numbers of any size."""

import re
from operator import mul
from typing import NamedTuple

import numpy as np

from .. import limits
from ..codebook import Ints
from ..errors import InputError
from ..wording import quoted
from .labeling import Labeling
from .spelling import plain_integer

GROUPED = r"[0-9]{1,3}([,_' \xa0\u202f])[0-9]{3}(?:\1[0-9]{3})*"


class Weights(NamedTuple):
    """Row i stands for values[codes[i]] items."""

    values: list[int]
    codes: Ints

    @property
    def total(self) -> int:
        times = np.bincount(self.codes, minlength=len(self.values)).tolist()
        return sum(map(mul, self.values, times))


def parse_count(text: str) -> int | None:
    """A whole number from 0 up, which may have its thousands grouped."""
    if not text.isdigit():
        text = re.sub(r"\D", "", text) if re.fullmatch(GROUPED, text) else plain_integer(text)
    if not (text.isascii() and text.isdigit()):
        return None
    limits.enforce(len(text), limits.DIGITS, "digits in a count", "Check for a lost separator.")
    return int(text)


def read_weights(column: Labeling, blank: int | None = None) -> Weights:
    values = []
    for code, name in enumerate(column.all_names()):
        value = parse_count(name) if name else blank
        if value is None:
            item = column.first_item(code)
            raise InputError(
                f"{quoted(column.cells.text(item))} on {column.cells.where(item)} is not a count. "
                "Counts are whole numbers from 0 up."
            )
        values.append(value)
    # 1.000 is one item to pandas and a thousand to a German spreadsheet.
    if b"." in column.cells.data:
        for item, raw in enumerate(column.cells[:10_000].raw()):
            if re.fullmatch(rb'"?[1-9][0-9]{0,2}\.000"?', raw.strip()):
                raise InputError(
                    f"{quoted(column.cells.text(item))} on {column.cells.where(item)} could mean "
                    "units or thousands. Write counts without a point."
                )
    return Weights(values, column.codes)
