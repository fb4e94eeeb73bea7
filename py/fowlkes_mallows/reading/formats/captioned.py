"""Lines that start with a caption: "Labels: 0 0 1", "Cluster 1: a, b" or "item -> label"."""

import re
from collections.abc import Iterable

from ..payloads import Text
from ..rows import Rows
from ..text.spelling import is_number

CAPTIONED = re.compile(r" *([^\t,;|\"]{1,80}?)(?::| ->| =>| →| =)[ \t]+(\S.*)")
# A pipe between spaces separates. One within a word is part of an id, as in "taxon|gene".
SEPARATOR = re.compile(r"[,;\t]| \| ")


def claims(text: Text) -> bool:
    return bool(_split_off_captions(text.lines)) and _rows(text) is not None


def read(text: Text) -> Rows | None:
    return _rows(text)


def _rows(text: Text) -> Rows | None:
    lines = (line for _, line in text.numbered_lines())
    return text.remember("captioned", lambda: _lists_or_labels(_split_off_captions(lines)))


def _lists_or_labels(split: dict[str, str]) -> Rows | None:
    """Named lists, or ids with their labels. None if the captions are just part of the labels."""
    if not split:
        return None
    separated = any(map(SEPARATOR.search, split.values()))
    lists = [
        SEPARATOR.split(rest.rstrip(",; \t")) if separated else rest.split()
        for rest in split.values()
    ]
    members = [member.strip() for each in lists for member in each]
    longest = max(map(len, lists))
    if longest > max(2, len(lists)) or (longest > 1 and len(set(members)) == len(members)):
        return Rows.of_lists(lists, [*split])
    tight = any(SEPARATOR.search(rest.replace(", ", "")) for rest in split.values())
    if tight or (longest > 1 and all(map(is_number, members))):
        return None  # a table whose first column happens to end in a colon
    return Rows.labelled([text for item in split.items() for text in item])


def _split_off_captions(lines: Iterable[str]) -> dict[str, str]:
    """What follows each caption, provided that every line has one of its own."""
    split = {}
    for line in lines:
        match = CAPTIONED.match(line)
        if not match or match[1] in split or ": " in match[2]:
            return {}
        split[match[1]] = match[2]
    return split
