from fractions import Fraction
from itertools import permutations
from math import sqrt

import igraph
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics

from fowlkes_mallows import compare, fowlkes_mallows_score
from fowlkes_mallows.scoring import information
from numeric_checks import CHECKS
from samples import brute_force

labelings = st.integers(1, 60).flatmap(
    lambda n: st.tuples(*[st.lists(st.integers(0, k), min_size=n, max_size=n) for k in (4, 30)])
)
SCIKIT_LEARN = {
    "rand": metrics.rand_score,
    "ari": metrics.adjusted_rand_score,
    "nmi": metrics.normalized_mutual_info_score,
    "ami": metrics.adjusted_mutual_info_score,
    "homogeneity": metrics.homogeneity_score,
    "completeness": metrics.completeness_score,
    "v_measure": metrics.v_measure_score,
}
pytestmark = pytest.mark.filterwarnings("ignore:The number of unique classes")


@pytest.mark.parametrize("check", CHECKS)
def test_numeric(check):
    check()


@given(labelings)
def test_scores_equal_scikit_learns(sides):
    report = compare(*sides)
    assert report.fmi == fowlkes_mallows_score(*sides) == metrics.fowlkes_mallows_score(*sides)
    for name, theirs in SCIKIT_LEARN.items():
        assert getattr(report.scores, name) == pytest.approx(theirs(*sides), abs=1e-9), name


@given(labelings, st.randoms(use_true_random=False))
def test_names_order_and_sides_do_not_matter(sides, draw):
    rows = [(f"r{a}", 99 - b) for a, b in zip(*sides, strict=True)]
    draw.shuffle(rows)
    report, shuffled = compare(*sides), compare(*zip(*rows, strict=True))
    assert (shuffled.scores, shuffled.p_value) == (report.scores, report.p_value)
    tp, fp, fn, tn = report.pairs
    assert compare(*sides[::-1]).pairs == (tp, fn, fp, tn)


@pytest.mark.parametrize("clusters", [3, 300, 5_000, 60_000])
@pytest.mark.parametrize("agreement", [0, 0.9])
def test_every_way_of_tabulating_agrees_with_scikit_learn(clusters, agreement):
    draw = np.random.default_rng(clusters)
    reference, other = draw.integers(0, clusters, (2, 100_000))
    predicted = np.where(draw.random(100_000) < agreement, reference, other)
    wanted = metrics.fowlkes_mallows_score(reference, predicted)
    assert fowlkes_mallows_score(reference, predicted) == wanted
    assert fowlkes_mallows_score(reference * 10**12, predicted.astype(str)) == wanted
    assert compare(reference + 1, predicted + 1).fmi == wanted


def test_ami_on_uneven_clusters():
    draw = np.random.default_rng(0)
    reference = draw.zipf(1.6, 20_000) % 60
    predicted = np.where(draw.random(20_000) < 0.5, reference, draw.zipf(1.3, 20_000) % 90)
    wanted = metrics.adjusted_mutual_info_score(reference, predicted)
    assert compare(reference, predicted).scores.ami == pytest.approx(wanted, abs=1e-9)


@pytest.mark.parametrize(
    ("reference", "predicted"),
    [
        ("aab", "xyy"),
        ("aabb", "xxxy"),
        ("aaabb", "xxyyz"),
        ("aaabbcc", "xxxxyyz"),
        ("aaaab", "xxyyy"),
    ],
)
def test_moments_and_p_value_match_enumeration(reference, predicted):
    report = compare(list(reference), list(predicted))
    tps = [brute_force(reference, order)[0] for order in permutations(predicted)]
    product = report.pairs.in_reference * report.pairs.in_predicted
    mean = Fraction(sum(tps), len(tps))
    assert report.scores.expected_fmi == pytest.approx(mean / sqrt(product), abs=1e-15)
    assert report.scores.variance_fmi == float(
        sum((tp - mean) ** 2 for tp in tps) / len(tps) / product
    )
    assert report.p_value == pytest.approx(np.mean(np.array(tps) >= report.pairs.tp), abs=0.02)


def test_drawn_tables_give_the_exact_p_value():
    from scipy.stats import hypergeom

    report = compare("520 480\n480 520", read_as="contingency")
    assert (report.p_method, report.p_draws) == ("permutation", 9_999)
    assert report.p_value == pytest.approx(2 * hypergeom.sf(519, 2000, 1000, 1000), abs=0.01)


def test_the_bound_is_used_only_where_it_settles_the_question():
    report = compare("900 100\n100 900", read_as="contingency")
    z = (report.fmi - report.scores.expected_fmi) / sqrt(report.scores.variance_fmi)
    assert (report.p_method, report.p_value) == ("bound", pytest.approx(1 / (1 + z * z)))


def test_a_score_at_chance_says_so():
    assert "0.894 is exactly what chance gives" in compare([0] * 10, [0] * 9 + [1]).meaning


@pytest.mark.parametrize(
    ("table", "words"),
    [
        ("4 0\n4 0\n0 4", "only merges"),
        ("4 4 0\n0 0 4", "only splits"),
        ("9 0\n9 1\n0 3", "mostly merges"),
    ],
)
def test_merging_and_splitting_are_named(table, words):
    assert words in compare(table, read_as="contingency").meaning


def test_a_lost_rare_class_is_listed_among_many_larger_losses():
    reference = np.append(np.arange(20_000) % 40, [99] * 5)
    predicted = np.append(np.where(np.arange(20_000) < 400, 50, reference[:-5]), range(60, 65))
    losses = compare(reference, predicted).fn_by_reference_cluster
    assert [(each.items, each.kept) for each in losses if each.name == "99"] == [(5, 0.0)]


@pytest.mark.parametrize(
    "table",
    [
        [[100_500, 100_000], [100_000, 100_400]],
        [[10**9, 3 * 10**6, 7], [2 * 10**7, 10**5, 40], [5, 0, 9]],
        [[10**7, 3], [2, 1]],
    ],
)
def test_the_series_for_large_overlaps_equals_the_sum(table, monkeypatch):
    by_series = compare(table, read_as="contingency").scores.ami
    monkeypatch.setattr(information, "LARGE_OVERLAP", float("inf"))
    assert by_series == pytest.approx(compare(table, read_as="contingency").scores.ami, abs=1e-10)


@given(labelings)
def test_variation_of_information_equals_igraphs(sides):
    wanted = igraph.compare_communities(*sides, method="vi")
    assert compare(*sides).scores.vi == pytest.approx(wanted, abs=1e-9)


def test_at_chance_the_shuffles_stop_early():
    reference, predicted = np.random.default_rng(1).zipf(1.5, (2, 30_000)) % 3_000
    report = compare(reference, predicted)
    assert report.p_method == "permutation" and report.p_draws < 100
    assert report.p_value == 10 / report.p_draws and "cannot be told from" in report.beats_chance
