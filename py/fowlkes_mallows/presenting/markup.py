"""Page fragments as plain data: [tag, attributes, *children], where a string is always text."""

from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias

Node: TypeAlias = list[Any]
Child: TypeAlias = "Node | str | Iterator[Child] | tuple[Child, ...] | None"

VOID = {"input", "wbr"}


def h(selector: str, *children: Child, **attributes: object) -> Node:
    """h("p.note", "Text", aria_live="off"). None and False leave a child or attribute out."""
    tag, _, classes = selector.partition(".")
    named = {
        name.replace("_", "-"): "" if value is True else str(value)
        for name, value in attributes.items()
        if value is not None and value is not False
    }
    if classes:
        named["class"] = classes.replace(".", " ")
    return [tag, named, *flatten(children)]


def flatten(children: Iterable[Child]) -> list[Node | str]:
    flat: list[Node | str] = []
    for child in children:
        if isinstance(child, (list, str)):
            if child:
                flat.append(child)
        elif child is not None:
            flat += flatten(child)
    return flat


def serialize(node: Node | str) -> str:
    if isinstance(node, str):
        return node.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    tag, attributes, *children = node
    named = "".join(
        f' {name}="{serialize(value).replace(chr(34), "&quot;")}"'
        for name, value in attributes.items()
    )
    content = "" if tag in VOID else f"{''.join(map(serialize, children))}</{tag}>"
    return f"<{tag}{named}>{content}"


def scrolling(label: str, *children: Child) -> Node:
    """A box that scrolls sideways on a narrow screen, by keyboard too."""
    return h("div.scroll", *children, tabindex=0, role="group", aria_label=label)


def grid(caption: str, headings: Iterable[Child], rows: Iterable[Iterable[Child]]) -> Node:
    """A table whose first column names its rows."""

    def line(cells: Iterable[Child]) -> Node:
        name, *values = cells
        return h("tr", h("th", name, scope="row"), (h("td", value) for value in values))

    head = h("thead", h("tr", (h("th", heading, scope="col") for heading in headings)))
    table = h("table.data", h("caption", caption), head, h("tbody", map(line, rows)))
    return scrolling(caption, table)


def action(label: str, **data: str) -> Node:
    """A button; the page's script acts on its data attributes."""
    return h("button", label, type="button", **{f"data_{k}": value for k, value in data.items()})
