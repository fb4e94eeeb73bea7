"""The scores of one table or one set of pair counts, each worked out when it is first asked for."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar

from ..progress import Steps, Task
from .intervals import Intervals, intervals
from .pairs import PairCounts
from .scores import SCORES
from .table import Table

T = TypeVar("T")


class Scorecard:
    def __init__(self, counts: Table | PairCounts) -> None:
        self.table = counts if isinstance(counts, Table) else None
        self.pairs = counts.pairs if isinstance(counts, Table) else counts
        self.n = counts.n if isinstance(counts, Table) else counts.items
        self._values: dict[str, float | None] = {}
        self._tasks: dict[Callable[[Table], Steps[Any]], Task[Any]] = {}

    def task(self, work: Callable[[Table], Steps[T]]) -> Task[T]:
        """Slow work on the table, which is done once however many need it."""
        assert self.table
        if work not in self._tasks:
            self._tasks[work] = Task(work(self.table))
        return self._tasks[work]

    def has(self, key: str) -> bool:
        """Whether the input gives what a score needs."""
        needs = SCORES[key].needs
        return (
            self.table is not None
            if needs == "table"
            else needs == "pairs" or self.pairs.tn is not None
        )

    def score(self, key: str) -> float | None:
        if key not in self._values:
            score = SCORES[key]
            if not self.has(key):
                return None
            given = self.table if score.needs == "table" else self.pairs
            self._values[key] = score.value(self.task(score.slow).result() if score.slow else given)
        return self._values[key]

    @cached_property
    def intervals(self) -> Intervals | None:
        return intervals(self.table) if self.table else None
