import re
import shutil

import h5py
import pandas as pd
import pytest

from samples import (
    DATA,
    INPUT_CASES,
    KINDS,
    REFUSALS,
    TREE_CASES,
    check_curve,
    input_case,
    lines,
    tree_text,
)


@pytest.mark.parametrize("name", INPUT_CASES)
def test_through_the_page(calculator, name):
    files, expected = input_case(name)
    mode = expected.get("given", ["--as", "labels"])[1]
    calculator.mode(mode).page.click("#clear")
    if mode == "pairs":
        for kind, count in re.findall(r"(\w+)\W+([\d.]+)", files[0].read_text().lower()):
            calculator.page.fill(f"#{kind}", count)
        calculator.settle()
    else:
        calculator.pick(*files)
    if name in REFUSALS:
        assert calculator.state != "done" and REFUSALS[name] in calculator.text("#result")
        return
    if "trees" in expected:
        assert calculator.field("n") == str(expected["trees"])
        return
    if name == "pandas-csv-header-zero":
        calculator.switch("reference-header", "yes").switch("predicted-header", "yes")
    elif name == "single-cell-resolutions":
        calculator.finish().page.click("#columns button:text-is('leiden_0.5')")
    counts = tuple(expected[kind] for kind in KINDS)
    for answer in range(calculator.page.locator("[data-reading]").count()):
        calculator.page.click(f"[data-reading='{answer}']")
        if calculator.settle().counts == counts:
            break
        calculator.page.click("#undo")
        calculator.settle()
    assert (calculator.settle().counts, calculator.fmi) == (counts, expected["fmi"])


def test_an_answer_stays_through_a_small_edit(calculator):
    calculator.type("foo,bar,baz\n" + "a,x,1\na,x,2\nb,y,2\nb,x,1\nc,y,3\n" * 4)
    assert calculator.state == "question" and not calculator.page.locator("#result data").count()
    calculator.page.click("[data-reading='1']")
    subject = calculator.settle().text(".subject")
    calculator.page.press("#reference", "Control+End")
    calculator.page.keyboard.type("c,y,3")
    assert calculator.settle().text(".subject") == subject.replace("20", "21")


@pytest.mark.parametrize("writer", ["to_parquet", "to_feather"])
def test_arrow_files(calculator, tmp_path, writer):
    frame = pd.DataFrame({"true": pd.Categorical([*"aaabbb", None]), "pred": [0, 0, 1, 1, 2, 2, 2]})
    getattr(frame, writer)(tmp_path / "table")
    assert calculator.pick(tmp_path / "table").counts == (2, 1, 4, 8)


@pytest.mark.parametrize("name", ["current", "current-gzip"])
def test_an_h5ad_of_three_gigabytes(calculator, tmp_path, name):
    path = shutil.copy(DATA / f"written/{name}.h5ad", tmp_path / "huge.h5ad")
    with h5py.File(path, "a") as file:
        del file["X"]
        file.create_dataset("X", (60, 12_500_000), "f4", fill_time="never")[-1, -1] = 1
        file.move("obs", "before")
        file.copy("before", "obs")  # so that what is read lies beyond 2 GB
    assert calculator.pick(path).finish().counts == (331, 145, 220, 1015)
    assert (
        "umap_1" in calculator.text("#differences") and calculator.page.evaluate("() => heap") < 3e8
    )


def test_several_files_and_all_their_pairs(calculator):
    runs = {"truth": "aaabbb", "k3": "xxyyzz", "k2": "xxxxyy"}
    files = [
        (f"{name}.csv", lines(["id,label", *map("s{},{}".format, range(6), labels)]))
        for name, labels in runs.items()
    ]
    page = calculator.drop("#reference", *files).finish().page
    assert page.locator("#columns .ranking tbody tr").count() == 2
    page.click("#all-pairs")
    page.click("#matrix [role=button][aria-label^='k3 against truth']")
    page.wait_for_selector("#differences:not([hidden]) li")
    assert calculator.settle().counts == (2, 4, 1, 8)


def test_a_switch_neither_reads_again_nor_carries_over(calculator):
    calculator.type("0 0 0 1 1 1 2 2", "0 0 0 -1 -1 -1 -1 -1").page.evaluate(
        "() => { sent.length = 0; }"
    )
    assert round(calculator.switch("noise-as", "singletons").fmi, 4) == 0.6547
    assert "scored 3 of 8 items" in calculator.switch("noise-as", "drop").text(".subject")
    assert calculator.page.evaluate("() => sent") == []
    assert calculator.type("1 1 1 2 2 2 3 3").field("n") == "8"


def test_clean_input_shows_its_rows_and_no_notice(calculator):
    calculator.type("a a a b b b c c", "1 1 2 2 3 3 4 5")
    assert not calculator.page.locator(".notices li").count()
    assert calculator.text("#predicted-summary") == "8 items, 5 clusters"
    assert calculator.text(".paired tr:last-child") == "Predicted112…45"


def test_a_count_column_stands_for_billions(calculator):
    calculator.type("reference,predicted,count\na,x,3000000000\na,y,1\nb,y,5000000000")
    assert calculator.field("n") == "8000000001" and calculator.verified
    assert calculator.role("count", "unused").field("n") == "3"


def test_the_overview_of_all_columns(calculator):
    files, expected = input_case("single-cell-resolutions")
    page = calculator.pick(*files).finish().page
    assert page.get_by_label("Role of n_genes").input_value() == "unused"
    page.click("#sort-clusters")
    page.wait_for_selector("#columns tbody tr:first-child:has-text('leiden_2.0')")
    page.click("#columns button:text-is('leiden_0.5')")
    assert (calculator.settle().fmi, calculator.verified) == (expected["fmi"], True)
    page.select_option("#option-baseline", "leiden_2.0")
    page.wait_for_selector("#versus:has-text('“leiden_0.5” is better than “leiden_2.0”')")
    assert calculator.download("columns.csv").splitlines()[1].startswith('"leiden_2.0"')
    assert "leiden_0.5" in calculator.download("flow.svg")


@pytest.mark.parametrize("form", ["scipy", "r"])
def test_trees(calculator, form):
    calculator.mode("linkage")
    for case in TREE_CASES:
        calculator.type(tree_text(case["tree1"], form), tree_text(case["tree2"], form))
        check_curve(calculator.report()["curve"], case)
    calculator.tab("curve").page.click(".target:has(title:text('k = 4:'))")
    assert calculator.settle().fmi == pytest.approx(case["bk"][2], abs=1e-12)
    assert "arbitrary" in calculator.finish().text("#curve")
    assert "recounted directly at k = 2, 3" in calculator.text("#badge")
    assert len(calculator.download("curve.csv").splitlines()) == 1 + len(case["k"])
    assert "Cut at k = 4" in calculator.download("tanglegram.svg")


def test_unmatched_ids_are_offered_beside_their_notice(calculator):
    calculator.type("id,label\na,1\nb,1\nc,2\nx,2", "id,label\nc,1\nb,1\na,1")
    assert "scored 3 of 4 items" in calculator.text("#result")
    assert calculator.download("unmatched-ids.csv").splitlines()[1:] == ['"x","reference"']


def test_a_time_zone_in_parquet_needs_no_table_of_zones(calculator, tmp_path):
    made = pd.date_range("2020-01-01", periods=6, tz="Europe/Paris")
    frame = pd.DataFrame({"made": made, "truth": list("aaabbb"), "pred": list("xxyyzz")})
    frame.to_parquet(tmp_path / "dated.parquet")
    assert calculator.pick(tmp_path / "dated.parquet").counts == (2, 1, 4, 8)
