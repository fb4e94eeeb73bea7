import numpy as np
import pytest
from scipy.cluster.hierarchy import cut_tree, linkage
from sklearn.metrics import fowlkes_mallows_score

from fowlkes_mallows import InputError, compare, compare_trees
from samples import TREE_CASES, check_curve, lines, tree_text

TREE = "0 1 0.1 2\n2 3 0.2 2\n4 5 0.9 4"


@pytest.mark.parametrize("form", ["scipy", "r"])
@pytest.mark.parametrize("case", TREE_CASES, ids=lambda case: case["name"])
def test_curves_through_the_command(case, form, score_json, write):
    files = [write(tree_text(case[name], form), name) for name in ("tree1", "tree2")]
    curve = score_json(*files, "--as", "linkage")["curve"]
    check_curve(curve, case)
    assert [cut["rejection_line"] for cut in curve] == pytest.approx(
        case["rejection_line_95"], abs=1e-12
    )


@pytest.mark.parametrize(
    "text",
    [
        "[[0. 1. 0.1 2.]\n [2. 3. 0.2 2.]\n [4. 5. 0.9 4.]]",
        "[[-1, -2], [-3, -4], [1, 2]]",
        "     [,1] [,2]\n[1,]   -1   -2\n[2,]   -3   -4\n[3,]    1    2",
        '"","V1","V2"\n"1",-1,-2\n"2",-3,-4\n"3",1,2',
        ",0,1,2,3\n0,0,1,0.1,2\n1,2,3,0.2,2\n2,4,5,0.9,4",
        "1 2 0.1\n3 4 0.2\n5 6 0.9",
        "0;1;0,1;2\n2;3;0,2;2\n4;5;0,9;4",
    ],
)
def test_tree_forms(text):
    assert [cut.fmi for cut in compare_trees(text, TREE).curve] == [1, 1]


@pytest.mark.filterwarnings("ignore:The number of unique classes")
def test_a_tree_against_flat_labels_with_some_missing():
    draw = np.random.default_rng(0)
    truth = draw.integers(0, 4, 60)
    tree = linkage(draw.normal(truth[:, None] * 4, size=(60, 2)), "average")
    kept = draw.random(60) < 0.8
    report = compare_trees(lines(np.where(kept, truth.astype(str), "NA")), tree)
    wanted = [fowlkes_mallows_score(truth[kept], cut_tree(tree, k)[kept, 0]) for k in range(2, 60)]
    assert [cut.fmi for cut in report.curve] == wanted
    assert (report.k, report.cut.fmi) == (2 + np.argmax(wanted), max(wanted))


def test_chains_from_opposite_ends():
    def chain(order):
        return [
            [order[0] if i == 1 else len(order) + i - 2, order[i], i, i + 1]
            for i in range(1, len(order))
        ]

    report = compare_trees(np.array(chain(range(5000))), np.array(chain(range(5000)[::-1])), k=100)
    assert report.cut.pairs.tp == 4802 * 4801 // 2 and 4999 in report.recounted_k


@pytest.mark.parametrize(
    ("tree", "message"),
    [
        ("0 1 0.1 2\n2 7 0.2 2\n4 5 0.9 4", "Row 2 .* no earlier row"),
        ("0 1 0.1 2\n1 3 0.2 2\n4 5 0.9 4", "Row 2 .* merged already"),
        ("0 1 0.1 2\n2 3 0.2 2\n4 5 0.9 5", "Row 3 .* size"),
        ("0 1 0.1 2\n2 x 0.2 2\n4 5 0.9 4", "Row 2 .* “x”"),
        ("0 1 0.1 2\n2 3 0.2\n4 5 0.9 4", "Row 2 .* empty cell"),
        ("-1 -2\n-3 -9\n1 2", "Row 2 .* outside 1 to 4"),
        ("0 1 0.1 2\n2 3 0.2 3", "has 3 leaves .* has 4 leaves"),
        ("a a b", "has 3 labels .* has 4 leaves"),
    ],
)
def test_malformed_trees(tree, message):
    with pytest.raises(InputError, match=message):
        compare_trees(tree, TREE)


def test_linkage_matrices_are_trees_unasked():
    assert [cut.k for cut in compare(TREE, TREE).curve] == [2, 3]


def test_the_best_cut_is_never_one_that_only_size_favours():
    draw = np.random.default_rng(0)
    truth = np.repeat(range(4), [400, 40, 30, 30])
    report = compare_trees(
        truth, linkage(draw.normal(truth[:, None] * 2.5, size=(500, 2)), "single")
    )
    assert max(report.curve, key=lambda cut: cut.fmi).adjusted_fmi < report.scores.adjusted_fmi
    assert report.scores.adjusted_fmi == max(cut.adjusted_fmi for cut in report.curve)


def test_inverted_heights_are_marked():
    report = compare_trees("0 1 2.0 2\n2 4 1.8 3\n3 5 4 4", TREE, k=3)
    assert [cut.inverted for cut in report.curve] == [False, True]
    assert "fcluster differs" in " ".join(report.export("summary.txt").split())
