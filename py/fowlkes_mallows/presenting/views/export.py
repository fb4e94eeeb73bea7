"""Export: a button for each thing that can be taken away from this result."""

from itertools import groupby

from ..exports import EXPORTS, Export
from ..markup import Children, Node, button, h, patch, tick
from ..scene import Scene


def view(scene: Scene) -> Children:
    offered = [each for each in EXPORTS.values() if each.group and each.is_offered(scene)]
    with_items = scene.options.is_on("with-items")
    notes = {
        "A report to send": (
            tick(
                "Let it name single items",
                with_items,
                id="with-items",
                data_set=patch({"with-items": None if with_items else "yes"}),
            ),
            h(
                "p.hint",
                "One small page with no script. It holds the names and sizes of clusters, "
                "and nothing about single items unless you tick that.",
            ),
        )
    }
    return (
        h("p.lead", scene.subject(), translate="no"),
        *(
            h("div.stack", h("h3", group), h("p.actions", map(_button, exports)), notes.get(group))
            for group, exports in groupby(offered, lambda each: each.group)
        ),
    )


def _button(export: Export) -> Node:
    if export.group == "Copy":
        return button(export.title, data_copy=export.name)
    return button(export.title, data_download=export.name)
