"""Scores: those that people report, with their intervals; then the rest, and the test of chance."""

from ...analyses.comparison import Comparison
from ...scoring.scores import SCORES, Score
from ...scoring.significance import significance
from .. import sentences
from ..charts.chance import histogram
from ..markup import Child, Children, Node, h
from ..scene import Scene
from . import parts


def view(scene: Scene) -> Children:
    comparison = scene.comparison
    return (
        h("p.lead", _chance(scene, comparison)),
        _table(scene, "common"),
        h("p.hint", sentences.sampling(comparison)),
        h("details.more", h("summary", "Related measures"), _table(scene, "related")),
        _details(scene, comparison),
    )


def _chance(scene: Scene, comparison: Comparison) -> Child:
    if comparison.table is None or comparison.pairs.degenerate:
        return sentences.against_chance(comparison)
    if not scene.is_done(task := comparison.task(significance)):
        return "Shuffling the labels", parts.pending()
    test = task.result()
    return (
        h("b", sentences.beats_chance(comparison, test)),
        " ",
        sentences.interval_and_chance(comparison, test),
    )


def _table(scene: Scene, group: str) -> Node:
    comparison = scene.comparison
    bounds = comparison.intervals.bounds if comparison.intervals else {}

    def entry(score: Score) -> Node:
        short = score.short.isupper() and f" ({score.short})"
        is_lacking = (
            score.limit
            and comparison.has(score.key)
            and scene.has_score(comparison, score.key)
            and comparison.score(score.key) is None
        )
        return h(
            "div",
            h("dt", score.name, short or None),
            h("dd.value", parts.score(scene, comparison, score.key), data_score=score.key),
            h("dd.interval", sentences.span(bounds[score.key]) if score.key in bounds else ""),
            h("dd.meaning", f"Not given: {score.limit}." if is_lacking else score.meaning),
        )

    scores = [each for each in SCORES.values() if each.group == group]
    return h(
        "dl.scores", (entry(each) for each in scores if comparison.table or each.needs != "table")
    )


def _details(scene: Scene, comparison: Comparison) -> Child:
    if comparison.pairs.total is None:
        return None
    facts: dict[str, Child] = {"Chance level": sentences.score_text(comparison, "expected_fmi")}
    drawing = None
    if comparison.table:
        facts["Variance by chance"] = sentences.spread(comparison.score("variance_fmi"))
        task = comparison.task(significance)
        facts["p-value"] = (
            sentences.p_value(task.result()) if scene.is_done(task) else parts.pending()
        )
        facts["Standard error, by item"] = sentences.score_text(comparison, "jackknife_se")
        if task.done and (test := task.result()) and test.draws:
            drawing = parts.figure(
                histogram(comparison.pairs, test, min(scene.width, 640)),
                parts.download("histogram.svg"),
            )
    return h(
        "details.more",
        h("summary", "Chance in detail"),
        h("p", "Chance here means shuffling the labels while every cluster keeps its size."),
        h("dl.facts", (h("div", h("dt", name), h("dd", value)) for name, value in facts.items())),
        drawing,
    )
