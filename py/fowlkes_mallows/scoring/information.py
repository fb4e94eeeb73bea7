"""Scores from entropy, with scikit-learn's conventions for the degenerate cases."""

from math import fsum, log, log1p

import numpy as np
from numpy.typing import NDArray

from ..progress import Steps
from .table import Table, Tally

Floats = NDArray[np.float64]

# The hypergeometric mass beyond 9 standard deviations and 20 counts is below a double's precision.
DEVIATIONS, MARGIN = 9, 20
# From this expected overlap on, a series stands in for the sum, and is off by under 1e-15.
LARGE_OVERLAP = 100_000
MOST_TERMS = 400_000_000
LARGEST_N = 10**13
STEP = 50_000


def homogeneity(table: Table) -> float:
    reference, _, mutual = _entropies(table)
    return mutual / reference if reference and table.pairs.fp else 1.0


def completeness(table: Table) -> float:
    _, predicted, mutual = _entropies(table)
    return mutual / predicted if predicted and table.pairs.fn else 1.0


def nmi(table: Table) -> float:
    """With the arithmetic mean, NMI and V-measure are one number."""
    reference, predicted, mutual = _entropies(table)
    return 1.0 if table.identical else 2 * mutual / (reference + predicted) if mutual else 0.0


def variation(table: Table) -> float:
    reference, predicted, mutual = _entropies(table)
    return 0.0 if table.identical else reference + predicted - 2 * mutual


def ami(table: Table) -> Steps[float | None]:
    """None where the exact expectation would take more than about a minute."""
    if table.identical:
        return 1.0
    if 1 in table.clusters or table.n in table.clusters:
        return 0.0
    if table.n > LARGEST_N:
        return None
    expected = yield from _expected_mutual_information(table)
    if expected is None:
        return None
    reference, predicted, mutual = _entropies(table)
    return (mutual - expected) / ((reference + predicted) / 2 - expected)


def _entropies(table: Table) -> tuple[float, float, float]:
    tallies = table.row_tally, table.column_tally, table.cell_tally
    reference, predicted, joint = table.remember(
        "entropies", lambda: [_entropy(tally, table.n) for tally in tallies]
    )
    mutual = fsum([reference, predicted, -joint])
    return reference, predicted, min(max(mutual, 0.0), reference, predicted)


def _entropy(tally: Tally, n: int) -> float:
    def surprise(size: int) -> float:
        return -log1p((size - n) / n) if 2 * size > n else log(n) - log(size)

    return fsum(size * times / n * surprise(size) for size, times in tally)


def _expected_mutual_information(table: Table) -> Steps[float | None]:
    """Clusters of equal size contribute alike, so each pair of sizes is worked out once."""
    n = float(table.n)
    fewer, more = sorted((table.row_tally, table.column_tally), key=len)
    sizes, times = np.array(more, float).T
    terms = 0.0
    for size, _ in fewer[::-1]:
        terms += float(2 * _reach(size, sizes, n).sum())
        if terms > MOST_TERMS:
            return None
    parts, done = [], 0.0
    for size, repeats in fewer:
        reach = _reach(size, sizes, n)
        large = slice(len(reach), None)
        parts.append(repeats * fsum(_mean_by_moments(size, sizes[large], n) * times[large]))
        start = 0
        while start < len(reach):
            # Sizes ascend, so a block of similar reach wastes little on padding.
            similar = int(np.count_nonzero(reach[start:] <= 2 * reach[start]))
            block = slice(start, start + max(1, min(similar, int(STEP / reach[start]))))
            means = _mean_cell_information(size, sizes[block, None], n, int(reach[block].max()))
            parts.append(repeats * fsum(means * times[block]))
            start, done = block.stop, done + 2 * reach[block].sum()
            yield done / terms
    return fsum(parts)


def _reach(size: float, others: Floats, n: float) -> Floats:
    """How far from its mean each overlap is summed, for those that are not LARGE_OVERLAP."""
    others = others[size * others / n < LARGE_OVERLAP]
    reach: Floats = np.ceil(DEVIATIONS * np.sqrt(size * others / n)) + MARGIN
    return np.minimum(reach, np.minimum(size, others))


def _mean_by_moments(a: float, b: Floats, n: float) -> Floats:
    """The same mean as below, from the Taylor series of k·log(k/centre) up to its fourth term."""
    centre = a * b / n
    second = centre * (n - a) / n * (n - b) / (n - 1)
    third = second * (n - 2 * a) / n * (n - 2 * b) / (n - 2)
    means: Floats = (
        second / (2 * centre) - third / (6 * centre**2) + second**2 / (4 * centre**3)
    ) / n
    return means


def _mean_cell_information(a: float, b: Floats, n: float, reach: int) -> Floats:
    """E[k/n · log(n·k/(a·b))] for the hypergeometric overlap k of clusters of sizes a and b."""
    centre = a * b / n
    lowest = np.maximum(np.maximum(a + b - n, 0), np.floor(centre) - reach)
    k = lowest + np.arange(int(min(2 * reach + 1, a, b.max())) + 1)
    # P(k + 1)/P(k), which is 0 from the largest possible overlap on.
    step = np.maximum(a - k, 0) * np.maximum(b - k, 0) / ((k + 1) * (n - a - b + k + 1))
    logs = np.zeros_like(k)
    with np.errstate(divide="ignore"):
        np.cumsum(np.log(step[:, :-1]), axis=1, out=logs[:, 1:])
    mass = np.exp(logs - logs.max(axis=1, keepdims=True))
    information = k / n * np.log(np.maximum(k, 1) / centre)
    means: Floats = (mass * information).sum(axis=1) / mass.sum(axis=1)
    return means
