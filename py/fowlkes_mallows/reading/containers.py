"""Opens a file's wrapping: gzip, npy, xlsx or encoded text."""

import gzip
import io
import zlib

from .. import limits, progress
from ..errors import InputError
from .arrays import read_npy
from .rows import Rows
from .workbook import Workbook

ENCODINGS = ["utf_8", "utf_16", "cp1252"]
OTHER_FORMATS = {
    b"PAR1\x15": "a Parquet file",
    b"\x89HDF": "an HDF5 file",
    b"%PDF-": "a PDF",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"\x80\x04\x95": "a pickle",
    b"\x80\x05\x95": "a pickle",
    b"X\n\x00\x00": "an R data file",
    b"\x1f\x8b": "compressed twice",
}
REMEDY = "Save the labels as CSV in UTF-8, or as xlsx or npy."


def open_file(data: bytes) -> bytes | Rows | Workbook:
    """Text comes back as UTF-8."""
    limits.enforce(len(data), limits.BYTES, "bytes")
    if data.startswith(b"\x1f\x8b"):
        data = _gunzip(data)
    if data.startswith(b"\x93NUMPY"):
        return read_npy(data)
    if data.startswith(b"PK\x03\x04"):
        return Workbook(data)
    for signature, kind in OTHER_FORMATS.items():
        if data.startswith(signature):
            raise InputError(f"This is {kind}, which cannot be read here. {REMEDY}")
    text = _decode(data)
    if text is None or text.count("\0", 0, 4096) > max(3, min(len(text), 4096) // 50):
        raise InputError(f"This is not text in UTF-8, UTF-16 or Windows-1252. {REMEDY}")
    return text.encode()


def _gunzip(data: bytes) -> bytes:
    unpacked, source = io.BytesIO(), io.BytesIO(data)
    try:
        with gzip.GzipFile(fileobj=source) as stream:
            while piece := stream.read(1 << 22):
                progress.report("Decompressing", source.tell() / len(data))
                size = unpacked.tell() + len(piece)
                limits.enforce(size, limits.BYTES, "bytes after decompression")
                unpacked.write(piece)
    except (OSError, EOFError, zlib.error):
        raise InputError("This gzip file is damaged or cut short. Get a whole copy.") from None
    return unpacked.getvalue()


def _decode(data: bytes) -> str | None:
    from charset_normalizer import from_bytes  # slow to load, and pasted text does not need it

    # Labels are not prose, so how language-like they look must not count.
    matches = from_bytes(
        data, 1, 1, threshold=1e9, cp_isolation=ENCODINGS, preemptive_behaviour=False
    )
    best = min(matches, key=lambda match: ENCODINGS.index(match.encoding), default=None)
    return None if best is None else str(best)
