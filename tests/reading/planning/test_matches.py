from itertools import combinations, pairwise

import numpy as np
import pandas as pd
import pytest
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from fowlkes_mallows import AmbiguousInput, InputError, compare
from fowlkes_mallows.reading.components import connected
from ordinary import counts_of

CLUSTERS = "id,cluster\n" + "".join(f"r{at},{label}\n" for at, label in enumerate("aaabbcddef"))
PAIRS = "left,right\nr0,r1\nr1,r2\nr3,r4\nr8,r9\n"


def test_ids_that_no_pair_names_are_singletons():
    report = compare(PAIRS, CLUSTERS)
    assert report.pairs == counts_of("aaabbcdeff", "aaabbcddef")
    assert "Transitivity adds 1 pair." in report.notices[0]
    assert compare(CLUSTERS, PAIRS).pairs == report.pairs.swapped


def test_two_lists_of_pairs():
    assert compare(PAIRS, "left_id,right_id\nr0,r2\nr3,r4\nr4,r5\n", read_as="matches").pairs[
        :3
    ] == (2, 2, 3)


def test_pairs_that_the_other_input_does_not_confirm_raise_a_question():
    chain = "".join(f"r{at % 7},r{(at * 3 + 1) % 7}\n" for at in range(9))
    with pytest.raises(AmbiguousInput, match="two ids that belong together"):
        compare(chain, chain.replace("r1,", "r2,"))


HEADERS = [None, *map(str.split, ["id1 id2", "source target", "id_l id_r", "a b", "from to"])]


def listed_pairs(draw, labels, ids):
    """As a matcher writes them: every pair, a chain, or each member beside the first."""
    form = [combinations, pairwise, star][draw.integers(3)]
    groups = pd.Series(ids).groupby(labels).agg(list)
    pairs = pd.DataFrame(
        pair
        for group in groups
        for pair in (form(group, 2) if form is combinations else form(group))
    )
    header = HEADERS[draw.integers(len(HEADERS))]
    pairs.columns = header or pairs.columns
    pairs = pd.concat([pairs, pairs[: draw.choice([0, 0, 3])]])  # a matcher may say it twice
    pairs = pairs.sample(frac=1, random_state=0) if draw.random() < 0.5 else pairs
    if draw.random() < 0.3:
        pairs["score"] = draw.uniform(0.9, 1, len(pairs)).round(3)
    return pairs.to_csv(index=False, header=bool(header))


def star(group):
    return [(group[0], member) for member in group[1:]]


@pytest.mark.parametrize("seed", range(150))
def test_generated_pairs_are_read_rightly_or_asked_about(seed):
    draw = np.random.default_rng(seed)
    n = int(draw.integers(50, 400))
    truth = draw.integers(0, n // 2, n)
    predicted = np.where(draw.random(n) < 0.85, truth, draw.integers(0, n // 2, n))
    numbers = [np.arange(n), draw.permutation(9 * n)[:n] + 1_000][draw.integers(2)]
    ids = [["{}", "r{}", "rec-{}-org"][seed % 3].format(each) for each in numbers]
    inputs = [listed_pairs(draw, labels, ids) for labels in (truth, predicted)]
    if (side := draw.integers(3)) < 2:
        table = pd.DataFrame({"id": ids, "entity": (truth, predicted)[side]})
        inputs[side] = table.to_csv(index=False)
    try:
        found = [compare(*inputs).pairs[:3]]
    except AmbiguousInput as question:
        assert side == 2 or seed % 3 == 0, "names that the other input holds need no question"
        found = [compare(*inputs, **each.options).pairs[:3] for each in question.readings]
    assert counts_of(truth, predicted)[:3] in found


def test_a_chain_of_numbers_under_the_headings_of_pairs_needs_no_question():
    chain = "id1,id2\n" + "".join(f"{at},{at + 1}\n" for at in range(29))
    clusters = "id,cluster\n" + "".join(f"{at},{at % 3}\n" for at in range(30))
    assert compare(chain, clusters).pairs == (135, 0, 300, 0)


def test_pairs_that_are_marked_as_no_match_are_refused():
    with pytest.raises(InputError, match="whether each is a match"):
        compare("left,right,match\nr0,r1,1\nr1,r2,1\nr3,r5,0\nr8,r9,1\n", CLUSTERS)


@pytest.mark.parametrize("edges", [0, 300, 900, 5_000])
def test_components_equal_scipys(edges):
    left, right = np.random.default_rng(edges).integers(0, 2_000, (2, edges))
    graph = coo_array((np.ones(edges), (left, right)), (2_000, 2_000))
    assert counts_of(connected(left, right, 2_000), connected_components(graph)[1])[1:3] == (0, 0)


@pytest.mark.parametrize("order", [np.arange, np.random.default_rng(0).permutation])
def test_one_long_chain(order):
    nodes = order(300_000)
    assert not connected(nodes[1:], nodes[:-1], len(nodes)).any()
