"""pandas' data frames, Series and arrays. pandas itself is never imported."""

from functools import partial
from typing import Any

import numpy as np

from ...codebook import Ints
from ..columns import Column, Columns
from ..payloads import Held, Request
from ..planning.names import CLEAR, role
from ..values import Array, Values, from_list, from_numpy, text_of
from .objects import NESTED, holds_tuple_labels


def claims(held: Held) -> bool:
    return hasattr(held.value, "isna") and hasattr(held.value, "ndim")


def read(held: Held, request: Request) -> Columns | Held:
    given = held.value
    holds_objects = given.ndim == 1 and given.dtype == object
    is_nested = holds_objects and isinstance(next(iter(given), None), NESTED)
    if is_nested and not holds_tuple_labels(list(given), request):
        return held.remember("lists", lambda: Held(list(given)))
    return held.remember("columns", lambda: Columns(frame_columns(given)))


def frame_columns(given: Any) -> list[Column]:
    named = given.items() if given.ndim == 2 else [(getattr(given, "name", None), given)]
    columns = [Column(text_of(name), len(given), partial(_values, each)) for name, each in named]
    return [*_index_columns(given.index), *columns] if hasattr(given, "iloc") else columns


def _index_columns(index: Any) -> list[Column]:
    """An index holds ids, unless set_index or value_counts has put labels there."""
    levels = [index.get_level_values(at) for at in range(index.nlevels)]
    if all(abs(role(text_of(each.name))) >= CLEAR and not each.is_unique for each in levels):
        return [Column(text_of(each.name), len(index), partial(_values, each)) for each in levels]
    flat = index.to_flat_index()
    return [Column(text_of(flat.name), len(index), partial(_values, flat), "index")]


def _values(series: Any, rows: Ints | None) -> Values:
    if rows is not None:
        series = series.take(rows)
    if isinstance(series.dtype, np.dtype):
        return from_numpy(np.asarray(series))
    # Through NumPy, nullable integers would turn into floats and lose their last digits.
    codes, distinct = series.factorize()
    return Array.coded(codes, from_list(distinct.tolist()))
