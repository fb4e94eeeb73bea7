"""Lists as people type them: numbered labels, bulleted members, or clusters between bars."""

import re

from ...errors import InputError
from ..payloads import Text
from ..rows import Rows

BULLET = re.compile(r"\s*[-*•]\s+(\S.*)")
LONGEST_TYPED = 2_000
NUMBERED = re.compile(r"\s*(\d+)[.)]\s+(\S.*)")


def claims(text: Text) -> bool:
    return _is_numbered(text.lines) or _is_bulleted(text.lines) or bool(_barred(text))


def _barred(text: Text) -> list[list[str]]:
    """As in "a b c | d e", where no member comes twice."""
    if len(text.lines) > 1 or len(text.data) > LONGEST_TYPED or b"|" not in text.data:
        return []
    parts = text.data.decode().split("|")
    clusters = [part.replace(",", " ").split() for part in parts]
    members = [member for each in clusters for member in each]
    is_spaced = b" |" in text.data or all(map(str.isalnum, members))
    is_grouped = all(clusters) and len(set(members)) == len(members) > len(clusters)
    return clusters if is_spaced and is_grouped else []


def _is_numbered(lines: list[str]) -> bool:
    """Each line has one word, since R and Stata put such numbers before the rows of a table."""
    found = [NUMBERED.fullmatch(line.rstrip()) for line in lines]
    return len(found) > 1 and all(
        each and each[1] == str(number) and re.fullmatch(r"[^\W\d][^\s,;|]*", each[2])
        for number, each in enumerate(found, start=1)
    )


def _is_bulleted(lines: list[str]) -> bool:
    """Members come once each, and every heading has some."""
    members = [each[1] for each in map(BULLET.match, lines) if each]
    shape = "".join("m" if BULLET.match(line) else "h" for line in lines)
    return len(set(members)) == len(members) > 1 and bool(re.fullmatch("(hm+)+h?", shape))


def read(text: Text) -> Rows:
    if clusters := _barred(text):
        return Rows.of_lists(clusters, [str(at + 1) for at in range(len(clusters))], sets=True)
    return _read_numbered(text) if _is_numbered(text.lines) else _read_bulleted(text)


def _read_numbered(text: Text) -> Rows:
    parts: list[str] = []
    for number, line in text.numbered_lines():
        item = NUMBERED.match(line)
        if not item:
            raise InputError(f"Line {number:,} has no number and label, as the others have.")
        parts += item.groups()
    return Rows.labelled(parts)


def _read_bulleted(text: Text) -> Rows:
    names: list[str] = []
    clusters: list[list[str]] = []
    for _, line in text.numbered_lines():
        if member := BULLET.match(line):
            clusters[-1].append(member[1])
        else:
            names.append(line.strip("#*: \t"))
            clusters.append([])
    return Rows.of_lists(clusters, names, sets=True)
