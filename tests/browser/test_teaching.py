import io
from math import comb

import pytest
from pypdf import PdfReader

from calculator import PAGE
from fowlkes_mallows.teaching.exercises import exercise
from pagebuild.examples import EXAMPLES
from samples import lines


def moved(calculator, side, text):
    calculator.page.wait_for_function(
        "([id, text]) => document.getElementById(id).value === text", arg=[side, text]
    )
    return calculator.finish()


def test_a_pair_explains_itself_to_pointer_and_keyboard(calculator):
    page = calculator.example("pairs").finish().page
    assert [page.locator(f".pairs td.{kind}").count() for kind in ("tp", "fp", "fn", "tn")] == [
        2,
        1,
        4,
        8,
    ]
    page.hover(".pairs [data-at='3,2']")
    assert (
        calculator.text("#pair-reason")
        == "FP: 3 and 4 share a predicted cluster but not a reference cluster."
    )
    assert page.locator("#result .lit").get_attribute("data-count") == "fp"
    page.mouse.move(0, 0)
    page.focus(".pairs [tabindex='0']")
    page.keyboard.press("ArrowDown")
    assert calculator.text("#pair-reason").startswith("FN: 1 and 3")


def test_moving_an_item_by_keys_drag_and_clicks(calculator):
    page = calculator.example("pairs").finish().page
    page.press("#item-1-2", "ArrowUp")
    assert moved(calculator, "predicted", "x x x y z z").counts == (4, 0, 2, 9)
    assert page.evaluate("() => document.activeElement.id") == "item-1-2"
    page.drag_and_drop("#item-1-3", "[data-grouping='1'] .cluster:has(#item-1-5)", steps=5)
    assert moved(calculator, "predicted", "x x x z z z").fmi == 1
    page.click("#item-0-0")
    page.click("[data-grouping='0'] .new .here")
    assert moved(calculator, "reference", "c a a b b b").counts == (4, 2, 0, 9)


def test_labels_with_spaces_survive_a_move(calculator):
    calculator.type("T cell, T cell, B cell", "1 1 2").finish().page.press("#item-0-0", "ArrowUp")
    assert moved(calculator, "reference", "B cell, T cell, B cell").counts == (0, 1, 1, 1)


def test_a_link_names_an_example(fresh):
    assert fresh.open(f"{PAGE.as_uri()}#example=table").counts == (5, 2, 7, 14)
    assert fresh.boxes == ("3 1 0\n0 2 2", "")


def test_results_are_announced_once(calculator):
    calculator.type("a a a b b b", "").page.evaluate("""() => {
      window.heard = [];
      const region = document.querySelector("#announcer");
      new MutationObserver(() => heard.push(region.textContent)).observe(region, { childList: true, characterData: true, subtree: true });
    }""")
    calculator.page.type("#predicted", "0 0 1 1 2 2")
    calculator.finish().page.wait_for_function("() => heard.some((text) => text.startsWith('FMI'))")
    assert [text[:20] for text in calculator.page.evaluate("() => heard") if "FMI" in text] == [
        "FMI 0.4714, verified"
    ]


def test_nothing_moves_while_typing(calculator):
    places = set()
    calculator.type("a a a b b b", "x x y y z")
    for key in " z z":
        calculator.page.press("#predicted", "End")
        calculator.page.keyboard.type(key)
        calculator.settle()
        places.add(
            str(
                [calculator.page.locator(each).bounding_box() for each in ("#predicted", "#result")]
            )
        )
    assert len(places) == 1


@pytest.mark.parametrize("name", EXAMPLES)
def test_every_example_scores_and_has_a_lesson(calculator, name):
    assert calculator.example(name).state == "done"
    assert calculator.text("#lesson").startswith(EXAMPLES[name].lesson)


def test_an_exercise_by_its_link(fresh):
    page = fresh.open(f"{PAGE.as_uri()}#exercise=17").page
    page.wait_for_selector("#practice h3:text('Exercise 17')")
    assert list(fresh.boxes) == exercise(17).texts() and not page.locator("#result data").count()
    tp = exercise(17).comparison().pairs.tp
    for answer, says in [(2 * tp, "ordered pairs"), (tp, "Right")]:
        page.fill("#answer-tp", str(answer))
        page.press("#answer-tp", "Tab")
        page.wait_for_selector(f"#feedback-tp:has-text('{says}')")
    page.click("text=A sheet to print")
    page.wait_for_selector(".answer-key")
    *sheet, key = printed(page)
    assert (
        "".join(sheet).count("Exercise ") == 6
        and key.startswith("Key")
        and "Key" not in "".join(sheet)
    )


def test_the_answer_is_revealed_a_step_at_a_time(fresh):
    page = fresh.open().example("pairs").tab("working").page
    page.click("text=Hide the answer")
    page.wait_for_selector("#show-answer")
    for step in range(6):
        assert "0.4714" not in page.inner_text("main")
        page.click("#reveal")
        page.wait_for_function(
            "(step) => document.querySelectorAll('#working ol.steps > li').length > step", arg=step
        )
    assert "0.4714" in page.inner_text("#working")


def test_a_copy_with_the_teachers_input(calculator, fresh, tmp_path):
    note, labels = "Mind the </script><!-- $& gap", "</script> </script> b b"
    calculator.type(labels.replace(" ", "\n"), "1 1 1 2").page.click("#save-input")
    assert "will hold your labels" in calculator.text("#saving")
    calculator.page.fill("#note", note)
    copy = calculator.saved("#saving-confirm").rename(tmp_path / "copy.html")
    assert fresh.open(copy.as_uri()).counts == calculator.counts
    assert fresh.boxes == calculator.boxes and fresh.text("#lesson").strip() == note
    assert fresh.saved("#save").read_bytes() == PAGE.read_bytes()


def printed(page):
    """The text of each page of the PDF."""
    return [each.extract_text() for each in PdfReader(io.BytesIO(page.pdf(format="A4"))).pages]


def test_a_long_column_prints_compactly(calculator):
    calculator.type(lines(f"kind{at % 3}" for at in range(150)), lines(at % 4 for at in range(150)))
    pages = printed(calculator.tab("working").page)
    assert pages[0].count("kind") >= 150 and "FMI" in pages[0] and len(pages) <= 3


def test_a_wide_table_prints_whole(calculator):
    names = [f"entertainment{at:02}" for at in range(12)]
    rows = [
        f"{name} " + " ".join(str(100 + row + at) for at in range(12))
        for row, name in enumerate(names)
    ]
    calculator.mode("contingency").type(lines([" ".join(names), *rows]))
    text = "".join(printed(calculator.tab("working").page))
    assert (
        all(text.count(f"{comb(100 + at, 2):,}") >= 1 for at in range(23)) and "127,736,136" in text
    )


def test_formulas_use_the_carried_font(calculator):
    page = calculator.example("pairs").tab("working").page
    assert (
        page.evaluate("async () => (await document.fonts.ready).values().next().value.status")
        == "loaded"
    )
