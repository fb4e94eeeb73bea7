"""A stand-in for scikit-learn's function of the same name."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .codebook import factorize
from .errors import InputError
from .scoring.table import Partition, count_pairs

UNSIGNED = {size: np.dtype(f"u{size}") for size in (1, 2, 4, 8)}


def fowlkes_mallows_score(labels_true: Iterable[Any], labels_pred: Iterable[Any]) -> float:
    """The Fowlkes–Mallows index of two 1-D sequences. Labels are compared just as they are.

    >>> fowlkes_mallows_score([0, 0, 0, 1, 1, 1], ["a", "a", "b", "b", "c", "c"])
    0.4714045207910317
    """
    reference, predicted = _array(labels_true, "labels_true"), _array(labels_pred, "labels_pred")
    if len(reference) != len(predicted):
        raise InputError(
            "Found input variables with inconsistent numbers of samples: "
            f"[{len(reference)}, {len(predicted)}]"
        )
    return count_pairs(_partition(reference), _partition(predicted)).fmi


def _array(labels: Iterable[Any], name: str) -> NDArray[Any]:
    try:
        array = np.asarray(labels)
    except ValueError:
        raise InputError(f"{name} must be 1D: its items have different shapes") from None
    if array.ndim != 1:
        raise InputError(f"{name} must be 1D: shape is {array.shape}")
    return array.astype(object) if array.dtype.kind == "T" else array


def _partition(labels: NDArray[Any]) -> Partition:
    if labels.dtype.kind == "i" and len(labels):
        # Small integers are their own codes. Seen as unsigned, a negative one is huge.
        unsigned = labels.view(UNSIGNED[labels.itemsize])
        low, high = 0, unsigned.item(unsigned.argmax())  # far quicker than max() on a few items
        if high >> (8 * labels.itemsize - 1) or not labels.dtype.isnative:
            low, high = int(labels.min()), int(labels.max())
        if high - low <= 2 * len(labels) and high < 2**31 and low > -(2**31):
            codes = labels.astype(np.intp, copy=False)
            return Partition(codes - low if low else codes, high - low + 1)
    codes, origins = factorize(labels)
    _check_finite(labels[origins])
    return Partition(codes, len(origins))


def _check_finite(distinct: NDArray[Any]) -> None:
    if distinct.dtype.kind == "O":
        if any(type(value).__name__ == "NAType" for value in distinct):
            raise InputError("Input contains NaN.")
        distinct = np.array([v for v in distinct if isinstance(v, (float, np.floating))], float)
    if distinct.dtype.kind == "f":
        if np.isnan(distinct).any():
            raise InputError("Input contains NaN.")
        if np.isinf(distinct).any():
            raise InputError("Input contains infinity.")
