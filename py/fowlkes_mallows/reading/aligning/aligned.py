"""Any number of clusterings of the same items, with their ids and weights."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ... import limits, progress
from ...codebook import Ints, Mask
from ...errors import InputError, about
from ...options import Options
from ...scoring.table import Counts
from ...wording import quoted
from ..counts import read_counts
from ..findings import Findings
from ..planning.plan import Pick, Plan
from .clustering import Clustering, Special
from .items import Items
from .scrutiny import check_not_records, scrutinize

Floats = NDArray[np.float64]
UNFOLD_REMEDY = "Leave them out, or keep them as one cluster."


class Points(NamedTuple):
    axes: tuple[str, str]
    # Both coordinates of every item, read only when they are to be drawn.
    load: Callable[[], tuple[Floats, Floats]]

    def of(self, items: Ints) -> "Points":
        def load() -> tuple[Floats, Floats]:
            x, y = self.load()
            return x[items], y[items]

        return Points(self.axes, load)


class Aligned(NamedTuple):
    clusterings: list[Clustering]
    # The id, or the number, of each of some items.
    identify: Callable[[Ints], list[str]]
    # What those are: "id", or how the numbers count.
    numbering: str = "from 1"
    # How the inputs' items were paired, as words to follow "150 items, ".
    pairing: str = ""
    weights: Counts | None = None
    points: Points | None = None
    # Whether the inputs are bare lists, so that writing the labels out again would lose nothing.
    are_lists: bool = False

    def kept(self, *sides: int) -> Ints | None:
        """The items that can be scored in all of these clusterings. None is every item."""
        masks = [mask for at in sides if (mask := self.clusterings[at].left_out) is not None]
        return np.flatnonzero(~np.logical_or.reduce(masks)) if masks else None

    def given(self, *sides: int) -> int:
        """How many items any of these clusterings' inputs has."""
        if self.weights is not None:
            return int(self.weights.sum())
        masks = [mask for at in sides if (mask := self.clusterings[at].absent) is not None]
        lacking = np.count_nonzero(np.logical_and.reduce(masks)) if len(masks) == len(sides) else 0
        return len(self.clusterings[0].codes) - int(lacking)


def align(plan: Plan, options: Options, findings: Findings) -> tuple[Aligned, dict[str, str]]:
    """The clusterings, and why any of many columns had to be skipped after all."""
    items = Items(plan, options, findings)
    weights = _weights(plan, findings)
    clusterings, specials, skipped = [], [], {}
    for at, pick in enumerate(plan.picks):
        progress.report("Reading the columns", at / len(plan.picks))
        try:
            clustering = _clustering(plan, pick, items, options, findings)
        except InputError as error:
            if not at or plan.analysis == "pair" or len(plan.inputs) > 2:
                raise
            skipped[pick.name] = str(error).partition(": ")[2]
            continue
        clusterings.append(clustering)
        specials.append(clustering.specials(pick.scope, options, weights, items.policy(pick.input)))
    if weights is not None:
        weights = _unfold(weights, items, clusterings, specials)
    for clustering, found in zip(clusterings, specials, strict=True):
        clustering.apply(found)
    are_lists = len(plan.inputs) == 2 and all(
        each.table.width == 1 and not each.table.columns[0].heading for each in plan.inputs
    )
    aligned = Aligned(
        clusterings,
        items.identify,
        "from 1" if plan.ids is None else "id",
        items.pairing,
        weights,
        _points(plan, items),
        are_lists and all(each.is_as_written for each in clusterings),
    )
    return aligned, skipped


def _clustering(
    plan: Plan, pick: Pick, items: Items, options: Options, findings: Findings
) -> Clustering:
    source, own = plan.inputs[pick.input], Findings()
    is_guess = not (options.given("separator", source.scope) or options.given("column", pick.scope))
    try:
        with about(source.title):
            if is_guess and not pick.column.declared and len(plan.inputs) > 1:
                check_not_records(pick.column.labels)
            labels = scrutinize(pick.column.labels, pick.scope, options, own)
    except InputError:
        findings.absorb(own)
        raise
    clustering = Clustering(pick.name, labels, items.rows[pick.input])
    clustering.findings, clustering.ids = own, plan.ids
    return clustering


def _weights(plan: Plan, findings: Findings) -> Counts | None:
    if plan.weights is None:
        return None
    with about(plan.inputs[0].title):
        weights = read_counts(plan.weights.labels)
    if not weights.any():
        raise InputError("Every count is 0, so there are no items to score.")
    findings.notice(f"Each row stands for as many items as {quoted(plan.weights.name)} says.")
    return weights


def _unfold(
    weights: Counts, items: Items, clusterings: list[Clustering], specials: list[list[Special]]
) -> Counts:
    """A row whose items become singletons must first become a row for each of them."""
    masks = [each.items for found in specials for each in found if each.policy == "singletons"]
    if not masks:
        return weights
    split: Mask = np.logical_or.reduce(masks)
    limits.enforce(
        int(weights[split].sum()), limits.UNFOLDED, "counted items made singletons", UNFOLD_REMEDY
    )
    rows = np.arange(len(weights)).repeat(np.where(split, weights, 1).astype(np.intp))
    items.repeat(rows)
    for clustering, found in zip(clusterings, specials, strict=True):
        clustering.codes = clustering.codes[rows]
        found[:] = [each._replace(items=each.items[rows]) for each in found]
    return np.where(split, 1, weights)[rows]


def _points(plan: Plan, items: Items) -> Points | None:
    if plan.points is None or plan.weights is not None:
        return None
    at, *axes = plan.points
    rows = items.rows[at]

    def load() -> tuple[Floats, Floats]:
        x, y = (each.labels.floats[each.labels.codes] for each in axes)
        if rows is None:
            return x, y
        return np.where(rows < 0, np.nan, x[rows]), np.where(rows < 0, np.nan, y[rows])

    return Points((axes[0].name, axes[1].name), load)
