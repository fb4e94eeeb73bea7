import pytest

from samples import (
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
    calculator.pick(*files)
    if "refuse" in expected:
        assert REFUSALS[name] in calculator.alert
        return
    options = expected.get("options", [])
    if options:
        assert calculator.page.locator(".notices li").count()
    if options == ["--header"]:
        calculator.switch("reference-header", "yes").switch("predicted-header", "yes")
    elif options[:1] == ["--as"]:
        calculator.mode(options[1])
    else:
        for flag, value in zip(options[::2], options[1::2], strict=True):
            calculator.switch(flag.lstrip("-"), value)
    assert calculator.counts == tuple(expected[kind] for kind in KINDS)
    assert calculator.fmi == expected["fmi"]


def test_a_switch_neither_reads_again_nor_carries_over(calculator):
    calculator.type("0 0 0 1 1 1 2 2", "0 0 0 -1 -1 -1 -1 -1").page.evaluate(
        "() => { sent.length = 0; }"
    )
    assert round(calculator.switch("noise-as", "singletons").fmi, 4) == 0.6547
    assert "scored 3 of 8 items" in calculator.switch("noise-as", "drop").text(".flags")
    assert calculator.page.evaluate("() => sent") == []
    assert calculator.type("1 1 1 2 2 2 3 3").field("n") == "8"


def test_clean_input_shows_its_rows_and_no_notice(calculator):
    calculator.type("a a a b b b c c", "1 1 2 2 3 3 4 5")
    assert not calculator.page.locator(".notices li").count()
    assert calculator.text("#predicted-summary") == "8 items, 5 clusters"
    assert calculator.text(".paired tr:last-child") == "Predicted112…45"


def test_a_count_column_stands_for_billions(calculator):
    calculator.type("reference,predicted,count\na,x,3000000000\na,y,1\nb,y,5000000000")
    assert calculator.field("n") == "3"
    assert (
        calculator.switch("count-column", "count").field("n") == "8000000001"
        and calculator.verified
    )


def test_a_large_paste_is_held_with_a_preview(calculator):
    calculator.paste("reference", lines(range(100_000)))
    assert calculator.page.input_value("#reference") == ""
    assert calculator.page.get_attribute("#reference", "placeholder").startswith("0\n1\n2")
    assert calculator.text("#reference-summary") == "100,000 items, 100,000 clusters"
    calculator.page.type("#reference", "x")
    calculator.page.click("#undo")
    assert calculator.settle().text("#reference-summary") == "100,000 items, 100,000 clusters"


def test_all_columns(calculator):
    files, expected = input_case("single-cell-resolutions")
    calculator.pick(*files).page.click("#all-columns")
    assert "“n_genes”" in calculator.settle().text("#series")
    calculator.page.click("#series th button:text-is('Clusters')")
    calculator.page.wait_for_selector("#series tbody tr:first-child:has-text('leiden_2.0')")
    calculator.page.click("#series button:text-is('leiden_0.5')")
    assert (calculator.settle().fmi, calculator.verified) == (expected["fmi"], True)
    assert len(calculator.download("columns.csv").splitlines()) == 6
    assert "leiden_0.5" in calculator.download("columns.svg")


@pytest.mark.parametrize("form", ["scipy", "r"])
def test_trees(calculator, form):
    calculator.mode("linkage")
    for case in TREE_CASES:
        calculator.type(tree_text(case["tree1"], form), tree_text(case["tree2"], form))
        check_curve(calculator.report()["curve"], case)
    calculator.page.click(".target[data-value='4']")
    assert calculator.settle().fmi == pytest.approx(case["bk"][2], abs=1e-12)
    assert "arbitrary" in calculator.text(
        "#series"
    ) and "recounted directly at k = 2, 3" in calculator.text("#badge")
    assert len(calculator.download("curve.csv").splitlines()) == 1 + len(case["k"])
    assert "polyline" in calculator.download("curve.svg")


def test_unmatched_ids_are_offered_beside_their_notice(calculator):
    calculator.type("id,label\na,1\nb,1\nc,2\nx,2", "id,label\nc,1\nb,1\na,1")
    assert "scored 3 of 4 items" in calculator.text("#result")
    assert calculator.download("unmatched-ids.csv").splitlines()[1:] == ['"x","reference"']
