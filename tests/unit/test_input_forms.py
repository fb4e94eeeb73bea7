"""One small clustering, spelled in many ways."""

import pytest

from fowlkes_mallows import InputError, compare

COUNTS = (2, 1, 4, 8)
PREDICTED = "0 0 1 1 2 2"
KEYED = "id,cluster\nf,2\ne,2\nd,1\nc,1\nb,0\na,0"

LISTS = [
    "a a a b b b",
    "a,a,a,b,b,b",
    "a, a, a, b, b, b,",
    "a;a;a;b;b;b",
    "a\ta\ta\tb\tb\tb",
    "a|a|a|b|b|b",
    "a\ra\ra\rb\rb\rb",
    "\n\na\na\na\nb\nb\nb\n\n",
    "a,\na,\na,\nb,\nb,\nb",
    "  1  1  1  2  2  2 ",
    "1, 1 1, 2 2, 2",
    "1 1 1 2\n2 2",
    "a a a b\nb b",
    "a, a, a, b,\nb, b",
    "1 1 1 2 2\n2",
    "'a b', 'a b', 'a b', 'c', 'c', 'c'",
    '"a b" "a b" "a b" c c c',
    "T cell\nT cell\nT cell\nB cell\nB cell\nB cell",
    "Cluster 1\nCluster 1\nCluster 1\nCluster 2\nCluster 2\nCluster 2",
    "Smith, J\nSmith, J\nSmith, J\nSmith, K\nSmith, K\nSmith, K",
    "Smith, J\nSmith, J\nSmith, J\nLee\nLee\nLee",
    "(0, 5]\n(0, 5]\n(0, 5]\n(5, 9]\n(5, 9]\n(5, 9]",
    "(none)\n(none)\n(none)\nx\nx\nx",
    "[a] x\n[a] x\n[a] x\n[b] x\n[b] x\n[b] x",
    "CD4(+)\nCD4(+)\nCD4(+)\nCD8(+)\nCD8(+)\nCD8(+)",
    '5" disk\n5" disk\n5" disk\ntape\ntape\ntape',
    "> 50\n> 50\n> 50\n< 50\n< 50\n< 50",
    "#f00\n#f00\n#f00\n#0f0\n#0f0\n#0f0",
    "True\nTrue\nTrue\nFalse\nFalse\nFalse",
    "noise\nnoise\nnoise\n1\n1\n1",
    "O'Neil\nO'Neil\nO'Neil\nd'Arc\nd'Arc\nd'Arc",
    "a\0\na\0\na\0\na\na\na",
    "label\na\na\na\nb\nb\nb",
    "Farbe\nrot\nrot\nrot\nblau\nblau\nblau",
    "truth,1,1,1,2,2,2",
    "My results\n\nCluster\n1\n1\n1\n2\n2\n2",
    "# labels\n1\n1\n1\n2\n2\n2",
    "# from run 3\n1\n1\n1\n2\n2\n2",
    "[T cell, T cell, T cell, B cell, B cell, B cell]",
    "{1, 1, 1, 2, 2, 2}",
    "[[1, 1, 1, 2, 2, 2]]",
    "y = [1 1 1 2 2 2]';",
    "[1;1;1;2;2;2]",
    "y <- c(1, 1, 1, 2, 2, 2)",
    'factor(c("a","a","a","b","b","b"))',
    "const y = [1, 1, 1, 2, 2, 2]; // six",
    '{"labels": [1, 1, 1, 2, 2, 2]}',
    "Out[3]: array([1, 1, 1, 2, 2, 2])",
    "In [3]: y\nOut[3]:\narray([1, 1, 1, 2, 2, 2])",
    ">>> km.labels_\narray([1, 1, 1, 2, 2, 2], dtype=int32)",
    "> km$cluster\n[1] 1 1 1 2 2 2",
    "```python\n[1, 1, 1, 2, 2, 2]\n```",
    "import numpy as np\ny = np.array([1, 1, 1, 2, 2, 2], int)",
    "[np.str_('a'), np.str_('a'), np.str_('a'), np.str_('b'), np.str_('b'), np.str_('b')]",
    "[tensor(1), tensor(1), tensor(1), tensor(2), tensor(2), tensor(2)]",
    "[b'a', b'a', b'a', b'b', b'b', b'b']",
    "[ True  True  True False False False]",
    '["\\ud83d\\udc1f", "🐟", "🐟", "None", "None", "None"]',
    "['...', '...', '...', '#', '#', '#']",
    "ans =\n\n     1     1     1     2     2     2\n",
    "idx =\n\n     1\n     1\n     1\n     2\n     2\n     2\n",
    "  Columns 1 through 4\n\n     1     1     1     2\n\n  Columns 5 through 6\n\n     2     2\n",
    "a b c d e f \n1 1 1 2 2 2 ",
    '[1] "a b" "a b" "a b" "c"   "c"   "c"  ',
    "     [,1]\n[1,]    1\n[2,]    1\n[3,]    1\n[4,]    2\n[5,]    2\n[6,]    2",
    "| label |\n|---|\n| a |\n| a |\n| a |\n| b |\n| b |\n| b |",
    "1\n1.0\n1.000e+00\n100000\n1e+05\n100000.",
    "9007199254740993 " * 3 + "9007199254740992 " * 3,
    "1.1 1.1 1.1 1.10 1.10 1.10",
    "1e3 1e3 1e3 1000 1000 1000",
    "0,1\n1,1\n2,1\n3,2\n4,2\n5,2",
    "[{0, 1, 2}, {3, 4, 5}]",
    "[{1, 2, 3}, {4, 5, 6}]",
    "Cluster labels: [0, 0, 0, 1, 1, 1]",
    "Labels (k=2):\n [0 0 0 1 1 1]",
    "Labels: 0, 0, 0, 1, 1, 1",
    "labels = a a a b b b",
    "df['y'] = [0, 0, 0, 1, 1, 1]",
    "y: list[int] = [0, 0, 0, 1, 1, 1]",
    "ICD: C50\nICD: C50\nICD: C50\nICD: C18\nICD: C18\nICD: C18",
    "defaultdict(<class 'list'>, {0: [0, 1, 2], 1: [3, 4, 5]})",
    '{"k": 2, "labels": [0, 0, 0, 1, 1, 1], "method": "ward"}',
    "Int32[0, 0, 0, 1, 1, 1]",
    "6-element Vector{Int64}:\n 0\n 0\n 0\n 1\n 1\n 1",
    "<tf.Tensor: shape=(6,), dtype=int32, numpy=array([0, 0, 0, 1, 1, 1], dtype=int32)>",
    "<StringArray>\n['a', 'a', 'a', 'b', 'b', 'b']\nLength: 6, dtype: str",
    "shape: (6,)\nSeries: 'y' [i64]\n[\n\t0\n\t0\n\t0\n\t1\n\t1\n\t1\n]",
    " int [1:6] 0 0 0 1 1 1",
    "## [1] 0 0 0 1 1 1",
    "#> [1] 0 0 0 1 1 1",
    "Clustering vector:\n[1] 0 0 0 1 1 1",
    "$cluster\n[1] 0 0 0 1 1 1",
    "y =\n\n  6×1 cell array\n\n" + "    {'a'}\n" * 3 + "    {'b'}\n" * 3,
    "".join(f"2020-01-0{i + 1}    {i // 3}\n" for i in range(6)) + "Freq: D, dtype: int64",
    "T cell\nT cell\nT cell\n    NK\n    NK\n    NK",
    "0    T cell\n1    T cell\n2    T cell\n3        NK\n4        NK\n5        NK",
    "0，0，0，1，1，1",
    "(6) [0, 0, 0, 1, 1, 1]",
    "ans = \n\n  6×1 categorical array\n\n" + "     a \n" * 3 + "     b \n" * 3,
]
KEYED_FORMS = [
    "{'a': 1, 'b': 1, 'c': 1, 'd': 2, 'e': 2, 'f': 2}",
    "c(a = 1L, b = 1L, c = 1L, d = 2L, e = 2L, f = 2L)",
    "[('a', 1), ('b', 1), ('c', 1), ('d', 2), ('e', 2), ('f', 2)]",
    "a 1\nb 1\nc 1\nd 2\ne 2\nf 2",
    '{"x": ["a", "b", "c"], "y": ["d", "e", "f"]}',
    "a b c\nd e f",
    "Cluster 1: a, b, c\nCluster 2: d, e, f",
    "Cluster 1: ['a', 'b', 'c']\nCluster 2: ['d', 'e', 'f']",
    "a: T cell\nb: T cell\nc: T cell\nd: B cell\ne: B cell\nf: B cell",
    "a: Doe, A\nb: Doe, A\nc: Doe, A\nd: Roe\ne: Roe\nf: Roe",
    "a -> 1\nb -> 1\nc -> 1\nd -> 2\ne -> 2\nf -> 2",
    "a,b,c\nd,e,f",
    '[["a","b","c"],["d","e","f"]]',
    'list(c("a", "b", "c"), c("d", "e", "f"))',
    "[frozenset({'a', 'b', 'c'}), frozenset({'d', 'e', 'f'})]",
    ",id,label\n0,a,1\n1,b,1\n2,c,1\n3,d,2\n4,e,2\n5,f,2",
    "label;ID\n1;a\n1;b\n1;c\n2;d\n2;e\n2;f",
    "a b c d e f \n1 1 1 2 2 2 ",
    '"x"\n"a" 1\n"b" 1\n"c" 1\n"d" 2\n"e" 2\n"f" 2',
]
ROWS = list(zip("aaabbb", "001122", strict=True))


def table(header, row, footer=""):
    return header + "".join(row.format(*cells, i=i) for i, cells in enumerate(ROWS)) + footer


TABLES = [
    table("", "{} {}\n"),
    table("", "{},{}\n"),
    table("TRUE;PRED\n", "{};{}\n"),
    table("sep=;\ntrue;pred\n", "{};{}\n"),
    table(" true , pred \n", " {} , {} \n"),
    table('"true", "pred"\n', '"{}", "{}"\n'),
    table("true,pred,\n", "{},{},\n"),
    table(",true,,pred\n", ",{},,{}\n"),
    table("pred,true\n", "{1},{0}\n"),
    table("# true pred\n", "{} {}\n"),
    table("Results\n\ntrue,pred\n", "{},{}\n\n"),
    table("Exported,2024-01-05\nBy,lab\n\ntrue,pred\n", "{},{}\n"),
    table("Results, 2024\ntrue;pred\n", "{};{}\n", ";\n;\n"),
    table("true,pred\n", "{},{}\n", "Total,6\n"),
    table("id;score;true;pred\n", "s{i};0,{i}5;{};{}\n"),
    table("predicted_class,true_cluster\n", "{1},{0}\n"),
    table("", '{{"true": "{}", "pred": {}}}\n'),
    table("[", '["{}", {}],', "]"),
    table(" true | pred\n------+------\n", " {}    |    {}\n", "(6 rows)\n"),
    table("+----+----+\n|true|pred|\n+----+----+\n", "|   {}|   {}|\n", "+----+----+\n"),
    table("# A tibble: 6 × 2\n  truth  pred\n  <chr> <dbl>\n", "{i} {}         {}\n"),
    table(
        "shape: (6, 2)\n┌──────┬──────┐\n│ true ┆ pred │\n│ ---  ┆ ---  │\n│ str  ┆ i64  │\n╞══════╪══════╡\n",
        "│ {}    ┆ {}    │\n",
        "└──────┴──────┘\n",
    ),
    table("   True class  pred\nid                 \n", "s{i}     {} cell     {}\n"),
    table("   truth  pred\n  <char> <int>\n", "{i}:     {}     {}\n"),
    table("truth pred\n----- ----\n", "    {}    {}\n", "\n(6 rows affected)\n"),
    table("=====  ====\ntruth  pred\n=====  ====\n", "{}         {}\n", "=====  ====\n"),
    table("    truth    pred\n    _____    ____\n\n", "      {}        {} \n"),
    table(
        "│  true   │ pred  │\n│ varchar │ int64 │\n├─────────┼───────┤\n", "│ {}       │     {} │\n"
    ),
    table("     truth pred\n", '[{i},] "{}"   "{}" \n').replace("[0,]", "[6,]"),
    table("   truth  pred\n", "{i}:     {}     {}\n", "   truth  pred\n"),
    table("   truth  pred\n", " {i} Doe, {}    {}\n"),
    "True labels: [0 0 0 1 1 1]\nPredicted labels: [0 0 1 1 2 2]",
    "pred: x, x, y, y, z, z\ntruth: a, a, a, b, b, b",
    ",0,1,2,3,4,5\ntruth,0,0,0,1,1,1\npred,0,0,1,1,2,2",
    "       0  1  2  3  4  5\ntruth  0  0  0  1  1  1\npred   0  0  1  1  2  2",
    "a a a b b b\n0 0 1 1 2 2",
    "true,a,a,a,b,b,b\npred,0,0,1,1,2,2",
    "pred\t0\t0\t1\t1\t2\t2\ntrue\ta\ta\ta\tb\tb\tb",
    "[0, 0, 0, 1, 1, 1]\n[0, 0, 1, 1, 2, 2]",
    "y_pred = [0, 0, 1, 1, 2, 2]\ny_true = [0, 0, 0, 1, 1, 1]",
    '{"pred": [0, 0, 1, 1, 2, 2], "true": [0, 0, 0, 1, 1, 1]}',
    "data.frame(truth = c(0,0,0,1,1,1), pred = c(0,0,1,1,2,2))",
]
REFUSED = {
    "[0] * 3 + [1] * 3": "never run",
    "np.repeat([0, 1], 3)": "never run",
    "c(1:3, 1:3)": "never run",
    "list(a = 1L, b = 2:6)": "never run",
    "list(a = c(1, 2, 3, 4, 5), b = 6)": "unevenly",
    "[i for i in x]": "never run",
    "[0, 0, 0, 1": "never closed",
    "[0, 0]]": "closes nothing",
    "[" * 40 + "]" * 40: "limit of 16",
    '{"a": {"b": [1]}, "c": 2}': "nest",
    "pd.Series([0, 0, 0, 1, 1, 1], index=[5, 4, 3, 2, 1, 0])": "ids in “index=”",
    "0, 0, ..., 1, 1, 1": "truncated",
    '[1] 1 1 1\n [ reached getOption("max.print") -- omitted 3 entries ]': "truncated",
    "id,label\na,1\nb,1\nc,1,x\nd,2\ne,2\nf,2": "Line 4 has 3 cells",
    "0.91 0.13 0.55 0.72 0.08 0.34": "continuous",
    "[0, 1, ..., 1, 2]\nLength: 12\nCategories (3, int64): [0, 1, 2]": "truncated: line 1 ",
    "Odd<x>[0, 0, 0, 1, 1, 1]": "Paste only the list",
    "$`1`\n[1] 1 2 3\n\n$`2`\n[1] 4 5 6": "more than one R vector",
    "      [,1] [,2]\ntruth    0    0\n      [,3]\ntruth    1": "wrapped",
    str([[1, 0, 0], [0, 1, 0], [0, 0, 1]] * 2): "one-hot",
    "id,label\na,\nb,\nc,\nd,\ne,\nf,": "“label” is empty",
    "a a a b b": "has 5 labels and the predicted input has 6",
}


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


def test_counts_are_never_taken_unasked():
    report = compare("reference,predicted,count\na,x,5\na,y,7\nb,y,9")
    assert report.n == 3 and "“count” is not used" in report.notices[0]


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
