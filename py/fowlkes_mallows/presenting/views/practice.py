"""Practice: the student fills in the working, and each step is checked."""

from ...teaching import exercises
from ...teaching.marking import Mark, Question, cell_question, mark, questions
from ...teaching.worksheet import Worksheet, worksheet
from ..markup import Child, Children, Node, button, grid, h, patch, scrolling
from ..scene import Scene
from .contingency import contingency_table

ON_A_SHEET = 6


def view(scene: Scene) -> Children:
    number = scene.number("exercise")
    if number and scene.view.get("sheet"):
        return _sheet(number)
    if not number:
        intro = (
            "The page sets a small exercise and hides the answer. You fill in the working, "
            "and each step is checked."
        )
        return h("p.lead", intro), _menu(0), h("p.hint", "Undo brings your own input back.")
    sheet = worksheet(scene.comparison)
    assert sheet
    asked = questions(scene.comparison)
    marks = [mark(each, scene.view.get(f"answer-{each.key}", "")) for each in asked]
    is_done = all(each.is_right for each in marks)
    actions = h(
        "p.actions.control",
        button(
            "Next exercise",
            "primary" if is_done else "",
            id="next-exercise",
            data_exercise=exercises.following(number),
        ),
        button("A sheet to print", data_view=patch({"sheet": "yes"})),
        h("a", "Link to this exercise", href=f"#exercise={number}"),
    )
    table = _table_step(scene, sheet) if scene.comparison.items else None
    return (
        h("h3", f"Exercise {number}"),
        h(
            "ol.questions",
            table,
            (_question(scene, *each) for each in zip(asked, marks, strict=True)),
        ),
        h("p.lead", h("b", "All right. ") if is_done else None, role="status"),
        actions,
        _menu(number),
    )


def _menu(number: int) -> Node:
    def row(form: str, title: str) -> Node:
        starts = (
            button(
                size.capitalize(),
                data_exercise=exercises.following(number, form, size),
                aria_label=f"{title}, {size}",
            )
            for size in exercises.SIZES
        )
        return h("p.actions", h("span.form", title), starts)

    return h("div.stack.control", (row(*each) for each in exercises.FORMS.items()))


def _answer(scene: Scene, question: Question, marked: Mark, **attributes: object) -> Node:
    key = f"answer-{question.key}"
    return h(
        "input",
        id=key,
        value=scene.view.get(key, ""),
        data_entered=key,
        autocomplete="off",
        aria_invalid={True: "false", False: "true", None: None}[marked.is_right],
        **attributes,
    )


def _feedback(marked: Mark, key: str) -> Node:
    sign = {True: "✓ ", False: "✗ ", None: ""}[marked.is_right]
    return h(
        "p.right" if marked.is_right else "p.problem",
        sign + marked.says,
        id=f"feedback-{key}",
        role="status",
    )


def _question(scene: Scene, question: Question, marked: Mark) -> Node:
    answer = _answer(scene, question, marked, aria_describedby=f"feedback-{question.key}")
    return h("li", h("label", h("span", question.text), answer), _feedback(marked, question.key))


def _table_step(scene: Scene, sheet: Worksheet) -> Node:
    asked = [
        [cell_question(i, j, count) for j, count in enumerate(row)]
        for i, row in enumerate(sheet.counts)
    ]
    marks = [
        [mark(each, scene.view.get(f"answer-{each.key}", "")) for each in row] for row in asked
    ]

    def cell(i: int, j: int) -> Child:
        label = f"Items in reference {sheet.row_names[i]} and predicted {sheet.column_names[j]}"
        return _answer(scene, asked[i][j], marks[i][j], aria_label=label, inputmode="numeric")

    states = [each.is_right for row in marks for each in row]
    whole = (
        Mark(False, "A marked cell is wrong.")
        if False in states
        else Mark(None, "")
        if None in states
        else Mark(True, "Right.")
    )
    table = contingency_table(sheet, "Your contingency table", None, int, scene.width, cell)
    return h(
        "li",
        h("p", "Count the items in each cell. Rows are reference clusters."),
        scrolling("Your table", table),
        _feedback(whole, "table"),
    )


def _sheet(first: int) -> Children:
    """Exercises of one kind, and their key on a page of its own."""
    numbers = [first]
    while len(numbers) < ON_A_SHEET:
        numbers.append(exercises.following(numbers[-1]))
    made = list(map(exercises.exercise, numbers))
    keys = [questions(each.comparison()) for each in made]
    rows = (
        [str(number), *(each.written for each in key)]
        for number, key in zip(numbers, keys, strict=True)
    )
    are_tables = made[0].form == "table"
    first_step = "Each table has" if are_tables else "First draw the table of counts, with"
    blanks = h("p.blanks", (h("span", f"{each.name} =") for each in keys[0]))
    return (
        h(
            "p.actions.control",
            button("Print", "primary", data_print=True),
            button("Back to the exercise", data_view=patch({"sheet": None})),
        ),
        h(
            "div.sheet",
            h("h3", "Pair counting: work out the Fowlkes–Mallows index"),
            h(
                "p",
                f"{first_step} reference clusters as its rows, and predicted ones as columns.",
            ),
            (
                h(
                    "div.exercise",
                    h("h4", f"Exercise {number}"),
                    scrolling(f"Exercise {number}", _given(each)),
                    None if are_tables else h("div.room"),
                    blanks,
                )
                for number, each in zip(numbers, made, strict=True)
            ),
            h("div.answer-key", grid("Key", ["Exercise", *(each.name for each in keys[0])], rows)),
        ),
    )


def _given(made: exercises.Exercise) -> Child:
    if made.form == "table":
        sheet = worksheet(made.comparison())
        assert sheet
        return contingency_table(sheet, "The table", None, int, 800)
    rows = {
        "Item": list(map(str, range(1, len(made.reference) + 1))),
        "Reference": made.reference,
        "Predicted": made.predicted,
    }
    return h(
        "table.data",
        h(
            "tbody",
            (
                h("tr", h("th", name, scope="row"), (h("td", text) for text in row))
                for name, row in rows.items()
            ),
        ),
    )
