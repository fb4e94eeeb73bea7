"""Parquet and Feather, which both hold an Arrow table."""

from ... import limits, progress
from ...errors import InputError
from ..columns import Columns
from ..payloads import File, unless_damaged

PARQUET, FEATHER, FIRST_FEATHER = b"PAR1\x15", b"ARROW1\0", b"FEA1\0"
ARROW_STREAM = b"\xff\xff\xff\xff"
# Few enough that one batch of long, repeated texts cannot take all the memory.
BATCH_ROWS = 8_192
REMEDY = "Save only the id and label columns."


def claims(file: File) -> bool:
    return file.head.startswith((PARQUET, FEATHER, FIRST_FEATHER, ARROW_STREAM))


def read(file: File) -> Columns:
    from arro3 import core, io  # large, and seldom needed

    from .arrow import columns_of

    if file.head.startswith(FIRST_FEATHER):
        raise InputError("This is Feather of version 1. Save it again with df.to_feather(path).")
    data = core.Buffer(file.read())
    is_parquet = file.head.startswith(PARQUET)
    with unless_damaged("Parquet file" if is_parquet else "Feather file"):
        if is_parquet:
            reader = io.read_parquet(data, batch_size=BATCH_ROWS)
        else:
            reader = (io.read_ipc if file.head.startswith(FEATHER) else io.read_ipc_stream)(data)
        schema, batches, rows, size = reader.schema, [], 0, 0
        for batch in reader:
            progress.report("Reading the table", 0)
            rows, size = rows + batch.num_rows, size + batch.nbytes
            limits.enforce(rows, limits.ITEMS, "items")
            limits.enforce(size, limits.TABLE_BYTES, "bytes in an unpacked table", REMEDY)
            batches.append(batch)
        return columns_of(core.Table.from_batches(batches, schema=schema))
