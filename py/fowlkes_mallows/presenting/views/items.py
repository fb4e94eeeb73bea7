"""The items behind a ribbon, a cell or a sentence."""

from ...wording import counted, shown
from ..markup import Children, button, h, patch, scrolling
from ..scene import Scene
from ..selection import fixed_sides, selected_items
from ..sentences import NUMBERINGS
from . import parts

A_PAGE = 100


def view(scene: Scene) -> Children:
    found = selected_items(scene)
    if found is None or scene.is_hidden:
        return ()
    (title, chosen), comparison, page = found, scene.comparison, scene.number("items-page")
    assert comparison.items
    some, weights = chosen[page * A_PAGE : (page + 1) * A_PAGE], comparison.items.weights
    columns = {NUMBERINGS[comparison.items.numbering]: comparison.items.identify(some)}
    for side, heading in enumerate(("Reference", "Predicted")):
        if side not in fixed_sides(scene):  # otherwise the title has it
            columns[heading] = comparison.namers[side](
                comparison.items.partitions[side].codes[some]
            )
    if weights is not None:
        columns["Count"] = [f"{count:,}" for count in weights[some].tolist()]
    if scene.matching() and comparison.misplaced is not None:
        columns["Misplaced"] = [
            "yes" if each else "no" for each in comparison.misplaced[some].tolist()
        ]
    rows = (
        h("tr", (h("td", shown(text)) for text in row))
        for row in zip(*columns.values(), strict=True)
    )
    head = h("thead", h("tr", (h("th", heading, scope="col") for heading in columns)))
    pages = parts.pager("items-page", page, (page + 1) * A_PAGE < len(chosen))
    where = h("span.hint", f"{page * A_PAGE + 1:,} to {page * A_PAGE + len(some):,}")
    return (
        h(
            "div.drawer-head",
            h(
                "h2",
                f"{title}: {counted(len(chosen), 'item' if weights is None else 'row')}",
                id="items-title",
                tabindex=-1,
            ),
            button("Close", id="items-close", data_view=patch({"items": None})),
        ),
        h(
            "p.actions",
            button("Copy all", data_copy="selection.txt"),
            parts.download("selection.csv"),
            (*pages, where) if len(chosen) > A_PAGE else None,
        ),
        scrolling("The selected items", h("table.data.listing", head, h("tbody", rows))),
    )
