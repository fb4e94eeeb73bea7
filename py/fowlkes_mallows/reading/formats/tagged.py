"""Words that each hold an id and its label, as in "a:1 b:1 c:2"."""

import re

from ..payloads import Text
from ..rows import Rows

BETWEEN = re.compile(r"[\s,;]+")
# What stands before the last colon or equals sign is the id.
TAGGED = re.compile(r"([^\"']+)[:=]([^:=\"']+)")


def _split(text: str) -> list[tuple[str, str]]:
    words = [TAGGED.fullmatch(word) for word in BETWEEN.split(text) if word]
    return [(word[1], word[2]) for word in words if word] if all(words) else []


def claims(text: Text) -> bool:
    """Ids never come twice, and labels do. So "1:2 1:2 2:1" is a list of labels."""
    some = _split(
        " ".join(" ".join(text.lines).split()[:500][: -1 if len(text.data) > 500 else None])
    )
    if not len({key for key, _ in some}) == len(some) > len({label for _, label in some}):
        return False
    return bool(text.remember("tagged", lambda: _split(text.data.decode())))


def read(text: Text) -> Rows:
    pairs = text.remember("tagged", lambda: _split(text.data.decode()))
    return Rows.labelled([part for pair in pairs for part in pair])
