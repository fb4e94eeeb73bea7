"""Which columns are scored, once the reference is known: one, all, or those that are ticked."""

from collections.abc import Sequence
from typing import NamedTuple

from ...errors import about
from ...options import NO_COLUMN, Options
from ..columns import Column
from ..questions import Doubt
from . import roles
from .names import role
from .plan import Analysis, Input
from .profile import Kind, kind


class Selection(NamedTuple):
    """The fields of `Plan` that have these names, with columns in place of picks."""

    analysis: Analysis
    columns: list[Column]
    opened: tuple[int, int] | None


def asked_analysis(options: Options) -> Analysis:
    if options.is_on("all-pairs"):
        return "all-pairs"
    is_many = any(map(options.is_on, ("all-columns", "group-runs"))) or any(
        map(options.listed, ("baseline", "column"))
    )
    return "columns" if is_many else "pair"


def given_column(source: Input, name: str | None) -> Column | None:
    with about(source.title):
        return None if name is None or name == NO_COLUMN else source.table.named(name)


def ticked_columns(source: Input, options: Options) -> list[Column]:
    return [column for name in options.listed("column") if (column := given_column(source, name))]


def every_clustering(pool: Sequence[Column], free: Sequence[Column]) -> list[Column]:
    """A run that found one cluster, or only singletons, is still one of the runs."""
    runs = roles.series(free)
    trivial = [each for each in runs if kind(each) is Kind.CONSTANT]
    trivial += [each for each in runs if kind(each) is Kind.UNIQUE and role(each.heading) < 0]
    return [each for each in free if each in pool or each in trivial]


def all_against(reference: Column, predicted: Column | None, columns: list[Column]) -> Selection:
    others = [
        each for each in dict.fromkeys([*columns, predicted]) if each and each is not reference
    ]
    opened = (0, 1 + others.index(predicted)) if predicted in others and predicted else None
    return Selection("columns", [reference, *others], opened)


def all_pairs(
    reference: Column | None, predicted: Column | None, columns: list[Column]
) -> Selection:
    columns = [each for each in dict.fromkeys([*columns, reference, predicted]) if each]
    opened = (
        (columns.index(reference), columns.index(predicted)) if reference and predicted else None
    )
    return Selection("all-pairs", columns, opened)


def one_or_overview(
    reference: Column,
    predictions: list[Column],
    first: Column,
    free: list[Column],
    options: Options,
) -> Selection:
    """The command scores the first prediction. The page shows it in an overview of them all."""
    if not options.is_on("overview") or len(predictions) < 2 or first is reference:
        return Selection("pair", [reference, first], (0, 1))
    return all_against(reference, first, every_clustering(predictions, free))


def predictions_beside(
    predicted: Column, pool: list[Column], reference: Column, codes: roles.Codes
) -> list[Column]:
    """The others of a prediction that the user has chosen, if it is plain which those are."""
    try:
        predictions = roles.choose_predictions(pool or [predicted], reference, "predicted", codes)
    except Doubt:
        return [predicted]
    return predictions if predicted in predictions else [predicted]


def reasons_to_skip(free: Sequence[Column], scored: Sequence[Column]) -> dict[str, str]:
    return {each.name: kind(each).value or "not ticked" for each in free if each not in scored}
