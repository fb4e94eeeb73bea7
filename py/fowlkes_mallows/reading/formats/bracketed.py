"""Lists, dictionaries and records as Python, NumPy, torch, R and MATLAB write them."""

import re

import numpy as np

from ... import limits
from ...codebook import Ints, Mask
from ...errors import InputError
from ..labeling import Labeling
from ..payloads import Text
from ..planning.names import is_known_name
from ..rows import Rows
from ..text.calls import is_data_call, refuse_code, unwrap_calls
from ..text.cells import Cells
from ..text.cleaning import NUMBER_STARTS
from ..text.tokens import CLOSE, COMMA, KEY, OPEN, QUOTES, SEMICOLON, WORD, Tokens, tokenize

# Comments, then perhaps "y =" and "array", then a bracket.
OPENING = re.compile(
    rb"(?:\s|(?:#|//|% ).*+)*+(?:(?:const|let|var) )?"
    rb'(?P<name>(?:[\w.$]++|"[^"\n]++")\s*+(?:=|<-)\s*+)?'
    rb"(?P<call>[A-Za-z_][\w.]*+)?[\[({]"
)
# "(none)", "[a] b" and the interval "(0, 5]" are labels that happen to start with a bracket.
BRACKETED_LABEL = (
    rb"\s*(?:\([^\n()\[\]{}]*\]|\[[^\n()\[\]{}]*\)"
    rb"|[\[({][^\n,'\"()\[\]{}]*[\])}] *(?:[\w\t|]|[,;] *\S|\n\s*[^\s\[({#])"
    rb"|[\[({][^\n,'\"()\[\]{}0-9]*[\])}]\n\s*\S)"
)


# A caption before a bracket, as in "True labels (k=3): [" or "2 [".
CAPTION = re.compile(
    rb"""(?m)^(?:([A-Za-z](?:[^\n\[\](){},;\t"]|, |\[[\w'" ]*\]|\([\w =.]*\)){0,60}?) *[:=]\s*"""
    rb"|([0-9]+):? +(?=[\[{].*[\]}]$))(?=(?:[\w.]+\()?[\[{])"
)


def _as_assignments(data: bytes) -> bytes:
    """Turn `True labels: [0 1]` into `"True labels" = [0 1]`, which the tokenizer knows."""

    def assignment(match: re.Match[bytes]) -> bytes:
        name = (match[1] or match[2]).replace(b'"', b"'")
        return b'"%b" = ' % name + b"\n" * match[0].count(b"\n")

    return CAPTION.sub(assignment, data) if CAPTION.match(data[:8192].lstrip()) else data


def claims(text: Text) -> bool:
    data = _as_assignments(text.data[:8192])
    opening = OPENING.match(data[:8192])
    if not opening:
        return False
    if opening["name"]:
        return True
    if opening["call"]:
        call = opening["call"].decode()
        return is_data_call(call) or call in ("rep", "range") or call.startswith("np.")
    return not re.match(BRACKETED_LABEL, data[:8192])


def read(text: Text) -> Rows:
    data = _as_assignments(text.data)
    if b"<-" in data[:8192]:
        data = re.sub(rb"(?m)^(\s*[\w.$]+\s*)<-", rb"\1 =", data)
    data = re.sub(rb"\A\s*(?:const|let|var) ", b"", data)
    tokens = unwrap_calls(tokenize(data, text.first_line))
    if not (tokens.kinds == OPEN).any():
        return Rows.regular(tokens.keep(tokens.kinds == WORD).cells, 1, header=())
    tokens = _joined_words(_without_statements(tokens))
    depths = tokens.depths()
    is_value = (tokens.kinds == WORD) & ~tokens.followed_by(KEY)
    values = np.flatnonzero(is_value)
    if not values.size:
        return Rows.regular(tokens.cells[values], 1, header=())
    deepest = int(depths[values].max())
    groups = np.flatnonzero((tokens.kinds == OPEN) & (depths == deepest))
    if (
        len(groups) == 1
        and deepest == 2
        and is_known_name(tokens.cells.text(max(int(groups[0]) - 2, 0)))
    ):
        # Named single values beside the only list describe it, as in {"k": 3, "labels": […]}.
        is_value[values[(depths[values] == 1) & (tokens.kinds[values - 1] == KEY)]] = False
        values = np.flatnonzero(is_value)
    _check_even(tokens, values, depths, deepest)
    bounds = _group_bounds(tokens, is_value, groups, depths, deepest)
    has_key = np.append(False, tokens.kinds[:-1] == KEY)
    names = tokens.cells[groups - 2] if has_key[groups].all() else None
    if names is not None and len(names) != len(bounds) - 1:
        names = None
    keyed = has_key[values]
    if keyed.any():
        _check_keys(tokens, values, keyed, groups)
        return _records(tokens.cells, values, bounds, names)
    sets = bool((tokens.cells[groups].first_bytes() == ord("{")).all())
    return Rows(tokens.cells[values], bounds, header=(), names=names, sets=sets)


def _without_statements(tokens: Tokens) -> Tokens:
    """Outside all brackets only names may stand, as in "y = […]", and MATLAB's transpose."""
    loose = (tokens.kinds == WORD) & (tokens.depths() == 0) & ~tokens.followed_by(KEY)
    for index in np.flatnonzero(loose)[:100].tolist():
        if tokens.cells.text(index) not in ("'", "const", "let", "var"):
            refuse_code(tokens, index)
    return tokens.keep(~loose)


def _joined_words(tokens: Tokens) -> Tokens:
    """Where commas separate, spaces do not: [T cell, B cell] has two labels."""
    touching = np.flatnonzero((tokens.kinds == WORD) & tokens.followed_by(WORD))
    if not touching.size:
        return tokens
    words = tokens.cells[touching[:1000]].texts()
    for operator in ("for", "*", "+"):
        if operator in words[1:] and not QUOTES[tokens.cells[touching].first_bytes()].any():
            refuse_code(tokens, int(touching[words.index(operator)]))
    if not (np.append(False, tokens.kinds[:-1] == WORD) & (tokens.kinds == COMMA)).any():
        return tokens
    left, right = (tokens.cells[touching + step].first_bytes() for step in (0, 1))
    numbers = NUMBER_STARTS[left] & NUMBER_STARTS[right]
    touching = touching[~(numbers | QUOTES[left] | QUOTES[right])]
    is_first, is_last = np.ones((2, len(tokens.kinds)), bool)
    is_first[touching + 1] = is_last[touching] = False
    cells = tokens.cells
    joined = Cells(cells.data, cells.before[is_first], cells.after[is_last], cells.dialect)
    return Tokens(joined, tokens.kinds[is_first])


def _check_even(tokens: Tokens, values: Ints, depths: Ints, deepest: int) -> None:
    outer = np.count_nonzero((tokens.kinds == OPEN) & (depths == deepest - 1))
    shallow = values[depths[values] < deepest]
    # R writes a cluster of one without its brackets, as in list(c(1, 2), 3).
    misfits = shallow[(depths[shallow] < deepest - 1) | (tokens.kinds[shallow - 1] == KEY)]
    if misfits.size or outer > 1:
        at = int(misfits[0] if misfits.size else values[-1])
        raise InputError(
            f"The brackets nest too deeply or unevenly on {tokens.cells.where(at)}. Give a list of "
            "labels, a dictionary from id to label, a list of records, or a list of clusters. "
            "JSON may nest further."
        )


def _group_bounds(tokens: Tokens, is_value: Mask, groups: Ints, depths: Ints, deepest: int) -> Ints:
    """Each innermost bracket is a row, and so is each part of MATLAB's [1 2; 3 4]."""
    starts = (is_value & (depths < deepest)) | ((tokens.kinds == SEMICOLON) & (depths == deepest))
    starts[groups] = True
    seen = np.cumsum(is_value, dtype=np.int32)
    first = np.flatnonzero(starts)
    return np.append(seen[first] - is_value[first], seen[-1])


def _check_keys(tokens: Tokens, values: Ints, keyed: Mask, groups: Ints) -> None:
    """A colon outside braces is a range such as 1:3, and a key needs a word to be its name."""
    marks = np.flatnonzero(tokens.kinds == KEY)
    kinds = tokens.kinds
    nameless = marks[
        (kinds[marks - 1] != WORD) | (kinds[marks - 2] == KEY) | tokens.followed_by(CLOSE)[marks]
    ]
    in_braces = tokens.cells.text(int(groups[0])) == "{"
    first = int(values[np.argmax(keyed)]) - 1
    if nameless.size or not keyed.all() or (tokens.cells.text(first) == ":" and not in_braces):
        refuse_code(tokens, int(nameless[0]) if nameless.size else first)


def _records(cells: Cells, values: Ints, bounds: Ints, names: Cells | None) -> Rows:
    """One dictionary maps ids to labels. Several are the rows, or the columns, of a table."""
    if len(bounds) == 2:
        order = np.stack([values - 2, values], axis=1).ravel()
        return Rows.regular(cells[order], 2, ("id", names.text(0) if names else "label"), True)
    keys = Labeling(cells[values - 2])
    records, width = len(bounds) - 1, keys.size
    limits.enforce(records * width, limits.TOKENS, "cells", "Give every record the same keys.")
    first_seen = np.empty(width, np.intp)
    first_seen[keys.codes[::-1]] = np.arange(len(values))[::-1]
    order = np.argsort(first_seen)
    grid = np.full((records, width), -1, np.int32)
    grid[np.arange(records).repeat(np.diff(bounds)), np.argsort(order)[keys.codes]] = values
    if np.count_nonzero(grid >= 0) < len(values):
        raise InputError("A dictionary has a duplicate key. Give each id or column once.")
    key_tokens = values[first_seen[order]] - 2
    if names is None:
        header = cells[key_tokens].texts()
    else:
        name_tokens = np.searchsorted(cells.before, names.before)
        if records < width:
            grid, key_tokens, name_tokens = grid.T, name_tokens, key_tokens
        grid = np.column_stack([name_tokens, grid])
        header = ["", *cells[key_tokens].texts()]
    table = cells.or_blank(np.maximum(grid.ravel(), 0), grid.ravel() >= 0)
    return Rows.regular(table, len(header), header, keyed=names is not None)
