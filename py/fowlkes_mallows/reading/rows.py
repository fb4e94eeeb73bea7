"""Cells grouped into rows: the one shape that every input form is reduced to."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np

from .. import limits
from ..codebook import Ints
from ..errors import InputError
from ..wording import listed, quoted
from .cells import Cells, Dialect
from .labeling import Labeling


class Rows:
    """Row i is cells[bounds[i]:bounds[i + 1]]. Rows may differ in width."""

    def __init__(
        self,
        cells: Cells,
        bounds: Ints | range,
        *,
        header: Sequence[str] | None = None,
        names: Cells | None = None,
        keyed: bool = False,
        sets: bool = False,
    ) -> None:
        # Rows of one width have a range for bounds, which takes no memory.
        self.cells, self._bounds = cells, bounds
        # Column names that the form itself gives. Empty where the form cannot have a header row.
        self.header = header
        # A name for each row, as in {"a": [1, 2], "b": [3]}.
        self.names = names
        # Whether the first column holds ids by construction.
        self.keyed = keyed
        # Whether rows were written as sets, which can only be clusters.
        self.sets = sets
        self._head: list[list[str]] = []

    @classmethod
    def regular(
        cls, cells: Cells, width: int, header: Sequence[str] | None = None, keyed: bool = False
    ) -> "Rows":
        return cls(cells, range(0, len(cells) + 1, max(width, 1)), header=header, keyed=keyed)

    @classmethod
    def of(
        cls, texts: Sequence[str], width: int, header: Sequence[str] | None, keyed: bool = False
    ) -> "Rows":
        """Rows for text that was laid out for the eye, whose lines are not the table's rows."""
        return cls.regular(Cells.of(texts, Dialect(first_line=None)), width, header, keyed)

    def __len__(self) -> int:
        return len(self._bounds) - 1

    @cached_property
    def bounds(self) -> Ints:
        if isinstance(self._bounds, range):
            return np.arange(0, self._bounds.stop, self._bounds.step, dtype=np.int32)
        return self._bounds

    @cached_property
    def widths(self) -> Ints:
        if isinstance(self._bounds, range):
            return np.broadcast_to(np.int32(self._bounds.step), len(self))
        return np.diff(self._bounds)

    @cached_property
    def width(self) -> int:
        if isinstance(self._bounds, range):
            return self._bounds.step if len(self) else 0
        return int(self.widths.max(initial=0))

    @property
    def ragged(self) -> bool:
        return len(self) * self.width != len(self.cells)

    def head(self, count: int) -> list[list[str]]:
        """The text of the first rows."""
        if count > len(self._head) < len(self):
            bounds = list(map(int, self._bounds[: count + 1]))
            texts = self.cells[: bounds[-1]].texts()
            self._head = [texts[start:end] for start, end in pairwise(bounds)]
        return self._head[:count]

    def where(self, index: int) -> str:
        if self.cells.dialect.first_line is None or self.cells.dialect.code:
            return f"row {index + 1:,}"
        return self.cells.where(int(self._bounds[index]))

    @cached_property
    def filled(self) -> "Rows":
        """The same without empty cells, and so without empty rows."""
        present = self.cells.unwrapped()[0].lengths > 0
        if present.all() and self.widths.all():
            return self
        bounds = np.concatenate([[0], np.cumsum(present)])[self.bounds]
        kept = np.flatnonzero(np.diff(bounds))
        return Rows(
            self.cells[np.flatnonzero(present)],
            np.append(bounds[kept], bounds[-1]),
            header=self.header,
            names=self.names and self.names[kept],
            sets=self.sets,
        )

    @cached_property
    def members(self) -> Labeling:
        """All filled cells as one column."""
        return Labeling(self.filled.cells)

    def flattened(self) -> "Rows":
        """One long list. A separator at the end of a line does not add an item."""
        ends = self.bounds[1:][self.widths > 0] - 1
        dangling = ends[self.cells[ends].unwrapped()[0].lengths == 0]
        cells = self.cells
        if dangling.size and self.header is None:
            cells = cells[np.delete(np.arange(len(cells)), dangling)]
        return Rows.regular(cells, 1, self.names.texts()[:1] if self.names else self.header)

    def transposed(self) -> "Rows":
        rows = self.filled if self.ragged else self
        limits.enforce(len(rows), limits.COLUMNS, "columns", "Keep only the label columns.")
        names = rows.names.texts() if rows.names else None
        if rows.ragged:
            titles = map(quoted, names) if names else map(rows.where, range(len(rows)))
            sizes = [
                f"{t} has {w:,}" for t, w in zip(titles, rows.widths[:4].tolist(), strict=False)
            ]
            raise InputError(
                f"The lists have unequal lengths: {listed(sizes, len(rows))}. "
                "Give every item a label in each."
            )
        order = np.arange(len(rows.cells)).reshape(len(rows), rows.width).T.ravel()
        return Rows.regular(rows.cells[order], len(rows), names or self.header)
