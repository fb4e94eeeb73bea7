"""One comparison: its counts at once, and everything slower when it is asked for."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from .codebook import Ints
from .progress import Steps, within
from .scoring import disagreement
from .scoring.chance import table_variance
from .scoring.information import adjusted_mutual_information, information_scores
from .scoring.jackknife import Jackknife, jackknife
from .scoring.pairs import PairCounts, pair_scores
from .scoring.significance import Significance, significance
from .scoring.table import Counts, Partition, Table, tabulate
from .scoring.verification import Check, verify
from .wording import natural_order

Namer = Callable[[int], str]
SHOWN_CLUSTERS = 16


class Labelled(NamedTuple):
    """The items behind a table."""

    partitions: tuple[Partition, Partition]
    # The id, or the number in the input, of each of some items.
    identify: Callable[[Ints], list[str]]
    has_ids: bool = False
    weights: Counts | None = None
    # Whether the page may write the input anew when an item is moved.
    editable: bool = False


class Comparison:
    def __init__(
        self,
        counts: Table | PairCounts,
        names: Sequence[Namer] = (str, str),
        labelled: Labelled | None = None,
        given: int | None = None,
    ) -> None:
        self.table = counts if isinstance(counts, Table) else None
        self.pairs = counts.pairs if isinstance(counts, Table) else counts
        self.n = counts.n if isinstance(counts, Table) else counts.items
        self.names, self.labelled = names, labelled
        # How many items there were before any was left out.
        self.given = self.n if given is None else given
        self.checks: tuple[Check, ...] = ()
        if labelled:
            self.checks = verify(self.pairs, *labelled.partitions, labelled.weights)
        self.quick_scores = pair_scores(self.pairs)
        self.finished = self.table is None
        self.ami: float | None = None
        self.significance: Significance | None = None

    @classmethod
    def of_items(cls, labelled: Labelled, names: Sequence[Namer], given: int) -> "Comparison":
        return cls(tabulate(*labelled.partitions, labelled.weights), names, labelled, given)

    @property
    def scores(self) -> dict[str, float | None]:
        return self.quick_scores | self._table_scores | {"ami": self.ami}

    @cached_property
    def _table_scores(self) -> dict[str, float | None]:
        if self.table is None or self.jackknife is None:
            return {}
        spread = table_variance(self.table)
        return information_scores(self.table) | {
            "variance_fmi": spread.value if spread else None,
            "jackknife_se": self.jackknife.standard_error,
        }

    @cached_property
    def jackknife(self) -> Jackknife | None:
        return jackknife(self.table) if self.table else None

    @cached_property
    def losses(self) -> list[disagreement.Losses]:
        """For the reference clusters, then the predicted ones."""
        return [disagreement.Losses(self.table, side) for side in (0, 1)] if self.table else []

    @cached_property
    def overview(self) -> disagreement.Overview:
        assert self.table
        return disagreement.overview(
            self.table,
            SHOWN_CLUSTERS,
            lambda code: natural_order(self.names[0](code)),
            lambda code: natural_order(self.names[1](code)),
        )

    def slow_extras(self) -> Steps[None]:
        """AMI and the permutation test, which the headline never waits for."""
        if self.finished or self.table is None:
            return
        self.ami = yield from within(adjusted_mutual_information(self.table), 0.0, 0.5)
        self.significance = yield from within(significance(self.table), 0.5, 1.0)
        self.finished = True
