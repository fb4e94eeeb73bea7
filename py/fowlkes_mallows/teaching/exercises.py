"""Sets exercises. A number fixes one for good, so that a link to it holds nobody's labels."""

from collections import Counter
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

import numpy as np

from ..analyses.comparison import Comparison, Subject
from ..scoring.table import Partition, tabulate

FORMS = {"lists": "Two lists", "table": "A table"}
# The fewest items, and the clusters of each side.
SIZES = {"small": (6, 2, 2), "medium": (10, 3, 3), "large": (16, 3, 4)}
KINDS = [(form, size) for size in SIZES for form in FORMS]
LARGEST = 999_999
REFERENCE_NAMES, PREDICTED_NAMES = "abc", "wxyz"


class Exercise(NamedTuple):
    form: str
    reference: list[str]
    predicted: list[str]

    def comparison(self) -> Comparison:
        names = [sorted(set(side)) for side in (self.reference, self.predicted)]
        reference, predicted = (
            Partition(np.array([each.index(label) for label in side]), len(each))
            for side, each in zip((self.reference, self.predicted), names, strict=True)
        )
        namers = [lambda codes, each=each: [each[code] for code in codes] for each in names]
        return Comparison(
            tabulate(reference, predicted), Subject(("reference", "predicted")), namers
        )

    def texts(self) -> list[str]:
        """What stands in the boxes."""
        if self.form == "lists":
            return [" ".join(self.reference), " ".join(self.predicted)]
        cells, columns = (
            Counter(zip(self.reference, self.predicted, strict=True)),
            sorted(set(self.predicted)),
        )
        rows = [
            [row, *(str(cells[row, column]) for column in columns)]
            for row in sorted(set(self.reference))
        ]
        return ["\n".join(" ".join(each) for each in [[" ", *columns], *rows])]


def following(number: int, form: str = "", size: str = "") -> int:
    """The next exercise of this form and size, or of the same kind."""
    kind = KINDS.index((form, size)) if form else (number - 1) % len(KINDS)
    later = next(each for each in count(number + 1) if (each - 1) % len(KINDS) == kind)
    return later if later <= LARGEST else kind + 1


def _draws(seed: int) -> Iterator[int]:
    """Knuth's MMIX generator, written out so that no upgrade of a library changes an exercise."""
    state = seed * 0x9E3779B97F4A7C15
    while True:
        state = (state * 6364136223846793005 + 1442695040888963407) % 2**64
        yield state >> 33


def exercise(number: int) -> Exercise:
    form, size = KINDS[(number - 1) % len(KINDS)]
    (fewest, rows, columns), draws = SIZES[size], _draws(number)
    while True:
        items = (fewest + next(draws) % 3) * (2 if form == "table" else 1)
        reference = sorted(next(draws) % rows for _ in range(items))
        # About three items in five follow their class.
        predicted = [row if next(draws) % 5 < 2 else next(draws) % columns for row in reference]
        made = Exercise(
            form,
            [REFERENCE_NAMES[at] for at in reference],
            [PREDICTED_NAMES[at - columns] for at in predicted],
        )
        pairs = made.comparison().pairs
        # With four different counts, a wrong answer shows which mistake it was.
        if (
            (len(set(reference)), len(set(predicted))) == (rows, columns)
            and all(pairs)
            and len(set(pairs)) == 4
        ):
            return made
