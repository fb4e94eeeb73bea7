"""GMT: on each line a set's name, a description, and its members."""

from ...errors import InputError
from ..payloads import Text
from ..rows import Rows


def claims(text: Text) -> bool:
    """A description is a URL, a phrase or the same filler each time, and a member is none."""
    rows = [line.rstrip("\t").split("\t") for line in text.lines]
    if not rows or min(map(len, rows)) < 3 or len({row[0] for row in rows}) < len(rows):
        return False
    if text.name.lower().removesuffix(".gz").endswith(".gmt"):
        return True
    descriptions, members = [row[1] for row in rows], [cell for row in rows for cell in row[2:]]
    described = len(set(descriptions)) == 1 or all(" " in d or "://" in d for d in descriptions)
    is_uneven = len(set(map(len, rows))) > 1
    return described and is_uneven and len(set(members)) > 0.8 * len(members) > 2 * len(rows)


def read(text: Text) -> Rows:
    names, sets = [], []
    for number, line in text.numbered_lines():
        name, *rest = line.split("\t")
        if len(rest) < 2:
            raise InputError(f"Line {number:,} has no members. The GMT file may be cut short.")
        names.append(name)
        sets.append([member for member in rest[1:] if member.strip()])
    return Rows.of_lists(sets, names, sets=True)
