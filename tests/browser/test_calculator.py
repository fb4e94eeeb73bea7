import pytest

from calculator import PAGE
from samples import HARD_CASES, SCORE_CASES, check_scores, hard_case, lines

SIX = "0 0 0 1 1 1", "0 0 1 1 2 2"


def test_the_page_opens_on_iris_verified_and_in_one_screen(fresh):
    fresh.page.context.set_offline(True)
    fresh.open()
    assert (fresh.counts, fresh.fmi, fresh.verified) == (
        (3075, 744, 600, 6756),
        0.8208080729114153,
        True,
    )
    box = fresh.page.locator("#result").bounding_box()
    assert box["y"] + box["height"] <= 800
    assert fresh.page.locator("#differences svg").first.bounding_box()["y"] < 650
    fresh.page.click("#badge summary")
    assert "Sum of squares" in fresh.page.inner_text(
        "#badge"
    ) and "Every pair" in fresh.page.inner_text("#badge")


def test_the_example_shows_before_any_script_runs(browser):
    page = browser.new_page(java_script_enabled=False)
    page.goto(PAGE.as_uri())
    assert "0.8208" in page.inner_text("#result") and "needs JavaScript" in page.inner_text("main")
    assert page.get_attribute("#result", "data-state") == "starting"
    page.close()


def test_input_typed_while_starting_is_kept_and_scored(fresh):
    fresh.page.goto(PAGE.as_uri(), wait_until="commit")
    fresh.page.fill("#reference", SIX[0])
    assert fresh.state == "starting"
    fresh.page.fill("#predicted", SIX[1])
    assert fresh.settle().counts == (2, 1, 4, 8)


@pytest.mark.parametrize("name", HARD_CASES)
def test_hard_cases(calculator, name):
    reference, predicted, counts, fmi = hard_case(name)
    calculator.paste("reference", lines(reference)).paste("predicted", lines(predicted))
    assert (calculator.counts, calculator.fmi, calculator.verified) == (counts, fmi, True)
    assert ("undefined" in calculator.text(".score")) == (name == "all singletons")


def test_downloaded_scores_match_the_oracle(calculator):
    for case in SCORE_CASES[::3]:
        check_scores(calculator.type(str(case["reference"]), str(case["predicted"])).report(), case)


def test_a_result_is_never_done_for_older_input(calculator):
    calculator.type(*SIX)
    states = calculator.page.evaluate("""async () => {
      const [box, result] = [document.querySelector("#predicted"), document.querySelector("#result")];
      const states = [];
      for (let k = 1; k <= 30; k++) {
        box.value = k < 30 ? `0 0 1 1 2 ${k}` : "5 5 5 6 6 6";
        box.dispatchEvent(new Event("input"));
        states.push(result.dataset.state);
        await new Promise((go) => setTimeout(go, k % 4));
      }
      return states;
    }""")
    assert set(states) == {"working"} and calculator.settle().fmi == 1


def test_unequal_lengths_give_both_counts_and_keep_the_input(calculator):
    assert (
        "has 6 labels and the predicted input has 5" in calculator.type(SIX[0], "0 0 1 1 2").alert
    )
    assert calculator.page.input_value("#predicted") == "0 0 1 1 2"


def test_pasting_over_an_example_clears_its_other_side(calculator):
    calculator.example("split").paste("predicted", "1 1 1 1 2 2 2")
    assert (calculator.page.input_value("#reference"), calculator.state) == ("", "empty")
    calculator.example("split").page.press("#predicted", "End")
    calculator.page.keyboard.type(" ")
    assert calculator.settle().state == "done"


def test_swap_clear_and_undo(calculator):
    calculator.type(*SIX).page.click("#swap")
    assert calculator.settle().counts == (2, 4, 1, 8)
    calculator.page.click("#clear")
    assert calculator.settle().state == "empty"
    calculator.page.click("#undo")
    assert calculator.settle().counts == (2, 4, 1, 8)
    calculator.example("merge").example("split").page.click("#undo")
    assert calculator.settle().counts == (2, 4, 1, 8)
    calculator.type("true,pred\na,1\na,1\na,2", "").page.click("#swap")
    assert calculator.settle().counts == (1, 2, 0, 0)


def test_a_contingency_table_and_its_working(calculator):
    assert calculator.mode("contingency").type("3 1 0\n0 2 2").counts == (5, 2, 7, 14)
    assert not calculator.page.locator("#badge").count()
    assert "FP=columns−TP=7−5=2" in calculator.tab("working").text("#working")


def test_pair_counts_of_any_size_with_and_without_tn(calculator):
    calculator.mode("pairs")
    for kind, value in {"tp": 2 * 10**40 + 1, "fp": 10**40, "fn": 4 * 10**40, "tn": ""}.items():
        calculator.page.fill(f"#{kind}", str(value))
    assert calculator.settle().field("tp") == str(2 * 10**40 + 1)
    assert calculator.fmi == 0.4714045207910317 and "needs TN" in calculator.tab("scores").text(
        "#scores"
    )
    calculator.page.fill("#tn", "-3")
    assert "TN is “-3”" in calculator.settle().alert


def test_a_score_at_chance_says_so(calculator):
    calculator.type("0 " * 10, "0 " * 9 + "1")
    assert "0.894 is exactly what chance gives" in calculator.text(".verdict")


def test_slow_extras_arrive_after_the_headline(calculator):
    calculator.type(*SIX).tab("scores")
    assert "seeded shuffles" in calculator.text("#scores")
    assert calculator.text("[data-score=ami]") == "0.2988"
    assert calculator.download("histogram.svg").startswith("<svg")


@pytest.mark.parametrize("chart", ["flow", "heat-map"])
def test_a_ribbon_or_a_cell_opens_its_items_by_keyboard(calculator, chart):
    page = calculator.type("a a a b b b", "y y x x x x").tab("differences").page
    page.click(f"#chart-{chart}")
    page.wait_for_selector(f"#chart-{chart}[aria-pressed=true]")
    page.press("#differences [role=button][aria-label$='y: 2 items']", "Enter")
    page.wait_for_selector("#items-title:focus:has-text('“a” and predicted “y”: 2 items')")
    assert calculator.saved("#items [data-download]").read_text("utf-8").count("false") == 2
    page.keyboard.press("Escape")
    page.wait_for_selector("#differences [role=button]:focus")
    assert not page.is_visible("#items")


def test_the_reply_stays_small_with_300_000_clusters(calculator):
    calculator.paste("reference", lines(i // 2 for i in range(600_000)))
    calculator.paste("predicted", lines((i + 1) // 2 for i in range(600_000))).finish()
    assert "1 to 8 of 599,999" in calculator.text("#differences")
    assert calculator.page.locator("#differences *").count() < 5_000
    calculator.page.fill("#search", "271828")
    calculator.page.wait_for_selector("#differences li:has-text('Cluster 271828 merges')")


def test_copying(calculator):
    calculator.type(*SIX).tab("export")
    for name, wanted in {
        "score.txt": "0.4714045207910317",
        "summary.txt": "TP 2",
        "snippet.py": "sklearn",
    }.items():
        calculator.page.evaluate("() => document.querySelector('#toast').replaceChildren()")
        calculator.page.click(f"#export [data-copy='{name}']")
        calculator.page.wait_for_selector("#toast:text('Copied')")
        assert wanted in calculator.page.evaluate("() => navigator.clipboard.readText()")


@pytest.mark.parametrize(("first", "tab"), [("truth", "columns"), ("k1", "matrix")])
def test_a_ribbon_of_a_sweep_opens_its_items(calculator, first, tab):
    rows = (f"s{at},{at % 3},{at % 2},{at % 4}" for at in range(48))
    page = calculator.paste("reference", f"id,{first},k2,k4\n" + "\n".join(rows)).page
    calculator.tab(tab)
    page.get_by_label("1 to 3: 12 items").press("Enter")
    page.wait_for_selector("#items-title:has-text('12 items')")
    listed = page.locator("#items tbody td:first-child").all_inner_texts()
    assert listed == [f"s{at}" for at in range(3, 48, 4)]
