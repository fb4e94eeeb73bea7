import pytest

from bridged import Page
from fowlkes_mallows import compare
from fowlkes_mallows.teaching.exercises import exercise
from fowlkes_mallows.teaching.marking import mark, questions
from samples import brute_force


def test_a_link_keeps_its_exercise():
    assert exercise(17).texts() == [
        "a a a a a b b b b b b c c c c c c c",
        "z x z x w x x y x w w y w y y y x y",
    ]


@pytest.mark.parametrize("number", range(1, 61))
def test_the_key_fits_what_the_boxes_hold(number):
    made = exercise(number)
    report = compare(*made.texts(), read_as="labels" if made.form == "lists" else "contingency")
    asked = {each.key: each for each in questions(made.comparison())}
    assert tuple(asked[key].answer for key in ("tp", "fp", "fn", "tn")) == report.pairs
    assert report.pairs == brute_force(made.reference, made.predicted)
    assert all(mark(each, each.written).is_right for each in asked.values())
    assert mark(asked["fmi"], f"{report.fmi:.2f}".replace(".", ",")).is_right


def test_the_usual_mistakes_are_named():
    made = exercise(5)
    asked, pairs = (
        {each.key: each for each in questions(made.comparison())},
        made.comparison().pairs,
    )
    for key, typed, words in [
        ("tp", 2 * pairs.tp, "ordered pairs"),
        ("fp", pairs.fn, "FP and FN are swapped"),
        ("all", len(made.reference), "items in place of pairs"),
        ("fmi", f"{pairs.fmi**2:.3f}", "square root"),
        ("fmi", "many", "Write a number"),
    ]:
        found = mark(asked[key], str(typed))
        assert found.is_right is False and words in found.says


def test_a_hidden_answer_is_nowhere_on_the_page():
    page = Page().give("a a a b b b", "x x y y z z", view={"hide": "yes"})
    assert page.tabs == ["working", "practice", "about"]
    assert not any("0.47" in page.html(slot) for slot in page.slots)
    assert "0.4714" in page.show(view={"hide": "no"}).text("headline")


def working(*inputs, **options):
    return Page().give(*inputs, **options, view={"tab": "working"})


def test_the_working_follows_a_table_as_typed():
    text = working("  z y\nnone 0 0\nb 3 1\na 0 2", mode="contingency").text("working")
    assert "zyTotalnone000b314a022" in text


def test_all_singletons_are_one_story():
    page = working("a a b b", "w x y z")
    for text in (
        page.text("headline"),
        page.text("working"),
        page.show(view={"tab": "picture"}).text("picture"),
    ):
        assert "undefined" in text and "undefined×" not in text and "FMI 0.0000" not in text


def test_a_table_too_large_to_show_says_so():
    text = working(list_of(20), list_of(25)).text("working")
    assert "Total" in text or "too large to show" in text
    assert "too large to show" in working(list_of(60), list_of(70)).text("working")


def list_of(clusters):
    return " ".join(str(at % clusters) for at in range(300))


def test_a_count_of_four_hundred_digits():
    for counts in (f"2 {'9' * 400} 4 8", f"{'9' * 400} 1 4", f"2 1 4 {'9' * 400}"):
        page = Page().give(counts, mode="pairs")
        assert page.state == "done" and page.visit_everything()
