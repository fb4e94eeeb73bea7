"""Pieces of text held as positions in one buffer, so that a million cost no Python objects."""

import re
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...codebook import Ints, Mask

ESCAPE = re.compile(r"\\(?:u[0-9a-fA-F]{4}|U000[0-9a-fA-F]{5}|x[0-9a-fA-F]{2}|.)", re.DOTALL)
CONTROLS = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", "f": "\f"}
WIDEST_PADDING = 200


def byte_set(members: bytes) -> Mask:
    table = np.zeros(256, bool)
    table[list(members)] = True
    return table


PADDING = byte_set(b" \t\r\n")


class Dialect(NamedTuple):
    """How cells are spelled in a buffer."""

    quotes: bytes = b""
    # In source code, quotes make a string of "None" and backslashes escape.
    code: bool = False
    # Whether words such as NA mean "missing". Arrays have their own way to say that.
    markers: bool = True
    # The number of the buffer's first line, or None where the input has no lines.
    first_line: int | None = 1


# Values that were never text in a file, and names that have been cleaned.
BARE = Dialect(markers=False, first_line=None)


class Cells:
    """Cell i lies strictly between positions before[i] and after[i] of UTF-8 `data`."""

    def __init__(self, data: bytes, before: Ints, after: Ints, dialect: Dialect) -> None:
        self.data, self.before, self.after, self.dialect = data, before, after, dialect

    @classmethod
    def of(cls, texts: Sequence[str], dialect: Dialect, per_line: int = 0) -> "Cells":
        """Cells for Python strings; `per_line` of them count as one line in messages."""
        joined = "\0".join([*texts, ""]).encode(errors="backslashreplace")
        after = np.flatnonzero(np.frombuffer(joined, np.uint8) == 0)
        if len(after) != len(texts):
            after = np.cumsum([len(t.encode(errors="backslashreplace")) + 1 for t in texts]) - 1
        if per_line:
            lined = np.frombuffer(joined, np.uint8).copy()
            lined[after[per_line - 1 :: per_line]] = ord("\n")
            joined = lined.tobytes()
        edges = np.concatenate([[-1], after]).astype(np.int32)
        return cls(joined, edges[:-1], edges[1:], dialect)

    def __len__(self) -> int:
        return len(self.after)

    def __getitem__(self, which: slice | Ints) -> "Cells":
        return Cells(self.data, self.before[which], self.after[which], self.dialect)

    @classmethod
    def joined(cls, parts: Sequence["Cells"]) -> "Cells":
        shifts = accumulate((len(part.data) for part in parts), initial=0)
        moved = [
            (p.before + shift, p.after + shift) for p, shift in zip(parts, shifts, strict=False)
        ]
        before, after = map(np.concatenate, zip(*moved, strict=True))
        return cls(b"".join(part.data for part in parts), before, after, parts[0].dialect)

    def in_dialect(self, dialect: Dialect) -> "Cells":
        return Cells(self.data, self.before, self.after, dialect)

    @property
    def has_lines(self) -> bool:
        """Whether a row is best pointed at by its line."""
        return self.dialect.first_line is not None and not self.dialect.code

    def blank(self) -> Mask:
        """Which cells hold nothing. Only those that start with a space or a quote are unwrapped."""
        blank: Mask = self.lengths == 0
        if self.data and self._may_hold(b" \t\r" + self.dialect.quotes):
            maybe = np.flatnonzero(self.first_bytes() <= ord("'"))
            second = self.octets.take(self.before[maybe] + 2, mode="clip")
            maybe = maybe[(second <= ord("'")) | (self[maybe].lengths == 1)]
            blank[maybe] = self[maybe].unwrapped()[0].lengths == 0
        return blank

    @property
    def octets(self) -> NDArray[np.uint8]:
        return np.frombuffer(self.data, np.uint8)

    @property
    def lengths(self) -> Ints:
        return self.after - self.before - 1

    def first_bytes(self) -> NDArray[np.uint8]:
        return self.octets.take(self.before + 1, mode="clip")

    def last_bytes(self) -> NDArray[np.uint8]:
        return self.octets.take(self.after - 1, mode="clip")

    def or_blank(self, which: Ints, present: Mask) -> "Cells":
        """The chosen cells, with an empty one wherever `present` is false."""
        chosen = self[np.minimum(which, len(self) - 1)]
        after = np.where(present, chosen.after, chosen.before + 1)
        return Cells(self.data, chosen.before, after, self.dialect)

    def raw(self) -> list[bytes]:
        data, spans = self.data, zip((self.before + 1).tolist(), self.after.tolist(), strict=True)
        return [data[start:end] for start, end in spans]

    def unwrapped(self) -> tuple["Cells", Mask]:
        """The cells without their padding and outer quotes, and which had quotes."""
        cells, quoted = self._trimmed(), np.zeros(len(self), bool)
        for quote in self.dialect.quotes:
            if self._may_hold(bytes([quote])):
                first, last = cells.first_bytes(), cells.last_bytes()
                quoted |= (first == quote) & (last == quote) & (cells.lengths >= 2)
        if quoted.any():
            cells = Cells(self.data, cells.before + quoted, cells.after - quoted, self.dialect)
            cells = cells._trimmed()
        return cells, quoted

    def _may_hold(self, members: bytes) -> bool:
        """Searching the buffer pays only if these cells are a fair share of it."""
        return 64 * len(self) < len(self.data) or any(byte in self.data for byte in members)

    def _trimmed(self) -> "Cells":
        if not self._may_hold(b" \t\r\n"):
            return self
        before, after, octets = self.before.copy(), self.after.copy(), self.octets
        for edge, step in ((before, 1), (after, -1)):
            padded = np.flatnonzero(octets.take(edge + step, mode="clip") <= ord(" "))
            for _ in range(WIDEST_PADDING):
                padded = padded[after[padded] - before[padded] > 1]
                padded = padded[PADDING[octets[edge[padded] + step]]]
                if not padded.size:
                    break
                edge[padded] += step
        return Cells(self.data, before, after, self.dialect)

    def texts(self) -> list[str]:
        """Each cell as the text that its writer meant."""
        cells, quoted = self.unwrapped()
        texts = [raw.decode() for raw in cells.raw()]
        if self._may_hold(b"\\\"'"):
            for index in np.flatnonzero(quoted).tolist():
                texts[index] = self._unescaped(texts[index])
        return [text.strip().strip("\ufeff\u200b") for text in texts]

    def text(self, index: int) -> str:
        return self[index : index + 1].texts()[0]

    def _unescaped(self, text: str) -> str:
        if not self.dialect.code:
            quote = self.dialect.quotes.decode()
            return text.replace(quote * 2, quote)
        if "\\" not in text:
            return text
        text = ESCAPE.sub(_escaped_character, text)
        # JSON spells an emoji as two surrogates.
        return text.encode("utf-16", "surrogatepass").decode("utf-16", "backslashreplace")

    def where(self, index: int) -> str:
        if self.dialect.first_line is None:
            return f"item {index + 1:,}"
        breaks = self.data.count(b"\n", 0, int(self.before[index]) + 1)
        return f"line {self.dialect.first_line + breaks:,}"


def _escaped_character(match: re.Match[str]) -> str:
    body = match[0][1:]
    if len(body) > 1:
        return chr(int(body[1:], 16))
    return CONTROLS.get(body, body if body in "\\/\"'" else match[0])
