"""The inputs that the worker holds, which Python reads a piece at a time."""

import io
from collections.abc import Callable
from typing import Any, BinaryIO, cast

from ..errors import InputError
from ..reading.payloads import File, Text
from ..reading.source import Source

# From an input's id, an offset and a length to a JavaScript array of bytes, or what went wrong.
Fetch = Callable[[str, int, int], Any]


class _Stream(io.RawIOBase):
    def __init__(self, fetch: Fetch, key: str, size: int) -> None:
        self._fetch, self._key, self._size, self._position = fetch, key, size, 0

    def seek(self, offset: int, whence: int = 0) -> int:
        self._position = offset + (0, self._position, self._size)[whence]
        return self._position

    def read(self, size: int = -1) -> bytes:
        rest = max(self._size - self._position, 0)
        found = self._fetch(self._key, self._position, rest if size < 0 else min(size, rest))
        if isinstance(found, str):
            raise InputError(found)
        data: bytes = found.to_bytes()
        self._position += len(data)
        return data


def source_of(fetch: Fetch, key: str, size: int, name: str | None) -> Source:
    """`name` is that of a file, and None for typed text."""
    if name is None:
        return Source(Text(_Stream(fetch, key, size).read()))
    return Source(File(name, size, lambda: cast(BinaryIO, _Stream(fetch, key, size))), name)
