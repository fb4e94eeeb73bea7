import pandas as pd
import pytest

from forms import KEYED_FORMS, LISTS, REFUSED, ROWS, TABLES, table
from fowlkes_mallows import AmbiguousInput, InputError, compare

COUNTS = (2, 1, 4, 8)
PREDICTED = "0 0 1 1 2 2"
KEYED = "id,cluster\nf,2\ne,2\nd,1\nc,1\nb,0\na,0"


@pytest.mark.parametrize("text", LISTS)
def test_lists(text):
    assert compare(text, PREDICTED).pairs == COUNTS


@pytest.mark.parametrize("text", KEYED_FORMS)
def test_inputs_with_ids(text):
    assert compare(text, KEYED).pairs == COUNTS
    assert compare(text, "id,cluster\na,0\nd,0\nb,1\ne,1\nc,2\nf,2").pairs.tp == 0


@pytest.mark.parametrize("text", TABLES)
def test_tables(text):
    assert compare(text).pairs == COUNTS


@pytest.mark.parametrize("text", REFUSED)
def test_refusals_name_the_cause(text):
    with pytest.raises(InputError, match=REFUSED[text]):
        compare(text, PREDICTED)


@pytest.mark.parametrize(
    ("policy", "n", "fmi"), [("cluster", 8, 0.7338), ("singletons", 8, 0.6547), ("drop", 3, 1)]
)
def test_noise_and_missing_policies(policy, n, fmi):
    reference = "0 0 0 1 1 1 2 2"
    noise = compare(reference, "0 0 0 -1 -1 -1 -1 -1", noise_as=policy)
    named = compare(reference, "0 0 0 x x x x x", noise="x", noise_as=policy)
    missing = compare(reference, "0,0,0,NA,,nan,None,NA", missing=policy)
    rows = "true,pred,n\n0,0,3\n1,-1,3\n2,-1,2"
    weighted = compare(rows, count_column="n", noise_as=policy)
    for report in (noise, named, missing, weighted):
        assert (report.n, report.items_given, round(report.fmi, 4)) == (n, 8, fmi)
        assert report.notices


def test_counts_are_taken_where_no_pair_of_labels_repeats():
    assert compare("reference,predicted,count\na,x,5\na,y,7\nb,y,9").n == 21
    with pytest.raises(AmbiguousInput, match="how many items each row"):
        compare("reference,predicted,count\na,x,5\na,x,7\nb,y,9\nb,y,2")


def test_blank_cells_at_the_ends_of_a_column_keep_their_place():
    assert compare("\na\na\nb\nb\n", "x\ny\ny\nz\nz\n").fmi == 1
    assert compare("a\na\nb\nb\n\n", "y\ny\nz\nz\nx\n").items_given == 5
    with pytest.raises(InputError, match="unclear which labels belong together"):
        compare("\na\na\nb\n", "x\ny\ny\n\n")


def test_row_numbers_from_0_and_from_1_are_not_joined():
    r_style = '"","x"\n' + "".join(f'"{i + 1}",{cells[1]}\n' for i, cells in enumerate(ROWS))
    assert compare(table(",0\n", "{i},{}\n"), r_style).pairs == COUNTS


def test_even_clusters_on_both_sides():
    assert compare("a b c\nd e f", "a b\nc d\ne f").pairs == COUNTS
    assert compare("[[0, 1], [2], [3, 4, 5]]", "[[0, 1, 2], [3, 4, 5], [6, 7, 8]]").n == 6


def test_a_heading_that_both_inputs_share():
    assert compare('"x"\n"a"\n"a"\n"b"\n"b"', '"x"\n1\n1\n2\n2').pairs == (2, 0, 0, 4)


def test_a_missing_label_beside_an_id_does_not_make_clusters():
    assert compare(*["s0\t1\ns1\t2\ns2\t1\ns3\t\n"] * 2).pairs == (1, 0, 0, 2)


def test_a_very_long_first_label_is_no_header():
    labels = "x" * 5_000_000 + "\na\nb" * 10
    assert compare(labels, labels).n == 21 and compare(labels, labels, header=True).n == 20


def test_one_very_long_label_among_short_ones():
    long = "x" * 100_000
    assert compare(
        "\n".join([long] * 3 + [long + "y"] * 3 + ["z"] * 500), [0, 0, 1, 1, 2, 2] + [3] * 500
    ).pairs[1:3] == (1, 4)


@pytest.mark.parametrize(
    "text",
    [
        "3 1 0\n0 2 2",
        "3,1,\n,2,2",
        "[[3 1 0]\n [0 2 2]]",
        "[3 1 0; 0 2 2]",
        "a 3 1 0\nb 0 2 2",
        "x y z\n3 1 0\n0 2 2",
        ",x,y,z\na,3,1,0\nb,0,2,2",
        "true,0,1,2\n0,3,1,0\n1,0,2,2",
        "col_0  0  1  2\nrow_0         \n0      3  1  0\n1      0  2  2",
        "     pred\ntruth 1 2 3\n    a 3 1 0\n    b 0 2 2",
        "   \n    1 2 3\n  1 3 1 0\n  2 0 2 2",
        "t,x,y,z,All\na,3,1,0,4\nb,0,2,2,4\nAll,3,3,2,8",
        "Confusion matrix:\n [[3 1 0]\n [0 2 2]]",
        "2×3 Matrix{Int64}:\n 3  1  0\n 0  2  2",
        "x,true,y,z,note\n3,a,1,0,ok\n0,b,2,2,ok",
        "     b\na     0 1 2 Sum\n  0   3 1 0   4\n  1   0 2 2   4\n  Sum 3 3 2   8",
        "        b\na        1 2 3\n  NK     3 1 0\n  T cell 0 2 2",
        "Count of id\tColumn Labels\t\t\t\nRow Labels\t0\t1\t2\tGrand Total\n"
        "a\t3\t1\t\t4\nb\t\t2\t2\t4\nGrand Total\t3\t3\t2\t8",
        "3.0\t1.0\t0.0\n0.0\t2.0\t2.0",
    ],
)
def test_contingency_tables(text):
    assert compare(text, read_as="contingency").pairs == (5, 2, 7, 14)


@pytest.mark.parametrize(
    "text",
    [
        "2000 1 4 8",
        "tp=2,000 fp=1 fn=4 tn=8",
        "TN: 8, FN: 4, FP: 1, TP: 2000",
        "fp,tp,fn,tn\n1,2000,4,8",
        '{"n": 6, "pairs": {"tp": 2000, "fp": 1, "fn": 4, "tn": 8}}',
        '{"tp":"2 000","fp":"1","fn":"4","tn":"8"}',
        "{'tp': np.int64(2000), 'fp': np.int64(1), 'fn': np.int64(4), 'tn': np.int64(8)}",
        "True positives: 2000\nFalse positives: 1\nFalse negatives: 4\nTrue negatives: 8",
        "tp=2000,fp=1,fn=4,tn=8",
    ],
)
def test_pair_counts(text):
    assert compare(text, read_as="pairs").pairs == (2000, 1, 4, 8)


def test_pair_counts_without_tn():
    report = compare("2 1 4", read_as="pairs")
    assert (report.fmi, report.n, report.scores.ari, report.verified) == (
        0.4714045207910317,
        None,
        None,
        None,
    )


@pytest.mark.parametrize(
    ("kind", "text", "message"),
    [
        ("contingency", "3 1\n-2 2", "“-2” on line 2 is not a count"),
        ("contingency", "3 1.5\n2 2", "not a count"),
        ("contingency", "3 1 0\n2 2", "Line 2 has 2 cells"),
        ("contingency", "0 0\n0 0", "Every count is 0"),
        ("contingency", "1.000;2\n3;4", "units or thousands"),
        ("pairs", "tp=2 fp=x fn=1", "FP is “x”"),
        ("pairs", '{"tp":"2,5","fp":"1","fn":"4"}', "TP is “2,5”"),
        ("pairs", "[[16, 2], [8, 4]]", "Name each count"),
        ("pairs", "1" * 1001 + " 1 1", "limit of 1,000 digits"),
    ],
)
def test_bad_counts(kind, text, message):
    with pytest.raises(InputError, match=message):
        compare(text, read_as=kind)


def test_only_whole_numbers_lose_their_point_zero():
    apart = ["12", "012.0", "1.2", "1.2.0", "v12", "v12.0", "12.01", "120", ".0", "0", "-12"]
    twins = ["12.0", "120.0", "0.0", "-12.0"]
    report = compare("\n".join(apart + twins), "x\n" * 15, header=False, fractions="labels")
    assert report.clusters == (len(apart), 1) and report.pairs.tp == len(twins)


@pytest.mark.parametrize(
    "inputs",
    [
        ["1. cat\n2. cat\n3. cat\n4. dog\n5. dog\n6. dog", "1) x\n2) x\n3) y\n4) y\n5) z\n6) z"],
        ["1. cat\n2. cat\n3. cat\n4. dog\n5. dog\n6. dog", "x x y y z z"],
        ["One: a, b, c\nTwo: d, e, f", "Group 1\n- b\n- a\n\nGroup 2\n- c\n- d\n## 3\n* e\n* f"],
        *(
            [
                f"{caption}\n21 22 23 24 25 26 \n 1  1  1  2  2  2 \n",
                "26 25 24 23 22 21 \n 3  3  2  2  1  1 \n",
            ]
            for caption in ("Clustering vector:", "$cluster", "[[1]]")
        ),
        ["Name  Mine  Theirs\nAnn  A  1\nBob  A  1\nCy  A  2\nDi  B  2\nEd  B  3\nFlo  B  3"],
    ],
)
def test_lists_as_people_type_and_copy_them(inputs):
    assert compare(*inputs).pairs == (2, 1, 4, 8)


def test_a_printed_frame_of_numbers_with_a_heading_of_two_words():
    frame = pd.DataFrame(
        {"truth": [0, 0, 0, 1, 1, 1], "pred": [0, 0, 1, 1, 2, 2], "body mass": [1.5] * 6}
    )
    assert compare(frame.to_string()).pairs == (2, 1, 4, 8)


GENES = "id,cluster\ng1,x\ng2,x\ng3,y\ng4,y\ng5,z\ng6,z\ng7,w\ng8,v"


@pytest.mark.parametrize(
    "members",
    [
        'cluster,size,members\n0,3,"g1,g2,g3"\n1,3,"g4,g5,g6"\n2,1,g7\n3,1,g8',
        "cluster,members\n0,g1 g2 g3\n1,g4 g5 g6\n2,g7\n3,g8",
        "Orthogroup\tEcoli\tStyphi\nOG0\tg1, g2\tg3\nOG1\tg4\tg5, g6\nOG2\t\tg7\nOG3\tg8\t",
        "#module 0 size: 3 bs: 0.1\ng1 g2 g3\n#module 1 size: 3 bs: 0.2\ng4 g5 g6\ng7\ng8",
        "g1 g2 g3 | g4 g5 g6 | g7 | g8",
    ],
)
def test_clusters_that_list_their_members(members):
    assert compare(members, GENES).pairs[:3] == (2, 1, 4)


def test_a_column_of_aliases_beside_labels_lists_no_clusters():
    table = "id,truth,aliases\n" + "".join(
        f"g{at},{label},{f'x{at} y{at}' if at % 2 else f'x{at}'}\n"
        for at, label in enumerate("aaabbb", 1)
    )
    assert compare(table, GENES).pairs == (2, 1, 4, 8)


@pytest.mark.parametrize(
    "inputs",
    [
        ["A, A, A, B, B, B.", "x, x, x, z, z and z."],
        ["dog,\ncat,\ncat,\nbee,\nbee,\nbee,", "1\n2\n2\n3\n3\n3"],
        ["{1, 1, 1, 0, 0, 0}", "{a, a, a, b, b, b}"],
        ["ant, bee, cat\ndog, eel\nfox", "fox\neel, dog\nant, cat, bee"],
        ["0 0 0 1 1 1\nProcess finished with exit code 0", "0 0 0 1 1 1\nPS C:\\data> "],
    ],
)
def test_punctuation_around_labels_is_no_part_of_them(inputs):
    assert (compare(*inputs).n, compare(*inputs).pairs[1:3]) == (6, (0, 0))


def test_an_empty_list_has_no_header():
    with pytest.raises(InputError, match="no labels"):
        compare('""', "a b", header="yes")
