"""Numbers the distinct rows of an array without sorting, which is slow in WebAssembly."""

from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.signedinteger[Any]]
Mask = NDArray[np.bool_]
Words = NDArray[np.unsignedinteger[Any]]

CHUNK = 1 << 15
SCRAMBLE = np.uint64(0x9E3779B97F4A7C15)
VACANT = -1


class Codebook:
    """An open-addressing hash table that looks up a whole chunk of rows at a time.

    A hash only says where to look: a row gets a code once it equals the key stored there.
    """

    def __init__(self, capacity: int, words: int, dtype: np.dtype[Any]) -> None:
        # Two-byte keys are their own slots, so they cannot collide.
        self._direct = words * dtype.itemsize <= 2
        self._bits = 16 if self._direct else (capacity + capacity // 2 + 8).bit_length()
        self._slots = np.full(1 << self._bits, VACANT, np.int32)
        self._keys = np.empty((0, words), dtype)
        self._origins = np.empty(0, np.int32)
        self.size = 0

    @property
    def keys(self) -> Words:
        return self._keys[: self.size]

    @property
    def origins(self) -> Ints:
        """For each code, the position of a row that has it."""
        return self._origins[: self.size]

    def encode(self, rows: Words, offset: int) -> Ints:
        """The code of each row; the rows stand at `offset` in the whole input."""
        positions: Ints = np.arange(offset, offset + len(rows), dtype=np.int32)
        if self._direct:
            return self._look_up(rows, rows[:, 0].astype(np.intp), positions)
        slots = self._home_slots(rows)
        codes = found = self._look_up(rows, slots, positions)
        stride = 0
        while (clashes := self._mismatches(rows, found)).size:
            stride += 1
            rows, positions = rows.take(clashes, axis=0, mode="clip"), positions[clashes]
            slots = (slots[clashes] + stride) & (len(self._slots) - 1)
            codes[positions - offset] = found = self._look_up(rows, slots, positions)
        return codes

    def _home_slots(self, rows: Words) -> Ints:
        mixed = rows[:, 0] * SCRAMBLE
        for word in rows.T[1:]:
            mixed ^= mixed >> np.uint64(29)
            mixed += word
            mixed *= SCRAMBLE
        mixed >>= np.uint64(64 - self._bits)
        return mixed.astype(np.intp)

    def _look_up(self, rows: Words, slots: Ints, positions: Ints) -> Ints:
        """The code in each slot. Of the rows that reach a vacant slot, one claims it."""
        codes = self._slots[slots]
        if codes.min() == VACANT:
            arrivals = np.flatnonzero(codes == VACANT)
            contested = slots[arrivals]
            self._slots[contested] = arrivals
            winners = arrivals[np.flatnonzero(self._slots[contested] == arrivals)]
            keys = rows.take(winners, axis=0, mode="clip")
            self._slots[slots[winners]] = self._add(keys, positions[winners])
            codes[arrivals] = self._slots[contested]
        return codes

    def _add(self, keys: Words, origins: Ints) -> Ints:
        start, end = self.size, self.size + len(keys)
        if end > len(self._keys):
            self._keys = _enlarged(self.keys, 2 * end)
            self._origins = _enlarged(self.origins, 2 * end)
        self._keys[start:end], self._origins[start:end] = keys, origins
        self.size = end
        return np.arange(start, end, dtype=np.int32)

    def _mismatches(self, rows: Words, codes: Ints) -> Ints:
        differences = self._keys.take(codes, axis=0, mode="clip") != rows
        if not np.count_nonzero(differences):
            return codes[:0]
        # Faster than any(axis=1), which pays a call for every row.
        return np.flatnonzero(reduce(np.bitwise_or, differences.T))


def _enlarged(array: NDArray[Any], length: int) -> NDArray[Any]:
    larger = np.empty((length, *array.shape[1:]), array.dtype)
    larger[: len(array)] = array
    return larger


def factorize(values: NDArray[Any], missing: Mask | None = None) -> tuple[Ints, Ints]:
    """Codes for a 1-D array, and for each code the position of a value that has it.

    The values that `missing` marks share the last code.
    """
    if missing is not None and missing.any():
        present = np.flatnonzero(~missing)
        found, origins = factorize(values[present])
        codes = np.full(len(values), len(origins), np.int32)
        codes[present] = found
        return codes, np.append(present[origins], missing.argmax())
    if values.dtype.kind == "O":
        seen = {value: code for code, value in enumerate(dict.fromkeys(values))}
        codes = np.fromiter(map(seen.__getitem__, values), np.int32, len(values))
        return codes, _origins(codes, len(seen))
    if values.dtype.kind in "iu" and len(values):
        low, high = int(values.min()), int(values.max())
        if high - low <= 2 * len(values) and high < 2**63:
            return _by_offset(values.astype(np.int64, copy=False) - low, high - low + 1)
    if values.dtype.kind == "f":
        values = values.astype(np.float64) + 0.0  # -0.0 and 0.0 are one label
    words = max(1, -(-values.itemsize // 8))
    book = Codebook(len(values), words, np.dtype(np.uint64))
    codes = np.empty(len(values), np.int32)
    for start in range(0, len(values), CHUNK):
        part = np.ascontiguousarray(values[start : start + CHUNK])
        rows = np.zeros((len(part), words * 8), np.uint8)
        rows[:, : values.itemsize] = part.view(np.uint8).reshape(len(part), values.itemsize)
        codes[start : start + CHUNK] = book.encode(rows.view(np.uint64), start)
    return codes, book.origins


def _by_offset(offsets: Ints, span: int) -> tuple[Ints, Ints]:
    """Integers that lie close together need no hashing."""
    offsets = offsets.astype(np.intp, copy=False)
    origins = _origins(offsets, span)
    used = origins >= 0
    return (np.cumsum(used, dtype=np.int32) - 1)[offsets], origins[used]


def _origins(codes: Ints, size: int) -> Ints:
    origins = np.full(size, -1, np.int32)
    origins[codes] = np.arange(len(codes), dtype=np.int32)
    return origins


def first_appearance(codes: Ints, size: int) -> Ints:
    """For each code, the first position that has it, or len(codes) if none has."""
    first = np.full(size, len(codes), np.int32)
    np.minimum.at(first, codes, np.arange(len(codes), dtype=np.int32))
    return first
