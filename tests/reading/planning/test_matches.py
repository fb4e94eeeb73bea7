import numpy as np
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
