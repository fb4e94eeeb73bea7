"""The jackknife against really leaving units out. `bench coverage` measures how often it covers."""

from math import sqrt

import numpy as np
import pytest

from fowlkes_mallows import compare, compare_columns
from fowlkes_mallows.scoring.pairs import PairCounts
from fowlkes_mallows.scoring.scores import SCORES
from ordinary import counts_of


def score(key, reference, predicted):
    return SCORES[key].value(PairCounts(*counts_of(reference.tolist(), predicted.tolist())))


def jackknife(measure, units):
    values = np.array([measure(units != unit) for unit in np.unique(units)])
    return sqrt((len(values) - 1) * values.var())


def sample(kind):
    draw = np.random.default_rng(3)
    if kind == "items":
        reference = draw.integers(0, 4, 200)
        noisy = (
            np.where(draw.random(200) < 0.7, reference, draw.integers(0, 5, 200)) for _ in "ab"
        )
        return reference, *noisy
    reference = np.arange(90).repeat(draw.integers(2, 6, 90))
    merged = (np.where(draw.random(90) < 0.3, draw.integers(0, 90, 90), range(90)) for _ in "ab")
    strays = np.where(draw.random(len(reference)) < 0.08, 100 + np.arange(len(reference)), 0)
    return reference, *(each[reference] + strays for each in merged)


def standard_error(kind, measure, reference):
    units = [np.arange(len(reference)), *([reference] if kind == "clusters" else [])]
    return max(jackknife(measure, each) for each in units)


@pytest.mark.parametrize("kind", ["items", "clusters"])
@pytest.mark.parametrize("key", [key for key, each in SCORES.items() if each.of_totals])
def test_each_interval(kind, key):
    reference, predicted, _ = sample(kind)
    error = standard_error(
        kind, lambda kept: score(key, reference[kept], predicted[kept]), reference
    )
    report, value = compare(reference, predicted), score(key, reference, predicted)
    assert report.interval_sample == kind
    assert report.intervals[key] == pytest.approx(
        (value - 1.96 * error, min(1, value + 1.96 * error))
    )


@pytest.mark.parametrize("kind", ["items", "clusters"])
def test_the_difference_from_a_baseline(kind):
    reference, a, b = sample(kind)

    def gain(kept):
        return score("fmi", reference[kept], b[kept]) - score("fmi", reference[kept], a[kept])

    report = compare_columns({"truth": reference, "pred_a": a, "pred_b": b}, baseline="pred_a")
    versus = report.to_dict()["columns"][1]["versus_baseline"]
    assert versus["difference"] == pytest.approx(gain(slice(None)))
    assert versus["se"] == pytest.approx(standard_error(kind, gain, reference))
    right = [(each[:, None] == each) == (reference[:, None] == reference) for each in (a, b)]
    assert versus["mended_pairs"] == (right[1] > right[0]).sum() // 2
    assert versus["broken_pairs"] == (right[1] < right[0]).sum() // 2


@pytest.mark.parametrize(
    ("reference", "reason"),
    [(np.arange(20) // 5, "below 30 items"), (np.arange(40).repeat([15] + [3] * 39), "a tenth")],
)
def test_withheld_with_a_reason(reference, reason):
    report = compare(reference, reference // 2)
    assert (report.interval, report.intervals) == (None, {}) and reason in report.interval_withheld


def test_few_errors_widen_the_interval_and_do_not_hide_it():
    report = compare("50 1\n1 50", read_as="contingency")
    assert report.interval[0] < report.fmi - 1.96 * report.scores.jackknife_se
