"""Runs in the page: imports the modules that the first result does not need, from packed parts."""

import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path

SITE = Path(__file__).parent


class Finder:
    def __init__(self, packed: Callable[[str], str | None]) -> None:
        """`packed` gives a part in base64."""
        self._packed = packed
        self._index: dict[str, str] = {}
        self._parts: dict[str, dict[str, bytes]] = {}

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        # Each line is a module's name, its part and its file.
        self._index = self._index or dict(
            line.split(" ", 1) for line in (SITE / "late_parts.txt").read_text().splitlines()
        )
        if name not in self._index:
            return None
        part, file = self._index[name].split()
        if part not in self._parts:
            self._parts[part] = self._unpack(part)
        path = SITE / file
        path.parent.mkdir(parents=True, exist_ok=True)
        if file in self._parts[part]:
            path.write_bytes(self._parts[part].pop(file))
        return spec_from_file_location(name, path)

    def _unpack(self, part: str) -> dict[str, bytes]:
        import binascii
        import json
        import lzma

        text = self._packed(part)
        if text is None:
            raise ImportError(f"The part {part} has not arrived yet.")
        listing, _, data = lzma.decompress(binascii.a2b_base64(text)).partition(b"\n")
        files, start = {}, 0
        for file, size in json.loads(listing):
            files[file], start = data[start : start + size], start + size
        return files


def install(packed: Callable[[str], str | None]) -> None:
    sys.meta_path.insert(0, Finder(packed))
