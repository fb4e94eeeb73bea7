"""The third outcome, and the wrong readings that it is there to prevent."""

import json
import pickle

import numpy as np
import pandas as pd
import pytest

from fowlkes_mallows import AmbiguousInput, InputError, compare, compare_columns
from ordinary import counts_of

DRAW = np.random.default_rng(0)
A = DRAW.integers(0, 4, 60)
B = np.where(DRAW.random(60) < 0.8, A, 4)
C = np.where(DRAW.random(60) < 0.7, A, 5)
COUNTS = counts_of(A, B)
IDS = [f"cell{at:02}" for at in range(60)]
SITE = DRAW.choice(["north", "south"], 60)


def csv(order=slice(None), **columns):
    return pd.DataFrame(columns).iloc[order].to_csv(index=False)


def offered(*inputs):
    with pytest.raises(AmbiguousInput) as raised:
        compare(*inputs)
    readings = raised.value.readings
    found = [compare(*inputs, **each.options).pairs for each in readings]
    assert 2 <= len(set(found)) == len(found) <= 4
    assert all(each.says and "items" in each.sample for each in readings)
    return found


def test_three_clusterings_with_no_telling_names():
    assert COUNTS in offered(csv(alpha=A, beta=B, gamma=C))


def test_the_command_prints_options_that_choose_each_reading(command, score_json, write):
    table = write(csv(alpha=A, beta=B, gamma=C))
    code, output, errors = command(table, "--json")
    asked = json.loads(output)
    assert code == 2 and asked["question"] in errors
    for reading in asked["readings"]:
        assert reading["says"] in errors and " ".join(reading["options"]) in errors
        assert score_json(table, *reading["options"])["verified"]
    assert command(table)[:2] == (2, "")


def test_a_question_crosses_to_another_process():
    with pytest.raises(InputError) as raised:
        compare(csv(alpha=A, beta=B, gamma=C))
    assert pickle.loads(pickle.dumps(raised.value)).readings == raised.value.readings


def test_rivals_with_the_same_counts_raise_no_question():
    assert compare(csv(alpha=A, beta=A + 1, gamma=A + 2)).fmi == 1


def test_between_two_runs_the_labels_are_what_differs():
    report = compare(csv(id=IDS, site=SITE, cluster=A), csv(id=IDS, site=SITE, cluster=B))
    assert report.pairs == COUNTS and "joined on “id”" in report.compared


def test_ids_are_found_by_content_behind_a_row_counter():
    order = DRAW.permutation(60)
    first = pd.DataFrame({"gene": IDS, "module": A}).to_csv()
    second = pd.DataFrame({"gene": np.array(IDS)[order], "module": B[order]}).to_csv()
    assert compare(first, second).pairs == COUNTS


@pytest.mark.parametrize(
    "altered",
    [
        [f"{name}-1" for name in IDS],
        [name.upper() for name in IDS],
        [f"cell{at}" for at in range(60)],
    ],
)
def test_the_cause_of_a_lossy_join_is_offered(altered):
    inputs = csv(id=IDS, true=A), csv(slice(None, None, -1), id=altered, pred=B)
    assert COUNTS in offered(*inputs)


def test_numbers_shifted_by_one():
    order = np.argsort(B, kind="stable")
    assert COUNTS in offered(csv(node=range(1, 61), true=A), csv(order, node=range(60), pred=B))


def test_the_score_says_what_was_left_out_and_never_identical():
    report = compare(csv(id=IDS, true=A), csv(slice(50), id=IDS, pred=A))
    assert report.compared == (
        "“true” against “pred”, scored 50 of 60 items, joined on “id”; 10 left out."
    )
    assert report.fmi == 1 and "identical" not in report.export("summary.txt")


def test_a_last_label_named_sum_is_an_item():
    frame = pd.DataFrame({"true": ["a", "a", "b", "b", "sum"], "pred": [0, 0, 1, 1, 4]})
    assert compare(frame).n == compare(frame.to_json(orient="records")).n == 5


def test_blanks_count_as_missing_labels():
    assert compare("a\n\na\nb\nb", "x\n\nx\ny\ny").items_given == 5
    assert compare("true,pred\na,x\n,\na,x\nb,y\nb,y").items_given == 5
    assert compare("a,a,b,b,,", "x,x,y,y,,", missing="cluster").n > 4


def test_noise_for_one_side():
    report = compare("0 0 0 1 1 1", "1 1 0 2 2 0", predicted_noise="0", noise_as="drop")
    assert (report.n, report.fmi) == (4, 1)


def test_look_alikes_stay_apart_until_merged():
    sides = "Cat,Cat,cat,dog,dog\xa0,dog", "1 1 1 2 2 2"
    assert compare(*sides).clusters == (3, 2) and "“Cat” and “cat”" in compare(*sides).notices[-1]
    assert compare(*sides, alike="merge").fmi == 1


@pytest.mark.parametrize("encoding", ["cp932", "gb18030", "cp1251", "cp1252", "utf_16"])
def test_a_join_across_encodings(write, encoding):
    stem = {"cp1251": "клетка", "cp1252": "Zelle-ü"}.get(encoding, "細胞")
    ids = [f"{stem}{at}" for at in range(60)]
    inputs = (
        write(csv(id=ids, true=A), "a.csv"),
        write(csv(id=ids, pred=B).encode(encoding), "b.csv"),
    )
    report = compare(*inputs, predicted_encoding=encoding)
    assert report.pairs == COUNTS and "predicted file is read as" in report.notices[0]
    try:
        assert compare(*inputs).pairs == COUNTS
    except AmbiguousInput:
        assert COUNTS in offered(*inputs)


def test_a_file_that_lost_its_labels_is_not_scored_as_singletons():
    with pytest.raises(InputError, match="other input's ids, and no labels"):
        compare(csv(id=IDS, truth=A), csv(id=IDS[::-1]))
    assert compare(csv(id=range(60), truth=A), csv(cluster=range(60))).pairs.tp == 0


def test_an_empty_column_is_named_as_the_cause():
    with pytest.raises(InputError, match="“truth” is empty"):
        compare(csv(id=IDS, truth=[None] * 60, cluster=B))


@pytest.mark.parametrize("flag", ["predicted_doublet", "is_reference", "is_cluster_center"])
def test_a_flag_gives_way_to_the_clusterings(flag):
    flags = {flag: SITE == "north"}
    assert compare(csv(**flags, cell_type=A, leiden=B)).pairs == COUNTS
    assert compare(csv(id=IDS, cell_type=A), csv(id=IDS, **flags, leiden=B)).pairs == COUNTS


def test_two_flags_may_be_the_clusterings():
    actual, predicted = A < 2, B < 2
    table = csv(site=SITE, actual_spam=actual, predicted_spam=predicted)
    assert compare(table).pairs == counts_of(actual, predicted)


def test_the_closest_pair_is_always_on_offer():
    related = {name: (A + DRAW.integers(0, 2, 60)) % 4 for name in ("w", "x1", "y1", "z")}
    assert COUNTS in offered(csv(**related, cluster=A, cluster_id=B))


@pytest.mark.parametrize("spelled", [str.upper, lambda id: id[:-2], lambda id: id[:-2] + ".1"])
def test_a_third_file_with_other_ids_is_not_paired_by_position(spelled):
    ids, backwards = [f"{each}-1" for each in IDS], slice(None, None, -1)
    files = [
        csv(id=ids, truth=A),
        csv(backwards, id=ids, cluster=B),
        csv(backwards, id=list(map(spelled, ids)), cluster=C),
    ]
    with pytest.raises(AmbiguousInput) as raised:
        compare_columns(*files)
    joined, by_position = (compare_columns(*files, **r.options) for r in raised.value.readings)
    assert [each.pairs for _, each in joined.columns] == [COUNTS, counts_of(A, C)]
    assert "paired by position" in repr(by_position)


def test_two_lists_side_by_side_are_not_paired_by_row():
    halves = {"id": IDS, "truth": A, "item": IDS[::-1], "pred": B[::-1]}
    with pytest.raises(InputError, match="same ids in different orders"):
        compare(csv(**halves))
    assert compare(csv(**halves), reference_column="truth", predicted_column="pred").n == 60
    assert compare(csv(**halves | {"item": IDS, "pred": B})).pairs == COUNTS


@pytest.mark.parametrize("more", [{}, {"truth": [*A, *A]}])
def test_stacked_clusterings_are_not_pooled(more):
    stacked = csv(id=IDS * 2, method=["one"] * 60 + ["two"] * 60, cluster=[*B, *C], **more)
    with pytest.raises(InputError, match="one below the other"):
        compare(stacked)


def test_repeated_measures_are_items_of_their_own():
    table = csv(patient_id=IDS[:30] * 2, eye=["left"] * 30 + ["right"] * 30, truth=A, pred=B)
    assert compare(table).pairs == COUNTS


def test_a_crosstab_with_named_rows_needs_no_question():
    names = np.array(["ant", "bee", "cat", "dog"])[A]
    assert compare(pd.crosstab(pd.Series(names, name="truth"), B).to_csv()).pairs == COUNTS


def test_of_the_fixes_that_mend_one_id_only_those_that_spare_the_rest_are_offered():
    ids = [f"{each}|gene" for each in IDS]
    predicted = csv(slice(None, None, -1), id=[IDS[0], *ids[1:]], cluster=B)
    assert offered(csv(id=ids, truth=A), predicted) == [COUNTS, counts_of(A[1:], B[1:])]


SHUFFLED = DRAW.permutation(60)


@pytest.mark.parametrize(
    "keys",
    [
        {"plate": np.arange(60) // 12, "well": np.arange(60) % 12},
        {"doc_id": [f"p{at // 6}" for at in range(60)], "sentence_id": np.arange(60) % 6},
        {"mz": DRAW.uniform(100, 900, 60).round(4)},
        {name: DRAW.normal(size=60).round(2) for name in ("length", "width")},
    ],
    ids=lambda keys: "+".join(keys),
)
@pytest.mark.parametrize("names", [("label", "cluster"), ("group", "group")])
def test_ids_that_no_one_column_of_ids_holds(keys, names):
    reference = csv(**keys, **{names[0]: A})
    assert compare(reference, csv(SHUFFLED, **keys, **{names[1]: B})).pairs == COUNTS
    assert compare(reference, csv(**keys, **{names[1]: B})).pairs == COUNTS
    some = SHUFFLED[:40]
    assert compare(reference, csv(some, **keys, **{names[1]: B})).pairs == counts_of(
        A[some], B[some]
    )


def test_rows_in_another_order_that_cannot_all_be_told_apart():
    features = {"length": [0.5, *np.arange(59) + 0.5]}
    files = csv(**features, truth=A), csv(SHUFFLED, **features, cluster=B)
    with pytest.raises(InputError, match="same values in “length”, but in different orders"):
        compare(*files)
    assert compare(*files, id_column="(none)").pairs == counts_of(A, B[SHUFFLED])


def test_labels_that_mostly_agree_are_no_part_of_the_ids():
    grid, nearly = {"x": np.arange(60) // 6, "y": np.arange(60) % 6}, np.append(A[:-3], A[-3:] ^ 1)
    files = (
        csv(order, group=labels, **grid, depth=DRAW.normal(size=60))
        for order, labels in ((slice(None), A), (SHUFFLED, nearly))
    )
    assert compare(*files).pairs == counts_of(A, nearly)


def test_an_empty_column_as_ids_is_refused():
    with pytest.raises(InputError):
        compare(csv(id=IDS, truth=A), csv(id=IDS, notes=None, pred=B), predicted_id_column="notes")


def test_a_run_that_was_reproduced_is_not_scored_on_its_timings():
    def runs(name):
        return [csv(doc=IDS, **{name: A}, worker=DRAW.integers(0, 4, 60)) for _ in range(2)]

    assert compare(*runs("cluster")).pairs == counts_of(A, A)
    assert counts_of(A, A) in offered(*runs("topic"))


def test_dates_are_neither_labels_nor_ids():
    def run(labels):
        days = [f"2024-03-0{day}" for day in DRAW.integers(1, 8, 60)]
        return csv(date=days, file=IDS, speaker=labels)

    assert compare(run(A), run(B)).pairs == COUNTS


def test_an_entity_id_beside_numbered_records_is_the_label():
    first, second = np.arange(60) * 4 // 5, np.arange(60) * 5 // 6
    files = (
        csv(record_id=range(60), entity_id=first),
        csv(SHUFFLED, record_id=range(60), entity_id=second),
    )
    assert compare(*files).pairs == counts_of(first, second)


def test_blank_labels_do_not_make_a_table_into_clusters():
    labels = np.where(np.arange(60) % 5, np.arange(60) // 2, None)
    files = (
        csv(order, id=IDS, cluster=labels, dist=DRAW.random(60))
        for order in (slice(None), SHUFFLED)
    )
    assert (compare(*files).n) == 48


def test_thousands_of_numbered_clusters_are_no_measurement():
    table = {name: DRAW.integers(0, 2_000, 60_000) for name in ("truth", "pred", "other")}
    assert [name for name, _ in compare_columns(csv(**table)).columns] == ["pred", "other"]
