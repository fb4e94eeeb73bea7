"""Reads lines that start with a caption: "Labels: 0 0 1", "Cluster 1: a, b" or "item -> label"."""

import re

import numpy as np

from .cells import Cells, Dialect
from .rows import Rows
from .spelling import is_number

BEFORE_BRACKET = (
    rb"""(?m)^([A-Za-z](?:[^\n\[\](){},;\t"]|, |\[[\w'" ]*\]|\([\w =.]*\)){0,60}?) *[:=]\s*"""
    rb"(?=(?:[\w.]+\()?[\[{])"
)
CAPTIONED = re.compile(r" *([^\t,;|\"]{1,80}?)(?::| ->| =>| →| =)[ \t]+(\S.*)")
SEPARATOR = re.compile(r"[,;\t|]")


def as_assignments(data: bytes) -> bytes:
    """Turn `True labels: [0 1]` into `"True labels" = [0 1]`, which the tokenizer knows."""
    if not re.match(BEFORE_BRACKET, data[:8192].lstrip()):
        return data
    return re.sub(
        BEFORE_BRACKET,
        lambda match: b'"%b" = ' % match[1].replace(b'"', b"'") + b"\n" * match[0].count(b"\n"),
        data,
    )


def read_captioned(sample: list[str], data: bytes) -> Rows | None:
    """Named lists, or ids with their labels. None if the captions are just part of the labels."""
    if not _split_off_captions(sample):
        return None
    split = _split_off_captions([line for line in data.decode().split("\n") if line.strip()])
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
        dialect = Dialect(b"\"'", code=True, first_line=None)
        bounds = np.cumsum([0, *map(len, lists)])
        return Rows(
            Cells.of(members, dialect), bounds, header=(), names=Cells.of([*split], dialect)
        )
    tight = any(SEPARATOR.search(rest.replace(", ", "")) for rest in split.values())
    if tight or (longest > 1 and all(map(is_number, members))):
        return None  # a table whose first column happens to end in a colon
    return Rows.of([text for item in split.items() for text in item], 2, ("id", "label"), True)


def _split_off_captions(lines: list[str]) -> dict[str, str]:
    """What follows each caption, provided that every line has one of its own."""
    split = {}
    for line in lines:
        match = CAPTIONED.match(line)
        if not match or match[1] in split or ": " in match[2]:
            return {}
        split[match[1]] = match[2]
    return split
