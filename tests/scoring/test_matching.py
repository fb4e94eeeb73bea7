import numpy as np
import pytest
from scipy.optimize import linear_sum_assignment
from sklearn.metrics.cluster import contingency_matrix

from fowlkes_mallows import compare
from fowlkes_mallows.scoring import assignment


def best(counts):
    return counts[linear_sum_assignment(counts, maximize=True)].sum()


@pytest.mark.parametrize("clusters", [(3, 9), (40, 40), (200, 120), (400, 400)])
@pytest.mark.parametrize("items", [60, 1_000, 30_000])
@pytest.mark.parametrize("agreement", [0, 0.3, 0.9])
def test_accuracy_equals_scipys(clusters, items, agreement):
    draw = np.random.default_rng(items)
    reference, other = draw.zipf(1.2, items) % clusters[0], draw.integers(0, clusters[1], items)
    predicted = np.where(draw.random(items) < agreement, reference % clusters[1], other)
    report, right = compare(reference, predicted), best(contingency_matrix(reference, predicted))
    assert (report.scores.accuracy, report.misplaced) == (right / items, items - right)
    cells, mapping = report.contingency(), report.mapping()
    assert len(set(mapping.values())) == len(mapping)
    assert sum(cells[row, column] for column, row in mapping.items()) == right


@pytest.mark.parametrize("largest", [2, 50, 10**8, 10**15])
def test_any_table_of_counts(largest):
    draw = np.random.default_rng(largest)
    for _ in range(25):
        counts = draw.integers(1, largest + 1, (7, 9)) * (draw.random((7, 9)) < 0.5)
        report = compare(counts, read_as="contingency", margins="no")
        assert report.misplaced == counts.sum() - best(counts)


def test_ties_do_not_depend_on_the_form_of_the_input():
    sides = np.random.default_rng(0).integers(0, 30, (2, 90))
    as_text = (" ".join(map(str, side)) for side in sides)
    assert compare(*sides).mapping() == compare(*as_text).mapping()


def test_past_the_limit_there_is_a_reason_and_no_value(monkeypatch):
    monkeypatch.setattr(assignment, "MOST_WORK", 10)
    report = compare(*np.random.default_rng(0).integers(0, 30, (2, 9_000)))
    assert report.scores.accuracy is None and "too long" in report.not_computed["accuracy"]
    assert "not counted" in report.export("report.html")
