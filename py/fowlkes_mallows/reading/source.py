"""One input, as the user gave it."""

from pathlib import Path, PurePath
from typing import Any, NamedTuple

from .. import limits
from .payloads import File, Held, Text


class Source(NamedTuple):
    """Whatever is worked out from the payload stays with it, so a switch reads nothing twice."""

    payload: File | Text | Held
    name: str = ""
    # Where the file is, if that is known.
    path: str = ""

    @classmethod
    def of_text(cls, text: str) -> "Source":
        return cls(Text(text.encode(errors="backslashreplace")))

    @classmethod
    def of_bytes(cls, data: bytes, name: str) -> "Source":
        return cls(File.holding(data, name), name)

    @classmethod
    def of_path(cls, path: Path) -> "Source":
        with path.open("rb") as stream:
            if not path.is_file():  # a pipe can be read only once
                return cls.of_bytes(stream.read(limits.BYTES + 1), path.name)
        file = File(path.name, path.stat().st_size, lambda: path.open("rb"))
        return cls(file, path.name, str(path))

    @classmethod
    def of_value(cls, value: Any, name: str = "") -> "Source":
        return cls(Held(value), name)

    @property
    def stem(self) -> str:
        name = self.name.removesuffix(".gz")
        return name if isinstance(self.payload, Held) else PurePath(name).stem

    @property
    def is_blank(self) -> bool:
        """Whether nothing has been typed. An empty file is a mistake, and is refused."""
        return isinstance(self.payload, Text) and self.payload.is_blank
