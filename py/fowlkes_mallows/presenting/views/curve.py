"""Every cut of the trees: the curve of FMI over k, and the trees face to face."""

from ...scoring.trees import Cut
from ...wording import decimal
from .. import many_figures, many_sentences
from ..markup import Children, field, grid, h
from ..scene import Scene
from . import parts

HEADINGS = ["k", "FMI", "Adjusted FMI", "Chance level", "Approximate 5% line", "Heights"]
LISTED_CUTS = 12


def cut_texts(cut: Cut) -> list[str]:
    values = map(decimal, (cut.fmi, cut.adjusted_fmi, cut.expected_fmi, cut.rejection_line))
    return [f"{cut.k:,}", *values, "inverted" if cut.inverted else "tied" if cut.tied else "–"]


def view(scene: Scene) -> Children:
    analysis = many_figures.every_cut(scene)
    typed, problem = scene.problems.get("k", (str(analysis.chosen.k), None))
    k = field(
        "Full report for k =",
        typed,
        id="option-k",
        inputmode="numeric",
        data_option="k",
        aria_invalid="true" if problem else None,
        aria_describedby="k-problem",
    )
    at = analysis.cuts.index(analysis.chosen)
    first = max(0, min(at - LISTED_CUTS // 2, len(analysis.cuts) - LISTED_CUTS))
    nearby = grid(
        "Cuts around the chosen k",
        HEADINGS,
        map(cut_texts, analysis.cuts[first : first + LISTED_CUTS]),
    )
    width = parts.half_width(scene)
    curve = parts.figure(
        many_figures.curve_figure(scene, width),
        parts.download("curve.svg"),
        parts.download("curve.csv"),
        parts.hint("Click the chart to choose a k."),
    )
    numbering = analysis.read.numbering
    counted_from = f"Leaves are counted {numbering}." if numbering != "id" else ""
    trees = parts.figure(
        many_figures.tanglegram_figure(scene, width, scene.names_items),
        parts.download("tanglegram.svg"),
        h(
            "span.hint",
            counted_from if scene.names_items else "Leaves are items, so none is named.",
        ),
    )
    return (
        h(
            "div.switches",
            k,
            h("span.problem.control", problem, id="k-problem", role="status"),
            h("span", many_sentences.cut_choice(analysis)),
        ),
        parts.columns(
            scene,
            h("div.stack.sticky", curve, h("details.more", h("summary", "As a table"), nearby)),
            trees,
        ),
    )
