"""All columns against a reference, and all pairs."""

import csv
import io
from itertools import combinations
from statistics import mean, stdev

import numpy as np
import pandas as pd
import pytest

from fowlkes_mallows import InputError, compare, compare_all, compare_columns, limits
from samples import input_case

DRAW = np.random.default_rng(0)
TRUTH = DRAW.integers(0, 4, 400)


def noisy(right):
    return np.where(DRAW.random(400) < right, TRUTH, DRAW.integers(0, 5, 400))


RUNS = pd.DataFrame(
    {
        "truth": TRUTH,
        **{f"kmeans_s{seed}": noisy(0.9) for seed in (10, 2, 1)},
        **{f"gmm_s{seed}": noisy(0.5) for seed in (1, 2)},
    },
    index=pd.Index([f"cell{at}" for at in range(400)], name="id"),
)


def test_all_columns(score_json):
    (table,), expected = input_case("single-cell-resolutions")
    report = score_json(table, "--all-columns")
    scored = {column["name"]: column for column in report["columns"]}
    assert list(scored) == ["batch", "leiden_0.2", "leiden_0.5", "leiden_1.0", "leiden_2.0"]
    assert [column["name"] for column in report["skipped"]] == ["n_genes"]
    assert scored["leiden_0.5"]["scores"]["fmi"] == expected["fmi"]
    for name, column in scored.items():
        assert (
            column["verified"]
            and column["scores"]["fmi"] == compare(table, predicted_column=name).fmi
        )


def test_each_file_is_a_column_joined_on_ids(score_json, write):
    files = [
        write(RUNS[name].sample(frac=1, random_state=at).to_csv(), f"{name}.csv")
        for at, name in enumerate(RUNS)
    ]
    columns = score_json(*files)["columns"]
    assert [each["name"] for each in columns] == list(RUNS)[1:]
    assert [each["scores"]["fmi"] for each in columns] == [
        compare(TRUTH, RUNS[name]).fmi for name in RUNS
    ][1:]
    assert score_json(*files, "--all-pairs")["names"] == list(RUNS)


def test_each_cell_of_each_matrix_is_that_pairs_score():
    table = RUNS.iloc[:, :4].mask(DRAW.random((400, 4)) < 0.05)
    report = compare_all(table)
    assert len(report.matrices) >= 9 and len(report.to_frame()) == 12
    for i, j in np.ndindex(4, 4):
        scores = compare(table.iloc[:, i], table.iloc[:, j]).scores
        for key, matrix in report.matrices.items():
            assert matrix[i][j] == pytest.approx(getattr(scores, key), abs=1e-12), key
    assert report.agrees_best == "truth"


def test_chosen_columns_in_natural_order():
    text = compare_columns(RUNS, column=["kmeans_s10", "kmeans_s2"], sort="name").export(
        "columns.csv"
    )
    assert [row[0] for row in csv.reader(io.StringIO(text))][1:] == ["kmeans_s2", "kmeans_s10"]


def test_likeness_brings_like_clusterings_together():
    other = DRAW.integers(0, 4, 400)
    table = {"a": TRUTH, "b": other, "c": noisy(0.9), "d": other // 2}
    order = (
        compare_all(table)
        .export("matrix.csv", sort="likeness")
        .splitlines()[0]
        .replace('"', "")[-7::2]
    )
    assert {order[:2], order[2:]} <= {"ac", "ca", "bd", "db"}


def test_verdicts_and_those_like_the_best():
    report = compare_columns(RUNS, baseline="gmm_s1")
    assert "is better than “gmm_s1”" in report.versus_baseline["kmeans_s1"]["verdict"]
    assert "cannot be told from" in report.versus_baseline["gmm_s2"]["verdict"]
    assert report.like_best and all(
        name.startswith("kmeans") for name in (report.best, *report.like_best)
    )


def test_groups_of_runs():
    group = compare_columns(RUNS, group_runs=True).groups["kmeans"]
    runs = [RUNS[name] for name in group["columns"]]
    scores = [compare(TRUTH, run).fmi for run in runs]
    assert len(runs) == 3 and group["scores"]["fmi"] == pytest.approx(
        {"mean": mean(scores), "sd": stdev(scores)}
    )
    assert group["stability"] == pytest.approx(
        mean(compare(*pair).fmi for pair in combinations(runs, 2))
    )
    assert (
        compare_all(RUNS.iloc[:, 1:], group_runs=True).groups["kmeans"]["stability"]
        == group["stability"]
    )


def test_too_many_columns(monkeypatch):
    monkeypatch.setattr(limits, "CLUSTERINGS", 5)
    with pytest.raises(InputError, match="limit of 5 clusterings"):
        compare_all(RUNS)


def entities_split_from(first):
    """Of 200 entities of two records each, twenty are split."""
    return [at // 2 + 1000 * (at % 2 and first <= at // 2 < first + 20) for at in range(400)]


ENTITIES = pd.DataFrame(
    {
        "truth": [at // 2 for at in range(400)],
        "pred_v1": entities_split_from(100),
        "pred_v2": entities_split_from(150),
    }
)


def test_every_mended_and_broken_cluster_can_be_saved():
    report = compare_columns(ENTITIES, baseline="pred_v1")
    _, *rows = csv.reader(io.StringIO(report.export("changes.csv")))
    assert rows == [
        *(["mended", str(at), "1", "0"] for at in range(100, 120)),
        *(["broken", str(at), "0", "1"] for at in range(150, 170)),
    ]
    assert "FMI less baseline" in report.export("scores.tex")


def test_a_sweep_of_very_many_clusters_draws_those_that_change():
    drawing = compare_columns(ENTITIES).export("sweep.svg")
    assert "150 to 1150: 1 item" in drawing and ": 2 items" not in drawing


def test_a_paper_is_told_that_wallace_is_adjusted():
    report = compare_all(RUNS, score="adjusted_wallace_ref_to_pred")
    assert "Adjusted Wallace" in report.export("scores.tsv")
