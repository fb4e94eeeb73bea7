"""What makes a column look like ids."""

import numpy as np

from ..columns import Column, Columns
from .names import CLEAR, is_id_name, is_row_number_name, role
from .profile import MOSTLY_DIFFERENT, Kind, counts_up, holds_dates, kind

# Ids are largely shared if this much of the shorter input is matched.
LARGELY = 0.5
# With more distinct values than this share, repeats are duplicate ids and not clusters.
NEARLY_UNIQUE = 0.9


def id_candidates(table: Columns, taken: list[Column | None]) -> list[Column]:
    """The columns that could be ids, the likeliest first."""
    if declared := [each for each in table if each.declared == "id"]:
        return declared
    free = [each for each in table if each not in taken]
    if len(free) < 2 and not any(taken):
        return []
    found = [each for each in free if _could_be_ids(each, each is table.columns[0])]
    return sorted(found, key=lambda each: (not is_named_id(each), each.declared == "index"))


def _could_be_ids(column: Column, is_first: bool) -> bool:
    sample = column.sample
    if abs(role(column.heading)) >= CLEAR or column.declared in ("label", "coordinate"):
        return False
    if column.heading.lower() == "id" and not column.declared:
        return True
    if sample.fractions or (kind(column) is Kind.MEASUREMENT and sample.distinct_share < 1):
        return False
    if column.declared == "index":
        return sample.distinct_share == 1 and column.labels.size == column.length
    # A few repeats still mean ids, which the join then refuses as duplicates.
    if is_id_name(column.heading) or (is_first and sample.integers is None):
        return sample.distinct_share > MOSTLY_DIFFERENT and column.length > 2
    return sample.distinct_share > NEARLY_UNIQUE


def is_named_id(column: Column) -> bool:
    is_named = is_id_name(column.heading) and not is_row_number_name(column.heading)
    return is_named or column.declared == "id"


def is_ids_by_name(column: Column) -> bool:
    return not is_row_number_name(column.heading) and (
        column.declared != "index" or is_id_name(column.heading)
    )


def is_meant_as_id(column: Column, table: Columns) -> bool:
    """As opposed to remarks or measurements, which may be all different too."""
    if is_named_id(column) or column.declared:
        return True
    words = [len(name.split()) for name in column.sample.sample[:20]]
    is_first = all(kind(each) is Kind.COUNTER for each in table.all[: table.all.index(column)])
    is_text = (
        column.sample.integers is None and max(words, default=0) < 3 and not holds_dates(column)
    )
    return is_unique(column) and (is_text or (is_first and table.width == 2))


def is_counter(column: Column) -> bool:
    return kind(column) is Kind.COUNTER and counts_up(column.labels, np.arange(column.length))


def is_numbering(column: Column) -> bool:
    """Whether it holds 0 to n − 1, or 1 to n, in any order."""
    if column.sample.integers is None or column.labels.size < column.length:
        return False
    numbers = column.labels.integers
    return numbers is not None and numbers.min() in (0, 1) and np.ptp(numbers) == len(numbers) - 1


def is_unique(column: Column) -> bool:
    return column.labels.size == column.length and column.labels.missing is None
