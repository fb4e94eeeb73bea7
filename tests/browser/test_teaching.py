import pytest

from calculator import PAGE, ROOT
from pagebuild.examples import EXAMPLES


def moved(calculator, side, text):
    calculator.page.wait_for_function(
        "([id, text]) => document.getElementById(id).value === text", arg=[side, text]
    )
    return calculator.settle()


def test_a_pair_explains_itself_to_pointer_and_keyboard(calculator):
    page = calculator.example("pairs").page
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
    page = calculator.example("pairs").page
    page.press("#item-1-2", "ArrowUp")
    assert moved(calculator, "predicted", "x x x y z z").counts == (4, 0, 2, 9)
    assert page.evaluate("() => document.activeElement.id") == "item-1-2"
    page.drag_and_drop("#item-1-3", "[data-grouping='1'] .cluster:has(#item-1-5)", steps=5)
    assert moved(calculator, "predicted", "x x x z z z").fmi == 1
    page.click("#item-0-0")
    page.click("[data-grouping='0'] .new .here")
    assert moved(calculator, "reference", "c a a b b b").counts == (4, 2, 0, 9)


def test_labels_with_spaces_survive_a_move(calculator):
    calculator.type("T cell, T cell, B cell", "1 1 2").page.press("#item-0-0", "ArrowUp")
    assert moved(calculator, "reference", '["B cell", "T cell", "B cell"]').counts == (0, 1, 1, 1)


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


STATES = {
    **{
        name: lambda c, name=name: c.example(name)
        for name in ("iris", "pairs", "noise", "singletons", "table", "counts", "trees")
    },
    "all columns": lambda c: c.example("columns").page.click("#all-columns"),
    "error": lambda c: c.type("1 2 3", "1 2"),
    "empty": lambda c: None,
    "held file": lambda c: c.pick(ROOT / "tests/data/inputs/xlsx-title-second-sheet/table.xlsx"),
}


@pytest.mark.parametrize(("theme", "width"), [("light", 1280), ("dark", 360)])
@pytest.mark.parametrize("state", STATES)
def test_axe_finds_nothing_and_nothing_overflows(calculator, state, theme, width):
    page = calculator.page
    page.emulate_media(color_scheme=theme)
    page.set_viewport_size({"width": width, "height": 800})
    STATES[state](calculator)
    calculator.finish().unfold()
    if not page.evaluate("() => 'axe' in window"):
        page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    violations = page.evaluate(
        "async () => (await axe.run({ preload: false, resultTypes: ['violations'] })).violations"
    )
    assert [(each["id"], each["nodes"][0]["html"]) for each in violations] == []
    assert page.evaluate("() => document.documentElement.scrollWidth") <= width


@pytest.mark.parametrize("name", EXAMPLES)
def test_every_example_scores_and_has_a_lesson(calculator, name):
    assert calculator.example(name).state == "done"
    assert calculator.text("#lesson").startswith(EXAMPLES[name].lesson)
