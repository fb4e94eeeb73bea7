"""Test data, and slow but obvious ways to get the right answers. Needs only NumPy."""

import json
from itertools import combinations, permutations
from math import log
from pathlib import Path

DATA = Path(__file__).parent / "data"
SCORE_CASES = json.loads((DATA / "scores.json").read_bytes())["cases"]
TREE_CASES = json.loads((DATA / "trees.json").read_bytes())["cases"]
INPUT_CASES = {
    path.name: path for group in ("inputs", "misread") for path in sorted((DATA / group).iterdir())
}
KINDS = ("tp", "fp", "fn", "tn")
NOT_SCORES = {"name", "reference", "predicted", "n", "fmi_degenerate", "variance_fmi_dendextend"}

# Kinds of input that have broken other tools: (n, reference, predicted, counts, FMI).
HARD_CASES = {
    "fp and fn swapped": (6, lambda i: i // 3, lambda i: i // 2, (2, 1, 4, 8), 0.4714045207910317),
    "32-bit product": (
        600,
        lambda i: i // 300,
        lambda i: i // 200,
        (49700, 10000, 40000, 80000),
        0.6791614105524382,
    ),
    "64-bit product": (
        240_000,
        lambda i: i % 2,
        lambda i: i % 3,
        (4799880000, 4800000000, 9600000000, 9600000000),
        0.4082423367818288,
    ),
    "too large if dense": (
        200_000,
        lambda i: i // 2,
        lambda i: i // 4,
        (100000, 200000, 0, 19999600000),
        0.5773502691896257,
    ),
    "all singletons": (4, "abcd".__getitem__, "wxyz".__getitem__, (0, 0, 0, 6), 0.0),
    "one cluster": (5, lambda i: 7, lambda i: 3, (10, 0, 0, 0), 1.0),
}


def hard_case(name):
    n, reference, predicted, counts, fmi = HARD_CASES[name]
    return list(map(reference, range(n))), list(map(predicted, range(n))), counts, fmi


def lines(labels):
    return "\n".join(map(str, labels)) + "\n"


def brute_force(reference, predicted):
    counts = dict.fromkeys([(True, True), (False, True), (True, False), (False, False)], 0)
    for (a, x), (b, y) in combinations(zip(reference, predicted, strict=True), 2):
        counts[bool(a == b), bool(x == y)] += 1
    return tuple(counts.values())


def item_by_item(reference, predicted):
    """Scores straight from their definitions."""
    n, items = len(reference), list(zip(reference, predicted, strict=True))
    classes, clusters = sorted(set(reference)), sorted(set(predicted))
    padded = clusters + [None] * len(classes)
    matchings = permutations(padded[: max(len(clusters), len(classes))], len(classes))
    precision = sum(items.count(item) / predicted.count(item[1]) for item in items) / n
    recall = sum(items.count(item) / reference.count(item[0]) for item in items) / n
    tp, fp, fn, tn = brute_force(reference, predicted)
    shares = (items.count(i) ** 2 / reference.count(i[0]) / predicted.count(i[1]) for i in items)
    return {
        "accuracy": max(sum(map(items.count, zip(classes, m, strict=True))) for m in matchings) / n,
        "purity": sum(max(items.count((a, b)) for a in classes) for b in clusters) / n,
        "inverse_purity": sum(max(items.count((a, b)) for b in clusters) for a in classes) / n,
        "bcubed_precision": precision,
        "bcubed_recall": recall,
        "bcubed_f1": 2 / (1 / precision + 1 / recall),
        "vi": -sum(map(log, shares)) / n,
        "simpson_reference": (fp + tn) / (tp + fp + fn + tn),
        "simpson_predicted": (fn + tn) / (tp + fp + fn + tn),
    }


def input_case(name):
    folder = INPUT_CASES[name]
    files = [
        path for stem in ("table", "reference", "predicted") for path in folder.glob(f"{stem}.*")
    ]
    return files, json.loads((folder / "expected.json").read_bytes())


# What each refusal must say.
REFUSALS = {
    "data-table-truncated": "truncated: line 8 has “---”",
    "dots-glued-to-a-label": "truncated: line 1",
    "numbered-overlapping-lists": "item “8” is in two",
    "one-side-only": "Add the predicted labels",
    "pa-header-same-length": "remove that line, and any heading above it",
    "pair-count-with-a-thousands-point": "units or thousands",
    "r-frame-wrapped": "wrapped to fit a screen",
    "table-with-a-typo-in-row-1": "“O” on line 1 is not a count",
    "ids-duplicate": "Predicted: Duplicate id “P162”, on line 4 and line 16",
    "numpy-npy-object": "astype(str)",
    "numpy-probabilities": "continuous scores",
    "numpy-truncated": "truncated",
    "pandas-long-labels-cut": "cut short: on line 2",
    "pandas-series-truncated": "truncated: line 6",
    "snap-overlapping": "item “491” is in two",
    "unequal-lengths": "has 30 labels and the predicted input has 27",
}


def check_scores(report, case):
    assert report["pairs"] == {kind: case[kind] for kind in KINDS}
    assert (report["n"], report["degenerate"]) == (case["n"], case["fmi_degenerate"])
    assert report["scores"]["fmi"] == case["fmi"]
    assert report["scores"]["kappa"] == report["scores"]["ari"]
    for key in case.keys() - NOT_SCORES - set(KINDS):
        found, wanted = report["scores"][key], case[key]
        tolerance = 1e-9 if key == "ami" else 1e-12
        assert found is None if wanted is None else abs(found - wanted) <= tolerance, (key, found)


def tree_text(tree, form):
    if form == "scipy":
        return lines(",".join(map(repr, row)) for row in tree["scipy_linkage"])
    rows = zip(tree["r_merge"], tree["r_height"], strict=True)
    return '"V1","V2","V3"\n' + lines(f"{a},{b},{height!r}" for (a, b), height in rows)


def check_curve(curve, case):
    assert [cut["k"] for cut in curve] == case["k"]
    keys = {"fmi": "bk", "expected_fmi": "expected", "variance_fmi": "variance_exact"}
    for ours, theirs in keys.items():
        assert max(abs(c[ours] - v) for c, v in zip(curve, case[theirs], strict=True)) <= 1e-12
    tied = {*case["tree1"]["tied_k"], *case["tree2"]["tied_k"]}
    assert {cut["k"] for cut in curve if cut["tied"]} == tied
