"""What a column looks like, judged from a sample of it."""

import re
from collections.abc import Sequence
from enum import Enum

import numpy as np

from ...codebook import Ints
from ...scoring.chance import table_variance
from ...scoring.pairs import adjusted_rand
from ...scoring.table import Partition, number_cells, tabulate
from ..columns import Column, sampled
from ..labeling import Labeling
from .names import (
    is_about_something_else,
    is_count_name,
    is_id_name,
    is_measurement_name,
    is_question_name,
    role,
)

# With more distinct values than this share, most items would be singletons.
MOSTLY_DIFFERENT = 0.5
# Nobody numbers more clusters than this with fractions, as in 1.1, 1.2, 2.1.
MOST_FRACTIONS = 12
# Cluster numbers start at about 0 and have few gaps. Ages and counts do not, and are many.
FEW_NUMBERS, MOST_GAPS = 12, 1.5
# Standard deviations above chance from which two columns are taken to be related.
RELATED = 3
# Adjusted Rand from which a column with many values is taken to be a clustering after all.
ALIKE = 0.3
DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{4}")


class Kind(Enum):
    """Each value says why such a column is skipped."""

    CLUSTERING = ""
    LOOSE = "measurements, or nearly all different"
    MEASUREMENT = "measurements"
    CONSTANT = "one value"
    UNIQUE = "all different"
    COUNTER = "row numbers"
    EMPTY = "empty"


def kind(column: Column) -> Kind:
    return column.remember("kind", lambda: _kind(column))


def _kind(column: Column) -> Kind:
    if column.declared in ("label", "coordinate"):
        return Kind.CLUSTERING if column.declared == "label" else Kind.MEASUREMENT
    labels = column.sample
    if labels.fractions >= MOST_FRACTIONS or labels.continuous:
        return Kind.MEASUREMENT
    if counts_up(labels, sampled(column.length)):
        return Kind.COUNTER
    is_number = labels.integers is not None or labels.fractions > 0
    if is_number and (is_measurement_name(column.heading) or is_count_name(column.heading)):
        return Kind.MEASUREMENT
    if labels.distinct_share == 1 and (column.declared or is_id_name(column.heading)):
        return Kind.UNIQUE
    if _distinct(labels) <= 1 or labels.distinct_share == 1:
        labels = column.labels  # only the whole column can show that there is no exception
    if _distinct(labels) <= 1:
        return Kind.CONSTANT if _distinct(labels) else Kind.EMPTY
    if labels.distinct_share == 1:
        return Kind.UNIQUE
    if holds_dates(column):
        return Kind.LOOSE
    is_grouped = _is_grouped(labels) or (_may_be_numbered(column) and is_numbered(column.labels))
    return Kind.CLUSTERING if is_grouped else Kind.LOOSE


def holds_dates(column: Column) -> bool:
    return all(map(DATE.match, column.sample.sample[:20]))


def _may_be_numbered(column: Column) -> bool:
    """A sample of thousands of clusters has gaps, which the whole column may fill."""
    numbers = column.sample.integers
    if numbers is None or is_id_name(column.heading):
        return False
    return bool(-1 <= numbers.min() <= numbers.max() / 100 and 2 * numbers.max() < column.length)


def _distinct(labels: Labeling) -> int:
    return labels.size - (labels.missing is not None)


def _is_grouped(labels: Labeling) -> bool:
    if labels.integers is None:
        return labels.distinct_share <= MOSTLY_DIFFERENT / (2 if labels.fractions else 1)
    is_few = labels.size <= FEW_NUMBERS and labels.distinct_share <= MOSTLY_DIFFERENT
    return is_few or is_numbered(labels)


def is_numbered(labels: Labeling) -> bool:
    """Whether the labels run from about 0 with few gaps, as a program numbers its clusters."""
    numbers = labels.integers
    if numbers is None or not numbers.size:
        return False
    return bool(-1 <= numbers.min() <= 1 and numbers.max() <= MOST_GAPS * labels.size)


def counts_up(labels: Labeling, rows: Ints) -> bool:
    """Whether each of these rows holds its own number, from 0 or from 1."""
    if labels.size != len(labels) or len(labels) < 2 or labels.missing is not None:
        return False
    numbers = labels.integers
    if numbers is None:
        return False
    start = numbers[labels.codes[0]]
    return start in (0, 1) and np.array_equal(numbers[labels.codes], rows + start)


def no_pair_repeats(columns: Sequence[Column]) -> bool:
    """Of two columns. Their samples are looked at first, which mostly settles it."""

    def are_all_different(first: Labeling, second: Labeling) -> bool:
        _, cells = number_cells(*(Partition(each.codes, each.size) for each in (first, second)))
        return len(cells) == len(first)

    return are_all_different(*(each.sample for each in columns)) and are_all_different(
        *(each.labels for each in columns)
    )


def is_flag(column: Column) -> bool:
    """Whether it answers yes or no about each item, as "predicted_doublet" does."""
    if _distinct(column.sample) > 2 or not is_about_something_else(column.heading):
        return False
    answers = {name.lower() for name in column.sample.sample}
    is_boolean = answers >= {"true", "false"} or answers >= {"yes", "no"}
    return is_boolean or is_question_name(column.heading)


def is_named(column: Column) -> bool:
    return bool(role(column.heading)) or column.declared == "label"


def agreement(first: Ints, second: Ints) -> float:
    """Adjusted Rand of two columns' codes, or 0 where that is within the reach of chance."""
    rows, columns = (Partition(each, int(each.max(initial=0)) + 1) for each in (first, second))
    table = tabulate(rows, columns)
    spread, pairs = table_variance(table), table.pairs
    if spread is None or pairs.fmi - (pairs.expected_fmi or 0) <= RELATED * spread.value**0.5:
        return 0.0
    return adjusted_rand(pairs) or 0.0
