"""Named columns of the same items. A column that nobody asks for is never read."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Literal

import numpy as np

from .. import limits
from ..codebook import Ints
from ..errors import InputError
from ..memory import Remembering
from ..wording import counted, listed, quoted
from .findings import Notice
from .labeling import SAMPLE, Labeling
from .values import Values

# Gives the values of some rows, or with None of all.
Loader = Callable[[Ints | None], Values]
# What a format knows of a column. An "index" is pandas', and is ids only where both sides have ids.
Declared = Literal["", "id", "index", "label", "coordinate", "count"]


class Column(Remembering):
    def __init__(self, heading: str, length: int, load: Loader, declared: Declared = "") -> None:
        self.heading, self.length, self.load, self.declared = heading, length, load, declared
        # The heading, made different from the others in the table.
        self.name = heading
        # For ids that several of the input's columns hold together, those columns.
        self.made_of: list[Column] = []

    @classmethod
    def of(cls, heading: str, values: Values, declared: Declared = "") -> "Column":
        return cls(
            heading, len(values), lambda rows: values if rows is None else values[rows], declared
        )

    @property
    def parts(self) -> "list[Column]":
        return self.made_of or [self]

    @cached_property
    def labels(self) -> Labeling:
        return Labeling(self.load(None))

    @property
    def has_labels(self) -> bool:
        return "labels" in vars(self)

    @cached_property
    def sample(self) -> Labeling:
        """The labels of the rows that `sampled` names."""
        return self.labels if self.length <= SAMPLE else Labeling(self.load(sampled(self.length)))


def sampled(length: int) -> Ints:
    """The first rows, where like items are often neighbours, and rows from all the way down."""
    if length <= SAMPLE:
        return np.arange(length)
    half = SAMPLE // 2
    return np.append(np.arange(half), np.linspace(half, length - 1, half).astype(np.intp))


class Columns(Remembering):
    def __init__(self, columns: Sequence[Column], form: str = "table") -> None:
        """`form` is "clusters" or "matches" where the ids were listed by cluster or in pairs."""
        limits.enforce(len(columns), limits.COLUMNS, "columns", "Keep only the label columns.")
        self.columns, self.form = list(columns), form
        self.length = columns[0].length if columns else 0
        limits.enforce(self.length, limits.ITEMS, "items")
        # What the user should know of how these columns came about, with {} for the input.
        self.notes: list[Notice] = []
        # Blank lines before and after a single column, which are missing labels.
        self.margins = (0, 0)
        # Whether a separator ends a list, which may or may not leave one more label blank.
        self.open_end = False
        names: set[str] = set()
        shown = [column for column in columns if column.declared != "index"]
        self._numbered = {str(number): column for number, column in enumerate(shown, start=1)}
        numbers = {column: number for number, column in self._numbered.items()}
        for column in columns:
            number = numbers.get(column, "")
            column.name = column.heading or (f"column {number}" if number else "index")
            while column.name in names:
                column.name = f"{column.name} (column {number})"
            names.add(column.name)

    @classmethod
    def labelled(cls, ids: Values, labels: Values, form: str = "table") -> "Columns":
        return cls([Column.of("id", ids, "id"), Column.of("label", labels, "label")], form)

    def __iter__(self) -> Iterator[Column]:
        return iter(self.columns)

    @property
    def width(self) -> int:
        return len(self.columns)

    def drop(self, unwanted: Sequence[Column]) -> None:
        """Take columns out of view. They keep their names and numbers."""
        self.columns = [column for column in self.columns if column not in unwanted]

    @property
    def all(self) -> list[Column]:
        return list(dict.fromkeys([*self.columns, *self._numbered.values()]))

    def place(self, column: Column) -> int:
        """Where a column stands in the input, from 0."""
        return list(self._numbered.values()).index(column)

    def find(self, name: str) -> Column | None:
        """By name, in any letter case, or else by number."""
        wanted = name.strip().casefold()
        exact = (column for column in self.all if column.name == name)
        loose = (column for column in self.all if column.name.casefold() == wanted)
        return next(exact, None) or next(loose, None) or self._numbered.get(wanted)

    def named(self, name: str) -> Column:
        if column := self.find(name):
            return column
        names = [quoted(column.name) for column in self.columns[:12]]
        raise InputError(
            f"There is no column {quoted(name)}. The input has "
            f"{counted(self.width, 'column')}: {listed(names, self.width)}."
        )
