"""Finds the stretches of text, such as quoted strings, in which separators do not count."""

import re

import numpy as np
from numpy.typing import NDArray

from ... import progress
from ...codebook import Ints, Mask

BLOCK = 1 << 18
EACH_BYTE = np.uint64(0x0101010101010101)


def positions(data: bytes, members: bytes) -> Ints:
    """Where any of these bytes stands."""
    octets = np.frombuffer(data, np.uint8)
    found = [np.empty(0, np.int32)]
    for part in progress.chunks(len(data), BLOCK, "Splitting the text"):
        hits = octets[part] == members[0]
        for member in members[1:]:
            hits |= octets[part] == member
        found.append(np.add(np.flatnonzero(hits), part.start, dtype=np.int32))
    return np.concatenate(found)


def paired_quotes(data: bytes, quote: bytes) -> Ints | None:
    """Start and end of each stretch, alternating, if the quotes simply pair up."""
    edges = positions(data, quote)
    if len(edges) % 2 or (b"\\" in data and b"\\" + quote in data):
        return None
    edges[1::2] += 1
    return edges


def matched_stretches(data: bytes, pattern: re.Pattern[bytes]) -> Ints:
    """The same for any text, by a pattern and several times slower."""
    spans = (edge for match in pattern.finditer(data) for edge in match.span())
    return np.fromiter(spans, np.int32)


def inside(edges: Ints, part: slice) -> Mask:
    """Which bytes of a part of the text lie within a stretch."""
    low, high = np.searchsorted(edges, np.array([part.start, part.stop], edges.dtype)).tolist()
    size = part.stop - part.start
    flips = np.zeros(-(-size // 8) * 8, np.uint8)
    local = edges[low:high] - part.start
    # One stretch may start where another ends, so starts and ends are marked apart.
    flips[local[::2]] = 1
    flips[local[1::2]] ^= 1
    flips[0] ^= low % 2
    return _running_parity(flips)[:size]


def _running_parity(bits: NDArray[np.uint8]) -> Mask:
    """cumsum(bits) % 2, in place and eight bytes at a time."""
    words = bits.view("<u8")
    words *= EACH_BYTE  # adds each byte to all the later ones in its word
    carries = np.cumsum(words[:-1] >> np.uint64(56)) & np.uint64(1)
    words[1:] += carries * EACH_BYTE
    words &= EACH_BYTE
    return bits.view(bool)
