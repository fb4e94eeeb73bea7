"""Decides whether a row of a table stands for one item, or for as many as a column says."""

from ...options import NO_COLUMN, Options
from ...wording import quoted
from ..columns import Column, Columns
from ..questions import Doubt, Rival
from ..text.spelling import parse_count
from .names import TOTAL_NAMES, is_count_name, is_id_name, role
from .profile import FEW_NUMBERS, Kind, is_numbered, kind, no_pair_repeats

# A table of counts is about square, and a table of items is long.
SQUARISH = 3
# Two columns of numbers beside names are counts only if they have as few rows as this.
FEW_ROWS = 4


def choose_count(table: Columns, free: list[Column], options: Options) -> Column | None:
    if given := options.given("count-column"):
        return None if given == NO_COLUMN else table.named(given)
    if declared := [each for each in table if each.declared == "count"]:
        return declared[0]
    columns = [c for c in free if c.declared != "index" and not _numbers_the_rows(c)]
    named = [each for each in columns if is_count_name(each.heading)]
    for candidate in named or (columns[::-2] if len(columns) == 3 else []):
        labels = [each for each in columns if each is not candidate]
        if len(labels) < 2 or role(candidate.heading) or is_id_name(candidate.heading):
            continue
        if not _holds_counts(candidate) or (not named and _numbers_clusters_from_0(candidate)):
            continue
        has_ids = any(kind(each) is Kind.UNIQUE and not role(each.heading) for each in labels)
        are_cells = len(labels) == 2 and not (has_ids and not named) and no_pair_repeats(labels)
        if named and are_cells and not any(is_id_name(each.heading) for each in labels):
            return candidate
        if are_cells or (named and not has_ids):
            name = quoted(candidate.name)
            raise Doubt(
                f"Does {name} say how many items each row stands for?",
                [
                    Rival(
                        f"Each row stands for as many items as {name} says.",
                        {"count-column": candidate.name},
                    ),
                    Rival("Each row is one item.", {"count-column": NO_COLUMN}),
                ],
            )
    return None


def _numbers_the_rows(column: Column) -> bool:
    """A few counts may run 1, 2, 3 by chance."""
    may_count = is_count_name(column.heading) and column.length <= FEW_ROWS
    return kind(column) is Kind.COUNTER and not may_count


def _numbers_clusters_from_0(column: Column) -> bool:
    labels = column.sample
    return labels.size > FEW_NUMBERS and is_numbered(labels) and labels.find("0") is not None


def _holds_counts(column: Column) -> bool:
    return all(parse_count(name) is not None for name in column.sample.sample[:50])


def check_not_crosstab(table: Columns) -> None:
    """A small grid of numbers may be a contingency table, and no list of items at all."""
    if table.width < 2 or max(table.length, table.width) > 1_000:
        return
    first, *rest = columns = [each for each in table if each.declared != "index"]
    has_row_names = kind(first) in (Kind.UNIQUE, Kind.COUNTER) and (
        first.heading or (rest[:1] and rest[0].heading) or not _holds_counts(first)
    )
    numbers = rest if has_row_names else columns
    if min(table.length, len(numbers)) < 2 or any(
        abs(role(c.heading)) > 1 and not c.heading[-1].isdigit() for c in numbers
    ):
        return
    if max(table.length, len(numbers)) >= SQUARISH * min(table.length, len(numbers)):
        return
    if not all(map(_holds_counts, numbers)) or (len(numbers) == 2 and table.length > FEW_ROWS):
        return
    if (
        all(is_numbered(each.sample) and each.sample.distinct_share < 1 for each in numbers)
        and table.length > FEW_ROWS - 1
    ):
        return
    counts = Rival(
        "They count items: rows are reference clusters, and columns predicted ones.",
        {"as": "contingency"},
    )
    labels = Rival("They are labels.", {"as": "labels"})
    is_plain = has_row_names and first.sample.integers is None and _are_cells(numbers)
    raise Doubt("Are these numbers counts, or labels?", [counts] if is_plain else [counts, labels])


def _are_cells(columns: list[Column]) -> bool:
    """Whether clusters' numbers head the columns, above numbers too large to be those of so few."""
    headings = [each.heading for each in columns if each.heading.lower() not in TOTAL_NAMES]
    largest = max(parse_count(name) or 0 for each in columns for name in each.sample.sample)
    return all(each.lstrip("-").isdigit() for each in headings) and largest > 2 * columns[0].length
