"""Looks for the reason why ids do not match: a shift by one, a suffix, letter case and the like."""

from collections.abc import Iterator
from contextlib import suppress

import numpy as np

from ...options import OPTIONS
from ...wording import quoted
from ..aligning.join import FIXES, by_id
from ..formats.encoded import ENCODINGS
from ..questions import Rival
from .plan import Input, Key

# How many unmatched ids of each side are looked at. That finds a cause in a million, too.
LOOKED_AT = 20_000
# These change ids on both sides alike. The others are tried on either side alone as well.
SYMMETRIC = ("case", "zeros", "punctuation")


def find_causes(inputs: tuple[Input, Input], keys: tuple[Key, Key]) -> Iterator[Rival]:
    """Readings under which ids that are unmatched as written would match."""
    join = by_id(*keys)
    if join.partner is None or not join.extra.size or join.matched == len(join.partner):
        return
    yield from _shifts(inputs, keys)
    lost = np.flatnonzero(join.partner < 0), join.extra
    names = [
        key.column.labels.names_of(key.column.labels.codes[rows[:LOOKED_AT]])
        for key, rows in zip(keys, lost, strict=True)
    ]
    for name, fix in FIXES.items():
        fixed = [dict(zip(map(fix, each), each, strict=True)) for each in names]
        plain = [dict(zip(each, each, strict=True)) for each in names]
        for sides in [(0, 1)] if name in SYMMETRIC else [(0,), (1,), (0, 1)]:
            first, second = (fixed[at] if at in sides else plain[at] for at in (0, 1))
            is_lossless = len(first) == len(names[0]) and len(second) == len(names[1])
            same = next((each for each in first if each in second), None)
            tried = (k._replace(fix=name) if at in sides else k for at, k in enumerate(keys))
            if is_lossless and same and by_id(*tried).matched > join.matched:
                how = OPTIONS["id-fix"].choices[name]
                yield Rival(
                    f"{quoted(first[same])} and {quoted(second[same])} are one item: "
                    f"ids are {how}.",
                    {f"{inputs[at].scope}-id-fix": name for at in sides},
                )
                break
    for at, each in enumerate(inputs):
        yield from _encodings(each, names[at], set(names[1 - at]))


def _shifts(inputs: tuple[Input, Input], keys: tuple[Key, Key]) -> Iterator[Rival]:
    numbers = [key.column.labels.integers for key in keys]
    if numbers[0] is None or numbers[1] is None:
        return
    lowest, highest = (
        [int(end(each)) for each in numbers if each is not None] for end in (np.min, np.max)
    )
    low = int(lowest[1] < lowest[0])
    if lowest[low] + 1 == lowest[1 - low] and highest[low] + 1 == highest[1 - low]:
        yield Rival(
            f"The numbering is shifted by one: {inputs[low].scope} id {lowest[low]} is "
            f"{inputs[1 - low].scope} id {lowest[1 - low]}.",
            {f"{inputs[low].scope}-id-fix": "plus-one"},
        )


def _encodings(each: Input, names: list[str], others: set[str]) -> Iterator[Rival]:
    garbled = [name for name in names if not name.isascii()][:20] if each.encoding else []
    for encoding, title in ENCODINGS.items():
        for name in garbled:
            with suppress(UnicodeError):
                if (meant := name.encode(each.encoding).decode(encoding)) in others:
                    says = f"The {each.scope} file is in {title}, and has the id {quoted(meant)}."
                    yield Rival(says, {f"{each.scope}-encoding": encoding})
                    return
