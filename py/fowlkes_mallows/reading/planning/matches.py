"""Recognises an input whose rows are pairs of ids that belong together."""

from functools import partial
from itertools import combinations

from ...errors import InputError, about
from ...options import Options
from ...wording import quoted
from ..columns import Column, Columns
from ..components import components
from ..findings import Findings
from ..labeling import Labeling
from ..questions import Doubt, Rival
from .layout import PROBES
from .names import is_row_number_name, role
from .plan import Input
from .profile import Kind, is_numbered, kind

# The share of a column's values that must be ids of the other input.
MOSTLY = 0.8
# In pairs, an id comes a few times at most. A label comes often.
MANY_VALUES = 0.3
FLAGS = {"0", "1", "true", "false", "yes", "no"}
LOOKED_AT = 6


def resolve_matches(inputs: list[Input], options: Options, findings: Findings) -> list[Input]:
    """The inputs, with each list of matching pairs turned into ids and their clusters."""
    found = {}
    for at, each in enumerate(inputs):
        other, own = inputs[0 if at else -1], options.flags.get(f"{each.scope}-as")
        if own == "matches":
            found[at] = _id_columns(each.table, other.table) or _first_two(each)
        elif not own and options.given("as") != "labels" and each is not other:
            if options.given("column", each.scope) or options.given("id-column", each.scope):
                continue
            if pair := _recognised(each, other.table, options.given("as") == "matches"):
                found[at] = pair
    if options.given("as") == "matches" and not found:
        found = {at: _first_two(each) for at, each in enumerate(inputs) if not _has_key(each.table)}
        found = found or {at: _first_two(each) for at, each in enumerate(inputs)}
    resolved = list(inputs)
    for at, pair in found.items():
        each = inputs[at]
        with about(each.title):
            _refuse_flags(each.table, pair)
            table = each.table.remember(pair, partial(components, *pair))
        choices = {"labels": "labels", "matches": "matching pairs"}
        findings.offer("as", "matches", each.scope, choices)
        findings.add(table.notes[0].about(each.scope))
        resolved[at] = each._replace(table=table)
    findings.inputs = resolved
    return resolved


def _many_valued(table: Columns) -> list[Column]:
    """The columns that could be one end of a pair."""
    return [
        each
        for each in table.columns[:LOOKED_AT]
        if not each.declared
        and not each.sample.fractions
        and not (
            is_row_number_name(each.heading) and table.width > 2 and kind(each) is Kind.COUNTER
        )
    ]


def _has_key(table: Columns) -> bool:
    named = any(role(each.heading) or each.declared == "label" for each in table)
    return named and any(kind(each) in (Kind.UNIQUE, Kind.COUNTER) for each in table)


def _first_two(each: Input) -> tuple[Column, Column]:
    columns = _many_valued(each.table) or each.table.columns
    if len(columns) < 2:
        raise InputError(f"{each.title}: Matching pairs need two columns of ids.")
    return columns[0], columns[1]


def _share_in(column: Column, ids: Labeling) -> float:
    return ids.share_of(column.sample.sample[:PROBES])


def _id_columns(table: Columns, other: Columns) -> tuple[Column, Column] | None:
    """Two columns that both hold the ids of the other input."""
    ends = [each for each in _many_valued(table) if abs(role(each.heading)) < 2]
    if len(ends) < 2 or table.form != "table":
        return None
    if sum(each.sample.distinct_share > MANY_VALUES / 3 for each in ends) < 2:
        return None
    for key in other.columns[:LOOKED_AT] if other.width > 1 else ():
        if kind(key) in (Kind.UNIQUE, Kind.COUNTER):
            holding = [each for each in ends if _share_in(each, key.labels) >= MOSTLY]
            if len(holding) > 1 and not any(_is_key_of(each, key) for each in holding):
                return holding[0], holding[1]
    return None


def _is_key_of(column: Column, key: Column) -> bool:
    """It lists the other input's ids once each, so the rest of its row are labels."""
    return kind(column) in (Kind.UNIQUE, Kind.COUNTER) and column.length >= MOSTLY * key.length


def _recognised(each: Input, other: Columns, is_expected: bool) -> tuple[Column, Column] | None:
    pair = _id_columns(each.table, other)
    if pair and not is_expected and _could_be_labels(pair, other):
        if any(kind(end) is Kind.CLUSTERING and is_numbered(end.sample) for end in pair):
            return None
    elif pair:
        return pair
    pair = pair or _one_vocabulary(each.table)
    if pair is None or is_expected:
        return pair
    scope = each.scope
    raise Doubt(
        f"What does each row of the {scope} input say?",
        [
            Rival(f"Each {scope} row is two ids that belong together.", {f"{scope}-as": "matches"}),
            Rival(f"Each {scope} row is one item.", {f"{scope}-as": "labels"}),
        ],
    )


def _could_be_labels(pair: tuple[Column, Column], other: Columns) -> bool:
    """Small numbers are among any ids that count, whatever they mean."""
    if any(end.sample.integers is None for end in pair):
        return False
    has_key = any(kind(end) in (Kind.UNIQUE, Kind.COUNTER) for end in pair)
    is_dense = any(is_numbered(each.labels) and each.labels.size == each.length for each in other)
    return is_dense and (has_key or pair[0].length == other.length)


def _one_vocabulary(table: Columns) -> tuple[Column, Column] | None:
    """Two columns of many values, which they share, and of which neither is a key."""
    ends = [each for each in _many_valued(table) if not role(each.heading)]
    if table.form != "table" or table.width > 3 or table.length < LOOKED_AT:
        return None
    if any(
        kind(each) is Kind.CLUSTERING and each.sample.distinct_share < MANY_VALUES for each in table
    ):
        return None
    for first, second in combinations(ends, 2):
        if min(each.sample.distinct_share for each in (first, second)) > MANY_VALUES:
            if any(kind(each) in (Kind.UNIQUE, Kind.COUNTER) for each in (first, second)):
                continue
            if _share_in(first, second.labels) > 0:
                return first, second
    return None


def _refuse_flags(table: Columns, pair: tuple[Column, Column]) -> None:
    for column in table:
        values = {name.lower() for name in column.sample.sample}
        if column not in pair and len(values) == 2 and values <= FLAGS:
            raise InputError(
                f"These rows are pairs of ids, and {quoted(column.name)} seems to say whether each "
                "is a match. Keep only the rows that are."
            )
