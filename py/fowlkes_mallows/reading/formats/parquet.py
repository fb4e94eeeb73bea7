"""Parquet and Feather, which both hold an Arrow table."""

from ... import limits, progress
from ...errors import InputError
from ..columns import Columns
from ..payloads import File, unless_damaged
from .arrow_batches import FEATHER, PARQUET, batches, try_elsewhere

FIRST_FEATHER, ARROW_STREAM = b"FEA1\0", b"\xff\xff\xff\xff"
REMEDY = "Save only the id and label columns."


def claims(file: File) -> bool:
    return file.head.startswith((PARQUET + b"\x15", FEATHER + b"\0", FIRST_FEATHER, ARROW_STREAM))


def read(file: File) -> Columns:
    from arro3.core import Table  # large, and seldom needed

    from .arrow import columns_of

    if file.head.startswith(FIRST_FEATHER):
        raise InputError("This is Feather of version 1. Save it again with df.to_feather(path).")
    data = file.read()
    with unless_damaged("Parquet file" if data.startswith(PARQUET) else "Feather file"):
        if not data.startswith(ARROW_STREAM) and not data.endswith((PARQUET, FEATHER)):
            raise EOFError
        try_elsewhere(data, limits.TABLE_BYTES)
        reader = batches(data)
        schema, kept, rows, size = reader.schema, [], 0, 0
        for batch in reader:
            progress.report("Reading the table", 0)
            rows, size = rows + batch.num_rows, size + batch.nbytes
            limits.enforce(rows, limits.ITEMS, "items")
            limits.enforce(size, limits.TABLE_BYTES, "bytes in an unpacked table", REMEDY)
            kept.append(batch)
        return columns_of(Table.from_batches(kept, schema=schema))
