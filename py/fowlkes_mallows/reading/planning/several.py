"""Plans the reading of two or more inputs, which are joined to the first."""

from collections import Counter

import numpy as np

from ...codebook import Ints
from ...errors import InputError, about
from ...options import NO_COLUMN, Options
from ...wording import listed, quoted
from ..aligning.join import by_id, by_position
from ..aligning.scrutiny import check_whole
from ..columns import Column, sampled
from ..findings import Findings
from . import roles, runs, selection
from .keys import choose_pairing
from .names import role
from .plan import Input, Pairing, Pick, Plan
from .selection import Selection, given_column


class _Joined:
    """Two inputs, the columns of each that could be labels, and the items that they share."""

    def __init__(self, first: Input, second: Input, pairing: Pairing) -> None:
        self.inputs, self._pairing = (first, second), pairing
        self.keys = [part for key in pairing.keys or () for part in key.column.parts]
        self.free = [
            [c for c in each.table if c not in self.keys and c.declared not in ("id", "index")]
            for each in self.inputs
        ]
        for each, free in zip(self.inputs, self.free, strict=True):
            if not free:
                raise InputError(f"{each.title}: No column is left for labels. Choose other ids.")

    def rows(self, column: Column) -> Ints | None:
        side = column not in self.inputs[0].table.all
        if self._pairing.keys:
            partner = by_id(*self._pairing.keys).partner
            if partner is None:
                return None
            matched = np.flatnonzero(partner >= 0)
            return partner[matched] if side else matched
        rows = by_position([each.table for each in self.inputs])
        first, second = (
            np.arange(self.inputs[at].table.length) if r is None else r for at, r in enumerate(rows)
        )
        return (second if side else first)[(first >= 0) & (second >= 0)]

    def codes(self, column: Column) -> Ints:
        rows = self.rows(column)
        return column.labels.codes if rows is None else column.labels.codes[rows]

    def some_codes(self, column: Column) -> Ints:
        codes = self.codes(column)
        return codes[sampled(len(codes))]


def plan_several(inputs: list[Input], options: Options, findings: Findings) -> Plan:
    if options.given("count-column") not in (None, NO_COLUMN):
        raise InputError("A count column needs one table that holds both label columns.")
    for each in inputs:
        with about(each.title):
            if each.table.width == 1:  # before unequal lengths are blamed for it
                check_whole(each.table.columns[0].sample)
    pairings = [choose_pairing((inputs[0], each), options, findings) for each in inputs[1:]]
    joined = [_Joined(inputs[0], *each) for each in zip(inputs[1:], pairings, strict=True)]
    ids = next((each.keys[0].column for each in pairings if each.keys), None)
    if len(inputs) > 2:
        return _by_file(inputs, joined, options)._replace(pairings=pairings, ids=ids)
    chosen = _select(joined[0], options)
    picks = []
    for column in chosen.columns:
        at = int(column not in inputs[0].table.all)
        picks.append(Pick(at, column, _name(inputs[at], column), inputs[at].scope))
    if chosen.analysis == "pair":
        _tell_about_unused(inputs, chosen.columns[0], findings)
    rest = joined[0].free[1] if chosen.analysis != "pair" else []
    skipped = selection.reasons_to_skip(rest, chosen.columns)
    picks = _distinctly_named(picks, inputs)
    return Plan(inputs, pairings, chosen.analysis, picks, chosen.opened, skipped, ids)


def _select(joined: _Joined, options: Options) -> Selection:
    analysis, free, codes = selection.asked_analysis(options), joined.free, joined.some_codes
    if analysis == "all-pairs":
        return _all_of_both(joined, options)
    reference, predicted = (
        given_column(e, options.given("column", e.scope)) for e in joined.inputs
    )
    if analysis == "columns":
        pool = runs.pool(free[1], free[0], codes)
        reference = reference or roles.choose_reference(
            runs.pool(free[0], pool, codes), pool, codes
        )
        every = selection.ticked_columns(joined.inputs[1], options) or selection.every_clustering(
            pool, free[1]
        )
        return selection.all_against(reference, predicted, every)
    reference, predictions = _choose(joined, reference, predicted)
    if predicted and options.is_on("overview"):
        pool = runs.pool(free[1], free[0], codes)
        predictions = selection.predictions_beside(predicted, pool, reference, codes)
    return selection.one_or_overview(
        reference, predictions, predicted or predictions[0], free[1], options
    )


def _choose(
    joined: _Joined, reference: Column | None, predicted: Column | None
) -> tuple[Column, list[Column]]:
    given, scope = [reference, predicted], joined.inputs[1].scope
    reference, predictions = runs.choose_across(
        joined.free, given, scope, joined.codes, joined.some_codes
    )
    for each, column, was_given in zip(
        joined.inputs, (reference, predictions[0]), given, strict=True
    ):
        if not was_given:
            unscored = [c for c in each.table.all if c is not column and c not in joined.keys]
            with about(each.title):
                roles.check_passed_over(column, each.scope, unscored)
    return reference, predictions


def _all_of_both(joined: _Joined, options: Options) -> Selection:
    picks = [
        Pick(at, column, _name(each, column), each.scope)
        for at, (each, free) in enumerate(zip(joined.inputs, joined.free, strict=True))
        for column in selection.every_clustering(runs.pool(free, [], joined.some_codes), free)
    ]
    picks = _ticked(_distinctly_named(picks, list(joined.inputs)), options)
    return Selection("all-pairs", [pick.column for pick in picks], None)


def _by_file(inputs: list[Input], joined: list[_Joined], options: Options) -> Plan:
    """Each file is one clustering, named by its stem."""
    stems = [each.source.stem for each in inputs]

    def given(each: Input) -> Column | None:
        return given_column(each, options.given("column", each.scope))

    reference, picks = given(inputs[0]), []
    for at, pair in enumerate(joined, start=1):
        reference, predictions = _choose(pair, reference, given(inputs[at]))
        picks.append(Pick(at, predictions[0], stems[at] or inputs[at].scope, inputs[at].scope))
    assert reference
    picks.insert(0, Pick(0, reference, stems[0] or "reference", "reference"))
    picks = _distinctly_named(picks, inputs)
    names, ticked = tuple(pick.name for pick in picks), _ticked(picks, options)
    if options.is_on("all-pairs"):
        return Plan(inputs, [], "all-pairs", ticked, None, {}, file_names=names)
    return Plan(
        inputs, [], "columns", list(dict.fromkeys([picks[0], *ticked])), None, {}, file_names=names
    )


def _ticked(picks: list[Pick], options: Options) -> list[Pick]:
    names, ticked = [pick.name for pick in picks], options.listed("column")
    for name in [name for name in ticked if name not in names][:1]:
        known = listed(list(map(quoted, names[:12])), len(names))
        raise InputError(f"There is no clustering {quoted(name)}. There are {known}.")
    return [each for each in picks if not ticked or each.name in ticked]


def _name(source: Input, column: Column) -> str:
    """A bare list goes by the name of its file."""
    is_bare = not column.heading or (
        column.heading == "label" and source.table.columns[0].declared == "id"
    )
    has_rivals = sum(not each.declared for each in source.table) > 2
    if is_bare and not has_rivals:
        return source.source.stem or source.scope
    return column.name


def _distinctly_named(picks: list[Pick], inputs: list[Input]) -> list[Pick]:
    def longer(pick: Pick, attempt: int) -> str:
        source = inputs[pick.input]
        where = (source.source.name, source.scope)[attempt] or source.scope
        return (
            where if pick.name == source.source.stem and not attempt else f"{pick.name} ({where})"
        )

    original = picks
    for attempt in (0, 1):
        times = Counter(pick.name for pick in picks)
        picks = [
            now._replace(name=longer(before, attempt)) if times[now.name] > 1 else now
            for now, before in zip(picks, original, strict=True)
        ]
    return picks


def _tell_about_unused(inputs: list[Input], reference: Column, findings: Findings) -> None:
    """A table that holds both sides may have been put beside labels left from earlier."""
    for column in inputs[0].table if role(reference.heading) > 0 else ():
        if role(column.heading) < 0 and not inputs[1].table.find(column.name):
            findings.notice(
                f"The reference input's column {quoted(column.name)} is not used, because there "
                "is a predicted input. Remove that input to score the column.",
                doubtful=True,
            )
            return
