"""Finds the distinct cells of a column by comparing their bytes a machine word at a time."""

import numpy as np

from ... import progress
from ...codebook import CHUNK, Codebook, Ints, Words
from .cells import Cells

# Pads keys to one width. UTF-8 never holds this byte, so padded keys differ when cells do.
FILLER = 0xFF
WIDEST_KEY = 256
LARGEST_VIEW = 2**31 - 1


def distinct_cells(cells: Cells) -> tuple[Ints, Cells]:
    """A code for each cell, and the distinct cells in a buffer of their own."""
    lengths = cells.lengths
    longest = int(lengths.max(initial=0))
    if longest <= 16:
        return _by_words(cells, lengths, longest)
    # Keys are as wide as the longest cell, so the few far longer ones go their own way.
    widest = min(WIDEST_KEY, max(16, 3 * int(lengths.sum(dtype=np.int64)) // len(cells)))
    if longest <= widest:
        return _by_words(cells, lengths, longest)
    short, long = np.flatnonzero(lengths <= widest), np.flatnonzero(lengths > widest)
    codes = np.empty(len(cells), np.int32)
    codes[short], names = distinct_cells(cells[short])
    seen: dict[bytes, int] = {}
    for part in progress.chunks(len(long), CHUNK, "Reading labels"):
        raws = cells[long[part]].raw()
        codes[long[part]] = [seen.setdefault(raw, len(names) + len(seen)) for raw in raws]
    return codes, Cells.joined([names, Cells.of([raw.decode() for raw in seen], cells.dialect)])


def _by_words(cells: Cells, lengths: Ints, longest: int) -> tuple[Ints, Cells]:
    width = 2 if longest <= 2 else 4 if longest <= 4 else -(-longest // 8) * 8
    word = np.dtype(f"<u{min(width, 8)}")
    book = Codebook(len(cells), width // word.itemsize, word)
    codes = np.empty(len(cells), np.int32)
    for part in progress.chunks(len(cells), CHUNK, "Reading labels"):
        keys = _gather(cells.data, cells.before[part] + 1, width, word)
        _pad(keys, lengths[part])
        codes[part] = book.encode(keys, part.start)
    before = np.arange(-1, book.size * width - 1, width, dtype=np.int32)
    after = before + 1 + lengths[book.origins]
    return codes, Cells(book.keys.tobytes(), before, after, cells.dialect)


def _pad(keys: Words, lengths: Ints) -> None:
    """Overwrite with FILLER whatever follows each cell in its key."""
    filler, bits = ~keys.dtype.type(0), lengths << 3
    for index, words in enumerate(keys.T):
        if index:
            bits -= 64
            np.maximum(bits, 0, out=bits)
        # NumPy shifts by a word's width or more to 0, which leaves a full word as it is.
        words |= filler << bits.astype(keys.dtype)


def _gather(data: bytes, starts: Ints, width: int, word: np.dtype[np.unsignedinteger]) -> Words:
    """The `width` bytes from each start on, as rows of words."""
    low, high, span = int(starts.min()), int(starts.max()), max(width, 4)
    # Only the end is copied to be padded, and in WebAssembly not even a view may pass 2 GiB.
    runs_over = high + span > len(data) > low + 2 * span
    if runs_over or (high - low + 1) * span > LARGEST_VIEW:
        is_later = starts > (len(data) - span if runs_over else (low + high) // 2)
        keys: Words = np.empty((len(starts), width // word.itemsize), word)
        for part in (is_later, ~is_later):
            keys[part] = _gather(data, starts[part], width, word)
        return keys
    starts = starts - low
    if high + span > len(data):
        data, low, high = data[low:].ljust(high - low + span), 0, high - low
    windows = np.ndarray(high - low + 1, "<u4" if span == 4 else f"V{span}", data, low, (1,))
    if span == 4 and high - low < 8 * len(starts):
        # In WebAssembly, aligned four-byte items are gathered four times as fast as any other.
        windows = windows.copy()
    keys = windows[starts].astype(word, copy=False) if span == 4 else windows[starts].view(word)
    return keys.reshape(len(starts), -1)
