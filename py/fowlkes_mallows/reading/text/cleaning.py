"""Makes one label of the spellings that mean the same. This touches names, never items."""

from typing import NamedTuple
from unicodedata import normalize

import numpy as np

from ... import progress
from ...codebook import CHUNK, Ints, Mask
from .cells import BARE, Cells, byte_set
from .distinct import FILLER, distinct_cells
from .spelling import MISSING, plain_integer

ODD_BYTES = bytes([*range(32), *b"\\\"'", *range(128, FILLER)])
NUMBER_MARKS = b".+L"
NOT_DIGITS = bytes(set(range(256)) - set(b"0123456789"))
# Every word for a missing label has one of these.
MISSING_MARKS = b"Nn#:"
MISSING_WORDS = [word for word in MISSING if not word.startswith("Err:")]
# A name made only of these needs no cleaning.
PLAIN_BYTES = bytes(set(range(256)) - set(ODD_BYTES + NUMBER_MARKS + MISSING_MARKS + b" `"))
NUMBER_STARTS = byte_set(b"-0123456789")
WHOLE_ENDS = byte_set(b"0.L")
MISSING_STARTS = byte_set(bytes(ord(word[0]) for word in MISSING_WORDS))
MISSING_ENDS = byte_set(bytes(ord(word[-1]) for word in MISSING_WORDS))
# Spaces of other widths become plain ones, and marks with no width go.
INVISIBLES = {
    **dict.fromkeys([0xA0, 0x202F, 0x205F, 0x3000, *range(0x2000, 0x200B)], " "),
    **dict.fromkeys([0xAD, 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF]),
}
NOTED_MERGES = 20


class Cleaned(NamedTuple):
    codes: Ints
    names: Cells
    missing_words: list[str]
    # Pairs of a spelling and the label that it became one with.
    merged: list[tuple[str, str]]


def clean_name(text: str) -> str:
    if not text.isascii():
        text = normalize("NFC", text).translate(INVISIBLES)
    return plain_integer(text.strip())


def clean(codes: Ints, spellings: Cells) -> Cleaned:
    """`codes` number the distinct `spellings`."""
    telling = spellings.data.translate(None, PLAIN_BYTES)
    if not telling:
        return Cleaned(codes, spellings.in_dialect(BARE), [], [])
    names, quoted = spellings.unwrapped()
    rewritten = np.zeros_like(quoted)
    if b"." in telling:
        names, rewritten = _without_point_zero(names)
    missing_words: list[str] = []
    suspects = np.flatnonzero(_needs_a_look(names, telling))
    changed = _rewrite(suspects, spellings, names, quoted, missing_words)
    if changed:
        order = np.arange(len(names))
        order[[*changed]] = np.arange(len(changed)) + len(names)
        names = Cells.joined([names, Cells.of([*changed.values()], BARE)])[order]
        rewritten[[*changed]] = True
    names = names.in_dialect(BARE)
    if not (rewritten.any() or _may_coincide(spellings, names)):
        return Cleaned(codes, names, missing_words, [])
    merged, names = distinct_cells(names)
    shared = np.flatnonzero(rewritten & (np.bincount(merged)[merged] > 1))[:NOTED_MERGES]
    pairs = zip(spellings[shared].texts(), names[merged[shared]].texts(), strict=True)
    return Cleaned(merged[codes], names, missing_words, [(a, b) for a, b in pairs if b and a != b])


def _without_point_zero(names: Cells) -> tuple[Cells, Mask]:
    """pandas writes 12 as 12.0 in a column with gaps. That is too common to mend one by one."""
    ends = np.maximum(names.after - 2, names.before + 1)
    stems = Cells(names.data, names.before, ends, names.dialect)
    whole = (names.octets.take(ends, mode="clip") == ord(".")) & (names.last_bytes() == ord("0"))
    whole &= (stems.lengths > 0) & (stems.first_bytes() != ord("0"))
    if whole.any():
        whole &= ~_holding(stems, NOT_DIGITS)
    return Cells(names.data, names.before, np.where(whole, ends, names.after), names.dialect), whole


def _rewrite(
    suspects: Ints, spellings: Cells, names: Cells, quoted: Mask, missing_words: list[str]
) -> dict[int, str]:
    """The new name of each suspect that needs one."""
    dialect, changed = spellings.dialect, {}
    for part in progress.chunks(len(suspects), CHUNK, "Tidying labels"):
        codes = suspects[part]
        strings = (quoted[codes] & dialect.code).tolist()
        for code, raw, text, is_string in zip(
            codes.tolist(), names[codes].raw(), spellings[codes].texts(), strings, strict=True
        ):
            if text in MISSING and dialect.markers and not is_string:
                missing_words.append(text)
                name = ""
            elif dialect.code and not is_string and text[:-1].lstrip("-").isdigit():
                name = plain_integer(text.removesuffix("L"))  # R's 1L
            else:
                name = clean_name(text)
            if name.encode() != raw:
                changed[code] = name
    return changed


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
    if telling.translate(None, NUMBER_MARKS + MISSING_MARKS + b" `"):
        suspect |= _holding(names, ODD_BYTES)
    if any(mark in telling for mark in NUMBER_MARKS):
        # A fraction such as 0.25 stays as it is. 1.0, 1., 1L and 1.5e+01 are whole numbers.
        may_be_whole = WHOLE_ENDS[names.last_bytes()]
        if b"+" in telling:
            may_be_whole |= _holding(names, b"+")
        suspect |= may_be_whole & _holding(names, NUMBER_MARKS) & NUMBER_STARTS[names.first_bytes()]
    if any(mark in telling for mark in MISSING_MARKS):
        suspect |= MISSING_STARTS[names.first_bytes()] & MISSING_ENDS[names.last_bytes()]
    if b":" in telling and b"Err:" in names.data:
        suspect |= names.first_bytes() == ord("E")
    return suspect


def _holding(names: Cells, members: bytes) -> Mask:
    """Which names hold any of these bytes."""
    flags = np.frombuffer(names.data.translate(byte_set(members).tobytes()) + b"\0", bool)
    edges = np.column_stack([names.before + 1, names.after]).ravel()
    holding: Mask = np.logical_or.reduceat(flags, edges)[::2] & (names.lengths > 0)
    return holding
