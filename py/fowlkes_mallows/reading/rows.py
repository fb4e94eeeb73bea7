"""Values grouped into rows, for formats that do not say what their rows and columns mean."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np

from .. import limits
from ..codebook import Ints
from ..errors import InputError
from ..memory import Remembering
from ..wording import listed, quoted
from .labeling import Labeling
from .text.cells import Cells, Dialect
from .values import Values


class Rows(Remembering):
    """Row i is cells[bounds[i]:bounds[i + 1]]. Rows may differ in width."""

    def __init__(
        self,
        cells: Values,
        bounds: Ints | range,
        *,
        header: Sequence[str] | None = None,
        names: Values | None = None,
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
        # Whether each row is known to list the members of a cluster.
        self.sets = sets

    @classmethod
    def regular(
        cls, cells: Values, width: int, header: Sequence[str] | None = None, keyed: bool = False
    ) -> "Rows":
        return cls(cells, range(0, len(cells) + 1, max(width, 1)), header=header, keyed=keyed)

    @classmethod
    def labelled(cls, texts: Sequence[str], header: Sequence[str] = ("id", "label")) -> "Rows":
        """Ids and their labels in turn."""
        return cls.regular(Cells.of(texts, Dialect(first_line=None)), 2, header, keyed=True)

    @classmethod
    def of_lists(
        cls, lists: Sequence[Sequence[str]], names: Sequence[str] | None = None, sets: bool = False
    ) -> "Rows":
        """Rows that have names cannot also have a header."""
        dialect = Dialect(b"\"'", code=True, first_line=None)
        cells = Cells.of([text for each in lists for text in each], dialect)
        bounds = np.cumsum([0, *map(len, lists)])
        if names is None:
            return cls(cells, bounds)
        return cls(cells, bounds, header=(), names=Cells.of(names, dialect), sets=sets)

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

    def texts(self, start: int, stop: int) -> list[list[str]]:
        """The text of some rows."""

        def read() -> list[list[str]]:
            bounds = list(map(int, self._bounds[start : stop + 1]))
            texts = self.cells[bounds[0] : bounds[-1]].texts() if bounds else []
            return [texts[a - bounds[0] : b - bounds[0]] for a, b in pairwise(bounds)]

        return self.remember(("texts", start, stop), read)

    def column(self, at: int, rows: range | Ints) -> Values:
        """One cell of each of these rows, and a blank where a row is too short."""
        if isinstance(rows, range):
            if not self.ragged:
                return self.cells[rows.start * self.width + at : rows.stop * self.width][
                    :: max(self.width, 1)
                ]
            rows = np.arange(rows.start, rows.stop)
        if not self.ragged:
            return self.cells[rows * self.width + at]
        present = self.widths[rows] > at
        return self.cells.or_blank(self.bounds[rows] + at * present, present)

    def start(self, row: int) -> int:
        return int(self._bounds[row])

    def where(self, index: int) -> str:
        if self.cells.has_lines:
            return self.cells.where(int(self._bounds[index]))
        return f"row {index + 1:,}"

    def top(self, count: int, widest: int) -> "Rows":
        """The start of the first rows, so that a look at very long ones stays quick."""
        count = min(count, len(self))
        widths = np.minimum(self.widths[:count], widest)
        parts = [np.arange(width) + int(self._bounds[row]) for row, width in enumerate(widths)]
        return Rows(self.cells[np.concatenate(parts)], np.cumsum([0, *widths]), header=self.header)

    @cached_property
    def filled(self) -> "Rows":
        """The same without empty cells, and so without empty rows."""
        present = ~self.cells.blank()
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
        dangling = ends[self.cells[ends].blank()]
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

    def named_by_first_cell(self) -> "Rows":
        rows = self.filled
        firsts = rows.bounds[:-1]
        rest = rows.cells[np.delete(np.arange(len(rows.cells)), firsts)]
        return Rows(rest, rows.bounds - np.arange(len(rows) + 1), names=rows.cells[firsts])
