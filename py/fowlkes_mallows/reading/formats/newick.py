"""A tree in Newick's nested brackets, as in ((a:1,b:1)95:2,'c d':3);"""

import math
import re
from typing import NamedTuple, NoReturn

from ... import limits
from ...errors import InputError
from ...wording import quoted
from ..payloads import Text

OPENING = re.compile(rb"\s*+(?:\[[^\]]*+\]\s*+)*+\(")
# Without a semicolon at its end, only branch lengths tell a tree from Python's tuples.
BRANCH = re.compile(rb"\)[\w.]*:\d")
TOKEN = re.compile(
    r"\s+|\[[^\]]*+\]|'((?:[^']|'')*+)'|([^\s()\[\]':;,]++(?: ++[^\s()\[\]':;,]++)*+)|(.)"
)


class Phylogeny(NamedTuple):
    """Nodes stand in the order in which they were opened, so a parent is before its children."""

    parents: list[int]
    # None unless every branch has one.
    lengths: list[float] | None
    # The node of each leaf, by its name.
    leaves: dict[str, int]


def claims(text: Text) -> bool:
    head = text.data[:8192]
    if not OPENING.match(head):
        return False
    is_nested = text.data.count(b"(") > 1
    return (text.data[-200:].rstrip().endswith(b";") and is_nested) or bool(BRANCH.search(head))


def _refuse(text: str, at: int, fault: str) -> NoReturn:
    raise InputError(
        f"This Newick tree {fault}, near {quoted(text[max(at - 15, 0) : at + 15].strip())}. "
        "Get a whole copy."
    )


def read(text: Text) -> Phylogeny:
    limits.enforce(
        text.data.count(b"(") // 2, limits.LEAVES, "leaves", "Compare flat cuts instead."
    )
    source = text.data.decode()
    parents, names, lengths = [-1], [""], [math.nan]
    node, previous = 0, ""
    for token in TOKEN.finditer(source):
        in_quotes, word, mark = token.groups()
        if token.lastindex is None:
            continue  # a space or a comment
        if previous == ";":
            raise InputError("This holds more than one Newick tree. Keep one in each file.")
        starts_node = previous in ("", "(", ",")
        if previous == ":":
            lengths[node], mark = _length(word, source, token.start()), "length"
        elif mark is None and (starts_node or previous == ")"):
            names[node], mark = word or in_quotes.replace("''", "'"), "name"
        elif (mark == "(" and starts_node) or (mark == "," and node):
            limits.enforce(len(parents) // 3, limits.LEAVES, "leaves", "Compare flat cuts instead.")
            parents.append(node if mark == "(" else parents[node])
            names.append("")
            lengths.append(math.nan)
            node = len(parents) - 1
        elif mark == ")" and node:
            node = parents[node]
        elif mark != ":" and (mark != ";" or node):
            _refuse(source, token.start(), "has a bracket or a mark out of place")
        previous = mark
    if node:
        _refuse(source, len(source), "is cut short")
    has_lengths = not any(map(math.isnan, lengths[1:]))
    return Phylogeny(parents, [0, *lengths[1:]] if has_lengths else None, _leaves(parents, names))


def _length(word: str | None, source: str, at: int) -> float:
    try:
        length = float(word or "")
    except ValueError:
        length = math.nan
    if not math.isfinite(length):
        _refuse(source, at, "has a branch length that is no number")
    return length


def _leaves(parents: list[int], names: list[str]) -> dict[str, int]:
    """A name on an inner node is a support value or a clade, and is not needed."""
    inner, leaves = set(parents), dict[str, int]()
    for node, name in enumerate(names):
        if node not in inner:
            if not name or name in leaves:
                which = f"two leaves named {quoted(name)}" if name else "a leaf with no name"
                raise InputError(f"This tree has {which}. Leaves are matched by their names.")
            leaves[name] = node
    limits.enforce(len(leaves), limits.LEAVES, "leaves", "Compare flat cuts instead.")
    return leaves
