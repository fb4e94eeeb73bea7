"""The two-way table that Stata's tabulate prints."""

import re

from ..payloads import Text
from ..rows import Rows

# A name, the counts, and their total, between two bars.
LINE = re.compile(r"([^|]*)\|([^|]*)\|([^|]*)")


def claims(text: Text) -> bool:
    lines = text.lines
    if len(lines) < 4 or not re.fullmatch(r" +\|[^|]*", lines[0]):
        return False
    return lines[1].rstrip().endswith(" Total") and all(map(LINE.fullmatch, lines[1:]))


def read(text: Text) -> Rows:
    lines = [line.split("|") for _, line in text.numbered_lines()][1:]
    return Rows.of_lists([[name, *" ".join(rest).split()] for name, *rest in lines])
