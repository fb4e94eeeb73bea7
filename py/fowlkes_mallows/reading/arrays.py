"""Rows from values that are already in memory: arrays, sequences, mappings and npy files."""

import io
import math
import sys
from collections.abc import Mapping, Set
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import limits
from ..codebook import factorize
from ..errors import InputError
from .cells import Cells, Dialect
from .names import is_id_name
from .rows import Rows

IN_MEMORY = Dialect(markers=False, first_line=None)
NESTED = (list, tuple, Set, np.ndarray, range)


def read_npy(data: bytes) -> Rows:
    try:
        shape, dtype = _npy_header(io.BytesIO(data))
        if not dtype.hasobject:
            # The header is checked first, because NumPy allocates whatever it claims.
            if math.prod(shape) * max(dtype.itemsize, 1) > len(data):
                raise ValueError("the data is shorter than its header says")
            array = np.load(io.BytesIO(data), allow_pickle=False)
    except Exception as error:  # the header is Python source, and fails in as many ways
        raise InputError("This npy file is damaged or cut short. Save it again.") from error
    if dtype.hasobject:
        raise InputError(
            "This npy file holds a pickled object array, and loading a pickle would run code from "
            "the file. Save it with np.save(path, labels.astype(str))."
        )
    return read_values(array)


def _npy_header(stream: io.BytesIO) -> tuple[tuple[int, ...], np.dtype[Any]]:
    npy = np.lib.format
    old = npy.read_magic(stream) == (1, 0)
    shape, _, dtype = (npy.read_array_header_1_0 if old else npy.read_array_header_2_0)(stream)
    return shape, dtype


def read_indexed(values: Any) -> Rows:
    """A pandas Series or data frame, with its index as the first column."""
    rows, ids = read_values(values), _cells(np.asarray(values.index))
    if rows.ragged or len(rows.cells) != values.size:
        return rows  # a Series of lists, which are clusters
    places = np.arange(len(rows.cells)).reshape(len(ids), rows.width)
    order = np.column_stack([np.arange(len(ids)), places + len(ids)]).ravel()
    header = [_text(values.index.name), *(rows.header or ["label"])]
    # A column of ids outranks the index.
    keyed = rows.width == 1 or not any(map(is_id_name, header[1:]))
    return Rows.regular((ids + rows.cells)[order], rows.width + 1, header, keyed)


def read_values(values: Any) -> Rows:
    if hasattr(values, "toarray"):
        limits.enforce(math.prod(values.shape), limits.TOKENS, "array elements")
        values = values.toarray()
    if isinstance(values, Mapping):
        if any(isinstance(value, NESTED) for value in values.values()):
            return _nested(list(values.values()), _cells(_objects(values)))
        items = _objects([part for item in values.items() for part in item])
        return Rows.regular(_cells(items), 2, ("id", "label"), keyed=True)
    array = np.asarray(values) if hasattr(values, "__array__") else _objects(list(values))
    if array.ndim == 1 and array.size and isinstance(array[0], NESTED):
        return _nested(array.tolist(), None)
    if array.ndim not in (1, 2) or array.dtype.kind in "Vc":
        raise InputError(
            f"An array of shape {array.shape} and type {array.dtype.name} cannot hold labels. "
            "Give one label for each item, in one dimension."
        )
    limits.enforce(array.size, limits.TOKENS, "array elements")
    header = [str(name) for name in getattr(values, "columns", ())]
    return Rows.regular(_cells(array.ravel()), math.prod(array.shape[1:]), header)


def _objects(values: Any) -> NDArray[Any]:
    return np.fromiter(values, object, len(values))


def _nested(groups: list[Any], names: Cells | None) -> Rows:
    if not all(isinstance(group, NESTED) for group in groups):
        raise InputError("This mixes lists with single labels. Give one kind or the other.")
    cells = _cells(_objects([member for group in groups for member in group]))
    bounds = np.cumsum([0, *map(len, groups)])
    return Rows(cells, bounds, header=(), names=names, sets=isinstance(groups[0], Set))


def _cells(array: NDArray[Any]) -> Cells:
    try:
        codes, origins = factorize(array)
    except TypeError as error:
        raise InputError(f"A label cannot be compared with others: {error}.") from None
    distinct = array[origins]
    if distinct.dtype.kind == "U" and distinct.size:
        characters = distinct.view(f"{distinct.dtype.byteorder}u4")
        if characters.max() > sys.maxunicode:
            raise InputError("This array holds text that is not valid Unicode. Save it again.")
    return Cells.of(list(map(_text, distinct.tolist())), IN_MEMORY)[codes]


def _text(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bytes):
        return value.decode(errors="backslashreplace")
    text = str(value)
    return "" if text in ("None", "nan", "<NA>", "NaT") else text
