"""The part of the plain report that is about many columns, all pairs or every cut."""

from ...analyses.all_pairs import AllPairs
from ...analyses.columns import EveryColumn
from ...scoring.scores import SCORES
from ...wording import counted, decimal, shown
from .. import many_figures, many_sentences, sentences
from ..scene import Scene
from ..views.curve import HEADINGS, cut_texts
from .paper import grouped_rows, table_keys, title_of
from .plain_text import Block, aligned, entries

LISTED_CUTS = 30


def overview(scene: Scene) -> list[Block]:
    if isinstance(scene.analysis, EveryColumn):
        return _columns(scene, scene.analysis)
    if isinstance(scene.analysis, AllPairs):
        return _matrix(scene, scene.analysis)
    analysis = many_figures.every_cut(scene)
    rest = len(analysis.cuts) - LISTED_CUTS
    more = f"{counted(rest, 'more cut')} in the JSON and the CSV." if rest > 0 else ""
    return [
        entries("Compared", [sentences.compared(analysis.opened)]),
        aligned([HEADINGS, *map(cut_texts, analysis.cuts[:LISTED_CUTS])]),
        entries(
            "Cuts",
            [more, many_sentences.cut_choice(analysis), many_sentences.recounted_cuts(analysis)],
        ),
    ]


def _columns(scene: Scene, analysis: EveryColumn) -> list[Block]:
    keys, order = table_keys(scene), analysis.ordered(scene.options.get("sort"))

    def row(at: int) -> list[str]:
        values = [
            f"{v:,}" if key == "clusters" else decimal(v)
            for key in keys
            for v in [analysis.value(at, key)]
        ]
        mark = "best" if at == analysis.best else ("≈" if at in analysis.like_best.result() else "")
        return [
            shown(analysis.name(at)),
            *values,
            f"{mark} {sentences.coverage(analysis.comparisons[at])}".strip(),
        ]

    blocks = [
        entries(
            "Compared",
            [
                f"{many_sentences.columns_compared(analysis)} All are verified by recount.",
                many_sentences.skipped(analysis),
            ],
        ),
        aligned([[*map(title_of, ["name", *keys]), ""], *map(row, order)]),
        entries("Best", [f"{many_sentences.best(analysis)} {many_sentences.like_best(analysis)}"]),
        entries(
            "Baseline",
            [many_sentences.verdict(analysis, at, v) for at in order if (v := analysis.versus(at))],
        ),
    ]
    if analysis.is_grouped and analysis.groups:
        headings, rows = grouped_rows(scene)
        blocks.append(aligned([headings, *([shown(cell.text) for cell in each] for each in rows)]))
    return blocks


def _matrix(scene: Scene, analysis: AllPairs) -> list[Block]:
    key, order = many_figures.matrix_key(scene), analysis.ordered(scene.options.get("sort"))
    matrix = analysis.matrix(key)
    rows = [
        [
            f"{number} {shown(analysis.name(i))}",
            f"{analysis.clusters[i]:,}",
            decimal(analysis.diversity[i], 3),
            *(decimal(matrix[i][j], 3) for j in order),
        ]
        for number, i in enumerate(order, start=1)
    ]
    stability = [
        f"{shown(name)}: mean FMI {decimal(analysis.stability(name))} between {len(runs):,} runs."
        for name, runs in (analysis.groups.items() if analysis.is_grouped else ())
        if len(runs) > 1
    ]
    return [
        entries(
            "Compared",
            [
                f"{many_sentences.pairs_compared(analysis)} All are verified by recount.",
                many_sentences.skipped(analysis),
            ],
        ),
        aligned(
            [[SCORES[key].title, "Clusters", "Simpson", *map(str, range(1, len(order) + 1))], *rows]
        ),
        entries("Reading", [many_sentences.direction(key), many_sentences.most_central(analysis)]),
        entries("Stability", stability),
    ]
