"""The overview of every clustering against the reference."""

from ...analyses.columns import Changes, EveryColumn
from ...scoring.scores import SCORES
from ...wording import counted, shown
from .. import many_figures, many_sentences, sentences
from ..exports.paper import grouped_rows, table_keys, title_of
from ..markup import Child, Children, Node, button, choice, grid, h, patch, scrolling, tick
from ..scene import Scene
from . import parts
from .many import grouping_switch, paper_table, sweep


def view(scene: Scene) -> Children:
    analysis = many_figures.every_column(scene)
    is_ranked = scene.is_done(analysis.like_best)
    said = (
        h("b", many_sentences.best(analysis)),
        " ",
        many_sentences.like_best(analysis) if is_ranked else parts.pending(),
    )
    baselines = {
        "": "none",
        **{analysis.name(at): shown(analysis.name(at), 40) for at in analysis.places},
    }
    baseline = choice(
        "Compare with a baseline",
        baselines,
        scene.options.get("baseline"),
        id="option-baseline",
        data_option="baseline",
    )
    chart = parts.figure(
        many_figures.columns_figure(scene, min(scene.width, 640)),
        parts.download("columns.svg"),
        parts.download("columns.csv"),
    )
    return (
        h("p.lead", said, translate="no"),
        _groups(scene, analysis) if analysis.is_grouped and analysis.groups else None,
        _table(scene, analysis, analysis.like_best.result() if is_ranked else set()),
        h("p.hint", many_sentences.skipped(analysis), translate="no"),
        h("div.switches.control", baseline, grouping_switch(analysis)),
        _versus(scene, analysis),
        paper_table(scene, _score_ticks(scene)),
        chart,
        *sweep(scene),
    )


def _table(scene: Scene, analysis: EveryColumn, like_best: set[int]) -> Node:
    order, keys = scene.options.get("sort"), table_keys(scene)

    def heading(key: str) -> Node:
        state = {key: "ascending", f"-{key}": "descending"}.get(order)
        following = key if state == "descending" or (key == "name" and not state) else f"-{key}"
        sorter = button(
            title_of(key), "link", data_set=patch({"sort": following}), id=f"sort-{key}"
        )
        return h("th", sorter, scope="col", aria_sort=state)

    def value(at: int, key: str) -> Child:
        return (
            f"{analysis.value(at, key):,}"
            if key == "clusters"
            else parts.score(scene, analysis.comparisons[at], key)
        )

    def line(at: int) -> Node:
        name, coverage = analysis.name(at), sentences.coverage(analysis.comparisons[at])
        opener = button(shown(name), "link", data_set=patch({"open": [name]}), id=f"open-{at}")
        mark = " best" if at == analysis.best else (" ≈" if at in like_best else "")
        more = button(
            "Differences",
            data_set=patch({"open": [name]}),
            data_view=patch({"tab": "differences"}),
            aria_label=f"Differences of {shown(name)}",
        )
        return h(
            "tr.best" if at == analysis.best else "tr",
            h("th", opener, h("small", mark, coverage and f" {coverage}"), scope="row"),
            (h("td", value(at, key)) for key in keys),
            (h("td", text) for text in many_sentences.gain(analysis, at))
            if analysis.baseline
            else None,
            h("td.control", more),
            aria_current="true" if at == analysis.chosen else None,
        )

    extra = [
        h("th", text, scope="col") for text in many_sentences.GAIN_HEADINGS if analysis.baseline
    ]
    head = h("tr", map(heading, ["name", *keys]), *extra, h("td.control"))
    table = h(
        "table.data.ranking",
        h("thead", head),
        h("tbody", map(line, analysis.ordered(order))),
        translate="no",
    )
    return scrolling("Scores of all columns", table)


def _versus(scene: Scene, analysis: EveryColumn) -> Child:
    at = analysis.challenger
    versus = None if at is None else analysis.versus(at)
    if at is None or versus is None:
        return None

    def changes(caption: str, found: Changes) -> Child:
        listed, total = analysis.named(found), found.total
        rows = ([shown(name), f"{before:,}", f"{after:,}"] for name, before, after in listed)
        caption += f", the top {len(listed)} of {total:,}" if len(listed) < total else ""
        return (
            grid(caption, ["Reference cluster", "Wrong pairs before", "After"], rows)
            if listed
            else None
        )

    pairs = f"It mends {counted(versus.mended_pairs, 'pair')} and breaks {versus.broken_pairs:,}."
    return h(
        "div.stack",
        h("p.lead", h("b", many_sentences.verdict(analysis, at, versus)), " ", pairs),
        parts.columns(
            scene,
            changes("Mended", versus.mended),
            changes("Broken", versus.broken),
        ),
        h("p.actions.control", parts.download("changes.csv", "Download all changes")),
        id="versus",
        translate="no",
    )


def _groups(scene: Scene, analysis: EveryColumn) -> Node:
    headings, rows = grouped_rows(scene)
    return grid(
        "Mean ± standard deviation of each group. Stability is the mean FMI between its runs.",
        headings,
        ([shown(cell.text) for cell in row] for row in rows),
    )


def _score_ticks(scene: Scene) -> Node:
    chosen = table_keys(scene)[1:]

    def box(key: str) -> Node:
        toggled = [each for each in SCORES if (each in chosen) != (each == key)]
        return tick(
            SCORES[key].title,
            key in chosen,
            id=f"score-{key}",
            data_set=patch({"score": toggled or chosen}),
        )

    keys = [
        key
        for key, score in SCORES.items()
        if score.errors and key not in ("variance_fmi", "jackknife_se")
    ]
    return h("div.switches", map(box, keys), role="group", aria_label="Scores in the table")
