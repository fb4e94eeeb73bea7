"""Objects of pandas, polars, Arrow, NumPy and SciPy, given to the library as they are."""

import json

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from scipy.cluster.hierarchy import linkage
from sklearn.metrics.cluster import contingency_matrix

from fowlkes_mallows import InputError, compare, compare_trees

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


BIG = [2**62 + at // 3 for at in range(6)]
PREDICTED = [0, 0, 1, 1, 2, 2]


@pytest.mark.parametrize(
    "labels",
    [
        pd.array([*BIG, None], "Int64"),
        pd.Series([*BIG, None], dtype="int64[pyarrow]"),
        pl.Series([*BIG, None]),
        pa.array([*BIG, None]),
        np.ma.array([*BIG, BIG[0]], mask=[0] * 6 + [1]),
        pa.chunked_array(
            [
                pa.array(part).dictionary_encode()
                for part in (["a", "a"], ["a", "b"], ["b", "b", None])
            ]
        ),
        pl.Series([*"aaabbb", None], dtype=pl.Categorical),
        np.array([*"aaabbb", None], np.dtypes.StringDType(na_object=None)),
        [(1, "a")] * 3 + [(1, "b")] * 3 + [None],
    ],
    ids=lambda labels: type(labels).__name__,
)
def test_objects_keep_their_values(labels):
    report = compare(labels, [*PREDICTED, 2])
    assert (report.pairs, report.items_given) == (COUNTS, 7)


@pytest.mark.parametrize("make", [pd.DataFrame, pl.DataFrame, pa.table, dict])
@pytest.mark.parametrize("features", [1, 50])
def test_tables_with_measurements(make, features):
    measured = {f"f{at}": np.random.default_rng(at).random(6) for at in range(features)}
    assert compare(make({**measured, "true": BIG, "pred": PREDICTED})).pairs == COUNTS


def test_an_object_like_anndata():
    obs = pd.DataFrame({"cell_type": list("aaabbb"), "leiden": PREDICTED}, list("pqrstu"))
    data = type("AnnData", (), {"obs": obs, "obsm": {"X_umap": np.arange(12.0).reshape(6, 2)}})()
    assert compare(data).pairs == COUNTS and "umap_1" in compare(data).export("points.svg")


def test_names_of_files_are_not_scored_as_labels():
    with pytest.raises(InputError, match="pass a Path"):
        compare("truth.txt", "pred.txt")


def test_a_longdouble_npy_is_refused_everywhere(tmp_path):
    """What its bytes mean depends on the machine that wrote them."""
    with (tmp_path / "a.npy").open("wb") as file:
        header = {"descr": "<f16", "fortran_order": False, "shape": (6,)}
        np.lib.format.write_array_header_1_0(file, header)
        file.write(bytes(96))
    with pytest.raises(InputError, match="astype"):
        compare(tmp_path / "a.npy", PREDICTED)


@pytest.mark.parametrize("orient", ["split", "records", "index", "columns", "values", "table"])
def test_every_orient_of_pandas(frame, orient):
    assert compare(frame.to_json(orient=orient)).pairs == COUNTS


def test_nested_fields():
    records = [
        {"doc": {"gold": a}, "out": {"cluster": b}} for a, b in zip(BIG, PREDICTED, strict=True)
    ]
    assert compare(json.dumps(records)).pairs == COUNTS


def test_labels_in_an_index_are_labels():
    frame = pd.DataFrame({"truth": list("aaabbb"), "pred": list("xxyyzz")})
    assert compare(frame.set_index("truth")).pairs == (2, 1, 4, 8)
    assert compare(frame.value_counts()).pairs == (2, 1, 4, 8)


def test_a_lazy_frame_is_told_to_collect():
    with pytest.raises(InputError, match=r"collect\(\)"):
        compare(pl.LazyFrame({"truth": [1, 2], "pred": [1, 2]}))
