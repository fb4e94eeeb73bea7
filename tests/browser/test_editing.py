"""What edits keep and what they reset: switches, examples and Undo."""

import pytest

NOISY = "0 0 0 1 1 1 2 2", "0 0 0 -1 -1 -1 -1 -1"


def test_a_switch_survives_a_small_edit_and_a_visit_to_the_counts(calculator):
    calculator.type(*NOISY).switch("noise-as", "drop").page.press("#reference", "End")
    calculator.page.keyboard.type(" ")
    assert calculator.settle().field("n") == "3"
    assert calculator.mode("pairs").mode("labels").field("n") == "3"


def test_another_layout_forgets_the_columns(calculator):
    calculator.type("truth,k2,k3\na,1,1\na,1,2\nb,2,3\nb,2,3").switch("predicted-column", "k3")
    assert calculator.switch("reference-header", "no").field("n") == "5"


def test_a_switch_that_causes_a_refusal_stays_and_can_be_reset(calculator):
    calculator.type("id,truth,pred\n1,a,x\n2,a,y\n3,b,y\n4,b,y")
    assert "Duplicate id" in calculator.switch("reference-id-column", "truth").alert
    assert calculator.page.input_value("#option-reference-id-column") == "truth"
    calculator.page.click("#reset")
    assert calculator.settle().counts == (1, 2, 1, 2)


@pytest.mark.parametrize("k", ["1", "99", ""])
def test_an_impossible_k_leaves_the_curve(calculator, k):
    calculator.example("trees").page.fill("#option-k", k)
    calculator.page.press("#option-k", "Enter")
    assert calculator.settle().state == "done" and "k = 2" in calculator.text(".flags")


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


def test_undo_outlasts_edits_and_never_loses_input(calculator):
    calculator.type(*NOISY).example("split").page.click("#swap")
    calculator.page.type("#reference", "zz ")
    edited = calculator.boxes
    for wanted in (NOISY, edited):
        calculator.page.click("#undo")
        assert calculator.boxes == wanted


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


def test_undo_from_the_counts_keeps_the_labels_that_it_overwrites(calculator):
    calculator.example("counts").example("split").type(*NOISY).type("a a b b")
    calculator.mode("pairs").page.click("#undo")
    assert calculator.boxes == NOISY and calculator.page.is_visible("#undo")
    calculator.page.click("#undo")
    assert calculator.mode("labels").boxes == ("a a b b", NOISY[1])
