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
from .names import are_ends, is_id_name, is_row_number_name, pattern, role
from .plan import Input
from .profile import FEW_NUMBERS, Kind, is_numbered, kind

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
            if pair := _recognised(each, other, options.given("as") == "matches" or 0 in found):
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
    named = _named_ends(table)
    ends = named or [c for c in _many_valued(table) if abs(role(c.heading)) < 2]
    if len(ends) < 2 or table.form != "table":
        return None
    if sum(each.sample.distinct_share > MANY_VALUES / 3 for each in ends) < 2:
        return None
    for key in other.columns[:LOOKED_AT] if other.width > 1 else ():
        if kind(key) in (Kind.UNIQUE, Kind.COUNTER):
            holding = [each for each in ends if _share_in(each, key.labels) >= MOSTLY]
            if len(holding) == 2 and (
                named or not _are_ids_and_labels(holding[0], holding[1], key)
            ):
                return holding[0], holding[1]
    return None


def _are_ids_and_labels(first: Column, second: Column, key: Column) -> bool:
    if not (_is_key_of(first, key) or _is_key_of(second, key)) or _are_stars(first, second):
        return False
    return first.sample.integers is not None or _names_itself(first, second)


def _is_key_of(column: Column, key: Column) -> bool:
    """It lists the other input's ids once each, so the rest of its row are labels."""
    return kind(column) in (Kind.UNIQUE, Kind.COUNTER) and column.length >= MOSTLY * key.length


def _are_stars(first: Column, second: Column) -> bool:
    """Pairs that join each member to its cluster's first. That one has no row of its own."""
    return not _share_in(first, second.labels) and not _share_in(second, first.labels)


def _named_ends(table: Columns) -> list[Column]:
    if table.form != "table":
        return []
    pairs = combinations(_many_valued(table), 2)
    return next((list(each) for each in pairs if are_ends(each[0].heading, each[1].heading)), [])


def _recognised(each: Input, other: Input, may_be_pairs: bool) -> tuple[Column, Column] | None:
    """`may_be_pairs` says that the user, or the other input, has made pairs likely."""
    pair, named = _id_columns(each.table, other.table), _named_ends(each.table)
    if pair and (named or may_be_pairs or not _could_be_labels(pair, other.table)):
        return pair
    if pair and not _are_stars(*pair) and any(map(_numbers_clusters, pair)):
        return None
    if named and _named_ends(other.table) and not _has_labels(each.table, named):
        return named[0], named[1]
    pair = pair or _one_vocabulary(each.table)
    if pair is None or may_be_pairs:
        return pair
    scopes = [each.scope, *([other.scope] if _one_vocabulary(other.table) else [])]
    row = f"{each.scope} row" if len(scopes) == 1 else "row"
    raise Doubt(
        f"What does each {row} say?",
        [
            Rival(f"Each {row} is {says}.", {f"{scope}-as": value for scope in scopes})
            for value, says in (("matches", "two ids that belong together"), ("labels", "one item"))
        ],
    )


def _numbers_clusters(column: Column) -> bool:
    return kind(column) is Kind.CLUSTERING and is_numbered(column.sample)


def _has_labels(table: Columns, ends: list[Column]) -> bool:
    """Then the pairs are the items, as the edges of a network are when those are clustered."""
    return any(role(each.heading) for each in table if each not in ends)


def _could_be_labels(pair: tuple[Column, Column], other: Columns) -> bool:
    """Small numbers are among any ids that count, whatever they mean."""
    if any(end.sample.integers is None for end in pair):
        return False
    has_key = any(kind(end) in (Kind.UNIQUE, Kind.COUNTER) for end in pair)
    is_dense = any(is_numbered(each.labels) and each.labels.size == each.length for each in other)
    return is_dense and (has_key or pair[0].length == other.length)


def _one_vocabulary(table: Columns) -> tuple[Column, Column] | None:
    """Two columns of many values of one kind, which are not plainly ids and their labels."""
    named = _named_ends(table)
    ends = named or [each for each in _many_valued(table) if not role(each.heading)]
    if table.form != "table" or _has_labels(table, ends):
        return None
    if named:
        return named[0], named[1]
    if len(ends) != 2 or table.width > 3 or table.length < LOOKED_AT:
        return None
    few, many = sorted(ends, key=lambda each: each.sample.distinct_share)
    if many.sample.distinct_share <= MANY_VALUES or kind(many) is Kind.COUNTER:
        return None
    if kind(many) is Kind.UNIQUE and _names_itself(few, many):
        return None
    is_shared = kind(many) is not Kind.UNIQUE and _share_in(few, many.labels) > 0
    is_like_pairs = (is_shared and few.sample.distinct_share > MANY_VALUES / 3) or (
        not _numbers_clusters(few) and _look_alike(few, many)
    )
    return (ends[0], ends[1]) if is_like_pairs else None


def _names_itself(first: Column, second: Column) -> bool:
    """A cluster that goes by its first member has a row that says so. Nothing is its own match."""
    left, right = (each.sample.names_of(each.sample.codes) for each in (first, second))
    return any(map(str.__eq__, left, right))


def _look_alike(first: Column, second: Column) -> bool:
    """Whether they are numbers from one range, or names of one pattern with digits in it."""
    numbers = first.sample.integers, second.sample.integers
    if numbers[0] is not None and numbers[1] is not None:
        is_keyed = is_id_name(first.heading) != is_id_name(second.heading)
        overlap = numbers[0].max() > numbers[1].min() and numbers[1].max() > numbers[0].min()
        return overlap and not is_keyed and first.sample.size > FEW_NUMBERS
    patterns = {pattern(name) for c in (first, second) for name in c.sample.sample}
    return len(patterns) == 1


def _refuse_flags(table: Columns, pair: tuple[Column, Column]) -> None:
    for column in table:
        values = {name.lower() for name in column.sample.sample}
        if column not in pair and len(values) == 2 and values <= FLAGS:
            raise InputError(
                f"These rows are pairs of ids, and {quoted(column.name)} seems to say whether each "
                "is a match. Keep only the rows that are."
            )
