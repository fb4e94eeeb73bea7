"""95% intervals, and the rules for when they can be trusted. `bench coverage` tests the rules."""

from math import sqrt
from typing import Literal, NamedTuple

import numpy as np

from .jackknife import LARGEST_N, by_cluster, standard_error
from .overlap import majority
from .scores import SCORES, Score
from .table import Table, pairs_among

Withheld = Literal["undefined", "few items", "few pairs", "no spread", "one entity", "too many"]
Interval = tuple[float, float]

Z_95 = 1.96
FEWEST_ITEMS, FEWEST_PAIRS = 30, 10
# With this many reference clusters of at most this median size, they are entities, not classes.
MANY_CLUSTERS, SMALL_CLUSTER = 30, 20
# One entity with this share of the reference's pairs decides the score alone.
DOMINANT = 10
# Fewer errors than this are a rare event, which is not normally distributed.
FEW_ERRORS = 10


class Intervals(NamedTuple):
    # By the score's key. Empty where they are withheld.
    bounds: dict[str, Interval]
    # What was taken as the sample.
    units: Literal["items", "clusters"]
    # Why there is none for FMI.
    withheld: Withheld | None = None
    # Whether that of FMI was widened for resting on few errors.
    widened: bool = False


def has_entities(table: Table) -> bool:
    """Whether the reference has many small clusters, so that errors may strike whole ones."""
    clusters = table.clusters[0]
    small = sum(times for size, times in table.row_tally if size <= SMALL_CLUSTER)
    if 2 * small == clusters >= MANY_CLUSTERS:  # the median lies between two sizes
        sizes = [size for size, _ in table.row_tally]
        below = max(size for size in sizes if size <= SMALL_CLUSTER)
        return below + sizes[sizes.index(below) + 1] <= 2 * SMALL_CLUSTER
    return clusters >= MANY_CLUSTERS and 2 * small > clusters


def why_withheld(table: Table) -> Withheld | None:
    if table.n > LARGEST_N:
        return "too many"
    if table.n < FEWEST_ITEMS:
        return "few items"
    if table.pairs.degenerate:
        return "undefined"
    if table.pairs.in_reference < FEWEST_PAIRS:
        return "few pairs"
    largest = pairs_among(table.row_tally[-1][0])
    return (
        "one entity"
        if has_entities(table) and DOMINANT * largest >= table.pairs.in_reference
        else None
    )


def intervals(table: Table) -> Intervals:
    units: Literal["items", "clusters"] = "clusters" if has_entities(table) else "items"
    if reason := why_withheld(table) or (table.pairs.tp < FEWEST_PAIRS and "few pairs"):
        return Intervals({}, units, reason)
    errors = _errors(table, units)
    bounds = {}
    for score in SCORES.values():
        if score.of_totals and (found := _interval(table, score, units, errors.get(score.errors))):
            bounds[score.key] = found
    return Intervals(
        bounds,
        units,
        None if "fmi" in bounds else "no spread",
        any(0 < each < FEW_ERRORS for each in errors.values()),
    )


def _errors(table: Table, units: str) -> dict[str, float]:
    """How many separate errors of each kind the scores rest on."""
    if units == "items":
        splits, merges = (table.n - majority(table, side) for side in (0, 1))
        return {"splits": splits, "merges": merges, "both": max(splits, merges)}
    # Large entities count for most, so it is as if there were fewer (Kish's effective number).
    squares = sum(times * pairs_among(size) ** 2 for size, times in table.row_tally)
    effective = table.pairs.in_reference**2 / squares
    has_pairs = table.row_sizes > 1
    is_split = np.bincount(table.rows, minlength=table.shape[0]) > 1
    is_merged = np.zeros(table.shape[0], bool)
    is_merged[table.rows[table.column_sizes[table.columns] > table.counts]] = True
    struck = {"splits": is_split, "merges": is_merged, "both": is_split | is_merged}
    share = effective / int(np.count_nonzero(has_pairs))
    return {kind: share * int(np.count_nonzero(each)) for kind, each in struck.items()}


def _costliest_error(table: Table, units: str) -> float:
    """Few errors may all have missed the largest cluster. This is about what one there costs."""
    largest = table.row_tally[-1][0]
    lost = largest if units == "items" else largest * largest // 4
    return lost / table.pairs.in_reference


def _interval(table: Table, score: Score, units: str, errors: float | None) -> Interval | None:
    assert score.of_totals
    value = score.value(table.pairs)
    found = [standard_error(table, score.of_totals)]
    if units == "clusters":
        found.append(standard_error(table, score.of_totals, by_cluster))
    error = max(each or 0 for each in found)
    if value is None or None in found or not error or errors == 0:
        return None
    low, high = value - Z_95 * error, min(1.0, value + Z_95 * error)
    if errors is not None and errors < FEW_ERRORS:
        # The errors may be as many more as a Poisson count allows, or all but a fluke.
        most = (sqrt(errors + 1) + Z_95 / 2) ** 2 / errors
        low, high = min(low, 1 - (1 - value) * most - _costliest_error(table, units)), 1.0
    can_be_negative = score.key == "ari" or score.key.startswith("adjusted")
    return max(low, min(-1.0, value) if can_be_negative else 0.0), high
