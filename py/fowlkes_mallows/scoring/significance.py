"""A p-value that is valid: a bound where that settles it, else a seeded permutation test."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import numpy as np

from ..codebook import Ints
from ..progress import Steps
from .chance import cantelli_bound, table_variance
from .table import MACHINE_TOTAL, Table, Tally, pairs_among

SEED = 1983
DECISIVE = 0.001
# Work is counted in items shuffled; drawing one cell of a table costs about CELL_COST of those.
CELL_COST = 16
STEP_ITEMS, STEP_DRAWS = 20_000, 200
# Up to this much work a draw: the most draws, and the hits at which to stop.
EFFORT = ((500, 9_999, 2_000), (20_000, 999, 50), (200_000, 199, 10), (2_000_000, 59, 3))


class Significance(NamedTuple):
    p_value: float
    method: Literal["exact", "bound", "permutation"]
    # The TP of each shuffle.
    draws: tuple[int, ...] = ()
    # How many of those reach the observed TP.
    hits: int = 0


def significance(table: Table) -> Steps[Significance | None]:
    spread = table_variance(table)
    if spread is None:
        return None
    if spread.numerator == 0 or table.pairs.tp == 0:
        return Significance(1.0, "exact")
    bound = cantelli_bound(table.pairs, spread)
    cell_work = CELL_COST * table.clusters[0] * table.clusters[1]
    work = min(cell_work, table.n)
    wanted, enough = next(((draws, hits) for most, draws, hits in EFFORT if work <= most), (0, 0))
    if bound < DECISIVE or not wanted or table.n >= MACHINE_TOTAL:
        return Significance(bound, "bound")
    sample = _draw_tables if cell_work < table.n else _shuffle_items
    draws: list[int] = []
    hits = 0
    for batch in sample(_sizes(table.row_tally), _sizes(table.column_tally), wanted):
        for tp in batch:
            draws.append(tp)
            hits += tp >= table.pairs.tp
            # Besag and Clifford (1991): more draws could not make p small.
            if hits == enough:
                return Significance(hits / len(draws), "permutation", tuple(draws), hits)
        yield max(len(draws) / wanted, hits / enough)
    return Significance((1 + hits) / (1 + wanted), "permutation", tuple(draws), hits)


def _sizes(tally: Tally) -> Ints:
    # Sorted sizes make the draws independent of the labels' names and order.
    return np.repeat(*np.array(tally, np.intp).T)


def _generator() -> "np.random.RandomState":
    # NumPy freezes this generator's stream, so the page and the command draw alike.
    return np.random.RandomState(SEED)


def _shuffle_items(rows: Ints, columns: Ints, draws: int) -> Iterator[list[int]]:
    random = _generator()
    reference, predicted = (np.arange(len(sizes)).repeat(sizes) for sizes in (rows, columns))
    # The narrower type sorts twice as fast.
    kind = np.int32 if len(rows) * len(columns) < 2**31 else np.int64
    row_starts = reference.astype(kind) * len(columns)
    per_step = max(1, min(STEP_DRAWS, STEP_ITEMS // len(reference)))
    for done in range(0, draws, per_step):
        batch = range(min(per_step, draws - done))
        shuffled = np.array([random.permutation(predicted) for _ in batch], kind)
        yield _pairs_sharing_a_value(np.add(row_starts, shuffled))


def _pairs_sharing_a_value(rows: Ints) -> list[int]:
    """For each row. Once sorted, an item pairs with those before it in its run of equals."""
    rows.sort()
    places = np.arange(1, rows.shape[1], dtype=np.int32)
    run_starts = np.maximum.accumulate(places * (rows[:, 1:] != rows[:, :-1]), axis=1)
    found: list[int] = (places - run_starts).sum(axis=1, dtype=np.int64).tolist()
    return found


def _draw_tables(rows: Ints, columns: Ints, draws: int) -> Iterator[list[int]]:
    """Draw whole tables with these margins, cell by cell, at a cost that ignores n."""
    random = _generator()
    per_step = 1_000
    for done in range(0, draws, per_step):
        batch = min(per_step, draws - done)
        unplaced = np.tile(columns[:, None], batch)
        tp = np.zeros(batch, np.int64)
        for size in rows:
            needed, later = np.full(batch, size), unplaced.sum(axis=0)
            for column in unplaced:
                later -= column
                live = np.flatnonzero(needed)
                if not live.size:
                    break
                cell = random.hypergeometric(column[live], later[live], needed[live])
                column[live] -= cell
                needed[live] -= cell
                tp[live] += pairs_among(cell.astype(np.int64))
            yield []
        yield tp.tolist()
