"""Decides how the items of two inputs meet: on which ids, or by position."""

from itertools import product

import numpy as np

from ...errors import InputError, about
from ...options import NO_COLUMN, ROW_NUMBER, Options
from ...wording import listed, quoted
from ..aligning.join import by_id
from ..columns import Column, Columns
from ..findings import Findings
from ..payloads import Held
from ..questions import Doubt, Rival
from ..values import Array
from .causes import find_causes
from .composite import composite_ids
from .ids import (
    LARGELY,
    NEARLY_UNIQUE,
    id_candidates,
    is_counter,
    is_ids_by_name,
    is_meant_as_id,
    is_named_id,
    is_numbering,
    is_unique,
)
from .losses import by_position_rival, check_losses
from .names import is_id_name
from .plan import Key, Pairing, Two
from .profile import MOSTLY_DIFFERENT, Kind, kind

Pair = tuple[Column, Column]

MOST_CANDIDATES = 4


def choose_pairing(inputs: Two, options: Options, findings: Findings) -> Pairing:
    given = [options.given("id-column", each.scope) for each in inputs]
    candidates = [[], []] if NO_COLUMN in given else _candidates(inputs, given, options)
    pair = None
    if all(candidates):
        is_given = any(given) and all(len(each) == 1 for each in candidates)
        pair = (
            (candidates[0][0], candidates[1][0])
            if is_given
            else _best_pair(inputs, candidates, options)
        )
    elif any(candidates):
        _check_has_labels(inputs, candidates, options)
        pair = _against_positions(inputs, candidates)
    if not any(given) and not (pair and all(map(is_unique, pair))):
        pair = _composite(inputs, pair, findings)
    if pair is None:
        _tell_by_position(inputs, candidates, findings)
        return Pairing()
    keys = _keys(inputs, pair, options)
    check_losses(inputs, keys, options, findings)
    return Pairing(keys)


def _composite(inputs: Two, single: Pair | None, findings: Findings) -> Pair | None:
    """Several columns as ids, where no single one is, or its ids repeat."""
    first, second = (each.table for each in inputs)
    pair = second.remember_latest("composite", first, lambda: composite_ids(first, second))
    if pair and all(map(is_unique, pair)):
        return pair
    if single or not pair:
        return single
    choices = {"": "rows are paired by their values", NO_COLUMN: "rows are paired by position"}
    findings.bring_forward(findings.offer("id-column", "", inputs[1].scope, choices))
    names = listed([quoted(each.name) for each in pair[0].parts])
    raise InputError(
        f"The inputs have the same values in {names}, but in different orders, and those do "
        "not tell all rows apart. Add an id column to both, or pair items by position."
    )


def _keys(inputs: Two, pair: Pair, options: Options) -> tuple[Key, Key]:
    """Among several files, the reference's ids are changed only for those that gain by it."""
    fixes = [options.given("id-fix", each.scope) or "none" for each in inputs]
    fixed = Key(pair[0], fixes[0]), Key(pair[1], fixes[1])
    if fixes[0] == "none" or fixes[1] != "none" or inputs[1].scope == "predicted":
        return fixed
    written = Key(pair[0]), Key(pair[1])
    return fixed if by_id(*written).matched < by_id(*fixed).matched else written


def _candidates(inputs: Two, given: list[str | None], options: Options) -> list[list[Column]]:
    found = []
    for each, name in zip(inputs, given, strict=True):
        table, labels = each.table, options.given("column", each.scope)
        with about(each.title):
            is_fixed = table.width == 1 or table.form in ("clusters", "matches")
            if name and name != ROW_NUMBER and (table.find(name) or not is_fixed):
                found.append([table.named(name)] if table.width > 1 else [])
            else:
                found.append(id_candidates(table, [table.find(labels) if labels else None]))
    for at in (0, 1):
        if given[at] == ROW_NUMBER and found[1 - at]:
            found[at] = [_positions(inputs[at].table, found[1 - at][0])]
    return [each[:MOST_CANDIDATES] for each in found]


def _positions(table: Columns, beside: Column) -> Column:
    """Each row's number, from 0 or 1 as the other input's ids are."""
    numbers = beside.labels.integers
    start = int(numbers is not None and numbers.min() > 0)
    return table.remember(
        ("positions", start), lambda: Column.of(ROW_NUMBER, Array(np.arange(table.length) + start))
    )


def _shared(pair: Pair) -> float:
    return by_id(Key(pair[0]), Key(pair[1])).matched / min(each.length for each in pair)


def _best_pair(inputs: Two, candidates: list[list[Column]], options: Options) -> Pair | None:
    pairs = sorted(
        product(candidates[0], candidates[1]),
        key=lambda p: p[0].heading.lower() != p[1].heading.lower() or not p[0].heading,
    )
    pairs.sort(key=lambda pair: any(each.declared == "index" for each in pair))
    # Any two numberings share their values, so they say least.
    weak = [p for p in pairs if any(map(is_counter, p)) or all(map(is_numbering, p))]
    strong = [(a, b) for a, b in pairs if (a, b) not in weak]
    shared = next((p for p in strong if all(map(is_unique, p)) and _shared(p) >= LARGELY), None)
    if shared:
        return shared
    tables = [each.table for each in inputs]
    meant = [p for p in strong if all(map(is_meant_as_id, p, tables)) and _is_same_kind(p)]
    named = [pair for pair in weak if _are_more_than_row_numbers(pair) and _shared(pair) >= LARGELY]
    # Beside record_id, an entity_id that repeats is the label.
    meant = [pair for pair in meant if not named or all(map(is_unique, pair))]
    is_fixed = any(options.given("id-fix", each.scope) for each in inputs)
    for pair in meant:
        if is_fixed or _shared(pair) or any(find_causes(inputs, (Key(pair[0]), Key(pair[1])))):
            return None if _is_same_order(pair) else pair
    for pair in strong if not named else ():
        if _has_duplicate_ids(pair):
            return pair
    if meant and not named:
        return meant[0]  # it is refused, since no id is shared
    return _weak_pair(inputs, named or weak)


def _are_more_than_row_numbers(pair: Pair) -> bool:
    is_shuffled = not any(is_counter(each) or each.declared for each in pair)
    return is_shuffled or all(map(is_ids_by_name, pair))


def _is_same_kind(pair: Pair) -> bool:
    are_numbers = [each.sample.integers is not None for each in pair]
    return are_numbers[0] == are_numbers[1] or all(map(is_named_id, pair))


def _is_same_order(pair: Pair) -> bool:
    """Ids that repeat do no harm while both inputs list them alike."""
    return not all(map(is_unique, pair)) and by_id(Key(pair[0]), Key(pair[1])).partner is None


def _has_duplicate_ids(pair: Pair) -> bool:
    is_telling = any(map(is_unique, pair)) or pair[0].sample.integers is None
    is_different = all(each.sample.distinct_share > MOSTLY_DIFFERENT for each in pair)
    is_long = min(each.length for each in pair) > 2 * MOST_CANDIDATES
    return (
        is_telling
        and is_different
        and is_long
        and _shared(pair) > NEARLY_UNIQUE
        and not _is_same_order(pair)
    )


def _weak_pair(inputs: Two, pairs: list[Pair]) -> Pair | None:
    """0, 1, 2 may be ids, or may only number the rows."""
    pairs = [pair for pair in pairs if _shared(pair)]
    # Of several, the one that is out of order is the one that says something.
    pairs.sort(key=lambda pair: all(map(is_counter, pair)))
    if not pairs:
        return None
    pair, is_equal = pairs[0], inputs[0].table.length == inputs[1].table.length
    counters = [at for at in (0, 1) if is_counter(pair[at])]
    if not counters or all(map(is_ids_by_name, pair)):
        return pair
    if len(counters) == 2:
        return pair if is_equal and _shared(pair) == 1 else None
    other, ids = inputs[1 - counters[0]], pair[1 - counters[0]]
    is_inside = by_id(Key(pair[0]), Key(pair[1])).matched == ids.length
    if (
        not is_equal
        or other.table.form in ("clusters", "matches")
        or (_is_sorted(other.table, ids) and is_inside)
    ):
        return pair
    if not is_numbering(ids):
        return None
    # pandas aligns on its index, and a prediction that was made afresh has no other order.
    is_aligned = (
        counters == [0] and pair[0].declared == "index" and isinstance(other.source.payload, Held)
    )
    if is_aligned and is_inside:
        return pair
    raise _order_doubt(inputs, pair)


def _is_sorted(table: Columns, ids: Column) -> bool:
    """Whether the rows stand cluster by cluster, which explains why their ids are out of order."""
    for column in table:
        if column is not ids and kind(column) in (Kind.CLUSTERING, Kind.LOOSE):
            runs = 1 + np.count_nonzero(np.diff(column.labels.codes))
            if runs == column.labels.size:
                return True
    return False


def _order_doubt(inputs: Two, pair: Pair) -> Doubt:
    flags = {f"{each.scope}-id-column": key.name for each, key in zip(inputs, pair, strict=True)}
    return Doubt(
        "One input numbers its rows in order, and the other has those numbers in another order. "
        "Which items belong together?",
        [Rival("Join the rows that have the same number.", flags), by_position_rival(inputs)],
    )


def _check_has_labels(inputs: Two, candidates: list[list[Column]], options: Options) -> None:
    """A lone column of the other input's ids would be scored as singletons."""
    at = int(not candidates[0])
    bare, column = inputs[1 - at], inputs[1 - at].table.columns[0]
    if bare.table.width > 1 or options.given("column", bare.scope):
        return
    # A program may well number its singletons as the other input numbers its items.
    may_be_ids = is_id_name(column.heading) or column.sample.integers is None
    if (
        may_be_ids
        and kind(column) is Kind.UNIQUE
        and _shared((candidates[at][0], column)) >= LARGELY
    ):
        raise InputError(
            f"The {bare.scope} input holds the other input's ids, and no labels. "
            "Add a column with each item's cluster."
        )


def _against_positions(inputs: Two, candidates: list[list[Column]]) -> Pair | None:
    """One input has no ids. The other's may be positions in it."""
    at = int(not candidates[0])
    keyed, bare = inputs[at].table, inputs[1 - at].table
    is_grouped = keyed.form in ("clusters", "matches")
    for ids in candidates[at]:
        numbers = ids.labels.integers if ids.sample.integers is not None else None
        if numbers is None or ids.declared == "index" or not is_unique(ids):
            continue
        is_whole = is_numbering(ids) and ids.length == bare.length
        # Without 0 or n among them, some of the positions do not show where the numbering starts.
        ends = int(numbers.min()), int(numbers.max())
        is_part = (
            is_grouped
            and ends[0] >= 0
            and (ends[0] == 0) != (ends[1] >= bare.length)
            and ends[1] <= bare.length
        )
        if (is_whole and not is_counter(ids)) or (is_grouped and (is_whole or is_part)):
            positions = _positions(bare, ids)
            pair = (positions, ids) if at else (ids, positions)
            if is_grouped or _is_sorted(keyed, ids):
                return pair
            raise _order_doubt(inputs, pair)
    if is_grouped:
        raise InputError(
            f"The {inputs[at].scope} input lists {keyed.form} of ids, "
            f"but the {inputs[1 - at].scope} "
            "input has no ids to match them with. Add an id column, or change the layout."
        )
    return None


def _tell_by_position(inputs: Two, candidates: list[list[Column]], findings: Findings) -> None:
    if abs(inputs[0].table.length - inputs[1].table.length) == 1:
        findings.bring_forward(*(f"{each.scope}-header" for each in inputs))
    with_ids = [
        each.scope
        for each, columns in zip(inputs, candidates, strict=True)
        for column in columns[:1]
        if is_meant_as_id(column, each.table)
        and kind(column) is not Kind.COUNTER
        and (column.declared != "index" or all(candidates))
    ]
    if len(with_ids) == 1:
        findings.notice(f"Only the {with_ids[0]} input has ids, so items are paired by position.")
