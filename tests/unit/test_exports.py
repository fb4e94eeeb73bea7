import csv
import dataclasses
import io
import json
from xml.etree import ElementTree

import numpy as np
import pytest

from fowlkes_mallows import compare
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


@pytest.mark.parametrize("name", ["table.csv", "wrong-pairs.csv", "scores.csv"])
def test_no_cell_is_a_formula(command, hostile, name):
    cells = [cell for row in rows_of(command(hostile, "--export", name)[1]) for cell in row]
    assert len(cells) > 20 and all(
        cell.isprintable() and not cell.startswith(("=", "@")) for cell in cells
    )
    assert name == "scores.csv" or "'=1+1" in cells


@pytest.mark.parametrize("name", ["heat-map.svg", "scale.svg"])
def test_charts_are_plain_svg(command, hostile, name):
    drawing = ElementTree.fromstring(command(hostile, "--export", name)[1])
    tags = {element.tag.removeprefix("{http://www.w3.org/2000/svg}") for element in drawing.iter()}
    assert "text" in tags and tags <= {"svg", "title", "rect", "text", "g", "line", "circle"}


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
@pytest.mark.parametrize("kind", ["hostile", "words", "many", "counts"])
def test_the_snippet_reproduces_the_score(command, score_json, write, hostile, kind):
    arguments = {
        "hostile": [hostile],
        "words": [DATA / "inputs/labels-commas-in-quotes/table.csv"],
        "many": [write(lines(np.arange(3000) % 7), "a"), write(lines(np.arange(3000) // 11), "b")],
        "counts": [write("5 2 7", "c"), "--as", "pairs"],
    }[kind]
    wanted, variables = score_json(*arguments)["scores"]["fmi"], {}
    exec(command(*arguments, "--export", "snippet.py")[1], variables)
    assert variables["score"] == wanted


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
    assert score_json(write(lines(reference), "a"), write(lines(predicted), "b")) == json.loads(
        json.dumps(report.to_dict())
    )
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
