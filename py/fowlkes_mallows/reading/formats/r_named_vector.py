"""A named vector as R prints it: names and values on alternate lines, aligned at one width."""

from ...errors import InputError
from ..payloads import Text
from ..rows import Rows
from ..text.aligned import equal_fields
from ..text.spelling import is_number


def claims(text: Text) -> bool:
    lines = text.lines[: len(text.lines) // 2 * 2]
    if not lines or any(len(a.rstrip()) != len(b.rstrip()) for a, b in _in_twos(lines)):
        return False
    fields = equal_fields(lines)
    if not fields or len(fields[0]) < 2 or any(mark in lines[0] for mark in "\t|"):
        return False
    names = [name for row in fields[::2] for name in row]
    values = [value for row in fields[1::2] for value in row]
    if len(set(names)) < len(names) or len(names) != len(values):
        return False
    if all(line.endswith(" ") for line in lines[:-1]) and (len(lines) > 2 or len(names) > 2):
        return not any(name.endswith((",", ";")) for name in names)
    if len(lines) == 2:
        return len(names) > 4 and not any(map(is_number, names)) and all(map(is_number, values))
    return len(fields[0]) > 3 and len(set(values)) <= len(values) / 2


def _in_twos(lines: list[str]) -> list[tuple[str, str]]:
    return list(zip(lines[::2], lines[1::2], strict=False))


def read(text: Text) -> Rows:
    lines = [line for _, line in text.numbered_lines()]
    fields = equal_fields(lines)
    if not fields or list(map(len, fields[::2])) != list(map(len, fields[1::2])):
        raise InputError("The names and values of this R vector do not line up. Use dput(x).")
    items = [
        cell
        for names, values in zip(fields[::2], fields[1::2], strict=True)
        for item in zip(names, values, strict=True)
        for cell in item
    ]
    return Rows.labelled(items, ("name", "label"))
