"""The second opinion behind the badge.

It starts again from the items' codes and on purpose shares no code with the main count:
    2·TP = Σ n_ij² − n      2·(TP + FN) = Σ a_i² − n      2·(TP + FP) = Σ b_j² − n
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Four = tuple[int, int, int, int]

ENUMERATION_LIMIT = 2_000


def by_squares(reference: Array, predicted: Array, weights: Array | None = None) -> Four:
    """TP, FP, FN and TN from sums of squared group sizes."""
    if weights is None:
        n = len(reference)
        cells, rows, columns = _unweighted_squares(reference, predicted)
    else:
        sizes = weights if int(weights.max()) * len(weights) < 2**63 else weights.astype(object)
        n = int(sizes.sum())
        keys = predicted.astype(np.int64) * (int(reference.max()) + 1) + reference
        if keys.max() > 4 * len(keys):
            keys = np.unique(keys, return_inverse=True)[1]
        cells, rows, columns = (_weighted_squares(by, sizes) for by in (keys, reference, predicted))
    return (
        (cells - n) // 2,
        (columns - cells) // 2,
        (rows - cells) // 2,
        (n * n - rows - columns + cells) // 2,
    )


def by_enumeration(reference: Array, predicted: Array, weights: Array | None = None) -> Four:
    """TP, FP, FN and TN from looking at every pair."""
    if weights is not None:
        repeats = weights.astype(np.intp)
        reference, predicted = reference.repeat(repeats), predicted.repeat(repeats)
    n = len(reference)
    in_reference = reference[:, None] == reference
    in_predicted = predicted[:, None] == predicted
    # The square holds each pair twice, and each item once against itself.
    return (
        (int(np.count_nonzero(in_reference & in_predicted)) - n) // 2,
        int(np.count_nonzero(in_reference < in_predicted)) // 2,
        int(np.count_nonzero(in_reference > in_predicted)) // 2,
        int(np.count_nonzero(~(in_reference | in_predicted))) // 2,
    )


def _squares(sizes: Array) -> int:
    wide = sizes.astype(np.int64)
    return int(wide @ wide)


def _weighted_squares(groups: Array, weights: Array) -> int:
    sizes = np.zeros(int(groups.max()) + 1, weights.dtype)
    np.add.at(sizes, groups.astype(np.intp), weights)
    if int(sizes.max()) * int(sizes.sum()) >= 2**63:
        sizes = sizes.astype(object)  # Python's integers, whose squares cannot overflow
    return int(sizes @ sizes)


def _unweighted_squares(reference: Array, predicted: Array) -> tuple[int, int, int]:
    """Of the cells, the rows and the columns."""
    height, width = int(reference.max(initial=0)) + 1, int(predicted.max(initial=0)) + 1
    if height * width > 4 * len(reference):
        cells = _sparse_squares(reference, predicted, height, width)
        return cells, _squares(np.bincount(reference)), _squares(np.bincount(predicted))
    places = np.multiply(predicted, height, dtype=np.intp)
    places += reference
    grid = np.bincount(places, minlength=width * height).reshape(width, height)
    return _squares(grid.ravel()), _squares(grid.sum(axis=0)), _squares(grid.sum(axis=1))


def _sparse_squares(reference: Array, predicted: Array, height: int, width: int) -> int:
    # Each predicted cluster names one member; those that share its reference label are a cell.
    total = 0
    named = np.empty(width, reference.dtype)
    while len(reference) > width // 16:
        named[predicted] = reference
        alike = named[predicted] == reference
        total += _squares(np.bincount(predicted, alike))
        others = np.flatnonzero(~alike)
        reference, predicted = reference[others], predicted[others]
        if 8 * len(others) > 7 * len(alike):
            break
    keys = np.sort(predicted.astype(np.int64) * height + reference)
    return total + _squares(np.diff(np.flatnonzero(np.diff(keys, prepend=-1, append=-1))))
