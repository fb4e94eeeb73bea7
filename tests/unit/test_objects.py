"""pandas and SciPy objects, given to the library as they are."""

import numpy as np
import pandas as pd
import pytest
from scipy.cluster.hierarchy import linkage
from sklearn.metrics.cluster import contingency_matrix

from fowlkes_mallows import compare, compare_trees

COUNTS = (2, 1, 4, 8)
ORDER = [3, 0, 5, 1, 4, 2]


@pytest.fixture(params=[None, list("pqrstu")], ids=["numbered", "named"])
def frame(request):
    return pd.DataFrame({"true": list("aaabbb"), "pred": [0, 0, 1, 1, 2, 2]}, request.param)


def test_an_index_is_joined_on(frame):
    shuffled = frame.iloc[ORDER]
    for predicted in (shuffled["pred"], shuffled[["pred"]], shuffled["pred"].to_dict()):
        assert compare(frame["true"], predicted).pairs == COUNTS


def test_an_index_that_changes_nothing_is_not_mentioned(frame):
    repeated = frame.set_axis([0, 1, 2] * 2)
    for report in (
        compare(frame),
        compare(frame["true"], frame["pred"]),
        compare(frame["true"], frame["pred"].to_numpy()),
        compare(repeated["true"], repeated["pred"]),
    ):
        assert (report.pairs, report.notices) == (COUNTS, ())


def test_a_filtered_series_beside_a_fresh_one_is_paired_by_position(frame):
    report = compare(frame["true"].set_axis(range(0, 12, 2)), pd.Series(frame["pred"].tolist()))
    assert report.pairs == COUNTS and "by position" in report.notices[0]


def test_an_id_column_outranks_the_index(frame):
    frame = frame.assign(id=list("ghijkl"))
    predicted = frame[["id", "pred"]].iloc[ORDER].set_axis(frame.index[::-1])
    assert compare(frame[["id", "true"]], predicted).pairs == COUNTS


def test_tables_of_counts(frame):
    sides = frame["true"], frame["pred"]
    for table in (
        pd.crosstab(*sides),
        pd.crosstab(*sides, margins=True),
        contingency_matrix(*sides, sparse=True),
    ):
        assert compare(table, read_as="contingency").pairs == COUNTS
    assert compare(pd.DataFrame([[1, 5], [2, 7]]), read_as="contingency").n == 15


def test_trees():
    tree = linkage(np.random.default_rng(0).random((12, 2)), "average")
    for same in (
        pd.DataFrame(tree),
        pd.DataFrame(tree).to_csv(index=False),
        tree[:, :2].astype(int),
    ):
        assert [cut.fmi for cut in compare_trees(tree, same).curve] == [1] * 10
