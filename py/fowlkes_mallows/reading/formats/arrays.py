"""NumPy arrays and what converts to one: tensors, matrices and sparse matrices."""

import math

import numpy as np

from ... import limits
from ...errors import InputError
from ..columns import Column, Columns
from ..payloads import Held
from ..rows import Rows
from ..values import from_numpy


def claims(held: Held) -> bool:
    return hasattr(held.value, "__array__") or hasattr(held.value, "toarray")


def read(held: Held) -> Rows | Columns | Held:
    given = held.value
    if hasattr(given, "toarray"):
        limits.enforce(math.prod(given.shape), limits.TOKENS, "array elements")
        given = given.toarray()
    array = given if hasattr(given, "mask") else np.asarray(given)
    if array.ndim == 1 and array.dtype.names:
        return Columns([Column.of(name, from_numpy(array[name])) for name in array.dtype.names])
    if array.ndim not in (1, 2):
        raise InputError(
            f"An array of shape {array.shape} cannot hold labels. "
            "Give one label for each item, in one dimension, as x.ravel() does."
        )
    if array.dtype == object and not hasattr(array, "mask"):
        return Held(array.tolist())
    limits.enforce(array.size, limits.TOKENS, "array elements")
    return Rows.regular(from_numpy(array.ravel()), math.prod(array.shape[1:]), header=())
