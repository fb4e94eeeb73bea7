"""The Hungarian method (Kuhn 1955) for a sparse graph with positive whole weights.

Each row and column has a price, and an edge is tight when it weighs just what its ends cost. Free
rows all cost `level`, which falls from the heaviest weight to 0. At each level the matching is made
as large as the tight edges allow. Edges lighter than the level cannot be tight, so they are not
looked at.
"""

from collections.abc import Iterator

import numpy as np

from ..codebook import Ints
from ..progress import Steps
from .table import Counts

# Work is counted in edges that Python follows. NumPy looks at this many in the time of one.
MOST_WORK, BULK = 40_000_000, 30
STEP = 20_000
FREE = -1


def assign(rows: Ints, columns: Ints, weights: Counts) -> Steps[Ints | None]:
    """The edges of a heaviest matching. Rows and columns are numbered from 0."""
    order = np.argsort(-weights, kind="stable")
    rows, columns, weights = rows[order], columns[order], weights[order]
    lightness = -weights
    level = top = weights[0]
    row_prices = np.full(int(rows.max()) + 1, level, weights.dtype)
    column_prices = np.zeros(int(columns.max()) + 1, weights.dtype)
    search = _Search(len(row_prices), len(column_prices))
    while level > 0:
        active = int(np.searchsorted(lightness, -level, side="right"))
        near, far = rows[:active], columns[:active]
        slack = (row_prices[near] - weights[:active]) + column_prices[far]
        tight = np.flatnonzero(slack == 0)
        search.work += (active + len(row_prices)) // BULK + 5 * len(tight) + 100
        for _ in search.enlarge(near[tight], far[tight]):
            if search.work > MOST_WORK:
                return None
            yield 1 - level / top
        reached_rows, reached_columns = search.reached()
        leaving = slack[reached_rows[near] & ~reached_columns[far]]
        drop = leaving.min(initial=level - (weights[active] if active < len(weights) else 0))
        row_prices[reached_rows] -= drop
        column_prices[reached_columns] += drop
        level -= drop
    chosen: Ints = order[np.array(search.row_of)[columns] == rows]
    return chosen


class _Search:
    """Depth-first searches for augmenting paths, as Pothen and Fan (1990) arrange them."""

    def __init__(self, rows: int, columns: int) -> None:
        self.row_of, self.work = [FREE] * columns, 0
        self._is_free = np.ones(rows, bool)
        self._seen: set[int] = set()

    def enlarge(self, rows: Ints, columns: Ints) -> Steps[None]:
        edges: dict[int, list[int]] = {}
        for row, column in zip(rows.tolist(), columns.tolist(), strict=True):
            edges.setdefault(row, []).append(column)
        roots = np.array(list(edges), np.intp)
        found, backwards = True, False
        while found:
            self._seen, found, paused = set(), False, self.work
            for root in roots[self._is_free[roots]].tolist():
                found |= self._augment(root, edges, backwards)
                if self.work > paused + STEP:
                    paused = self.work
                    yield 0
            backwards = not backwards
            yield 0

    def _augment(self, root: int, edges: dict[int, list[int]], backwards: bool) -> bool:
        row_of, seen = self.row_of, self._seen
        rows = [root]
        columns: list[int] = []
        untried: list[Iterator[int]] = []
        while rows:
            own = edges[rows[-1]]
            if len(untried) < len(rows):
                self.work += len(own)
                # A free column next door ends the search at once.
                for column in own:
                    if row_of[column] == FREE:
                        for row, taken in zip(rows, [*columns, column], strict=True):
                            row_of[taken] = row
                        self._is_free[root] = False
                        return True
                untried.append(reversed(own) if backwards else iter(own))
            for column in untried[-1]:
                if column not in seen:
                    seen.add(column)
                    columns.append(column)
                    rows.append(row_of[column])
                    break
            else:
                del rows[-1], untried[-1], columns[-1:]
        return False

    def reached(self) -> tuple[np.ndarray, np.ndarray]:
        """The rows and the columns that tight edges lead to from a free row."""
        rows, columns = self._is_free.copy(), np.zeros(len(self.row_of), bool)
        columns[list(self._seen)] = True
        rows[[self.row_of[column] for column in self._seen]] = True
        return rows, columns
