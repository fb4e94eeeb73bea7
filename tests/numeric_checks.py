"""Checks that run twice: natively, and inside the shipped bundle, where NumPy is 32-bit."""

import random
from math import comb

import numpy as np

from bridged import Page
from fowlkes_mallows import compare, compare_trees, fowlkes_mallows_score
from pagebuild.examples import EXAMPLES
from samples import (
    DATA,
    HARD_CASES,
    SCORE_CASES,
    TREE_CASES,
    brute_force,
    check_curve,
    check_scores,
    hard_case,
    item_by_item,
    tree_text,
)


def every_score_matches_its_oracle():
    for case in SCORE_CASES:
        check_scores(compare(case["reference"], case["predicted"]).to_dict(), case)
        assert fowlkes_mallows_score(case["reference"], case["predicted"]) == case["fmi"]


def hard_cases_are_exact():
    for name in HARD_CASES:
        reference, predicted, counts, fmi = hard_case(name)
        report = compare(np.array(reference), np.array(predicted))
        assert (report.pairs, report.fmi, report.verified) == (counts, fmi, True), name
        assert report.degenerate == (name == "all singletons")
        assert fowlkes_mallows_score(reference, predicted) == fmi
        assert sum(each.wrong_pairs for each in report.fp_by_predicted_cluster) == counts[1]
        assert sum(each.wrong_pairs for each in report.fn_by_reference_cluster) == counts[2]
    assert compare([7] * 5, [3] * 5).scores.ari == 1.0


def random_labels_match_brute_force():
    draw = random.Random(1)
    for _ in range(60):
        n = draw.randint(1, 150)
        sides = [[draw.randrange(k) for _ in range(n)] for k in draw.choices([1, 2, 9, 200], k=2)]
        report = compare(*sides)
        assert report.pairs == brute_force(*sides)
        wrong = report.export("wrong-pairs.csv").splitlines()[1:]
        assert len(wrong) == report.pairs.fp + report.pairs.fn


def counts_of_any_size_are_exact():
    for scale in (1, 50_000, 2**28, 2**31, 10**9, 2**63, 10**30, 10**400):
        a, b, c, d = cells = [3 * scale, scale + 1, scale - 1, 2 * scale]
        tp = sum(comb(cell, 2) for cell in cells)
        wanted = (tp, a * c + b * d, a * b + c * d, a * d + b * c)
        table = compare(f"{a} {b}\n{c} {d}", read_as="contingency")
        rows = f"reference,predicted,n\nx,p,{a}\nx,q,{b}\ny,p,{c}\ny,q,{d}"
        weighted = compare(rows, count_column="n")
        direct = compare("TP={} FP={} FN={} TN={}".format(*wanted), read_as="pairs")
        assert table.pairs == weighted.pairs == direct.pairs == wanted
        assert table.n == direct.n == sum(cells) and weighted.verified
        assert table.scores == weighted.scores


def tree_curves_match_their_oracle():
    for case in TREE_CASES:
        for form in ("scipy", "r"):
            trees = (tree_text(case[name], form) for name in ("tree1", "tree2"))
            check_curve(compare_trees(*trees).to_dict()["curve"], case)


def new_scores_match_brute_force():
    draw = random.Random(2)
    for _ in range(80):
        n = draw.randint(2, 40)
        sides = [[draw.randrange(k) for _ in range(n)] for k in draw.choices([1, 2, 3, 5], k=2)]
        scores = compare(*sides).scores
        for key, wanted in item_by_item(*sides).items():
            assert abs(getattr(scores, key) - wanted) < 1e-12, (key, sides)


def the_usual_parts_of_python_and_numpy_work():
    import html

    assert np.unique([2, 1, 2]).tolist() == [1, 2] and np.median([1, 2, 6]) == 2
    assert html.escape("<") == "&lt;" and np.linalg.norm([3, 4]) == 5


def every_view_and_export_is_made():
    for example in EXAMPLES.values():
        texts = example.texts if example.mode != "pairs" else ["2 1 4 8"]
        page = Page().give(*texts, mode=example.mode)
        assert page.state == "done" and all(map(len, page.visit_everything().values()))


def files_from_real_writers_open():
    for name in ("current.h5ad", "old-gzip.h5ad", "merged.xls", "merged.ods", "merged.xlsx"):
        wanted = (331, 145, 220, 1015) if "h5ad" in name else (2, 1, 4, 8)
        assert compare(DATA / "written" / name).pairs == wanted


def long_labels_far_apart_are_read():
    """Their keys are gathered through a view of the text, which in the page must stay under 2 GiB."""
    rows = (f"{'x' * 200}{at % 2},{at % 4}\n" for at in range(60_000))
    assert compare("truth,pred\n" + "".join(rows)).pairs[:3] == (449_970_000, 0, 450_000_000)


def seeded_results():
    """Compared between the native run and the bundle's, which must shuffle and break ties alike."""
    tables = ("3 1 0\n0 2 2", "520 480\n470 530", "30000 30100\n29900 29800")
    p_values = [compare(table, read_as="contingency").p_value for table in tables]
    tangled = compare(*np.random.RandomState(0).randint(0, 300, (2, 900)))
    return [p_values, tangled.mapping(), tangled.export("items.csv")]


CHECKS = [
    every_score_matches_its_oracle,
    hard_cases_are_exact,
    random_labels_match_brute_force,
    counts_of_any_size_are_exact,
    tree_curves_match_their_oracle,
    new_scores_match_brute_force,
    the_usual_parts_of_python_and_numpy_work,
    every_view_and_export_is_made,
    files_from_real_writers_open,
    long_labels_far_apart_are_read,
]
