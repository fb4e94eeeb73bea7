"""Chooses the label columns of two inputs that have columns in common, as two runs do."""

import numpy as np

from ..columns import Column
from ..labeling import shared_codes
from ..questions import Doubt
from .names import is_feature_name, role
from .profile import Kind, agreement, is_named, kind
from .roles import Codes, choose_predictions, choose_reference, clusterings, pair_rival

Pair = tuple[Column, Column]


def choose_across(
    free: list[list[Column]], given: list[Column | None], scope: str, all_codes: Codes, codes: Codes
) -> tuple[Column, list[Column]]:
    """The reference among the first input's free columns, and the second's predictions.

    `all_codes` covers every item that the inputs share, and `codes` a sample of them.
    """
    pools = [
        [column] if column else pool(free[at], free[1 - at], codes)
        for at, column in enumerate(given)
    ]
    twins = _twins(free) if max(map(len, free)) > 1 and not all(given) else []
    unchanged = [pair for pair in twins if _is_unchanged(pair, all_codes)]
    changed = [pair for pair in twins if pair not in unchanged]
    headings = [[column.heading for column in each] for each in free]
    if twins and sorted(headings[0]) == sorted(headings[1]) and not any(given):
        first, second = _between_runs(changed, unchanged, pools, scope, codes)
        return first, [second]
    for side, columns in enumerate(pools):
        # What both inputs carry unchanged describes the items, unless it is named as their truth.
        same = [pair[side] for pair in unchanged if side or role(pair[0].heading) <= 0]
        pools[side] = [each for each in columns if each not in same] or columns
    if not any(given) and any(pair[0] in pools[0] for pair in unchanged):
        _ask_if_both_predict(pools, scope)
    reference = choose_reference(pools[0], pools[1], codes)
    twin = [b for a, b in changed if a is reference and b in pools[1] and role(b.heading) <= 0]
    return reference, twin or choose_predictions(pools[1], reference, scope, codes)


def pool(free: list[Column], other: list[Column], codes: Codes) -> list[Column]:
    if len(free) == 1:
        return free
    beside = [each for each in other if kind(each) in (Kind.CLUSTERING, Kind.LOOSE)]
    found = clusterings(free, 1, codes, beside)
    return found or [each for each in free if kind(each) is not Kind.COUNTER][-1:] or free[-1:]


def _twins(free: list[list[Column]]) -> list[Pair]:
    """Columns of one name in both inputs, of which either could be a clustering."""
    theirs = {each.name: each for each in free[1]}
    pairs = [(each, theirs[each.name]) for each in free[0] if each.name in theirs]
    is_alike = len(free[0]) == len(free[1])
    return [
        pair
        for pair in pairs
        if (pair[0].heading or is_alike)
        and any(kind(c) in (Kind.CLUSTERING, Kind.LOOSE) for c in pair)
    ]


def _is_unchanged(pair: Pair, codes: Codes) -> bool:
    shared, _ = shared_codes(*(each.labels for each in pair))
    return np.array_equal(shared[0][codes(pair[0])], shared[1][codes(pair[1])])


def _between_runs(
    changed: list[Pair], unchanged: list[Pair], pools: list[list[Column]], scope: str, codes: Codes
) -> Pair:
    """Between two runs, the labels are in the column that differs."""

    def is_likely(pair: Pair) -> bool:
        return pair[0] in pools[0] or pair[1] in pools[1]

    likely = [pair for pair in changed if is_likely(pair)]
    named = [pair for pair in unchanged if role(pair[0].heading) < 0]
    if not likely and (named or not changed):
        # An input against itself scores 1, whichever column is taken.
        pairs = [pair for pair in unchanged if is_likely(pair)] or unchanged
        return min(
            pairs,
            key=lambda p: (not is_named(p[0]), role(p[0].heading), is_feature_name(p[0].heading)),
        )
    pairs = likely or [*changed, *filter(is_likely, unchanged)]
    if likely and not any(is_named(pair[0]) or agreement(*map(codes, pair)) for pair in likely):
        # A run may have been reproduced exactly, while its timings differ.
        same = [p for p in unchanged if is_likely(p) and not is_feature_name(p[0].heading)]
        pairs = [*likely, *(pair for pair in same if role(pair[0].heading) <= 0)]
    pairs = [pair for pair in pairs if role(pair[0].heading) < 0] or pairs
    pairs = [
        p for p in pairs if not is_feature_name(p[0].heading) or agreement(*map(codes, p))
    ] or pairs
    if len(pairs) == 1:
        return pairs[0]
    rivals = [pair_rival(*pair, scope) for pair in pairs]
    raise Doubt("Several columns differ between the two inputs. Which holds the labels?", rivals)


def _ask_if_both_predict(pools: list[list[Column]], scope: str) -> None:
    """As with id,truth,kmeans against id,truth,dbscan."""
    if any(role(each.heading) < 0 for each in pools[0]) and len(pools[0]) > 1:
        rivals = [pair_rival(first, second, scope) for second in pools[1] for first in pools[0]]
        raise Doubt("Both inputs have a truth and a prediction. Which should be compared?", rivals)
