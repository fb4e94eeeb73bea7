import csv
import dataclasses
import io
import json
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest

from bridged import Page
from fowlkes_mallows import compare, compare_columns
from samples import DATA, lines

HOSTILE = [
    "=1+1",
    "@SUM(A1)",
    "<script>alert(1)</script>",
    "'\"); import os #",
    "\x1b[31mred",
    "\u202eevil",
    "a\0b",
]


@pytest.fixture
def hostile(write):
    labels = HOSTILE * 4
    rows = [
        {"id": f"={i}+1", "true": a, "pred": b}
        for i, (a, b) in enumerate(zip(labels, sorted(labels), strict=True))
    ]
    return write(json.dumps(rows), "hostile.json")


def rows_of(text):
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff"))))


def everything(kind):
    """Each view and export of an input in which every name is hostile."""
    names = [f"{name}{at}" for at in range(4) for name in HOSTILE]
    if kind == "trees":
        leaves = ["'" + name.replace("'", "''") + "':1" for name in names[:6]]
        text = "((({},{}):1,{}):1,(({},{}):2,{}):1);"
        return (
            Page()
            .give(text.format(*leaves), text.format(*leaves[1:], leaves[0]))
            .visit_everything()
        )
    columns = {
        HOSTILE[0]: HOSTILE * 4,
        HOSTILE[2]: sorted(HOSTILE * 4),
        HOSTILE[3]: HOSTILE[:4] * 7,
    }
    table = json.dumps(
        {
            "id": names,
            **columns,
            "x": [at / 3 for at in range(28)],
            "y": [at / 7 for at in range(28)],
        }
    )
    flags = {
        "pair": {"reference-column": HOSTILE[0], "predicted-column": HOSTILE[2], "overview": "no"},
        "columns": {"reference-column": HOSTILE[0], "all-columns": "yes", "baseline": HOSTILE[2]},
        "all-pairs": {"all-pairs": "yes", "open": HOSTILE[2:4]},
    }[kind]
    return Page().give(table, flags=flags | {"with-items": "yes"}).visit_everything()


@pytest.mark.parametrize("kind", ["pair", "columns", "all-pairs", "trees"])
def test_text_stays_text(kind):
    made = everything(kind)
    assert len(made) > 20
    for name, text in made.items():
        assert not set("\x1b\u202e\0") & set(text), name
        if name.endswith((".csv", ".tsv")):
            rows = csv.reader(
                io.StringIO(text.lstrip("\ufeff")), delimiter="\t" if "tsv" in name else ","
            )
            assert not any(cell.startswith(("=", "@")) for row in rows for cell in row), name
        elif name.endswith(".svg"):
            tags = [each.tag.partition("}")[2] for each in ElementTree.fromstring(text).iter()]
            assert "text" in tags and set(tags[1:]) <= {
                "title",
                "rect",
                "text",
                "g",
                "path",
                "circle",
            }
        elif not name.endswith((".txt", ".json", ".py", ".tex")):
            assert "<script" not in text.replace("\\<", ""), name


def test_latex_and_markdown_mark_the_best_and_escape_names():
    report = compare_columns(
        {"truth": list("aabbcc"), "k_2 & 50%": list("xxxyyy"), "*k|3*": list("xxyyzz")}
    )
    assert r"k\_2 \& 50\% & 2" in report.export(
        "scores.tex"
    ) and r"\textbf{1.000}" in report.export("scores.tex")
    assert r"| \*k\|3\* | 3 | **1.000** |" in report.export("scores.md")


def test_the_terminal_gets_no_control_characters(command, write):
    table = write("true,\x1b]0;x\a\n" + "\x1b[2J,1\n\x1b[2J,2\n\u202eb,2\n\u202eb,2\n")
    for arguments in (
        [table],
        [table, "--all-columns"],
        [table, "--id-column", "\x1b"],
        ["\x1b[2J.csv"],
    ):
        printed = "".join(command(*arguments)[1:])
        assert "\\x1b" in printed and printed.replace("\n", "").isprintable()


@pytest.mark.filterwarnings("ignore:The number of unique classes")
@pytest.mark.parametrize(
    "kind",
    [
        "hostile",
        "words",
        "lists",
        "table",
        "join",
        "parquet",
        "noise drop",
        "noise singletons",
        "blank lines",
        "gaps",
        "cells",
        "counts",
    ],
)
def test_the_snippet_reproduces_the_score(command, score_json, write, hostile, kind):
    at = np.arange(3_000)
    frame = pd.DataFrame({"true": at % 7, "pred": at // 11}, [f"s{each}" for each in at])
    arguments = {
        "hostile": [hostile],
        "words": [DATA / "inputs/labels-commas-in-quotes/table.csv"],
        "lists": [write(lines(frame["true"]), "a"), write(lines(frame["pred"]), "b")],
        "table": [write(frame.to_csv(sep=";"))],
        "join": [
            write(frame["true"].to_csv(), "a.csv"),
            write(frame["pred"][:99:-1].to_csv(), "b.csv"),
        ],
        "parquet": [write(frame.to_parquet(), "table.parquet")],
        "gaps": [write(frame.mask(frame == 3).to_csv(), "gaps.csv")],
        **{
            f"noise {policy}": [write((frame - 1).to_parquet(), "n.parquet"), "--noise-as", policy]
            for policy in ("drop", "singletons")
        },
        "blank lines": [
            write(lines(frame["true"]).replace("4", ""), "blanks"),
            write(lines(frame["pred"]), "b"),
        ],
        "cells": [write("30 10 0\n0 20 20", "d"), "--as", "contingency"],
        "counts": [write("5 2 7", "c"), "--as", "pairs"],
    }[kind]
    wanted, variables = score_json(*arguments)["scores"]["fmi"], {}
    code = command(*arguments, "--export", "snippet.py")[1]
    exec(code, variables)
    assert variables["score"] == wanted and "score = fowlkes_mallows_score(" in code
    assert ("pd.read_" in code) == (kind not in ("hostile", "words", "cells", "counts"))


def test_a_table_with_any_labels_reads_back():
    labels = [
        *HOSTILE,
        "'=1+1",
        "\\x1b[31mred",
        "NA",
        "(missing)",
        None,
        "-1",
        "-x",
        'a"b',
        "a\nb",
        "a\\nb",
    ]
    report = compare(labels * 2, [at % 3 for at in range(2 * len(labels))], missing="cluster")
    assert compare(report.export("table.csv")).pairs == report.pairs


def test_the_table_download_reads_back(command, score_json, write):
    table = DATA / "inputs/labels-commas-in-quotes/table.csv"
    cells = write(command(table, "--export", "table.csv")[1])
    assert score_json(cells, "--count-column", "count")["scores"] == score_json(table)["scores"]


def test_wrong_pairs_are_capped_without_building_them_all(command, write):
    files = write(lines(np.arange(200_000) % 2), "a"), write(lines(np.arange(200_000) % 3), "b")
    rows = rows_of(command(*files, "--export", "wrong-pairs.csv")[1])[1:]
    assert len({tuple(row) for row in rows}) == len(rows) == 200_000
    for kind, first, second, *_ in rows[::997]:
        gap = int(second) - int(first)
        assert (gap % 2 == 0, gap % 3 == 0) == (kind == "FN", kind == "FP")


def test_the_library_and_the_command_agree(score_json, write):
    reference, predicted = np.random.default_rng(0).integers(0, 4, (2, 300))
    report = compare(reference, predicted)
    assert score_json(
        write(lines(reference), "reference"), write(lines(predicted), "predicted")
    ) == json.loads(json.dumps(report.to_dict()))
    with pytest.raises(dataclasses.FrozenInstanceError):
        report.n = 1


def test_every_unmatched_id_can_be_downloaded(command, write):
    files = (
        write(lines(["id,label", *(f"=s{i},{i % 3}" for i in ids)]), name)
        for name, ids in (("a.csv", range(40)), ("b.csv", range(20, 41)))
    )
    code, output, _ = command(*files, "--export", "unmatched-ids.csv")
    expected = [[f"'=s{i}", "reference"] for i in range(20)] + [["'=s40", "predicted"]]
    assert code == 0 and list(csv.reader(io.StringIO(output)))[1:] == expected


def test_clusters_that_are_named_after_a_member_do_not_give_it_away():
    ids = [f"patient{at:03}" for at in range(40)]
    frame = pd.DataFrame(
        {
            "id": ids,
            **{
                name: [ids[at // size * size] for at in range(40)]
                for name, size in (("truth", 4), ("pred_v1", 5), ("pred_v2", 8))
            },
        }
    )
    for report in compare(frame), compare_columns(frame, baseline="pred_v1"):
        assert "patient" in report.export("summary.txt")
        assert "patient" not in report.export("report.html")
        assert "patient" in report.export("differences.csv")
    assert "patient004" in compare(frame, with_items=True).export("report.html")


def test_latex_spells_greek_and_says_what_other_scripts_need():
    def table(name):
        frame = pd.DataFrame({"truth": list("aabb"), name: list("xxyy"), "pred": list("xyyy")})
        return compare_columns(frame).export("scores.tex")

    assert r"$\gamma$$\delta$ T" in table("γδ T") and "XeLaTeX" not in table("γδ T")
    assert "XeLaTeX" in table("Кластер")
