"""One tokenizer for bracketed text from Python, NumPy, torch, R, MATLAB and JSON."""

import re

import numpy as np
from numpy.typing import NDArray

from ... import limits, progress
from ...codebook import Ints, Mask
from ...errors import InputError
from .cells import Cells, Dialect, byte_set
from .quoting import BLOCK, inside, matched_stretches, paired_quotes

SPACE, WORD, OPEN, CLOSE, KEY, COMMA, SEMICOLON = range(7)
PUNCTUATION = {
    b" \t\n": SPACE,
    b"[({": OPEN,
    b"])}": CLOSE,
    b":=": KEY,
    b",": COMMA,
    b";": SEMICOLON,
}
KINDS = bytes(
    next((kind for members, kind in PUNCTUATION.items() if byte in members), WORD)
    for byte in range(256)
)
QUOTES = byte_set(b"\"'`")
STRING_OR_COMMENT = (
    rb""""(?:[^"\\\n]++|\\.)*+"|(?<![\])])'(?:[^'\\\n]++|\\.)*+'|`[^`\n]*+`"""
    rb"|(?<![^\s,;\])}])(?:#(?![N0-9a-f]\S)|//|% ).*"
)


class Tokens:
    """Words and punctuation. A quoted string is one word."""

    def __init__(self, cells: Cells, kinds: NDArray[np.uint8]) -> None:
        self.cells, self.kinds = cells, kinds

    def keep(self, wanted: Mask) -> "Tokens":
        if wanted.all():
            return self
        which = np.flatnonzero(wanted)
        return Tokens(self.cells[which], self.kinds[which])

    def followed_by(self, kind: int) -> Mask:
        return np.append(self.kinds[1:] == kind, False)

    def depths(self) -> NDArray[np.int8]:
        """How many brackets are open after each token."""
        steps = (self.kinds == OPEN).view(np.int8) - (self.kinds == CLOSE).view(np.int8)
        return np.cumsum(steps, dtype=np.int8)

    def brackets(self) -> tuple[Ints, Ints]:
        """Each opening bracket and its closing one. Refuses any that has no partner."""
        depths = self.depths()
        limits.enforce(int(depths.max()), limits.NESTING, "nested brackets", "Give a flat list.")
        which = np.flatnonzero((self.kinds == OPEN) | (self.kinds == CLOSE))
        if depths.min() < 0:
            stray = int(np.argmax(depths < 0))
            raise InputError(f"A bracket on {self.cells.where(stray)} closes nothing. Remove it.")
        if depths[-1]:
            unclosed = np.flatnonzero((self.kinds == OPEN) & (depths == 1))[-1]
            raise InputError(
                f"The bracket opened on {self.cells.where(unclosed)} is never closed. "
                "Close it, or check that the whole list was copied."
            )
        # Level by level, brackets open and close in turn.
        which = which[np.argsort(depths[which] + (self.kinds[which] == CLOSE), kind="stable")]
        return which[::2], which[1::2]


def tokenize(data: bytes, first_line: int) -> Tokens:
    """`data` ends in a line break."""
    strings, comments = _strings_and_comments(data)
    starts, ends, kinds = [], [], []
    in_word, total = np.zeros(1, bool), 0
    for part in progress.chunks(len(data), BLOCK, "Splitting the text"):
        kind = np.frombuffer(bytearray(data[part].translate(KINDS)), np.uint8)
        if strings.size:
            quoted = inside(strings, part)
            kind *= ~quoted
            kind += quoted
        if comments.size:
            kind *= ~inside(comments, part)
        is_word, is_mark = kind == WORD, kind > WORD
        after_word = np.concatenate([in_word, is_word[:-1]])
        first = np.flatnonzero((is_word > after_word) | is_mark)
        starts.append((first + (part.start - 1)).astype(np.int32))
        kinds.append(kind[first])
        ends.append((np.flatnonzero(after_word > is_word) + part.start).astype(np.int32))
        in_word, total = is_word[-1:], total + len(first)
        limits.enforce(total, limits.TOKENS, "words and brackets", "Put one label on each line.")
    before, all_kinds = np.concatenate(starts), np.concatenate(kinds)
    after = before + 2
    after[np.flatnonzero(all_kinds == WORD)] = np.concatenate(ends)
    dialect = Dialect(b"\"'`", code=True, first_line=first_line)
    return Tokens(Cells(data, before, after, dialect), all_kinds)


def _strings_and_comments(data: bytes) -> tuple[Ints, Ints]:
    none = np.empty(0, np.int32)
    marks = [mark for mark in (b'"', b"'", b"`", b"#", b"%", b"/") if mark in data]
    if b"/" in marks and b"//" not in data:
        marks.remove(b"/")
    if not marks:
        return none, none
    if marks in ([b'"'], [b"'"]) and (edges := paired_quotes(data, marks[0])) is not None:
        return edges, none
    spans = matched_stretches(data, re.compile(STRING_OR_COMMENT)).reshape(-1, 2)
    is_string = QUOTES[np.frombuffer(data, np.uint8)[spans[:, 0]]]
    return spans[is_string].ravel(), spans[~is_string].ravel()
