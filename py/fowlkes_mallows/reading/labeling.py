"""A column as a code for each item, plus its distinct names."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..codebook import Ints, factorize
from ..errors import InputError
from .text.cells import BARE, Cells
from .text.cleaning import clean
from .text.distinct import WIDEST_KEY, distinct_cells
from .text.numerals import floats, integers
from .text.spelling import is_fraction, plain_integer
from .values import Array, Values

SAMPLE = 1_000


class Labeling:
    """Every code is in use. All missing labels share one code, whose name is empty."""

    def __init__(self, values: Values) -> None:
        self.values = values
        # The words that were taken as missing, and pairs of spellings that became one label.
        self.missing_words: list[str] = []
        self.merged: list[tuple[str, str]] = []
        # For a column of numbers, the number of each code. It is made text only to be shown.
        self._numbers: Array | None = None
        # Whether no two spellings became one label.
        self.is_as_written = True
        if isinstance(values, Cells):
            self._take(*distinct_cells(values))
        else:
            self._number(values)

    def _take(self, codes: Ints, spellings: Cells) -> None:
        self.codes, self.names, self.missing_words, self.merged = clean(codes, spellings)
        self.size, self.is_as_written = len(self.names), len(self.names) == len(spellings)

    def _number(self, array: Array) -> None:
        is_numeric = array.dictionary is None and array.data.dtype.kind in "iuf"
        if is_numeric and array.data.dtype.kind == "f" and np.isnan(array.data).any():
            nan = np.isnan(array.data)
            array = Array(array.data, nan if array.missing is None else nan | array.missing)
        try:
            codes, origins = factorize(array.data, array.missing)
        except TypeError as error:
            raise InputError(f"A label cannot be compared with others: {error}.") from None
        if is_numeric:
            self.codes, self.size, self._numbers = codes, len(origins), array[origins]
        else:
            spelled, spellings = distinct_cells(Cells.of(array[origins].texts(), BARE))
            self._take(spelled, spellings)
            self.codes = self.codes[codes]

    def __len__(self) -> int:
        return len(self.codes)

    @cached_property
    def names(self) -> Cells:
        return Cells.of(self.names_of(np.arange(self.size)), BARE)

    def names_of(self, codes: Ints) -> list[str]:
        if self._numbers is None:
            return [raw.decode() for raw in self.names[codes].raw()]
        texts = self._numbers[codes].texts()
        return list(map(plain_integer, texts)) if self._numbers.data.dtype.kind == "f" else texts

    def name(self, code: int) -> str:
        return self.names_of(np.array([code]))[0]

    def name_at(self, item: int) -> str:
        return self.name(int(self.codes[item]))

    def all_names(self) -> list[str]:
        return self.names_of(np.arange(self.size))

    def share_of(self, names: list[str]) -> float:
        """The share of these names that some item has."""
        if self._numbers is not None or not names:
            return sum(self.find(name) is not None for name in names) / max(len(names), 1)
        wanted = Cells.of(names, BARE)
        # Only the names that end as one of these does need a closer look.
        is_near = np.zeros(1 << 24, bool)
        is_near[_endings(wanted)] = True
        near = set(self.names[np.flatnonzero(is_near[self._name_endings])].raw())
        return sum(raw in near for raw in wanted.raw()) / len(names)

    @cached_property
    def _name_endings(self) -> Ints:
        return _endings(self.names)

    def find(self, name: str) -> int | None:
        """The code of a name, if any item has it."""
        if self._numbers is not None:
            return self._find_number(self._numbers, name)
        wanted = name.encode(errors="backslashreplace")
        found = np.flatnonzero(self._name_lengths == len(wanted))
        # From the end, where ids differ most.
        for offset, byte in enumerate(wanted[::-1][:WIDEST_KEY], start=1):
            if found.size > 1:
                found = found[self.names.octets[self.names.after[found] - offset] == byte]
        spelled = self.names[found].raw()
        return int(found[spelled.index(wanted)]) if wanted in spelled else None

    def _find_number(self, numbers: Array, name: str) -> int | None:
        if not name:
            return None if numbers.missing is None else int(numbers.missing.argmax())
        near = np.isclose(numbers.data, floats(Cells.of([name], BARE))[0], rtol=1e-6, atol=0)
        codes = np.flatnonzero(near)
        names = self.names_of(codes)
        return int(codes[names.index(name)]) if name in names else None

    @cached_property
    def _name_lengths(self) -> Ints:
        return self.names.lengths

    @cached_property
    def missing(self) -> int | None:
        return self.find("")

    def first_item(self, code: int) -> int:
        return int(np.argmax(self.codes == code))

    def where(self, code: int) -> str:
        """Where a label first stands in the input."""
        return self.values.where(self.first_item(code))

    @cached_property
    def sizes(self) -> Ints:
        return np.bincount(self.codes, minlength=self.size)

    @cached_property
    def integers(self) -> NDArray[np.int64] | None:
        """The number of each code, and 0 for the missing one, if all are plain whole numbers."""
        if self._numbers is None:
            return integers(self.names)
        data, missing = self._numbers.data, self._numbers.missing
        data = data if missing is None else np.where(missing, 0, data)
        if (np.abs(data.astype(float)) >= 10**18).any() or (data != np.floor(data)).any():
            return None
        return data.astype(np.int64)

    @cached_property
    def floats(self) -> NDArray[np.float64]:
        """The number of each code, and NaN where a name is none."""
        if self._numbers is None:
            return floats(self.names)
        numbers: NDArray[Any] = self._numbers.data.astype(np.float64)
        if self._numbers.missing is not None:
            numbers[self._numbers.missing] = np.nan
        return numbers

    @cached_property
    def sample(self) -> list[str]:
        """The distinct names, other than the missing one, among the first items."""
        codes = np.array(list(dict.fromkeys(self.codes[:SAMPLE].tolist())), np.intp)
        return list(filter(None, self.names_of(codes)))

    @property
    def distinct_share(self) -> float:
        """Distinct labels over items, with the missing ones left aside."""
        if self.missing is None:
            return self.size / max(len(self), 1)
        return (self.size - 1) / max(len(self) - int(self.sizes[self.missing]), 1)

    @cached_property
    def fractions(self) -> int:
        """How many of the sample's names are fractions, judged by some of them."""
        some = self.sample[:50]
        return sum(map(is_fraction, some)) * len(self.sample) // max(len(some), 1)

    @property
    def continuous(self) -> bool:
        """Whether these look like scores or measurements: fractions that are mostly distinct."""
        items = min(len(self), SAMPLE)
        return self.fractions >= 3 and self.fractions > (0.5 if items >= 20 else 0.9) * items


def _endings(names: Cells) -> Ints:
    """The last three bytes of each name, as one number."""
    endings = np.zeros(len(names), np.int32)
    for back in (1, 2, 3) if names.data else ():
        endings <<= 8
        endings |= names.octets.take(names.after - back, mode="clip") * (names.lengths >= back)
    return endings


def shared_codes(*sides: Labeling) -> tuple[list[Ints], int]:
    """For each side, a code for each of its names that is the same on all sides; and how many."""
    numbers = [side.integers if side.missing is None else None for side in sides]
    if all(each is not None for each in numbers):
        codes, origins = factorize(np.concatenate([n for n in numbers if n is not None]))
        size = len(origins)
    else:
        codes, names = distinct_cells(Cells.joined([side.names for side in sides]))
        size = len(names)
    return np.split(codes, np.cumsum([side.size for side in sides[:-1]])), size
