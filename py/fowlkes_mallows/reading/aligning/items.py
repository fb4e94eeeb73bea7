"""The items of all inputs together: those of the first, then those that only others have."""

import numpy as np

from ...codebook import Ints, first_appearance
from ...errors import about
from ...options import ROW_NUMBER, Options
from ...wording import listed, quoted
from ..findings import Findings
from ..labeling import Labeling
from ..planning.plan import Input, Key, Plan
from ..text.cells import Cells
from ..values import from_list
from .clustering import ABSENT
from .join import Join, by_id, by_position, check_unique, ids_of

LISTED_IDS = 8


class Items:
    def __init__(self, plan: Plan, options: Options, findings: Findings) -> None:
        self._plan, self._options = plan, options
        inputs = plan.inputs
        # For each input, its row for each item. None is all rows in order.
        self.rows: list[Ints | None] = [None] * len(inputs)
        # The ids of the items that the first input lacks.
        self._further: Cells | None = None
        self._repeated: Ints | None = None
        keyed = {at: each.keys for at, each in enumerate(plan.pairings, start=1) if each.keys}
        bare = [at for at in range(len(inputs)) if at not in keyed]
        if len(bare) > 1:
            found = by_position([inputs[at].table for at in bare])
            for at, rows in zip(bare, found, strict=True):
                self.rows[at] = rows
        self.pairing = "paired by position" if len(bare) > 1 else ""
        if keyed:
            self._join(keyed, findings)

    def policy(self, at: int) -> str:
        """What becomes of the ids that an input lacks. Pairs name no singletons, so those are."""
        is_matches = self._plan.inputs[at].table.form == "matches"
        return self._options.given("unmatched") or ("singletons" if is_matches else "drop")

    def _join(self, keyed: dict[int, tuple[Key, Key]], findings: Findings) -> None:
        inputs, joins = self._plan.inputs, {}
        for at, keys in keyed.items():
            for source, key in zip((inputs[0], inputs[at]), keys, strict=True):
                with about(source.title):
                    check_unique(ids_of(key))
            joins[at] = by_id(*keys)
            self._tell(at, keys, joins[at], findings)
        names = dict.fromkeys(_key_name(key) for key in next(iter(keyed.values())))
        self.pairing = f"joined on {listed([name for name in names if name]) or 'their ids'}"
        if bare := [each for at, each in enumerate(inputs) if at and at not in keyed]:
            named = [quoted(each.source.stem or each.scope) for each in bare]
            self.pairing += f", but {listed(named)} paired by position"
        length = inputs[0].table.length
        further = self._further_items(
            {at: (keyed[at][1], join.extra) for at, join in joins.items()}
        )
        total = length + (len(self._further) if self._further else 0)
        for at in range(len(inputs)):
            partner = joins[at].partner if at in joins else None
            if partner is None and total == length:
                self.rows[at] = None
                continue
            rows = self.rows[at] = np.full(total, ABSENT, np.int32)
            rows[:length] = (
                np.arange(length) if partner is None else np.where(partner < 0, ABSENT, partner)
            )
            if at in further:
                rows[length + further[at]] = joins[at].extra

    def _further_items(self, extras: dict[int, tuple[Key, Ints]]) -> dict[int, Ints]:
        """For each input, the number among the further items of each of its extra rows."""
        ids = {at: _ids(ids_of(key), rows) for at, (key, rows) in extras.items() if len(rows)}
        if not ids:
            return {}
        self._further = Cells.joined(list(ids.values()))
        numbers: Ints = np.arange(len(self._further))
        if len(ids) > 1:
            merged = Labeling(self._further)
            numbers, self._further = (
                merged.codes,
                self._further[first_appearance(merged.codes, merged.size)],
            )
        parts = np.split(numbers, np.cumsum(list(map(len, ids.values()))))
        return dict(zip(ids, parts, strict=False))

    def _tell(self, at: int, keys: tuple[Key, Key], join: Join, findings: Findings) -> None:
        inputs = self._plan.inputs
        if join.partner is None:
            return
        only = np.flatnonzero(join.partner < 0), join.extra
        if not any(map(len, only)) and all(inputs[i].table.form == "table" for i in (0, at)):
            findings.notice(
                "Items are matched by id, because the inputs list them in different orders."
            )
        for own, other, key, rows in zip((0, at), (at, 0), keys, only, strict=True):
            if not len(rows):
                continue
            ids, policy = _ids(key.column.labels, rows), self.policy(other)
            where = _place(inputs[own], inputs[other], len(inputs))
            findings.unmatched[where] = ids
            outcome = (
                "They are left out."
                if policy == "drop"
                else f"In the {inputs[other].scope} input they are singletons."
            )
            findings.notice(
                f"{len(rows):,} {'id is' if len(rows) == 1 else 'ids are'} only in the {where} "
                f"input. {outcome}",
                findings.offer("unmatched", policy),
                private=f"({listed([*map(quoted, ids[:LISTED_IDS].texts())], len(ids))})",
                export="unmatched-ids.csv",
                doubtful=policy == "drop",
            )

    def repeat(self, rows: Ints) -> None:
        self._repeated = rows

    def identify(self, items: Ints) -> list[str]:
        """The id of each of these items, or else its number in the input, from 1."""
        items = items if self._repeated is None else self._repeated[items]
        column = self._plan.ids
        if column is None:
            return list(map(str, (items + 1).tolist()))
        if len(items) < 100 and not self._further and not column.has_labels:
            order = np.argsort(items)  # a few ids are not worth numbering all
            found = column.load(items[order]).texts()
            return [found[at] for at in np.argsort(order).tolist()]
        ids = column.labels.names_of(column.labels.codes[np.minimum(items, column.length - 1)])
        beyond = np.flatnonzero(items >= column.length)
        if self._further:
            for at, text in zip(
                beyond.tolist(), self._further[items[beyond] - column.length].texts(), strict=True
            ):
                ids[at] = text
        return ids


def _ids(labels: Labeling, rows: Ints) -> Cells:
    if len(rows) > labels.size // 8:
        return labels.names[labels.codes[rows]]
    cells = from_list(labels.names_of(labels.codes[rows]))
    assert isinstance(cells, Cells)
    return cells


def _key_name(key: Key) -> str:
    column = key.column
    if column.name == ROW_NUMBER:
        return "position"
    is_made_up = column.declared == "id" and column.heading == "id"
    return "" if is_made_up or not column.heading else quoted(column.heading)


def _place(own: Input, other: Input, inputs: int) -> str:
    if inputs == 2:
        return own.scope
    return f"{own.source.stem or own.scope}, not the {other.source.stem or other.scope},"
