"""Decides from the first lines what separates the cells of a grid."""

import re
from collections import Counter
from itertools import chain
from typing import NamedTuple

from ..planning.names import are_ends, is_known_name
from .aligned import is_r_table, with_first_indent
from .spelling import has_digit, is_blank, is_number

MARKS = {"tab": "\t", "semicolon": ";", "pipe": "|", "comma": ","}
# Titles and a footer may lack the separator, but this share of the other lines must have it.
STEADY = 0.9
MOST_TITLES = 12
# With this share of different values, a column holds ids and not labels.
ALL_DIFFERENT, MOSTLY_DIFFERENT = 0.9, 0.6
SAMPLE_BYTES, SAMPLE_LINES = 1 << 15, 60
SINGLE_QUOTED = re.compile(r"(?:^|[,;\t|]) *'[^'\n]+' *(?:[,;\t|]|$)|^'[^'\n]+'( '|$)", re.M)
GAP = re.compile(r"\S  +\S")


class Guess(NamedTuple):
    separator: str
    # A separator that every line holds, but that seemed to be part of the labels.
    declined: str | None = None
    # A separator that fits just as well.
    rival: str | None = None


def sample_lines(data: bytes) -> list[str]:
    lines = data[:SAMPLE_BYTES].decode(errors="ignore").split("\n", 4 * SAMPLE_LINES)
    return [line for line in lines[:-1] or lines if line.strip()][:SAMPLE_LINES]


def quote_mark(lines: list[str]) -> bytes:
    text = "\n".join(lines)
    return b"'" if '"' not in text and "'" in text and SINGLE_QUOTED.search(text) else b'"'


def guess_separator(printed: list[str], quote: bytes, needs_columns: bool) -> Guess:
    """`needs_columns` is true where one list of labels would not be enough to score."""
    if not printed:
        return Guess("line")
    if _is_printed_frame(with_first_indent(printed)) or (needs_columns and is_r_table(printed)):
        return Guess("aligned")
    lines = _without_quoted_text(printed, quote.decode())
    steadiness = {name: _steadiness(lines, mark) for name, mark in MARKS.items()}
    if _pipes_are_in_words(lines):
        steadiness["pipe"] = 0
    best = max(steadiness, key=steadiness.__getitem__)
    if steadiness[best]:
        rows = [[cell.strip() for cell in line.split(MARKS[best])] for line in lines]
        if best == "comma" and _mixes_spaces_in(rows):
            return Guess("space")
        if best == "pipe" and steadiness["comma"] == steadiness["pipe"] and " | " not in lines[-1]:
            return Guess("comma", rival="pipe")
        if not needs_columns and _are_phrases(lines, MARKS[best]):
            return Guess("line", declined=best)
        cells = list(chain(*rows))
        if needs_columns and len(set(cells)) == len(cells):
            return Guess(best)  # each line lists members
        if best == "tab" or len(rows) == 1 or _is_lists(rows) or _is_wrapped(rows):
            return Guess(best)
        body = _below_titles(rows)
        if (
            sum(len(row) > 1 for row in body) >= STEADY * len(body)
            or len(_without_footer(body)) > 2
        ):
            if needs_columns or _shows_columns(rows, _without_footer(body) or body):
                return Guess(best)
            return _columns_or_phrases(lines, best)
    return Guess(_guess_spacing(printed, lines, needs_columns))


def _below_titles(rows: list[list[str]]) -> list[list[str]]:
    return rows[min(len(rows) // 3, MOST_TITLES) :]


def _without_footer(rows: list[list[str]]) -> list[list[str]]:
    """The rows of one width, if no more than two lines of another follow them."""
    for kept in range(len(rows), max(len(rows) - 3, 0), -1):
        if len({len(row) for row in rows[:kept]}) == 1 and len(rows[0]) > 1:
            return rows[:kept]
    return []


def _pipes_are_in_words(lines: list[str]) -> bool:
    """As in "taxon|gene1 taxon|gene2", where something else separates such ids."""
    words = [re.split(r"[\s,;]+", line.strip()) for line in lines]
    counts = {word.strip("|").count("|") for line in words for word in line}
    return max(map(len, words)) > 1 and len(counts) == 1 and counts != {0}


def _guess_spacing(printed: list[str], lines: list[str], needs_columns: bool) -> str:
    rows = [line.split() for line in lines]
    if all(len(row) == 1 for row in rows):
        return "line"
    body = _below_titles(rows)
    body = _without_footer(body) if len(_without_footer(body)) > 3 else body
    if len(rows) == 1 or (_all_numbers(body) and any(len(row) > 1 for row in body)):
        return "space"
    if sum(bool(GAP.search(line)) for line in printed) > 0.8 * len(printed):
        return "space" if any('"' in line for line in lines) else "aligned"
    if _is_lists(rows) or sum(len(set(row)) < len(row) > 2 for row in rows) > len(rows) / 3:
        return "space"
    if len(body[-1]) == 1 or any(len(row) != len(body[-1]) for row in body[1:]):
        return "line"
    if len(body) > 1 and any(
        len(set(column)) == 1 and column[0].isalpha() and len(column[0]) > 1
        for column in zip(*body[1:], strict=True)
    ):
        return "line"  # "Cluster 1", "Cluster 2"
    return "space" if needs_columns or _shows_columns(rows, body) else "line"


def _without_quoted_text(lines: list[str], quote: str) -> list[str]:
    """Each quoted field becomes a token, the same one for the same text."""
    text = "\n".join(lines)
    if quote not in text:
        return lines
    seen: dict[str, int] = {}
    field = rf"(?<![^\s,;|]){quote}(?:[^{quote}]|{quote}{quote})*+{quote}(?![^\s,;|])"
    return re.sub(field, lambda m: f'"{seen.setdefault(m[0], len(seen))}"', text).split("\n")


def _steadiness(lines: list[str], mark: str) -> int:
    """How many lines hold the mark, with the usual number of them counting double."""
    counts = Counter(line.count(mark) for line in lines if mark in line)
    return counts.total() + max(counts.values(), default=0)


def _is_printed_frame(lines: list[str]) -> bool:
    """Consoles pad all lines to one length, with a gutter beside each heading."""
    if len(lines) < 3 or len({len(line) for line in lines}) > 1:
        return False
    if any(mark in lines[0] for mark in '\t|,;"'):
        return False
    # Spaces split numbers quicker, unless a heading has several words.
    has_phrase = lines[0].startswith(" ") and len(lines[0].split()) >= len(lines[1].split())
    if _all_numbers([*map(str.split, lines[1:])]) and not (has_phrase and GAP.search(lines[0])):
        return False
    if lines[0].startswith("  ") and not any(line[0] == " " for line in lines[1:]):
        return True  # a blank corner above an index
    gutters = [space.start() for space in re.finditer(r"(?<=\S) | (?=\S)", lines[0])]
    return any("  " in line or line[0] == " " for line in lines) and any(
        all(line[at] == " " and line[at:].strip() for line in lines[2:])
        and all(line[:at].strip() for line in lines[1:])
        for at in gutters
    )


def _all_numbers(rows: list[list[str]]) -> bool:
    return all(is_number(cell) or is_blank(cell) for row in rows for cell in row)


def _mixes_spaces_in(rows: list[list[str]]) -> bool:
    """As in "1, 2 3, 4", where both commas and spaces stand between numbers."""
    parts = [cell.split() for row in rows for cell in row]
    return any(len(part) > 1 for part in parts) and _all_numbers(parts)


def _is_lists(rows: list[list[str]]) -> bool:
    """Whether each line lists members that do not come again."""
    cells = [cell for row in rows for cell in row]
    like_ids = all(len(cell) <= 2 or not cell.isalpha() for cell in cells)
    return len(set(cells)) >= ALL_DIFFERENT * len(cells) and (
        len(cells) >= 3 * len(rows) or (like_ids and len({len(row) for row in rows}) > 1)
    )


def _are_phrases(lines: list[str], mark: str) -> bool:
    """As "CD4-positive, alpha-beta T cell" is: whole lines recur, and their parts are words."""
    rows = [line.split(f"{mark} ") for line in lines]
    return (
        len(set(lines)) < len(lines)
        and not any(mark in cell or cell.endswith(" ") or is_number(cell) for cell in chain(*rows))
        and all(len(set(row)) == len(row) for row in rows)
        and not (
            len(rows[0]) > 1 and lines.count(lines[0]) == 1 and any(map(is_known_name, rows[0]))
        )
        and any(" " in cell for cell in chain(*rows))
    )


def _is_wrapped(rows: list[list[str]]) -> bool:
    return all(len(row) > 2 or not row[-1] for row in rows[:-1])


def _shows_columns(rows: list[list[str]], body: list[list[str]]) -> bool:
    """Whether the parts of a line are columns, rather than the words of "Smith, John"."""
    firsts = [row[0] for row in body]
    headings = [cell for row in rows[:6] if len(row) > 1 for cell in row]
    return (
        _all_numbers(body)
        or any(cell.startswith('"') or not cell for cell in body[0])
        or any(is_known_name(cell) and cell not in body[-1] for cell in headings)
        or (len(set(firsts)) >= ALL_DIFFERENT * len(firsts) and not all(map(str.isalpha, firsts)))
        or _has_ids_and_labels(rows[1:])
        or _are_pairs_of_ids(body)
        or (not _all_numbers([rows[0][-1:]]) and _all_numbers([row[-1:] for row in rows[1:]]))
        or (len(set(firsts)) == len(firsts) > 3 and _all_numbers([row[1:] for row in body]))
    )


def _columns_or_phrases(lines: list[str], separator: str) -> Guess:
    """Headings never come again below them. In a phrase, a space follows the mark."""
    mark = MARKS[separator]
    first, *body = (line.split(mark) for line in lines if mark in line)
    if not body or " | " in lines[-1]:
        return Guess(separator) if body else Guess("line", declined=separator)
    columns = [set(column) for column in zip(*body, strict=False)]
    are_new = [cell not in below for cell, below in zip(first, columns, strict=False)]
    is_phrase = body[-1][-1].startswith(" ") or body[-1][0].startswith(("(", "["))
    if not is_phrase and len(lines) > 3 and len(set(lines)) > MOSTLY_DIFFERENT * len(lines):
        # As labels, most lines would be singletons.
        is_sure = len(set(lines)) >= ALL_DIFFERENT * len(lines) or are_ends(*(first * 2)[:2])
        return Guess(separator, rival=None if is_sure else "line")
    if is_phrase or not any(are_new) or min(map(len, columns)) > len(body) / 2:
        return Guess("line", declined=separator)
    return Guess(separator, rival=None if all(are_new) else "line")


def _has_ids_and_labels(rows: list[list[str]]) -> bool:
    """Whole lines would be all singletons, while one part of them repeats."""
    sizes = [len(set(column)) for column in zip(*rows, strict=False)]
    return len(rows) > 3 and max(sizes) == len(rows) and 1 < min(sizes) < len(rows)


def _are_pairs_of_ids(rows: list[list[str]]) -> bool:
    """Few lines come twice, and each of their parts has a number in it."""
    are_numbered = all(map(has_digit, chain(*rows)))
    return are_numbered and len(set(map(tuple, rows))) > max(3, MOSTLY_DIFFERENT * len(rows))
