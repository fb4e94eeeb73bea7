"""The page's Python, without a browser."""

import json

import pytest

from bridged import Page

RUNS = "id,n_genes,truth,k2,k3\n" + "".join(
    f"c{at},{500 + at * 37},{at % 3},{at % 3 // 2},{at % 3}\n" for at in range(30)
)
TREE = "0 1 0.1 2\n2 3 0.2 2\n4 5 0.9 4"


@pytest.mark.parametrize(
    ("inputs", "tab"),
    [
        (["a a b", "x y y"], "picture"),
        (["a b " * 20, "x x y y " * 10], "differences"),
        ([RUNS], "columns"),
        ([RUNS.replace("truth", "k4")], "matrix"),
        ([TREE, TREE], "curve"),
    ],
)
def test_the_input_picks_the_first_view(inputs, tab):
    page = Page().give(*inputs)
    assert (page.state, page.tab) == ("done", tab)


def test_a_question_is_answered_by_one_button():
    page = Page().give(
        RUNS.replace("truth,k2,k3", "foo,bar,baz").replace("c0,500,0,0,0", "c0,500,0,0,1")
    )
    assert page.state == "question" and 2 <= len(page.attributes("headline", "data-reading")) <= 4
    assert page.show(json.loads(page.attributes("headline", "data-set")[0])).state == "done"


def test_roles_are_changed_on_the_headings():
    page = Page().give(RUNS)
    for column, role, subject in [
        (4, "reference", "“k3” against"),
        (3, "unused", "“k3” against “truth”"),
    ]:
        action = page.ask(kind="edit", how="role", source=0, column=column, value=role)["action"]
        assert subject in page.show(action["changes"]).text("headline")


def test_a_bad_k_leaves_the_curve_in_place():
    page = Page().give(TREE, TREE, flags={"k": "5.0"})
    assert page.state == "done" and "whole number from 2 to 3" in page.text("curve")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("cat\ncat\ndog\n", "cat\ndog\ndog"),
        ("cat, cat, dog", "cat, dog, dog"),
        ("['cat', 'cat', 'dog']", "['cat', 'dog', 'dog']"),
    ],
)
def test_moving_an_item_changes_one_label(before, after):
    page = Page().give(before, "x x y")
    cluster = page.attributes("picture", "data-cluster")[1]
    assert (
        page.ask(kind="edit", how="move", side=0, item=1, cluster=cluster)["action"]["text"]
        == after
    )


def test_four_related_clusterings_open_on_all_pairs_with_no_question():
    rows = (f"{at % 12},{at % 6},{at % 4},{at % 12 // 2}\n" for at in range(120))
    page = Page().give("emm,serotype,MLST,PFGE\n" + "".join(rows))
    assert (page.state, page.tab) == ("done", "matrix") and "agrees best" in page.text("headline")
