"""A clustering as igraph prints it: "[0] a, b, c", wrapped over several lines."""

import re

from ...errors import InputError
from ..payloads import Text
from ..rows import Rows

TITLE = re.compile(r"Clustering with (\d+) elements and \d+ clusters\s*$")
NUMBER = re.compile(r"(?m)^\[ *(\d+)\] ")


def claims(text: Text) -> bool:
    return bool(text.lines) and TITLE.match(text.lines[0]) is not None


def read(text: Text) -> Rows:
    _, *parts = NUMBER.split(text.data.decode())
    clusters = [[" ".join(each.split()) for each in part.split(",")] for part in parts[1::2]]
    stated = text.lines[0].split()[2]
    if str(sum(map(len, clusters))) != stated:
        raise InputError(
            f"This lists other than its {stated} elements. Paste x.membership instead."
        )
    return Rows.of_lists(clusters, parts[::2], sets=True)
