from math import sqrt

import numpy as np
import pandas as pd
import pytest

from fowlkes_mallows import InputError, fowlkes_mallows_score


@pytest.mark.parametrize(
    "convert",
    [
        list,
        tuple,
        np.array,
        pd.Series,
        pd.Categorical,
        lambda x: np.array(x, np.int8),
        lambda x: np.array(x, ">i4"),
        lambda x: np.array(x, float) / 4,
        lambda x: pd.Series(x).astype(str),
        lambda x: np.array(x).astype(np.uint64),
        lambda x: np.repeat(x, 2)[::2],
    ],
)
def test_the_drop_in_takes_any_sequence(convert):
    reference = convert([-128, -128, -128, 127, 127, 127])
    assert fowlkes_mallows_score(reference, convert([0, 0, 1, 1, 2, 2])) == 0.4714045207910317


def test_the_drop_in_cleans_nothing():
    assert fowlkes_mallows_score(["a", "a ", "NA", "NA"], ["1", "1", "1.0", "1.0"]) == sqrt(0.5)
    assert fowlkes_mallows_score([0.0, -0.0], [True, True]) == 1.0
    assert fowlkes_mallows_score([], []) == 0.0


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        ([0, 1], "inconsistent numbers"),
        ([0, 1, np.nan], "contains NaN"),
        ([0, 1, np.inf], "contains infinity"),
        (np.array(["a", "b", np.nan], object), "contains NaN"),
        ([[0], [1], [1]], "must be 1D"),
    ],
)
def test_the_drop_in_refuses_what_scikit_learn_does(labels, message):
    with pytest.raises(InputError, match=message):
        fowlkes_mallows_score(labels, [0, 0, 1])
