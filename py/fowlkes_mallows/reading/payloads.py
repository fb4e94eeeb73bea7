"""What a format is asked to open: a file, text, or a Python object."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any, BinaryIO, NamedTuple

from .. import limits
from ..errors import InputError
from ..memory import Remembering
from ..options import Options
from .findings import Findings
from .text.framing import Unframed, unframe
from .text.separators import sample_lines

HEAD_BYTES = 512


class File(Remembering):
    """It is read only as far as a format asks, so it may be far larger than memory."""

    def __init__(self, name: str, size: int, opener: Callable[[], BinaryIO]) -> None:
        self.name, self.size, self.open = name, size, opener

    @classmethod
    def holding(cls, data: bytes, name: str = "") -> "File":
        return cls(name, len(data), lambda: io.BytesIO(data))

    @cached_property
    def head(self) -> bytes:
        with self.open() as stream:
            return stream.read(HEAD_BYTES)

    def read(self) -> bytes:
        limits.enforce(self.size, limits.BYTES, "bytes")
        with self.open() as stream:
            return stream.read()


class Text(Remembering):
    """UTF-8 that ends in a line break, without what a console printed around it."""

    def __init__(self, utf8: bytes, name: str = "", encoding: str = "utf_8") -> None:
        """`name` and `encoding` are those of the file that the text came from."""
        self._raw, self.name, self.encoding = utf8, name, encoding
        self.is_blank = not utf8 or utf8.isspace()

    @cached_property
    def _unframed(self) -> Unframed:
        limits.enforce(len(self._raw), limits.BYTES, "bytes")
        data = self._raw.removeprefix(b"\xef\xbb\xbf")
        if b"\r" in data:
            data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        unframed = unframe(data if data.endswith(b"\n") else data + b"\n")
        self._raw = b""
        return unframed

    @property
    def data(self) -> bytes:
        return self._unframed.data

    @property
    def first_line(self) -> int:
        return self._unframed.first_line

    @property
    def had_series_footer(self) -> bool:
        return self._unframed.series

    @cached_property
    def lines(self) -> list[str]:
        """The first lines that are not blank."""
        return sample_lines(self.data)

    def numbered_lines(self) -> Iterator[tuple[int, str]]:
        """Every line that is not blank."""
        lines = enumerate(self.data.decode().split("\n"), self.first_line)
        return ((number, line) for number, line in lines if line.strip())


class Held(Remembering):
    """An object that was given to the library."""

    def __init__(self, value: Any) -> None:
        self.value = value


class Request(NamedTuple):
    """For the formats that options steer."""

    scope: str
    options: Options
    findings: Findings
    # Whether one list of labels would not be enough to score.
    needs_columns: bool


@contextmanager
def unless_damaged(
    kind: str, remedy: str = "Get a whole copy, or save it again."
) -> Iterator[None]:
    """A library fails on a damaged file in more ways than can be listed."""
    try:
        yield
    except (InputError, MemoryError, KeyboardInterrupt):
        raise
    except BaseException as error:  # a panic in Rust is not an Exception
        raise InputError(f"This {kind} is damaged or cut short. {remedy}") from error
