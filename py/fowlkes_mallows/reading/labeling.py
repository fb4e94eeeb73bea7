"""A column as codes plus its distinct names. Cleaning touches the names, never the items."""

from functools import cached_property
from unicodedata import normalize

import numpy as np

from .. import progress
from ..codebook import CHUNK, Ints, Mask
from .cells import Cells, Dialect, byte_set
from .distinct import FILLER, WIDEST_KEY, distinct_cells
from .spelling import MISSING, is_fraction, plain_integer

SAMPLE = 1_000
ODD_BYTES = bytes([*range(32), *b"\\\"'", *range(128, FILLER)])
NUMBER_MARKS = b".+L"
NOT_DIGITS = bytes(set(range(256)) - set(b"0123456789"))
# Every word for a missing label has an N. A name made only of other bytes needs no cleaning.
PLAIN_BYTES = bytes(set(range(256)) - set(ODD_BYTES + NUMBER_MARKS + b" `Nn"))
NUMBER_STARTS = byte_set(b"-0123456789")
MISSING_STARTS = byte_set(bytes(ord(word[0]) for word in MISSING))
MISSING_ENDS = byte_set(bytes(ord(word[-1]) for word in MISSING))


class Labeling:
    """Every missing label has the empty name."""

    def __init__(self, cells: Cells) -> None:
        self.cells = cells
        self.codes, spellings = distinct_cells(cells)
        self.names = spellings
        # The words that were taken as missing, and pairs of spellings that became one label.
        self.missing_words: list[str] = []
        self.merged: list[tuple[str, str]] = []
        if telling := spellings.data.translate(None, PLAIN_BYTES):
            self.names, quoted = spellings.unwrapped()
            rewritten = self._drop_point_zero() if b"." in telling else np.zeros_like(quoted)
            rewritten[self._clean(spellings, quoted, _needs_a_look(self.names, telling))] = True
            if rewritten.any() or _may_coincide(spellings, self.names):
                merged, self.names = distinct_cells(self.names)
                self.codes = merged[self.codes]
                self._note_merges(spellings, merged, rewritten)
        self.names.dialect = Dialect(first_line=None)

    def __len__(self) -> int:
        return len(self.codes)

    def _drop_point_zero(self) -> Mask:
        """pandas writes 12 as 12.0 in a column with gaps. That is too common to mend one by one."""
        names = self.names
        stems = Cells(
            names.data, names.before, np.maximum(names.after - 2, names.before + 1), names.dialect
        )
        whole: Mask = (names.octets.take(stems.after, mode="clip") == ord(".")) & (
            names.last_bytes() == ord("0")
        )
        whole &= (stems.lengths > 0) & (stems.first_bytes() != ord("0"))
        if whole.any():
            whole &= ~_holding(stems, NOT_DIGITS)
            self.names = Cells(
                names.data, names.before, np.where(whole, stems.after, names.after), names.dialect
            )
        return whole

    def _clean(self, spellings: Cells, quoted: Mask, doubtful: Mask) -> list[int]:
        """Rewrite the names that need it, and return their codes."""
        suspects = np.flatnonzero(doubtful)
        if not suspects.size:
            return []
        dialect = spellings.dialect
        rewritten, cleaned = [], []
        for code, raw, text, is_string in zip(
            suspects.tolist(),
            self.names[suspects].raw(),
            spellings[suspects].texts(),
            (quoted[suspects] & dialect.code).tolist(),
            strict=True,
        ):
            if not code % CHUNK:
                progress.report("Tidying labels", code / len(spellings))
            if text in MISSING and dialect.markers and not is_string:
                self.missing_words.append(text)
                name = ""
            elif dialect.code and not is_string and text[:-1].lstrip("-").isdigit():
                name = plain_integer(text.removesuffix("L"))
            else:
                name = plain_integer(normalize("NFC", text))
            if name.encode() != raw:
                rewritten.append(code)
                cleaned.append(name)
        if rewritten:
            order = np.arange(len(self.names))
            order[rewritten] = np.arange(len(cleaned)) + len(self.names)
            self.names = (self.names + Cells.of(cleaned, dialect))[order]
        return rewritten

    def _note_merges(self, spellings: Cells, merged: Ints, rewritten: Mask) -> None:
        shared = np.bincount(merged)[merged] > 1
        plain = Cells(self.names.data, self.names.before, self.names.after, Dialect())
        for code in np.flatnonzero(rewritten & shared)[:20].tolist():
            spelling, name = spellings.text(code), plain.text(int(merged[code]))
            if name and name != spelling:
                self.merged.append((spelling, name))

    def name(self, code: int) -> str:
        return self.names.data[self.names.before[code] + 1 : self.names.after[code]].decode()

    def name_at(self, item: int) -> str:
        return self.name(int(self.codes[item]))

    def all_names(self) -> list[str]:
        return [raw.decode() for raw in self.names.raw()]

    def find(self, name: str) -> int | None:
        """The code of a name, if any item has it."""
        wanted = name.encode(errors="backslashreplace")
        found = np.flatnonzero(self._name_lengths == len(wanted))
        for offset, byte in enumerate(wanted[:WIDEST_KEY], start=1):
            if found.size > 1:
                found = found[self.names.octets[self.names.before[found] + offset] == byte]
        spelled = self.names[found].raw()
        return int(found[spelled.index(wanted)]) if wanted in spelled else None

    def first_item(self, code: int) -> int:
        return int(np.argmax(self.codes == code))

    @cached_property
    def _name_lengths(self) -> Ints:
        return self.names.lengths

    @cached_property
    def sample(self) -> list[str]:
        """The distinct names, other than the missing one, among the first items."""
        codes = np.array(list(dict.fromkeys(self.codes[:SAMPLE].tolist())), np.intp)
        return [raw.decode() for raw in self.names[codes].raw() if raw]

    @property
    def distinct_share(self) -> float:
        return len(self.names) / max(len(self), 1)

    @cached_property
    def fractions(self) -> int:
        return sum(map(is_fraction, self.sample))

    @property
    def continuous(self) -> bool:
        """Whether these look like scores or measurements: fractions that are mostly distinct."""
        items = min(len(self), SAMPLE)
        return self.fractions >= 3 and self.fractions > (0.5 if items >= 20 else 0.9) * items


def _may_coincide(spellings: Cells, names: Cells) -> bool:
    """Names that all lost the very same wrapping are as distinct as their spellings were."""
    lost = spellings.lengths - names.lengths
    if not lost.any():
        return False
    first = spellings.first_bytes()
    return bool(lost.min() != 2 or lost.max() != 2 or (first != ord('"')).any())


def _needs_a_look(names: Cells, telling: bytes) -> Mask:
    """A quick, generous filter, so that plain ids skip the cleaning in Python.

    `telling` is what is left of the names without their plain bytes.
    """
    suspect = np.zeros(len(names), bool)
    if telling.translate(None, NUMBER_MARKS + b" `Nn"):
        suspect |= _holding(names, ODD_BYTES)
    if any(mark in telling for mark in NUMBER_MARKS):
        suspect |= _holding(names, NUMBER_MARKS) & NUMBER_STARTS[names.first_bytes()]
    if b"N" in telling or b"n" in telling:
        suspect |= MISSING_STARTS[names.first_bytes()] & MISSING_ENDS[names.last_bytes()]
    return suspect


def _holding(names: Cells, members: bytes) -> Mask:
    """Which names hold any of these bytes."""
    flags = np.frombuffer(names.data.translate(byte_set(members).tobytes()) + b"\0", bool)
    edges = np.column_stack([names.before + 1, names.after]).ravel()
    holding: Mask = np.logical_or.reduceat(flags, edges)[::2] & (names.lengths > 0)
    return holding
