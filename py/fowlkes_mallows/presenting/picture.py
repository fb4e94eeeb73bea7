"""The pair picture: a few items in their two groupings, and every pair between them."""

import json
import re
from itertools import count

import numpy as np

from ..comparison import Comparison
from ..reading.spelling import MISSING
from ..wording import decimal, natural_order, shown
from .markup import Child, Node, h, scrolling
from .sentences import PAIR_KINDS

MOST_ITEMS = 40
SIDES = ("reference", "predicted")
NEW_CLUSTER = "new"
# By whether a pair shares a reference cluster, and whether it shares a predicted one.
REASONS = {
    (True, True): ("tp", "share a reference cluster and a predicted cluster"),
    (False, True): ("fp", "share a predicted cluster but not a reference cluster"),
    (True, False): ("fn", "share a reference cluster but not a predicted cluster"),
    (False, False): ("tn", "share neither cluster"),
}


def section(comparison: Comparison) -> tuple[Child, ...]:
    labelled = comparison.labelled
    if not labelled or labelled.weights is not None or not 2 <= (comparison.n or 0) <= MOST_ITEMS:
        return ()
    codes = [partition.codes.tolist() for partition in labelled.partitions]
    ids = labelled.identify(np.arange(len(codes[0])))
    short = all(len(text) <= 3 for text in ids)
    items = [shown(text) if short else str(at + 1) for at, text in enumerate(ids)]
    hint = (
        "Drag an item to another cluster, or focus it and press ↑ or ↓."
        if labelled.editable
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
            "div.picture",
            h(
                "div",
                h("div.groupings", groupings, translate="no"),
                h("p.hint", hint),
            ),
            h(
                "div",
                h("ul.legend", legend),
                h("p.picture-score", "FMI ", h("b", decimal(comparison.pairs.fmi))),
                h("p", id="pair-reason", data_idle="Point at a pair, or focus it, to see why."),
                scrolling("Every pair", _pair_grid(codes, items)),
            ),
        ),
    )


def _grouping(
    comparison: Comparison, side: int, codes: list[int], items: list[str], ids: list[str]
) -> Node:
    name = comparison.names[side]
    editable = bool(comparison.labelled and comparison.labelled.editable)

    def chip(item: int) -> Node:
        if not editable:
            return h("span.chip", items[item], data_item=item, title=shown(ids[item]))
        place = f"Item {items[item]}, in {SIDES[side]} cluster {shown(name(codes[item]))}"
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
            shown(name(code), 20),
            tuple(chip(at) for at, its in enumerate(codes) if its == code),
        )
        for code in sorted(set(codes), key=lambda code: _order(name(code)))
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


def moved(comparison: Comparison, side: int, item: int, cluster: str) -> str:
    """One side's labels as text, with an item put in another cluster."""
    assert comparison.labelled
    name = comparison.names[side]
    labels = [name(code) for code in comparison.labelled.partitions[side].codes.tolist()]
    labels[item] = _unused_name(labels) if cluster == NEW_CLUSTER else name(int(cluster))
    if all(re.fullmatch(r"-?\w{1,5}", label) and label not in MISSING for label in labels):
        return " ".join(labels)
    return json.dumps(labels, ensure_ascii=False)


def _order(name: str) -> tuple[bool, list[tuple[int, str]]]:
    return re.fullmatch(rf"{NEW_CLUSTER}\d+", name) is not None, natural_order(name)


def _unused_name(labels: list[str]) -> str:
    """One that sorts last, so that the cluster stays where the item was put."""
    if all(re.fullmatch(r"-?[0-9]{1,9}", label) for label in labels):
        return str(max(*map(int, labels), -1) + 1)
    if all(re.fullmatch("[a-yA-Y]", label) for label in labels):
        return chr(ord(max(labels)) + 1)
    return next(name for number in count(1) if (name := f"{NEW_CLUSTER}{number}") not in labels)
