"""Decides which columns are the clusterings, and which of those is the reference."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations

from ...codebook import Ints
from ...errors import InputError
from ...wording import quoted
from ..columns import Column
from ..questions import MOST_READINGS, Doubt, Rival
from .names import CLEAR, family, is_feature_name, is_id_name, role
from .profile import ALIKE, Kind, agreement, is_flag, is_named, kind

# The codes of a column for some items, the same ones for every column.
Codes = Callable[[Column], Ints]

# Agreement is worked out among this many columns at most.
MOST_COMPARED = 12


def _role(column: Column) -> int:
    return role(column.heading)


def _agrees(column: Column, others: Sequence[Column], codes: Codes, least: float = 0) -> bool:
    compared = [each for each in others if each is not column][:MOST_COMPARED]
    return any(agreement(codes(column), codes(each)) > least for each in compared)


def clusterings(
    free: Sequence[Column], needed: int, codes: Codes, beside: Sequence[Column] = ()
) -> list[Column]:
    """The columns that look like clusterings. If those are too few, the next likeliest too."""
    likely = [each for each in free if kind(each) in (Kind.CLUSTERING, Kind.LOOSE)]
    found = [
        each
        for each in likely
        if kind(each) is Kind.CLUSTERING
        or is_named(each)
        or (len(likely) <= MOST_COMPARED and _agrees(each, [*beside, *likely], codes, ALIKE))
    ]
    found = _without_flags(found, needed, codes, beside)
    named = [each for each in free if abs(_role(each)) >= CLEAR]
    loose = [each for each in likely if not is_id_name(each.heading)]
    for weaker in (named, loose, [each for each in free if is_named(each)]):
        if len(found) < needed:
            found = [each for each in free if each in found or each in weaker]
    return found


def _without_flags(
    columns: list[Column], needed: int, codes: Codes, beside: Sequence[Column]
) -> list[Column]:
    """Whatever its name, a flag that follows nothing gives way to plain clusterings."""
    flags = list(filter(is_flag, columns))
    if not flags:
        return columns
    every = [*beside, *columns]
    others = [each for each in columns if each not in flags]
    if sum(is_named(each) or _agrees(each, every, codes) for each in others) < needed:
        return columns
    every_flag = list(filter(is_flag, every))
    return [
        each
        for each in columns
        if each in others or _agrees(each, every, codes, ALIKE) or _agrees(each, every_flag, codes)
    ]


def series(columns: Sequence[Column]) -> list[Column]:
    """Those that are named like predictions, or alike but for a number, as "k2" and "k3" are."""
    families = Counter(family(each.heading) for each in columns if each.heading)
    return [
        each
        for each in columns
        if _role(each) < 0
        or (each.heading and families[family(each.heading)] > 1 and not _role(each))
    ]


def _without_features(
    columns: list[Column], needed: int, related: Sequence[Column], codes: Codes
) -> list[Column]:
    """Leave out such columns as "sex" and "batch", unless they follow a clustering."""
    others = [each for each in related if not is_feature_name(each.heading)]
    kept = [c for c in columns if not is_feature_name(c.heading) or _agrees(c, others, codes)]
    return kept if len(kept) >= needed else columns


def _in_order(first: Column, second: Column) -> tuple[Column, Column]:
    """The reference and the prediction. A name as faint as "label" could be either."""
    roles = _role(first), _role(second)
    return (second, first) if roles[1] > roles[0] and roles != (0, 1) else (first, second)


def _named_reference(
    columns: list[Column], predictions: list[Column], codes: Codes
) -> Column | None:
    best = max(columns, key=_role)
    rest = [each for each in columns if each is not best]
    if _role(best) <= 0 or any(_role(each) == _role(best) for each in rest):
        return None
    unnamed = [each for each in rest if each not in series(rest) and each not in predictions]
    if _role(best) < CLEAR:
        return None if unnamed else best
    is_outdone = any(_agrees(each, predictions, codes) for each in unnamed)
    return (
        None
        if _role(best) == CLEAR and is_outdone and not _agrees(best, predictions, codes)
        else best
    )


def choose_pair(columns: list[Column], codes: Codes, for_all: bool) -> tuple[Column, Column | None]:
    """The reference among the clusterings of one table, and the prediction if it is settled."""
    if len(columns) > 2:
        columns = _without_features(columns, 2, columns, codes)
    if len(columns) == 2:
        return _in_order(*columns)
    predictions = [each for each in columns if _role(each) < 0]
    if reference := _named_reference(columns, predictions, codes):
        return reference, None
    others = [each for each in columns if each not in series(columns)]
    if for_all:
        if len(others) == 1:
            return others[0], None
        raise _side_doubt("reference", sorted(columns, key=lambda each: each not in others))
    if len(predictions) == 2 and not any(_role(each) > 0 for each in columns):
        are_neighbours = columns.index(predictions[1]) - columns.index(predictions[0]) == 1
        rest = [each for each in columns if each not in predictions]
        if are_neighbours and not any(_agrees(each, predictions, codes) for each in rest):
            return _in_order(*predictions)
    raise _pair_doubt(columns[:MOST_COMPARED], codes)


def odd_one_out(columns: list[Column], codes: Codes) -> Column | None:
    """The one column, such as "digit", that three or more predictions all try to find."""
    predictions = series(columns)
    others = [each for each in columns if each not in predictions]
    is_odd = len(others) == 1 and len(predictions) > 2 and not is_feature_name(others[0].heading)
    return others[0] if is_odd and _agrees(others[0], predictions, codes, ALIKE) else None


def are_peers(columns: list[Column], codes: Codes) -> bool:
    """As five typing methods are: too many for a question, all related, and none named a side."""
    return (
        len(columns) >= MOST_READINGS
        and all(abs(_role(each)) < CLEAR for each in columns)
        and all(_agrees(each, columns, codes) for each in columns[:MOST_COMPARED])
    )


def _pair_doubt(columns: list[Column], codes: Codes) -> Doubt:
    alike = {_in_order(*each): agreement(*map(codes, each)) for each in combinations(columns, 2)}

    def unlikeliness(pair: tuple[Column, Column]) -> tuple[bool, bool, int]:
        return alike[pair] <= 0, _role(pair[0]) < 0, -sum(map(is_named, pair))

    pairs = sorted(alike, key=unlikeliness)
    # Only a few are offered, and the closest pair is always one. A copy of a column is not close.
    closest = max(pairs, key=lambda pair: alike[pair] if alike[pair] < 1 else 0)
    pairs.insert(min(1, pairs.index(closest)), pairs.pop(pairs.index(closest)))
    if len(series(columns)) == 2 and tuple(series(columns)) in pairs:
        # Nothing says which of the two is the reference.
        first, second = series(columns)
        pairs.insert(pairs.index((first, second)) + 1, (second, first))
    return Doubt(
        f"{len(columns):,} columns could be clusterings. Which two should be compared?",
        [pair_rival(*each) for each in pairs],
        overview=True,
    )


def pair_rival(reference: Column, predicted: Column, scope: str = "predicted") -> Rival:
    return Rival(
        f"{quoted(reference.name)} is the reference, and {quoted(predicted.name)} the prediction.",
        {"reference-column": reference.name, f"{scope}-column": predicted.name},
    )


def _side_doubt(scope: str, columns: Sequence[Column], overview: bool = False) -> Doubt:
    side = "reference" if scope == "reference" else "prediction"
    rivals = [
        Rival(f"{quoted(c.name)} is the {side}.", {f"{scope}-column": c.name}) for c in columns
    ]
    return Doubt(f"Which column is the {side}?", rivals, overview)


def choose_reference(
    columns: list[Column], predictions: list[Column], codes: Codes, scope: str = "reference"
) -> Column:
    """The reference, where the prediction is known to be elsewhere."""
    if len(columns) > 1:
        columns = _without_features(columns, 1, [*predictions, *columns], codes)
    if len(columns) == 1:
        return columns[0]
    if reference := _named_reference(columns, predictions, codes):
        return reference
    named = [each for each in columns if is_named(each)]
    rest = [each for each in columns if each not in named]
    if len(named) == 1 and not any(_agrees(each, predictions, codes) for each in rest):
        return named[0]
    raise _side_doubt(scope, sorted(columns, key=lambda each: -abs(_role(each))))


def choose_predictions(
    columns: list[Column], reference: Column, scope: str, codes: Codes
) -> list[Column]:
    """The columns that are predictions. The first is the one to be scored, if only one is."""
    columns = [each for each in columns if _role(each) < CLEAR] or columns
    if len(columns) == 1:
        return columns
    if any(_role(each) < 0 for each in columns):
        named = [c for c in series(columns) if _role(c) < 0 or _agrees(c, [reference], codes)]
        rest = [each for each in columns if each not in named and not is_feature_name(each.heading)]
        related = [each for each in rest if _agrees(each, [reference], codes, ALIKE)]
        return sorted(named, key=_role) + related
    columns = _without_features(columns, 1, [reference], codes)
    labelled = [each for each in columns if is_named(each)]
    rest = [each for each in columns if each not in labelled]
    if len(labelled) == 1 and not any(_agrees(each, [reference], codes) for each in rest):
        return labelled
    if len(columns) == 1 or series(columns) == columns:
        return columns
    is_plain = not any(is_feature_name(each.heading) for each in columns)
    if is_plain and all(_agrees(each, [reference], codes) for each in columns[:MOST_COMPARED]):
        return columns
    raise _side_doubt(scope, columns, overview=True)


def check_passed_over(chosen: Column, scope: str, free: Sequence[Column]) -> None:
    """A column that is named for this side must not give way in silence to one that is not."""
    sign = 1 if scope == "reference" else -1
    for column in free if not is_named(chosen) else ():
        if sign * _role(column) >= CLEAR or (_role(column) == 1 and kind(column) is Kind.EMPTY):
            if kind(column) is Kind.EMPTY:
                raise InputError(
                    f"The column {quoted(column.name)} is empty. Fill it in, or remove it."
                )
            if kind(column) not in (Kind.CLUSTERING, Kind.LOOSE) and not column.sample.continuous:
                raise _side_doubt(scope, [column, chosen])
