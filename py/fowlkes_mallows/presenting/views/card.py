"""The score card: the score, what it is of, its badge, and the four counts that it comes from."""

from ...analyses.comparison import Comparison
from ...scoring.pairs import PairCounts
from ...scoring.scores import SCORES
from ...scoring.significance import significance
from ...wording import counted, decimal
from .. import sentences
from ..charts.chance import ruler
from ..charts.marks import drawn
from ..markup import Child, Children, Node, button, grid, h, patch
from ..scene import Scene
from . import parts

BESIDE_FMI = ("precision", "recall", "ari", "nmi", "accuracy")
WIDEST_RULER, PADDING = 420, 40


def datum(field: str, value: int | float, text: str) -> Node:
    # A long number breaks only between its groups of digits.
    *groups, last = text.split(",")
    pieces = ((f"{group},", h("wbr")) for group in groups)
    return h("data", pieces, last, data_field=field, value=repr(value))


def card(scene: Scene) -> Children:
    if scene.analysis.opened is None:
        from .matrix import card as matrix_card

        return matrix_card(scene)
    comparison = scene.comparison
    pairs = comparison.pairs
    if scene.is_hidden:
        return _hidden(scene)
    number = datum("fmi", pairs.fmi, "0.0" if pairs.degenerate else decimal(pairs.fmi))
    return (
        h(
            "div.score",
            h(
                "p.number",
                h("span", "FMI "),
                number,
                h("span.flag", " undefined") if pairs.degenerate else None,
            ),
            _badge(scene) if comparison.checks else h("p.unchecked", "No labels to recount"),
        ),
        h(
            "div.lead",
            _subject(scene),
            button("Copy", data_copy="score.txt", aria_label="Copy the score"),
        ),
        drawn(ruler(pairs, min(WIDEST_RULER, scene.width - PADDING))),
        h("div.figures", _four_counts(comparison), _beside(scene, comparison)),
        h("p.verdict", _verdict(scene, comparison)),
    )


def _subject(scene: Scene) -> Node:
    comparison = scene.comparison
    text = scene.subject()
    kind = "p.subject.partial" if comparison.left_out else "p.subject"
    return h(kind, text, translate="no")


def _verdict(scene: Scene, comparison: Comparison) -> Children:
    said = sentences.against_chance(comparison)
    if comparison.table is None or comparison.pairs.excess <= 0 or comparison.pairs.degenerate:
        return (said,)
    task = comparison.task(significance)
    return (
        said,
        " ",
        h("span.whole", sentences.beats_chance(comparison, task.result()))
        if scene.is_done(task)
        else parts.pending(),
    )


def _hidden(scene: Scene) -> Children:
    return (
        h("div.score", h("p.number", h("span", "FMI "), "?")),
        _subject(scene),
        h(
            "p.verdict",
            "The answer is hidden. Work it out, or reveal it a step at a time in The working.",
        ),
        h(
            "p.actions",
            button("Show the answer", id="show-answer", data_view=patch({"hide": "no"})),
        ),
    )


def _four_counts(comparison: Comparison) -> Node:
    pairs = comparison.pairs

    def cell(kind: str) -> Node:
        count = getattr(pairs, kind)
        value = "not given" if count is None else datum(kind, count, f"{count:,}")
        name = h("abbr", kind.upper(), title=f"Pairs {sentences.PAIR_KINDS[kind]}")
        return h(f"p.{kind}", name, " ", value, data_count=kind)

    return h("div.four", map(cell, ("tp", "fn", "fp", "tn")), h("p.total", _total(comparison)))


def _total(comparison: Comparison) -> Child:
    n, total = comparison.n, comparison.pairs.total
    if total is None or n is None:
        return "Pairs of items" if total is None else counted(total, "pair")
    return (
        datum("n", n, f"{n:,}"),
        " item makes " if n == 1 else " items make ",
        counted(total, "pair"),
    )


def _beside(scene: Scene, comparison: Comparison) -> Node:
    return h(
        "dl.beside",
        (
            h(
                "div",
                h("dt", SCORES[key].title),
                h("dd", parts.score(scene, comparison, key, 3), data_beside=key),
            )
            for key in BESIDE_FMI
            if comparison.has(key)
        ),
    )


def _badge(scene: Scene) -> Node:
    comparison = scene.comparison

    def counts(method: str, pairs: PairCounts) -> list[str]:
        return [method, *(f"{count:,}" for count in pairs)]

    rows = [
        counts("Main count", comparison.pairs),
        *(counts(*check) for check in comparison.checks),
    ]
    notes = ["Up to 2,000 items, every pair is also looked at."]
    if scene.analysis.kind == "trees":
        from ..many_figures import every_cut
        from ..many_sentences import recounted_cuts

        notes.append(recounted_cuts(every_cut(scene)))
    elif scene.analysis.kind != "pair":
        notes.append("Every FMI in the overview was recounted too.")
    return badge(
        scene, grid("All methods agree", ["Method", "TP", "FP", "FN", "TN"], rows), " ".join(notes)
    )


def badge(scene: Scene, proof: Child, note: str) -> Node:
    if not scene.live:
        return h("p.verified", "✓ Verified by recount")
    how = (
        "The pairs were counted again from the labels, "
        "by code that shares nothing with the main count."
    )
    caveat = "A recount cannot catch a misreading, so glance at what was compared."
    return h(
        "details",
        h("summary.verified", "✓ Verified by recount"),
        h("div.proof", proof, h("p", f"{how} {note} {caveat}")),
        id="badge",
        data_verified="true",
    )


def announcement(scene: Scene) -> str:
    """The result in one breath, for screen readers."""
    comparison = scene.analysis.opened
    if comparison is None or scene.is_hidden:
        return scene.subject()
    verified = ", verified" if comparison.checks else ""
    return (
        f"FMI {sentences.fmi_text(comparison.pairs)}{verified}. "
        f"{scene.subject()} {sentences.against_chance(comparison)}"
    )
