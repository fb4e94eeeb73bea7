"""The pair picture: a few items in their two groupings, and every pair between them."""

import numpy as np

from ...analyses.comparison import Comparison
from ...options import SIDES
from ...wording import natural_order, shown
from ..markup import Child, Children, Node, h, scrolling
from ..scene import Scene
from ..sentences import PAIR_KINDS, fmi_text

NEW_CLUSTER = "new"
# By whether a pair shares a reference cluster, and whether it shares a predicted one.
REASONS = {
    (True, True): ("tp", "share a reference cluster and a predicted cluster"),
    (False, True): ("fp", "share a predicted cluster but not a reference cluster"),
    (True, False): ("fn", "share a reference cluster but not a predicted cluster"),
    (False, False): ("tn", "share neither cluster"),
}


def view(scene: Scene) -> Children:
    comparison = scene.comparison
    labelled = comparison.items
    assert labelled
    codes = [partition.codes.tolist() for partition in labelled.partitions]
    ids = labelled.identify(np.arange(len(codes[0])))
    short = all(len(text) <= 3 for text in ids)
    items = [shown(text) if short else str(at + 1) for at, text in enumerate(ids)]
    hint = (
        "Drag an item to another cluster, or focus it and press ↑ or ↓."
        if labelled.are_lists
        else "Items can be moved when both sides are plain lists, scored as they are written."
    )
    groupings = (_grouping(comparison, side, codes[side], items, ids) for side in (0, 1))
    legend = (
        h(
            f"li.{kind}",
            h("b", f"{kind.upper()} {getattr(comparison.pairs, kind):,}"),
            " ",
            meaning,
            data_count=kind,
        )
        for kind, meaning in PAIR_KINDS.items()
    )
    return (
        h(
            "div.picture" if len(items) <= 20 else "div.picture.tall",
            h(
                "div",
                h("div.groupings", groupings, translate="no"),
                h("p.hint", hint),
            ),
            h(
                "div",
                h("ul.legend", legend),
                h("p.picture-score", "FMI ", h("b", fmi_text(comparison.pairs))),
                h("p", id="pair-reason", data_idle="Point at a pair, or focus it, to see why."),
                scrolling("Every pair", _pair_grid(codes, items)),
            ),
        ),
    )


def _grouping(
    comparison: Comparison, side: int, codes: list[int], items: list[str], ids: list[str]
) -> Node:
    names = dict(zip(codes, comparison.names(side, codes), strict=True))
    editable = bool(comparison.items and comparison.items.are_lists)

    def chip(item: int) -> Node:
        if not editable:
            return h("span.chip", items[item], data_item=item, title=shown(ids[item]))
        place = f"Item {items[item]}, in {SIDES[side]} cluster {shown(names[codes[item]])}"
        return h(
            "button.chip",
            items[item],
            type="button",
            id=f"item-{side}-{item}",
            data_item=item,
            aria_label=place,
            aria_pressed="false",
        )

    def box(key: int | str, title: str, members: Child) -> Node:
        move = h("button.here", "Move here", type="button", aria_label=f"Move here: {title}")
        return h(
            "li.cluster" if members else "li.cluster.new",
            h("span.name", title),
            h("span.chips", members, move if editable else None),
            data_cluster=key,
        )

    boxes = [
        box(
            code,
            shown(names[code]),
            tuple(chip(at) for at, its in enumerate(codes) if its == code),
        )
        for code in sorted(names, key=lambda code: _order(names[code]))
    ]
    if editable:
        boxes.append(box(NEW_CLUSTER, "new cluster", None))
    return h("div.grouping", h("h3", SIDES[side].capitalize()), h("ul", *boxes), data_grouping=side)


def _pair_grid(codes: list[list[int]], items: list[str]) -> Node:
    reference, predicted = codes

    def cell(row: int, column: int) -> Node:
        kind, why = REASONS[
            reference[row] == reference[column], predicted[row] == predicted[column]
        ]
        # Written out rather than through h(), which would take most of a keystroke for 780 pairs.
        attributes = {
            "class": kind,
            "tabindex": "0" if row == 1 else "-1",
            "data-at": f"{row},{column}",
            "aria-label": f"{kind.upper()}: {items[column]} and {items[row]} {why}.",
        }
        return ["td", attributes, kind.upper()]

    rows = (
        h("tr", h("th", items[row], scope="row"), *(cell(row, column) for column in range(row)))
        for row in range(1, len(items))
    )
    foot = h("tr", h("td"), (h("th", item, scope="col") for item in items[:-1]))
    size = "few" if len(items) <= 10 else "some" if len(items) <= 20 else "many"
    return h(
        f"table.pairs.{size}",
        h("tbody", rows, foot),
        role="grid",
        data_grid=True,
        aria_label="Every pair of items",
    )


def _order(name: str) -> tuple[bool, list[tuple[int, float, str]]]:
    """A new cluster stays last, where the item was put."""
    return name.startswith(NEW_CLUSTER) and name[len(NEW_CLUSTER) :].isdigit(), natural_order(name)
