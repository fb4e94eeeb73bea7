"""Arrow tables and arrays, such as those of pyarrow, polars and DuckDB."""

import json
from functools import partial
from typing import Any

import numpy as np

from ...codebook import Ints
from ..columns import Column, Columns
from ..findings import Notice
from ..payloads import Held, unless_damaged
from ..values import Array, Values, from_list, from_numpy

NESTED = "In the {} input, a record's fields are columns. Lists, maps and intervals are skipped."


def claims(held: Held) -> bool:
    return hasattr(held.value, "__arrow_c_stream__") or hasattr(held.value, "__arrow_c_array__")


def read(held: Held) -> Columns | Held:
    from arro3.core import ChunkedArray, DataType, Table

    if hasattr(held.value, "columns"):
        return columns_of(Table.from_arrow(held.value))
    array = ChunkedArray.from_arrow(held.value)
    if DataType.is_nested(array.type):
        return Held(array.to_pylist())
    name = str(getattr(held.value, "name", ""))
    return Columns([Column(name, len(array), partial(_values, array))])


def columns_of(table: Any) -> Columns:
    from arro3.core import DataType

    stored = json.loads(table.schema.metadata.get(b"pandas", b"{}")).get("index_columns", [])
    every = [
        field
        for at, name in enumerate(table.column_names)
        for field in _fields(name, table.column(at))
    ]
    columns = [
        Column(name, table.num_rows, partial(_values, chunked))
        for name, chunked in every
        if not (DataType.is_nested(chunked.type) or DataType.is_interval(chunked.type))
    ]
    is_whole = len(columns) == table.num_columns == len(every)
    if len(stored) == 1 and isinstance(stored[0], dict):
        # pandas stores only the ends of an index that counts.
        numbers = stored[0]["start"] + stored[0]["step"] * np.arange(table.num_rows)
        columns.insert(0, Column.of(stored[0]["name"] or "", Array(numbers), "index"))
    for index in [each for each in columns if [each.heading] == stored]:
        columns.remove(index)
        heading = "" if index.heading.startswith("__index_level") else index.heading
        columns.insert(0, Column(heading, index.length, index.load, "index"))
    found = Columns(columns)
    if not is_whole:
        found.notes.append(Notice(NESTED))
    return found


def _fields(name: str, chunked: Any) -> list[tuple[str, Any]]:
    """A nested field is named by its path, as in "params.k"."""
    from arro3.core import ChunkedArray, DataType, struct_field

    if not DataType.is_struct(chunked.type) or not chunked.chunks:
        return [(name, chunked)]
    return [
        each
        for at, field in enumerate(chunked.type.fields)
        for each in _fields(
            f"{name}.{field.name}",
            ChunkedArray([struct_field(chunk, [at]) for chunk in chunked.chunks]),
        )
    ]


def _values(chunked: Any, rows: Ints | None) -> Values:
    from arro3.core import Array as ArrowArray

    with unless_damaged("column"):
        if rows is None:
            chunks = chunked.chunks
        else:
            ends = np.cumsum([len(chunk) for chunk in chunked.chunks])
            parts = np.split(rows, np.searchsorted(rows, ends[:-1]))
            chunks = [
                chunk.take(ArrowArray.from_numpy((part - end + len(chunk)).astype(np.int64)))
                for chunk, part, end in zip(chunked.chunks, parts, ends, strict=False)
                if len(part)
            ]
        return _converted(chunks, chunked.type) if chunks else from_list([])


def _converted(chunks: list[Any], kind: Any) -> Values:
    from arro3.core import DataType, dictionary_dictionary, dictionary_indices

    is_number = DataType.is_integer(kind) or DataType.is_floating(kind)
    if is_number and not any(chunk.null_count for chunk in chunks):
        return from_numpy(np.concatenate([chunk.to_numpy() for chunk in chunks]))
    if DataType.is_timestamp(kind) and kind.tz:
        # The page has no table of time zones.
        chunks = [chunk.cast(DataType.timestamp(kind.time_unit, tz="+00:00")) for chunk in chunks]
    texts = DataType.string(), DataType.large_string(), DataType.string_view()
    if not (DataType.is_dictionary(kind) or kind in texts):
        return from_list([value for chunk in chunks for value in chunk.to_pylist()])
    # Each chunk has a dictionary of its own.
    codes, names = [], list[Any]()
    for chunk in chunks:
        if not DataType.is_dictionary(kind):
            chunk = chunk.cast(DataType.dictionary(DataType.int32(), DataType.large_string()))
        indices = dictionary_indices(chunk)
        if indices.null_count:
            found = np.array(indices.to_pylist(), float) + len(names)
            codes.append(np.nan_to_num(found, nan=-1).astype(np.int32))
        else:
            codes.append(indices.to_numpy().astype(np.int32) + len(names))
        names += dictionary_dictionary(chunk).to_pylist()
    return Array.coded(np.concatenate(codes), from_list(names))
