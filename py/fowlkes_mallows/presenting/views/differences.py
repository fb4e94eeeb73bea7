"""Differences: what happened to which clusters, worst first, beside a chart of it."""

from ...scoring.differences import Blame
from ...wording import counted, quoted, shown
from .. import figures, sentences
from ..markup import Child, Children, Node, button, field, h, patch
from ..scene import Scene
from ..selection import ERRORS_A_PAGE, MISPLACED, listed_errors, selecting
from . import parts

CHARTS = {"flow": "Flow", "heat-map": "Heat map"}
# `shown` spells this character out, so no name holds it.
MARK = "\0"


def view(scene: Scene) -> Children:
    kind = scene.view.get("chart", "flow")
    draw = figures.flow_figure if kind == "flow" else figures.heat_map_figure
    chart = draw(scene, parts.half_width(scene))
    figure = h("div.stack", _chart_controls(scene, kind), parts.figure(chart))
    errors = h("div.errors", _summary(scene), *_errors(scene))
    if scene.width < parts.TWO_COLUMNS:
        return h("div.stack", errors, figure), _points(scene)
    fits = chart.width <= parts.half_width(scene) + 1
    return h("div.halves" if fits else "div.stack", figure, errors), _points(scene)


def _chart_controls(scene: Scene, kind: str) -> Node:
    switch = (
        button(
            title,
            data_view=patch({"chart": key}),
            aria_pressed=str(key == kind).lower(),
            id=f"chart-{key}",
        )
        for key, title in CHARTS.items()
    )
    how = f"Choose a {'ribbon' if kind == 'flow' else 'cell'} for its items."
    return h(
        "div.actions.control",
        h("span.segments", switch, role="group", aria_label="Kind of chart"),
        parts.download(f"{kind}.svg"),
        parts.hint(how) if scene.comparison.items else None,
    )


def _summary(scene: Scene) -> Node:
    comparison = scene.comparison
    if not (comparison.pairs.fp or comparison.pairs.fn):
        return h("p.lead", sentences.agreement(comparison))
    if not scene.has_score(comparison, "accuracy"):
        return h("p.lead", "Matching the clusters", parts.pending())
    can_list = comparison.items and comparison.matching
    opener = button(
        "Items",
        data_view=patch({"items": MISPLACED, "items-page": None}),
        id="misplaced",
        aria_label="The misplaced items",
    )
    said = h("b", sentences.misplaced(comparison)), " ", sentences.tendency(comparison.pairs)
    return h("div.lead", h("p", said), opener if can_list else None)


def _errors(scene: Scene) -> Children:
    comparison = scene.comparison
    errors, total = listed_errors(scene)
    wanted = scene.view.get("search", "").strip()
    search = None
    if wanted or comparison.differences.count() > ERRORS_A_PAGE:
        search = field(
            "Find a cluster",
            scene.view.get("search", ""),
            id="search",
            type="search",
            data_typed="search",
            data_resets="page",
        )
    nothing = wanted and not total
    return (
        search,
        h("ol", (_error(scene, blame) for blame in errors), translate="no"),
        h("p", f"No merge or split involves a cluster named like {quoted(wanted)}.", translate="no")
        if nothing
        else None,
        _pages(scene, len(errors), total),
        _worst_kept(scene, errors),
        h("p.intact", sentences.intact(comparison)),
    )


def _error(scene: Scene, blame: Blame) -> Node:
    what, cost = sentences.blamed(
        scene.comparison, blame, lambda name: f"{MARK}{shown(name)}{MARK}"
    )
    words = (h("b", piece) if at % 2 else piece for at, piece in enumerate(what.split(MARK)))
    cluster = (None, blame.code) if blame.side else (blame.code, None)
    opener = button(
        "Items",
        data_view=patch(selecting(*cluster)),
        id=f"items-{blame.side}-{blame.code}",
        aria_label=f"Items of {shown(scene.comparison.name(blame.side, blame.code))}",
    )
    return h(
        f"li.{('fn', 'fp')[blame.side]}",
        h("p", words, f": {cost}."),
        opener if scene.comparison.items else None,
    )


def _pages(scene: Scene, listed: int, total: int) -> Child:
    page = scene.number("page")
    if listed == total:
        return None
    if not scene.live:
        return h("p", f"These are the worst {listed:,} of {total:,} merges and splits.")
    first = page * ERRORS_A_PAGE
    return h(
        "p.actions",
        parts.pager("page", page, first + listed < total),
        h("span.hint", f"{first + 1:,} to {first + listed:,} of {total:,} merges and splits"),
        parts.download("differences.csv", "Download all"),
    )


def _worst_kept(scene: Scene, listed: list[Blame]) -> Child:
    """Losing a rare class barely moves FMI, so it could hide on a later page."""
    if scene.number("page") or scene.view.get("search", "").strip():
        return None
    for blame in scene.comparison.differences.least_kept(1):
        if blame not in listed and blame.size > 3 and (blame.kept or 0) < 0.5:
            name = shown(scene.comparison.name(0, blame.code))
            kept = counted(blame.size * (blame.size - 1) // 2 - blame.wrong, "pair")
            opener = button(name, "link", data_view=patch({"search": name, "page": None}))
            return h(
                "p",
                "Cheap in pairs, but most broken up: ",
                opener,
                f" has {blame.size:,} items, and keeps {kept}.",
                translate="no",
            )
    return None


def _points(scene: Scene) -> Child:
    items = scene.comparison.items
    if not items or not items.points or not scene.names_items:
        return None
    return parts.figure(
        figures.points_figure(scene, min(scene.width, 1000)), parts.download("points.svg")
    )
