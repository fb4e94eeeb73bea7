"""Every clustering against every other, with no reference."""

from collections.abc import Hashable, Sequence
from functools import cached_property
from itertools import combinations_with_replacement

import numpy as np

from .. import progress
from ..errors import BadOption, InputError
from ..options import Options
from ..reading.aligning.aligned import Aligned
from ..reading.findings import Findings, Notice
from ..scoring.likeness import by_likeness
from ..scoring.scorecard import Scorecard
from ..scoring.scores import SCORES
from ..wording import counted
from .analysis import place_of
from .comparison import Comparison
from .many import Many, spread

# Row i is the reference. None is a score that is undefined, or a pair with no items in common.
Matrix = list[list[float | None]]


class AllPairs(Many):
    kind = "all-pairs"

    def __init__(
        self, aligned: Aligned, skipped: dict[str, str], first: Sequence[str], findings: Findings
    ) -> None:
        """`first` names the pair to show in full, if any."""
        super().__init__(aligned, skipped, findings)
        if len(self.places) < 2:
            raise InputError("Only one column holds labels, so there is no pair to score.")
        self.names, self._first = list(map(self.name, self.places)), list(first)
        self.chosen: tuple[int, int] | None = None
        self._matrices: dict[str, Matrix] = {}
        self.compute(["fmi"])

    @property
    def counts(self) -> Hashable:
        return tuple(self._counts.values())

    def sample(self) -> str:
        return f"All pairs of {counted(len(self.places), 'clustering')}."

    def notices_for(self, comparison: Comparison | None) -> list[Notice]:
        if comparison:
            return super().notices_for(comparison)
        return [
            *self.findings.notices,
            *(
                notice._replace(text=f"{each.name}: {notice.text}")
                for each in self.aligned.clusterings
                for notice in each.findings.notices
            ),
        ]

    def follow(self, options: Options) -> None:
        super().follow(options)
        names = options.listed("open") or self._first
        if len(names) not in (0, 2):
            raise BadOption(
                "Among all pairs, open two columns: the reference, then the other.", "open"
            )
        places = [place_of(name, self.names, "open") for name in names]
        chosen = (places[0], places[1]) if places else None
        if chosen != self.chosen:
            self.opened = chosen and Comparison.of_aligned(self.aligned, *chosen)
            self.chosen = chosen

    def compute(self, keys: Sequence[str]) -> None:
        """Scores that need the tables are worked out together, since no table is kept."""
        keys = [key for key in keys if key not in self._matrices]
        size = len(self.places)
        found: dict[str, Matrix] = {key: [[None] * size for _ in range(size)] for key in keys}
        needs_tables = any(SCORES[key].needs == "table" for key in keys)
        pairs = list(combinations_with_replacement(self.places, 2)) if keys else []
        for done, (row, column) in enumerate(pairs):
            progress.report("Scoring every pair", done / len(pairs))
            try:
                card = Scorecard((self.table if needs_tables else self.pairs)(row, column))
            except InputError:
                continue
            mirror = None
            for key in keys:
                found[key][row][column] = found[key][column][row] = card.score(key)
                if SCORES[key].errors != "both":
                    mirror = mirror or Scorecard(
                        card.table.transposed() if card.table else card.pairs.swapped
                    )
                    found[key][column][row] = mirror.score(key)
        self._matrices |= found

    def matrix(self, key: str) -> Matrix:
        self.compute([key])
        return self._matrices[key]

    @cached_property
    def clusters(self) -> list[int]:
        return [
            self.table(at, at).clusters[0] if (at, at) in self._counts else 0 for at in self.places
        ]

    @cached_property
    def diversity(self) -> list[float | None]:
        """Simpson's."""
        counts = [self._counts.get((at, at)) for at in self.places]
        return [each and Scorecard(each).score("simpson_reference") for each in counts]

    @cached_property
    def agreement(self) -> list[float | None]:
        """Each clustering's mean adjusted FMI with the others. A bare FMI favours few clusters."""
        rows = enumerate(self.matrix("adjusted_fmi"))
        return [spread(row[:at] + row[at + 1 :]).mean for at, row in rows]

    @property
    def most_central(self) -> int:
        return max(
            self.places,
            key=lambda at: -np.inf if self.agreement[at] is None else self.agreement[at] or 0,
        )

    def value(self, at: int, key: str) -> float | None:
        return self.clusters[at] if key == "clusters" else self.agreement[at]

    def ordered(self, order: str) -> list[int]:
        if order == "likeness":
            return by_likeness(np.nan_to_num(np.array(self.matrix("adjusted_fmi"), float)))
        return super().ordered(order)
