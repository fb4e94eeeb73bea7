"""Fragments as plain data: [tag, attributes, *children], where a string is always text."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeAlias

Node: TypeAlias = list[Any]
Child: TypeAlias = "Node | str | Iterator[Child] | tuple[Child, ...] | None"
Children: TypeAlias = tuple[Child, ...]

VOID = {"input", "wbr", "br", "meta"}
# What only a script makes use of.
LIVE_ATTRIBUTES = ("data-", "tabindex", "aria-pressed", "aria-sort", "id", "type")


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


def still(node: Node | str) -> Child:
    """The fragment for a file with no script: without its controls, and with nothing folded."""
    if isinstance(node, str):
        return node
    tag, attributes, *children = node
    classes = attributes.get("class", "").split()
    if "control" in classes or (tag == "button" and "link" not in classes):
        return None
    kept = {
        name: value for name, value in attributes.items() if not name.startswith(LIVE_ATTRIBUTES)
    }
    if kept.get("role") == "button":
        del kept["role"]
        kept.pop("aria-label", None)
    kept |= {"open": ""} if tag == "details" else {}
    return ["span" if tag == "button" else tag, kept, *flatten(map(still, children))]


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


def patch(changes: Mapping[str, Any]) -> str:
    """Changes for the page's script to make to the options or the view. None removes one."""
    return json.dumps(changes, separators=(",", ":"))


def button(label: Child, kind: str = "", **attributes: object) -> Node:
    """The page's script acts on `data_set`, `data_view`, `data_ask`, `data_copy` and the like."""
    return h(f"button.{kind}" if kind else "button", label, type="button", **attributes)


def choice(label: str, choices: Mapping[str, str], value: str, **attributes: object) -> Node:
    options = (h("option", text, value=key, selected=key == value) for key, text in choices.items())
    return h("label.switch.control", h("span", label), " ", h("select", options, **attributes))


def tick(label: Child, is_ticked: bool, **attributes: object) -> Node:
    box = h("input", type="checkbox", checked=is_ticked, **attributes)
    return h("label.tick.control", box, " ", label)


def field(label: Child, value: str, **attributes: object) -> Node:
    """Spell checking and form restore could carry the text away."""
    box = h("input", value=value, autocomplete="off", spellcheck="false", **attributes)
    return h("label.switch.control", h("span", label), " ", box)
