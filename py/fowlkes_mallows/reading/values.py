"""The values of a column: cells of text, or an array that keeps its type."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..codebook import Ints, Mask
from ..errors import InputError
from .text.cells import BARE, Cells

# How Python, NumPy and pandas print their own missing values.
NOTHING = ("None", "nan", "<NA>", "NaT", "--")


class Array:
    """Typed values. With a `dictionary`, `data` holds positions in it."""

    has_lines = False

    def __init__(
        self, data: NDArray[Any], missing: Mask | None = None, dictionary: "Values | None" = None
    ) -> None:
        self.data, self.missing, self.dictionary = data, missing, dictionary

    @classmethod
    def coded(cls, codes: Ints, dictionary: "Values") -> "Array":
        """A negative code is a missing value."""
        if not len(dictionary):
            return cls(codes, np.ones(len(codes), bool))
        missing = codes < 0
        return cls(np.maximum(codes, 0), missing if missing.any() else None, dictionary)

    def __len__(self) -> int:
        return len(self.data)

    def __getitem__(self, which: slice | Ints) -> "Array":
        missing = None if self.missing is None else self.missing[which]
        return Array(self.data[which], missing, self.dictionary)

    def or_blank(self, which: Ints, present: Mask) -> "Array":
        chosen = self[np.minimum(which, len(self) - 1)]
        missing = ~present if chosen.missing is None else chosen.missing | ~present
        return Array(chosen.data, missing, self.dictionary)

    def blank(self) -> Mask:
        """Only text leaves gaps for the eye. A missing value is a value."""
        return np.zeros(len(self), bool)

    def texts(self) -> list[str]:
        if self.dictionary is not None:
            texts = self.dictionary[self.data].texts()
        else:
            # As a Python float, a float32's 0.1 would be 0.10000000149011612.
            as_is = self.data.dtype.kind in "mM" or self.data.dtype == np.float32
            texts = list(map(text_of, self.data if as_is else self.data.tolist()))
        for at in np.flatnonzero(self.missing).tolist() if self.missing is not None else ():
            texts[at] = ""
        return texts

    def text(self, index: int) -> str:
        return self[index : index + 1].texts()[0]

    def where(self, index: int) -> str:
        return f"item {index + 1:,}"


Values: TypeAlias = Cells | Array


def text_of(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bytes):
        return value.decode(errors="backslashreplace")
    if isinstance(value, tuple):
        return str(tuple(each.item() if isinstance(each, np.generic) else each for each in value))
    text = str(value)
    return "" if text in NOTHING else text


def from_list(items: Sequence[Any]) -> Values:
    """Python objects in the form that is quickest to number."""
    types = set(map(type, items))
    if types == {str}:
        return Cells.of(items, BARE)
    if types == {int}:
        with suppress(OverflowError):
            return Array(np.fromiter(items, np.int64, len(items)))
    if types == {float}:
        return Array(np.fromiter(items, np.float64, len(items)))
    if any(each.__hash__ is None for each in types):
        items = [item if item.__hash__ else str(item) for item in items]
    return Array(np.fromiter(items, object, len(items)))


def from_numpy(array: NDArray[Any]) -> Values:
    """A 1-D array, which may be masked."""
    mask = getattr(array, "mask", None)
    missing = np.broadcast_to(mask, array.shape) if mask is not None and mask.any() else None
    array = np.asarray(array)
    if array.dtype.kind in "Vc":
        raise InputError(f"An array of type {array.dtype.name} cannot hold labels.")
    if array.dtype.kind == "U" and array.size and array.itemsize:
        characters = np.ascontiguousarray(array).view(f"{array.dtype.byteorder}u4")
        if characters.max() > sys.maxunicode:
            raise InputError("This array holds text that is not valid Unicode. Save it again.")
    if array.dtype.kind == "f" and array.itemsize > 8:
        array = np.array(list(map(text_of, array)), object)  # float64 would lose digits
    if array.dtype.kind in "OT" and missing is None:
        return from_list(array.tolist())
    return Array(array.astype(object) if array.dtype.kind == "T" else array, missing)
