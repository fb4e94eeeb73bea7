"""Plans the reading of one table that holds all the clusterings."""

from ...codebook import Ints
from ...errors import Incomplete, about
from ...options import SIDES, Options
from ...wording import quoted
from ..aligning.join import check_unique
from ..aligning.scrutiny import check_whole
from ..columns import Column, Columns
from ..findings import Findings
from ..questions import Doubt
from . import roles, selection
from .ids import id_candidates
from .names import is_method_name, role
from .plan import Input, Pick, Plan
from .profile import Kind, kind
from .selection import Selection, given_column
from .shapes import check_not_side_by_side, check_not_stacked
from .weights import check_not_crosstab, choose_count

# With any of these set, the user has said that the table lists items.
ABOUT_ITEMS = {
    "as",
    "reference-as",
    "reference-column",
    "predicted-column",
    "count-column",
    "column",
}


def plan_one_table(source: Input, options: Options, findings: Findings) -> Plan:
    table = source.table
    if ABOUT_ITEMS.isdisjoint(options.flags) and selection.asked_analysis(options) == "pair":
        check_not_crosstab(table)
    ids = given_column(source, options.given("id-column", source.scope))
    free = [each for each in table if each is not ids and each.declared not in ("id", "index")]
    with about(source.title):
        if ids:
            check_unique(ids.labels)
        count = choose_count(table, free, options)
    free = [each for each in free if each is not count]
    is_guessed = not (
        count
        or options.given("id-column", source.scope)
        or all(options.given("column", side) for side in SIDES)
    )
    if is_guessed:
        check_not_stacked(table, [each for each in table if is_method_name(each.heading)])
    try:
        chosen = _select(source, free, options)
    except Incomplete:
        _summarize(source, roles.clusterings(free, 1, _sampled) or free, findings)
        raise
    if is_guessed and chosen.analysis == "pair":
        check_not_stacked(table, [each for each in chosen.columns if not role(each.heading)])
        check_not_side_by_side(table, chosen.columns)
    _check_guesses(source, chosen, options, findings)
    if options.given("id-column", source.scope) is None and count is None:
        ids = _names_of_items(table, chosen.columns)
    picks = [Pick(0, each, each.name, SIDES[at > 0]) for at, each in enumerate(chosen.columns)]
    rest = [each for each in free if each is not ids] if chosen.analysis != "pair" else []
    skipped = selection.reasons_to_skip(rest, chosen.columns)
    return Plan([source], [], chosen.analysis, picks, chosen.opened, skipped, ids, count)


def _sampled(column: Column) -> Ints:
    return column.sample.codes


def _select(source: Input, free: list[Column], options: Options) -> Selection:
    analysis = selection.asked_analysis(options)
    reference, predicted = (given_column(source, options.given("column", side)) for side in SIDES)
    ticked = selection.ticked_columns(source, options)
    if reference and predicted and analysis == "pair" and not options.is_on("overview"):
        return Selection("pair", [reference, predicted], (0, 1))
    pool = _pool(source.table, free, [reference, predicted, *ticked])
    every = ticked or selection.every_clustering(pool, free)
    if analysis == "all-pairs":
        return selection.all_pairs(reference, predicted, every)
    if reference is None and predicted:
        others = [each for each in pool if each is not predicted]
        reference = roles.choose_reference(others, [predicted], _sampled)
    elif reference is None:
        try:
            reference, settled = roles.choose_pair(pool, _sampled, for_all=analysis == "columns")
        except Doubt:
            if not options.is_on("overview"):
                raise
            if odd := roles.odd_one_out(pool, _sampled):
                return selection.all_against(odd, None, every)
            # Nobody means one pair of a sweep's columns.
            if roles.series(pool) == pool or roles.are_peers(pool, _sampled):
                return selection.all_pairs(None, None, every)
            raise
        pool = [reference, settled] if settled else pool
    if analysis == "columns":
        return selection.all_against(reference, predicted, every)
    others = [each for each in pool if each is not reference]
    if predicted:
        predictions = selection.predictions_beside(predicted, others, reference, _sampled)
    else:
        predictions = roles.choose_predictions(others, reference, "predicted", _sampled)
    return selection.one_or_overview(
        reference, predictions, predicted or predictions[0], free, options
    )


def _pool(table: Columns, free: list[Column], given: list[Column | None]) -> list[Column]:
    pool = roles.clusterings(free, 2, _sampled)
    pool = [each for each in table.all if each in pool or each in given]
    if len(pool) < 2 and len(free) == 2 and (any(given) or _may_be_any_labels(table, free)):
        pool = free
    if len(pool) < 2 and not (given[0] and given[0] is given[1]):
        empty = [each for each in table.all if each.heading and kind(each) is Kind.EMPTY]
        cause = f", because the column {quoted(empty[0].name)} is empty" if empty else ""
        raise Incomplete(
            f"This holds only one clustering{cause}. Add the predicted labels, "
            "or one table with both columns."
        )
    return pool


def _may_be_any_labels(table: Columns, free: list[Column]) -> bool:
    """A bare list may be one cluster, or singletons. But two columns may be ids and labels."""
    is_bare = not any(each.heading for each in free)
    has_ids = any(kind(each) in (Kind.UNIQUE, Kind.COUNTER) for each in free)
    return table.form == "rows" or (is_bare and not has_ids)


def _summarize(source: Input, columns: list[Column], findings: Findings) -> None:
    """Done now, while the user fetches the other input, this half of the work is free."""
    for labels in (each.labels for each in columns[-1:]):
        with about(source.title):
            check_whole(labels)
        findings.summarize(source.scope, len(labels), labels.size - (labels.missing is not None))


def _check_guesses(source: Input, chosen: Selection, options: Options, findings: Findings) -> None:
    if chosen.analysis != "pair":
        return
    guessed = [side for side in SIDES if not options.given("column", side)]
    unscored = [each for each in source.table.all if each not in chosen.columns]
    for side, column in zip(SIDES, chosen.columns, strict=True):
        if side in guessed:
            with about(source.title):
                roles.check_passed_over(column, side, unscored)
    first, second = chosen.columns
    if len(guessed) == 2 and role(first.heading) == role(second.heading):
        findings.notice(
            f"The names do not say which column is which, so the first, {quoted(first.name)}, is "
            "the reference. Swapping them exchanges FP and FN, and leaves FMI as it is."
        )


def _names_of_items(table: Columns, scored: list[Column]) -> Column | None:
    for column in id_candidates(table, [*scored]):
        is_unique = column.declared == "id" or kind(column) is Kind.UNIQUE
        if is_unique or (kind(column) is Kind.COUNTER and column.heading):
            return column
    return None
