"""Refuses a table whose rows are not one item each, although they could be scored as if."""

from itertools import product

from ...errors import InputError
from ...wording import quoted
from ..aligning.join import by_id
from ..columns import Column, Columns
from .ids import LARGELY, is_named_id
from .plan import Key
from .profile import Kind, kind, no_pair_repeats

ANYWAY = "Or choose both label columns, to score the rows as they stand."


def check_not_side_by_side(table: Columns, scored: list[Column]) -> None:
    """As in id,truth,id,pred, where each half lists the same ids in an order of its own."""
    left, right = sorted(map(table.all.index, scored))
    between = _all_different(table.all[left + 1 : right])
    outside = _all_different([*table.all[:left], *table.all[right + 1 :]]) if between else []
    for pair in product(outside, between):
        ids = sorted(pair, key=table.all.index)
        # A row's number beside a shuffled id is no second list.
        if not all(c.sample.integers is None or is_named_id(c) for c in ids):
            continue
        join = by_id(*map(Key, ids))
        if join.partner is not None and join.matched >= LARGELY * table.length:
            raise InputError(
                f"The columns {quoted(ids[0].name)} and {quoted(ids[1].name)} list the same ids in "
                "different orders, so a row is not one item. Give each half as an input of its "
                f"own, and they are joined. {ANYWAY}"
            )


def _all_different(columns: list[Column]) -> list[Column]:
    return [each for each in columns if kind(each) in (Kind.UNIQUE, Kind.COUNTER)]


def check_not_stacked(table: Columns, methods: list[Column]) -> None:
    """As in id,method,cluster, where every item comes once for each method."""
    # What a format declares to be ids comes once each.
    ids = [c for c in table if is_named_id(c) and c.declared != "id" and c not in methods]
    for items, method in product(ids, methods):
        if kind(items) is not Kind.UNIQUE and _is_crossed(items, method):
            raise InputError(
                f"Each {quoted(items.name)} comes once for each {quoted(method.name)}, so several "
                "clusterings stand one below the other. Give each a column of its own, with "
                f"pandas' pivot or R's pivot_wider. {ANYWAY}"
            )


def _is_crossed(items: Column, method: Column) -> bool:
    first, second = items.labels, method.labels
    if not 1 < second.size < first.size or first.size * second.size != items.length:
        return False
    return no_pair_repeats([items, method])
