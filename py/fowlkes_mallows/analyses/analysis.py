"""What all analyses have in common."""

from collections.abc import Hashable
from typing import ClassVar

import numpy as np

from ..errors import BadOption
from ..options import Options
from ..reading.findings import Findings, Notice
from ..wording import counted, quoted, shown
from .comparison import Comparison

SAMPLED_ITEMS = 3


class Analysis:
    # Which it is, for those who need not import them all to tell.
    kind: ClassVar[str]
    # The comparison that is shown in full. Among all pairs there is none until one is chosen.
    opened: Comparison | None = None

    def __init__(self, findings: Findings) -> None:
        self.findings = findings

    def follow(self, options: Options) -> None:
        """Take up the options that only choose what is shown."""
        if options.given("k"):
            raise BadOption("--k chooses the cut of a tree, and these are no trees.", "k")

    @property
    def notices(self) -> list[Notice]:
        return self.notices_for(self.opened)

    def notices_for(self, comparison: Comparison | None) -> list[Notice]:
        own = comparison.findings.notices if comparison else []
        return [*self.findings.notices, *own]

    @property
    def counts(self) -> Hashable:
        """Readings that agree in this need no question."""
        return self.opened and self.opened.pairs

    def sample(self) -> str:
        """What is compared, for a reading that is on offer."""
        comparison = self.opened
        if comparison is None or comparison.table is None:
            return ""
        rows, columns = comparison.table.clusters
        sizes = (
            f"{counted(comparison.table.n, 'item')}, {rows:,} against {counted(columns, 'cluster')}"
        )
        if comparison.items is None:
            return f"{sizes}."
        first = np.arange(min(SAMPLED_ITEMS, comparison.items.length))
        reference, predicted = (
            namer(partition.codes[first])
            for namer, partition in zip(comparison.namers, comparison.items.partitions, strict=True)
        )
        pairs = [
            f"{shown(a, 20)} ↔ {shown(b, 20)}" for a, b in zip(reference, predicted, strict=True)
        ]
        if comparison.items.numbering == "id":
            ids = comparison.items.identify(first)
            pairs = [f"{shown(name, 20)}: {pair}" for name, pair in zip(ids, pairs, strict=True)]
        return f"{sizes}. First: {'; '.join(pairs)}"


def place_of(name: str, names: list[str], flag: str) -> int:
    """Which of the scored columns an option names."""
    for candidates, wanted in ((names, name), ([n.casefold() for n in names], name.casefold())):
        if wanted in candidates:
            return candidates.index(wanted)
    some = ", ".join(map(quoted, names[:8])) + (", …" if len(names) > 8 else "")
    raise BadOption(f"There is no scored column {quoted(name)}. There are {some}.", flag)
