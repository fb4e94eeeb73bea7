"""Reads one table or two inputs into two clusterings of the same items."""

from collections.abc import Sequence

import numpy as np

from .. import limits
from ..codebook import Ints, Mask
from ..errors import Incomplete, InputError
from ..wording import counted, quoted
from . import columns
from .counts import Weights, read_weights
from .findings import Findings, about
from .matching import ID_FLAGS, Matching, check_unique, match
from .options import NO_COLUMN, SIDES, Options
from .policies import Clustering, apply_policies, future_singletons
from .scrutiny import check_whole, scrutinize
from .source import Source
from .table import Table
from .tables import read_tables

UNFOLD_REMEDY = "Leave them out, or keep them as one cluster."


class Items:
    """Two clusterings of the same items, and where each item came from."""

    def __init__(self, reading: "LabelReading", sides: list[Clustering]) -> None:
        self.sides, self._reading = sides, reading
        self._rows = reading.matching.rows[0]
        self.weights: Weights | None = None
        # How many items there were before any was left out.
        self.given = len(sides[0].codes) + sum(map(len, reading.matching.unmatched))
        self._kept: Ints | None = None

    def __len__(self) -> int:
        return len(self.sides[0].codes)

    def keep(self, items: Ints) -> None:
        self._kept = items if self._kept is None else self._kept[items]
        for side in self.sides:
            side.codes = side.codes[items]
        if self.weights:
            self.weights = Weights(self.weights.values, self.weights.codes[items])

    def unfold(self, rows: Mask, weights: Weights) -> None:
        """Turn each of these weighted rows into one row for each item that it stands for."""
        total = Weights(weights.values, weights.codes[rows]).total
        limits.enforce(total, limits.UNFOLDED, "counted items made singletons", UNFOLD_REMEDY)
        repeats = np.ones(len(self), np.intp)
        repeats[rows] = [weights.values[code] for code in weights.codes[rows].tolist()]
        codes = np.where(rows, len(weights.values), weights.codes)
        self.weights = Weights([*weights.values, 1], codes)
        self.keep(np.arange(len(self)).repeat(repeats))

    @property
    def has_ids(self) -> bool:
        return self._reading.ids[0] is not None

    @property
    def are_plain_lists(self) -> bool:
        """Whether writing the labels out again as two lists would lose nothing."""
        tables = self._reading.tables
        return (
            self._kept is None
            and all(len(table.columns) == 1 and not table.top.has_header for table in tables)
            and all(side.size == len(side.labels.names) for side in self.sides)
            and all(side.missing is None for side in self.sides)
        )

    def names(self, items: Ints) -> list[str]:
        """The id of each of these items, or else its number in the input, from 1."""
        places = items if self._kept is None else self._kept[items]
        column = self._reading.ids[0]
        if column is None:
            return [str(place + 1) for place in places.tolist()]
        rows = places if self._rows is None else self._rows[places]
        return self._reading.tables[0].cells(column)[rows].texts()


class LabelReading:
    """The tables, their columns and their matching; any predicted column can then be paired up."""

    def __init__(self, sources: Sequence[Source], options: Options, findings: Findings) -> None:
        self.options, self.alone = options, len(sources) == 1
        tables = read_tables(sources, options, findings)
        for side, table in zip(SIDES, tables, strict=False):
            if not len(table) or not table.columns:
                raise Incomplete(f"The {side} input has no labels. Add one label for each item.")
            single = len(table.columns) == 1
            findings.summaries[side] = counted(len(table), "item" if single else "row")
        if self.alone and (
            len(tables[0].columns) < 2 or (tables[0].keyed and tables[0].width == 2)
        ):
            # Done now, while the user fetches the other input, this half of the work is free.
            labels = tables[0].labeling(tables[0].columns[-1])
            clusters = len(labels.names) - (labels.find("") is not None)
            findings.summarize("reference", len(labels), clusters)
            raise Incomplete("Add the predicted labels, or one table with both columns.")
        self.tables = tables * 2 if self.alone else tables
        given = [self._named(index, side.column) for index, side in enumerate(options.sides)]
        with about("reference"):
            spare = self.alone and len(tables[0].columns) > 2
            self.count = columns.choose_count(tables[0], options, spare, findings)
        self.ids = self._choose_ids(given, findings)
        self.columns = self._choose_labels(given, findings)
        self.matching = Matching()
        if not self.alone:
            self._match(sources[0], findings)

    def _named(self, side: int, name: str | None) -> int | None:
        with about(SIDES[0 if self.alone else side]):
            return None if name in (None, NO_COLUMN) else self.tables[side].column_named(name or "")

    def _choose_ids(self, given: list[int | None], findings: Findings) -> list[int | None]:
        found = []
        for index, (table, side) in enumerate(zip(self.tables, self.options.sides, strict=True)):
            if side.id_column is None or len(table.columns) == 1 or table.grouped:
                labels = {at for at in (given if self.alone else [given[index]]) if at is not None}
                counts = {self.count} if self.count is not None and not index else set()
                needed = 1 + self.alone + len(counts)
                found.append(columns.id_candidates(table, needed, labels | counts))
            else:
                column = self._named(index, side.id_column)
                found.append([] if column is None else [column])
                if self.alone and column is not None and not index:
                    with about("reference"):
                        check_unique(table.labeling(column))
        names = [
            {table.headings[at].casefold(): at for at in candidates}
            for table, candidates in zip(self.tables, found, strict=True)
        ]
        common = next((name for name in names[0] if name and name in names[1]), None)
        ids = [each[common] if common else next(iter(each.values()), None) for each in names]
        for index, table in enumerate(self.tables[: 2 - self.alone]):
            if len(table.columns) > 1 + self.alone and not table.grouped:
                label = "Id column" if self.alone else f"{SIDES[index].capitalize()} id column"
                picker = columns.column_picker(ID_FLAGS[index], label, table, ids[index], "none")
                findings.offer(picker, prominent=not table.keyed)
        return [ids[0], ids[0]] if self.alone else ids

    def _choose_labels(self, given: list[int | None], findings: Findings) -> list[int]:
        if self.alone:
            with about("reference"):
                taken = {self.ids[0], self.count}
                return columns.choose_both(self.tables[0], given, taken, findings)
        chosen = []
        for index, (side, table, column) in enumerate(zip(SIDES, self.tables, given, strict=True)):
            taken = {self.ids[index], None if index else self.count}
            if column is None:
                with about(side):
                    column = columns.choose_one(table, side, taken, findings)
            chosen.append(column)
            if len(table.columns) > 1 + table.keyed:
                findings.offer(columns.label_picker(side, table, column), prominent=True)
        columns.note_unused_prediction(self.tables[0], self.tables[1], chosen[0], findings)
        return chosen

    def _match(self, reference: Source, findings: Findings) -> None:
        for side, table, column in zip(SIDES, self.tables, self.columns, strict=True):
            with about(side):  # before unequal lengths are blamed for it
                check_whole(table.labeling(column, sample=True))
        self.matching = reference.remember_latest(
            "matching", (*self.tables, *self.ids), lambda: match(self.tables, self.ids, findings)
        )
        unmatched = zip(SIDES, self.matching.unmatched, strict=False)
        findings.unmatched = {side: ids for side, ids in unmatched if len(ids)}
        if self.matching.notice:
            export = "unmatched-ids.csv" if findings.unmatched else ""
            findings.notice(self.matching.notice, *ID_FLAGS, export=export)

    def predicted_columns(self) -> tuple[list[int], dict[str, str]]:
        """The columns that could be scored against the reference, and why the others cannot."""
        table = self.tables[1]
        taken = {self.ids[1], *([self.columns[0], self.count] if self.alone else [])}
        free = [at for at in table.columns if at not in taken]
        if len(free) == 1:
            return free, {}
        reference = self.tables[0].labeling(self.columns[0], sample=True)
        reasons = {at: columns.why_not_labels(table, at, reference) for at in free}
        skipped = {table.names[at]: reason for at, reason in reasons.items() if reason}
        return [at for at in free if not reasons[at]], skipped

    def show_predicted(self, column: int, findings: Findings) -> None:
        """With all columns scored, the one on show is a view and no longer a guess."""
        flag = "predicted-column"
        findings.notices = [
            notice for notice in findings.notices if all(s.flag != flag for s in notice.switches)
        ]
        findings.offer(columns.label_picker("predicted", self.tables[1], column))
        if self.alone and self.options.sides[0].column is None:
            name = quoted(self.tables[0].names[self.columns[0]])
            findings.notice(f"The other columns are scored against {name}.", "reference-column")

    def items(self, predicted: int, findings: Findings) -> Items:
        sides = []
        for side, table, column, rows in zip(
            SIDES, self.tables, (self.columns[0], predicted), self.matching.rows, strict=True
        ):
            with about(side):
                labels = table.labeling(column)
                scrutinize(labels, _heading(table, column), side, self.options, findings)
            sides.append(Clustering(labels, rows))
        items = Items(self, sides)
        if self.count is not None:
            self._weigh(items, self.count, findings)
        dropped = apply_policies(dict(zip(SIDES, sides, strict=True)), self.options, findings)
        if dropped is not None:
            items.keep(np.flatnonzero(~dropped))
        return items

    def _weigh(self, items: Items, column: int, findings: Findings) -> None:
        if not self.alone:
            raise InputError("A count column needs one table that holds both label columns.")
        with about("reference"):
            items.weights = read_weights(self.tables[0].labeling(column))
        items.given = items.weights.total
        if (singletons := future_singletons(items.sides, self.options)).any():
            items.unfold(singletons, items.weights)
        name = quoted(self.tables[0].names[column])
        findings.notice(f"Each row stands for as many items as {name} says.", "count-column")


def _heading(table: Table, column: int) -> str:
    return table.headings[column] if table.top.has_header else ""
