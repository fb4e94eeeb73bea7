import pandas as pd
import pytest

from fowlkes_mallows import InputError, compare, compare_trees
from ordinary import counts_of
from samples import DATA

WRITTEN = DATA / "written"


def test_cuts_equal_those_of_r(score_json):
    cuts = pd.read_csv(WRITTEN / "cutree.csv", index_col=0).to_numpy().T
    curve = score_json(WRITTEN / "average.nwk", WRITTEN / "single.nwk")["curve"]
    assert [tuple(cut["pairs"].values()) for cut in curve] == list(
        map(counts_of, cuts[:18], cuts[18:])
    )


def test_quotes_comments_support_values_and_pruning():
    first = "[&R] ((a:1,'b, it''s':1)95:2[&x=1],(c:2,(d:1,e:1):1)0.8:1);"
    second = "((only:1,(e:0.5,d:0.5):0.5):2,(c:2.5,('b, it''s':0.2,a:0.2):2.3):0.5);"
    report = compare(first, second)
    assert (report.n, report.items_given) == (5, 6) and "“only”" in report.notices[0]
    assert [cut.fmi for cut in report.curve][:2] == pytest.approx([0.5, 1])


def test_a_node_with_three_children_skips_a_k():
    report = compare("((a,b),(c,d),(e,f));", "(((a,b),(c,d)),(e,f));")
    assert report.curve[0].k == 3 and "counting edges" in report.notices[0]
    with pytest.raises(InputError, match="from 3 to"):
        compare_trees("((a,b),(c,d),(e,f));", "(((a,b),(c,d)),(e,f));", k=2)


def test_against_a_table_of_labels():
    report = compare("id,true\nd,y\nc,y\nb,x\na,x", "((a:1,b:1):2,(c:2,d:2):1);")
    assert (report.k, report.fmi) == (2, 1)


def test_a_chain_of_ten_thousand_leaves():
    chain = "(" * 9_999 + "t0:1" + "".join(f",t{at}:{at}):1" for at in range(1, 10_000)) + ";"
    report = compare(chain, chain)
    assert {cut.fmi for cut in report.curve} == {1} and "leaves" in report.export("tanglegram.svg")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("((a:1,b:1):1,(c:1,d:", "cut short"),
        ("((a:1,b:x):1,c:2);", "no number"),
        ("((a,a),(b,c));", "two leaves named “a”"),
        ("((a,b),c);((a,c),b);", "more than one"),
        ("((x,y),z);", "share no names"),
    ],
)
def test_refusals(text, message):
    with pytest.raises(InputError, match=message):
        compare(text, "((a,b),(c,d));")


def test_flat_labels_whose_only_column_is_named_as_ids():
    with pytest.raises(InputError, match="No column is left"):
        compare_trees("((a:1,b:1):1,c:2);", "a\nb\nc", id_column="1")
