"""A file that gzip, bzip2 or xz has compressed."""

import io
import re
from importlib import import_module

from ... import limits, progress
from ...errors import InputError
from ..payloads import File, unless_damaged

# The module that reads each, by how the file starts.
SIGNATURES = {"gzip": rb"\x1f\x8b", "bz2": rb"BZh[1-9]1AY&SY", "lzma": rb"\xfd7zXZ\x00"}
PIECE = 1 << 22


def _module(head: bytes) -> str | None:
    return next((name for name, start in SIGNATURES.items() if re.match(start, head)), None)


def claims(file: File) -> bool:
    return _module(file.head) is not None


def read(file: File) -> File:
    packed, unpacked = io.BytesIO(file.read()), io.BytesIO()
    module = import_module(_module(file.head) or "")
    with unless_damaged("compressed file"), module.open(packed) as stream:
        while piece := stream.read(PIECE):
            progress.report("Decompressing", packed.tell() / file.size)
            limits.enforce(unpacked.tell() + len(piece), limits.BYTES, "bytes after decompression")
            unpacked.write(piece)
    inner = File.holding(unpacked.getvalue(), file.name)
    if claims(inner):
        raise InputError("This file is compressed twice. Unpack it once, and open that.")
    return inner
