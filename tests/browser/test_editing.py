"""What edits keep and what they reset: switches, examples and Undo."""

import pytest

from samples import lines

NOISY = "0 0 0 1 1 1 2 2", "0 0 0 -1 -1 -1 -1 -1"


def test_a_switch_survives_a_small_edit_and_a_visit_to_the_counts(calculator):
    calculator.type(*NOISY).switch("noise-as", "drop").page.press("#reference", "End")
    calculator.page.keyboard.type(" ")
    assert calculator.settle().field("n") == "3"
    assert calculator.mode("pairs").mode("labels").field("n") == "3"


def test_another_layout_forgets_the_columns(calculator):
    calculator.type("truth,k2,k3\na,1,1\na,1,2\nb,2,3\nb,2,3").role("k2", "unused")
    assert "no column" not in calculator.switch("reference-header", "no").text("#result")


def test_roles_show_on_the_headings_before_they_add_up_to_a_score(calculator):
    rows = (f"s{at % 6},{'ab'[at // 6]},{at % 6 // 3},{at % 6 // 2}" for at in range(12))
    assert "one below" in calculator.type("id,method,truth,pred\n" + "\n".join(rows)).alert
    assert calculator.role("truth", "reference").role("pred", "predicted").field("n") == "12"


def test_a_role_that_causes_a_refusal_can_be_reset(calculator):
    calculator.type("site,truth,pred\nn,a,x\nn,a,y\nn,b,y\nn,b,y")
    calculator.page.get_by_label("Role of site").select_option("id")
    calculator.page.wait_for_selector("#result [role=alert]:has-text('Duplicate id')")
    calculator.page.click("#reset")
    assert calculator.settle().counts == (1, 2, 1, 2)


@pytest.mark.parametrize("k", ["1", "99", "5.0", ""])
def test_an_impossible_k_leaves_the_curve(calculator, k):
    calculator.example("trees").page.fill("#option-k", k)
    calculator.page.press("#option-k", "Enter")
    calculator.page.wait_for_selector("#k-problem:has-text('from 2 to 17')")
    assert "k = 2" in calculator.settle().text(".subject") and calculator.page.is_visible(
        "#curve svg"
    )


def test_the_examples_tn_is_not_scored_with_other_counts(calculator):
    calculator.example("counts").page.fill("#tp", "500")
    assert calculator.page.input_value("#tn") == ""
    calculator.example("counts").page.fill("#tn", "80")
    calculator.page.fill("#tp", "500")
    assert calculator.settle().counts == (500, 1, 4, 80)


def test_an_example_stays_one_after_a_move(calculator):
    calculator.example("pairs").page.press("#item-1-5", "ArrowDown")
    calculator.page.wait_for_selector(".cluster:nth-child(4):has(#item-1-5)")
    assert calculator.paste("reference", "p q p q p q").boxes == ("p q p q p q", "")


def test_one_label_pasted_into_an_example_is_an_edit(calculator):
    page = calculator.example("pairs").page
    page.evaluate("() => navigator.clipboard.writeText('y')")
    for key in ("End", "Shift+ArrowLeft", "Control+V"):
        page.press("#predicted", key)
    assert calculator.boxes == ("a a a b b b", "x x y y z y")


def undo(calculator, times=1):
    for _ in range(times):
        calculator.page.click("#undo")
    return calculator.settle().boxes


def test_own_labels_outlast_examples_and_their_edits(calculator):
    calculator.type(*NOISY).example("split").page.type("#reference", "z")
    assert undo(calculator.example("merge")) == NOISY


def test_undo_and_redo_walk_a_real_history(calculator):
    page = calculator.type(*NOISY).page
    page.click("#clear")
    page.keyboard.type("x")
    page.click("#clear")
    assert [undo(calculator), undo(calculator)] == [("x", ""), NOISY]
    page.keyboard.press("Control+Shift+Z")
    assert calculator.boxes == ("x", "")
    page.press("#predicted", "Control+Z")
    assert calculator.boxes == NOISY


def test_two_moves_are_two_steps(calculator):
    start = calculator.example("pairs").boxes
    for item, text in [(2, "x x x y z z"), (3, "x x x x z z")]:
        calculator.finish().page.press(f"#item-1-{item}", "ArrowUp")
        calculator.page.wait_for_function("(text) => predicted.value === text", arg=text)
    assert undo(calculator, 2) == start


def test_each_mode_keeps_its_input_and_switches(calculator):
    table = "truth,k2,k3\na,1,1\na,1,-1\nb,2,-1\nb,2,3\nb,1,3"
    before = (
        calculator.paste("reference", table).role("k2", "unused").switch("noise-as", "drop").counts
    )
    for mode in ("contingency", "linkage", "pairs"):
        assert calculator.mode(mode).state != "error" and table not in calculator.boxes
    assert calculator.mode("labels").counts == before


def test_the_end_of_a_large_paste_can_be_edited(calculator):
    calculator.paste("reference", lines(at % 7 for at in range(3_500)))
    assert "3,499" in calculator.paste("predicted", lines(at % 5 for at in range(3_499))).alert
    calculator.page.press("#predicted", "Control+End")
    calculator.page.keyboard.type("4")
    assert calculator.settle().field("n") == "3500"


def test_copying_all_of_a_large_paste_copies_the_whole(calculator):
    page = calculator.paste("reference", lines(at % 7 for at in range(3_500))).page
    for keys in ("Control+A", "Control+C"):
        page.press("#reference", keys)
    page.press("#predicted", "Control+V")
    assert calculator.settle().field("n") == "3500"


def test_files_are_used_wherever_they_land(calculator):
    files = ("kmeans.txt", "x x y y z z"), ("truth.txt", "a a a b b b")
    assert calculator.drop("#predicted", *files).counts == (2, 1, 4, 8)
    assert calculator.reset().drop("h1", files[1]).drop("#result", files[0]).counts == (2, 1, 4, 8)
    table = {"name": "a.csv", "mimeType": "", "buffer": b"truth,pred\na,1\na,1\nb,2\nb,1"}
    calculator.reset().page.set_input_files("#predicted-file", table)
    assert calculator.settle().counts == (1, 2, 1, 2)


def test_a_table_opened_beside_old_labels_is_pointed_out_and_can_be_undone(calculator):
    table = {"name": "a.csv", "mimeType": "", "buffer": b"truth,pred\na,1\na,1\nb,2\nb,1"}
    calculator.type("a a b b", "1 1 2 2").pick(table)
    assert "“pred” is not used" in calculator.text(".notices")
    calculator.page.click("#undo")
    assert calculator.boxes == ("a a b b", "1 1 2 2")


def test_the_page_does_not_scroll_when_its_sections_go(calculator):
    page = calculator.example("pairs").page
    page.press("#predicted", "End")
    page.evaluate("() => scrollTo(0, 120)")
    page.keyboard.press("Backspace")
    assert calculator.settle().state == "error" and page.evaluate("() => scrollY") == 120
