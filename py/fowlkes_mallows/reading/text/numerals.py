"""Reads cells as numbers, in bulk."""

import numpy as np
from numpy.typing import NDArray

from .cells import Cells

# Any number of this many digits fits 64 bits.
MOST_DIGITS = 18


def integers(cells: Cells) -> NDArray[np.int64] | None:
    """Each cell's number, and 0 for an empty one. None unless all are plain, as 12 and -3 are."""
    if len(cells) > 100 and integers(cells[:100]) is None:
        return None
    if not cells.data:
        return np.zeros(len(cells), np.int64)
    negative = (cells.first_bytes() == ord("-")) & (cells.lengths > 1)
    digits = cells.lengths - negative
    longest = int(digits.max(initial=0))
    leading = cells.octets.take(cells.before + 1 + negative, mode="clip")
    if longest > MOST_DIGITS or ((leading == ord("0")) & (digits + negative > 1)).any():
        return None
    numbers = np.zeros(len(cells), np.int64)
    for place in range(longest, 0, -1):
        digit = cells.octets.take(cells.after - place, mode="clip") - np.uint8(ord("0"))
        digit *= digits >= place
        if digit.max() > 9:
            return None
        numbers *= 10
        numbers += digit
    return np.negative(numbers, out=numbers, where=negative)


def floats(cells: Cells) -> NDArray[np.float64]:
    """Each cell's number, and NaN for one that holds none."""
    return np.fromiter(map(_float, cells.raw()), np.float64, len(cells))


def _float(raw: bytes) -> float:
    try:
        return float(raw.replace(b",", b"."))
    except ValueError:
        return np.nan
