import pytest

from calculator import ROOT

STATES = {
    **{
        name: lambda c, name=name: c.example(name)
        for name in ("iris", "pairs", "noise", "singletons", "table", "counts", "trees")
    },
    **{
        tab: lambda c, tab=tab: c.example("iris").tab(tab)
        for tab in ("working", "scores", "export", "about")
    },
    "all pairs": lambda c: c.example("columns").page.click("#all-pairs"),
    "baseline": lambda c: c.example("columns").page.select_option("#option-baseline", "k2"),
    "items": lambda c: c.example("moons").page.click("#misplaced"),
    "exercise": lambda c: (
        c.example("iris").tab("practice").page.click("[aria-label='Two lists, medium']")
    ),
    "question": lambda c: c.type("foo,bar,baz\n" + "a,x,1\na,x,2\nb,y,2\nb,x,1\nc,y,3\n" * 4),
    "files": lambda c: c.drop("h1", ("a.txt", "1 1 2"), ("b.txt", "1 2 2"), ("c.txt", "1 2 1")),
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
    page.wait_for_timeout(300)  # the charts follow a new width after a moment
    calculator.finish().unfold()
    if not page.evaluate("() => 'axe' in window"):
        page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    violations = page.evaluate(
        "async () => (await axe.run({ preload: false, resultTypes: ['violations'] })).violations"
    )
    assert [(each["id"], each["nodes"][0]["html"]) for each in violations] == []
    assert page.evaluate("() => document.documentElement.scrollWidth") <= width
