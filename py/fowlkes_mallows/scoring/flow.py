"""Chooses and orders the clusters of a flow chart, so that its ribbons cross little."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

import numpy as np

from .differences import Blame, Differences, submatrix
from .matching import Matching
from .table import Table

Links = list[list[int]]

# A chart of more clusters a side than this is too tall to take in.
MOST_DRAWN, MOST_IN_SWEEP = 36, 60
MOST_PARTS, MOST_COLOURED = 6, 300
SWEEPS = 4


class Stage(NamedTuple):
    """The clusters of one clustering, from top to bottom."""

    codes: list[int]
    sizes: list[int]
    # Clusters that match have the same number.
    colours: list[int]
    # How many clusters it has, drawn or not.
    total: int


class Flow(NamedTuple):
    stages: list[Stage]
    # links[s][i][j] items go from cluster i of stage s to cluster j of the next.
    links: list[Links]

    @property
    def is_whole(self) -> bool:
        return all(len(stage.codes) == stage.total for stage in self.stages)


def of_pair(
    differences: Differences, matching: Matching | None, focus: Sequence[Blame] = ()
) -> Flow:
    """All clusters if they are few. Otherwise, or with a focus, those of the worst errors."""
    table = differences.table
    worst = list(focus) or differences.worst(2 * MOST_DRAWN)
    chosen: list[dict[int, None]] = [{}, {}]
    for side, code, *_ in worst:
        parts = [other for other, _ in differences.parts(side, code, MOST_PARTS)[0]]
        if max(len(chosen[side]) + 1, len({*chosen[1 - side], *parts})) > MOST_DRAWN:
            break
        chosen[side][code] = None
        chosen[1 - side] |= dict.fromkeys(parts)
    if not focus and (max(table.clusters) <= MOST_DRAWN or not worst):
        largest = differences.largest(0, MOST_DRAWN)
        chosen[0] |= dict.fromkeys(largest)
        chosen[1] |= dict.fromkeys(differences.parts(0, code, 1)[0][0][0] for code in largest)
        chosen[1] |= dict.fromkeys(differences.largest(1, MOST_DRAWN) if worst else ())
    return _flow([table], [list(each) for each in chosen], matching)


def colours_of(
    differences: Differences, matching: Matching | None, most: int | None
) -> list[dict[int, int]]:
    """A colour for each side's largest clusters, by their codes. Matching clusters share one."""
    most = most or MOST_COLOURED
    rows = {code: number for number, code in enumerate(differences.largest(0, most))}
    largest = differences.largest(1, most)
    partners = matching.partners[1][largest].tolist() if matching else [-1] * len(largest)
    columns = {code: rows[row] for code, row in zip(largest, partners, strict=True) if row in rows}
    # Colours that the reference does not use come first.
    spare = (
        number % most
        for number in range(len(rows), len(rows) + most)
        if number % most not in columns.values()
    )
    return [rows, {code: columns[code] if code in columns else next(spare) for code in largest}]


def of_sweep(tables: Sequence[Table]) -> Flow:
    """Each table crosses one clustering with the next. Of too many clusters, those that change."""
    steps = list(map(Differences, tables))
    if max(max(table.clusters) for table in tables) <= MOST_IN_SWEEP:
        every = [steps[0].largest(0, MOST_IN_SWEEP), *(s.largest(1, MOST_IN_SWEEP) for s in steps)]
        return _flow(tables, every, None)
    worst = sorted(
        (-blame.wrong, at + blame.side, rank, blame.code)
        for at, step in enumerate(steps)
        for rank, blame in enumerate(step.worst(MOST_DRAWN))
    )
    starts = [(stage, code) for _, stage, _, code in worst[:MOST_DRAWN]]
    chosen: list[list[int]] = [[] for _ in range(len(tables) + 1)]
    for start in starts or [(0, code) for code in steps[0].largest(0, MOST_DRAWN)]:
        lineage = _lineage(steps, *start)
        more = [list(dict.fromkeys(a + b)) for a, b in zip(chosen, lineage, strict=True)]
        if max(map(len, more)) > MOST_DRAWN:
            break
        chosen = more
    return _flow(tables, chosen, None)


def _lineage(steps: list[Differences], stage: int, code: int) -> list[list[int]]:
    """A cluster, its parts in the stages beside it, and beyond those where each mostly goes."""
    found = {stage: [code]}
    for at in [*range(stage + 1, len(steps) + 1), *range(stage - 1, -1, -1)]:
        source, side = (at - 1, 0) if at > stage else (at + 1, 1)
        step, most = steps[min(at, source)], MOST_PARTS if source == stage else 1
        found[at] = [part for each in found[source] for part, _ in step.parts(side, each, most)[0]]
    return [found[at] for at in sorted(found)]


def _flow(tables: Sequence[Table], chosen: list[list[int]], matching: Matching | None) -> Flow:
    links = [submatrix(table, *chosen[at : at + 2]) for at, table in enumerate(tables)]
    orders = _untangled(links, [len(each) for each in chosen])
    codes = [[each[at] for at in order] for each, order in zip(chosen, orders, strict=True)]
    links = [
        [[counts[i][j] for j in orders[at + 1]] for i in orders[at]]
        for at, counts in enumerate(links)
    ]
    sides = [(tables[0], 0), *((table, 1) for table in tables)]
    stages = [
        Stage(each, table.sizes(side)[each].tolist(), colours, table.clusters[side])
        for each, colours, (table, side) in zip(
            codes, _colours(codes, links, matching), sides, strict=True
        )
    ]
    return Flow(stages, links)


def _untangled(links: list[Links], sizes: list[int]) -> list[list[int]]:
    """Start with linked clusters side by side. Then move each towards the mean of its links."""
    weights = [_shares(each) for each in links]
    orders = [_neighbourly(weights[0]), *(list(range(size)) for size in sizes[1:])]
    forwards = [(at + 1, at, each.T) for at, each in enumerate(weights)]
    backwards = [(at, at + 1, each) for at, each in enumerate(weights)][::-1]
    for moved, fixed, pulls in [*forwards, *(backwards + forwards) * SWEEPS]:
        # Squaring lets a cluster follow its main ribbon, and not its strays.
        pulls = pulls**2
        total = pulls.sum(axis=1)
        means = np.where(
            total > 0, pulls @ np.argsort(orders[fixed]) / np.maximum(total, 1e-300), np.inf
        )
        orders[moved] = sorted(orders[moved], key=means.round(9).tolist().__getitem__)
    return orders


def _shares(links: Links) -> np.ndarray:
    most = max(1, *map(max, links))
    return np.array([[each / most for each in row] for row in links])


def _neighbourly(weights: np.ndarray) -> list[int]:
    """The rows, with those that share a column together. Groups keep the order of their first."""
    shared = np.minimum(weights[:, None], weights[None]).sum(axis=2)
    groups = {at: [at] for at in range(len(weights))}
    for place in np.argsort(-shared, axis=None, kind="stable").tolist():
        first, second = divmod(place, len(weights))
        if not shared[first, second]:
            break
        if groups[first] is not groups[second]:
            joined = groups[first] + groups[second]
            groups |= dict.fromkeys(joined, joined)
    return list(dict.fromkeys(row for at in range(len(weights)) for row in groups[at]))


def _colours(
    codes: list[list[int]], links: list[Links], matching: Matching | None
) -> list[list[int]]:
    fresh = count()
    colours = [[next(fresh) for _ in codes[0]]]
    for at, counts in enumerate(links):
        if matching:
            partners = matching.partners[1][codes[1]].tolist()
            heirs = {j: codes[0].index(row) for j, row in enumerate(partners) if row in codes[0]}
        else:
            # A cluster hands its colour to its largest part, if it is that part's largest source.
            sources = [column.index(max(column)) for column in map(list, zip(*counts, strict=True))]
            heirs = {
                j: i
                for j, i in enumerate(sources)
                if counts[i][j] and counts[i].index(max(counts[i])) == j
            }
        colours.append(
            [
                colours[at][heirs[j]] if j in heirs else next(fresh)
                for j in range(len(codes[at + 1]))
            ]
        )
    return colours
