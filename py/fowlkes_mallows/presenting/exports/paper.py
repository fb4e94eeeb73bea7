"""The table for a paper: its cells, and their spelling in Markdown, LaTeX and a spreadsheet."""

import re
from typing import NamedTuple
from unicodedata import lookup

from ...analyses.all_pairs import AllPairs
from ...analyses.columns import EveryColumn, best_of
from ...scoring.scores import SCORES
from ...wording import visible
from .. import many_figures, many_sentences, sentences
from ..scene import Scene
from .delimited import as_cell

DEFAULT_SCORES = ("fmi", "expected_fmi", "adjusted_fmi", "precision", "recall", "ari")
PLACES = 3
# These have no best value.
UNRANKED = (
    "clusters",
    "expected_fmi",
    "variance_fmi",
    "jackknife_se",
    "simpson_reference",
    "simpson_predicted",
)
GREEK = (
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau "
    "upsilon phi chi psi omega"
)
# pdfLaTeX sets Latin letters, which end here, and common punctuation.
BEYOND_PDFLATEX = re.compile("[^\0-\u017f–—‘’“”…]")
LATEX = {
    **{char: f"\\{char}" for char in "&%$#_{}"},
    **{char: f"{{{char}}}" for char in "[]*`'-!?"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\texttt{\char34}",
    "±": r"$\pm$",
    "−": "$-$",
    "→": r"$\rightarrow$",
    "←": r"$\leftarrow$",
    "≤": r"$\leq$",
    "≥": r"$\geq$",
    **{
        lookup(f"GREEK SMALL LETTER {name.replace('lambda', 'lamda')}"): f"$\\{name}$"
        for name in GREEK.split()
    },
}
MARKDOWN_MARKS = re.compile(r"[\\`*_\[\]<>|~$&#!@:^]|(?<=www)\.")


class Cell(NamedTuple):
    text: str
    is_best: bool = False


Table = tuple[list[str], list[list[Cell]]]


def title_of(key: str) -> str:
    return {"name": "Clustering", "clusters": "Clusters"}.get(key) or SCORES[key].title


def table_keys(scene: Scene) -> list[str]:
    return ["clusters", *(scene.options.listed("score") or DEFAULT_SCORES)]


def _number(value: float | None) -> str:
    if value is None:
        return "–"
    return f"{value:z.{PLACES}f}"


def _ranked(key: str, values: list[float | None], texts: list[str]) -> list[Cell]:
    best = None if key in UNRANKED or len(values) < 2 else best_of(key, values)
    return [
        Cell(text, value is not None and value == best)
        for value, text in zip(values, texts, strict=True)
    ]


def grouped_rows(scene: Scene) -> Table:
    analysis, keys = many_figures.every_column(scene), table_keys(scene)
    order = analysis.ordered(scene.options.get("sort"))
    groups = sorted(analysis.groups, key=lambda name: min(map(order.index, analysis.groups[name])))
    columns = [list(map(Cell, groups)), [Cell(str(len(analysis.groups[name]))) for name in groups]]
    for key in keys:
        pooled = [analysis.pooled(name, key) for name in groups]
        spell = (
            (lambda value: "–" if value is None else f"{value:.1f}")
            if key == "clusters"
            else _number
        )
        texts = [spell(mean) + ("" if sd is None else f" ± {spell(sd)}") for mean, sd in pooled]
        columns.append(_ranked(key, [each.mean for each in pooled], texts))
    stability = [analysis.stability(name) for name in groups]
    columns.append(_ranked("fmi", stability, list(map(_number, stability))))
    return ["Group", "Runs", *map(title_of, keys), "Stability"], list(
        map(list, zip(*columns, strict=True))
    )


def _columns(scene: Scene, analysis: EveryColumn) -> Table:
    if analysis.is_grouped and analysis.groups:
        return grouped_rows(scene)
    order, keys = analysis.ordered(scene.options.get("sort")), table_keys(scene)
    columns = [[Cell(analysis.name(at)) for at in order]]
    for key in keys:
        values = [analysis.value(at, key) for at in order]
        columns.append(
            _ranked(key, values, [str(v) if key == "clusters" else _number(v) for v in values])
        )
    headings = list(map(title_of, ["name", *keys]))
    if analysis.baseline:
        headings += many_sentences.GAIN_HEADINGS
        gains = (map(Cell, many_sentences.gain(analysis, at)) for at in order)
        columns += map(list, zip(*gains, strict=True))
    return headings, list(map(list, zip(*columns, strict=True)))


def _matrix(scene: Scene, analysis: AllPairs) -> Table:
    key, order = many_figures.matrix_key(scene), analysis.ordered(scene.options.get("sort"))
    matrix = analysis.matrix(key)
    rows = [[Cell(analysis.name(i)), *(Cell(_number(matrix[i][j])) for j in order)] for i in order]
    return [SCORES[key].title, *map(analysis.name, order)], rows


def _one_pair(scene: Scene) -> Table:
    comparison = scene.comparison
    bounds = comparison.intervals.bounds if comparison.intervals else {}
    keys = scene.options.listed("score") or [
        key for key, each in SCORES.items() if each.group == "common"
    ]
    rows = [
        [
            Cell(SCORES[key].name),
            Cell(_number(comparison.score(key))),
            Cell(sentences.span(bounds[key]) if key in bounds else ""),
        ]
        for key in keys
        if comparison.has(key)
    ]
    return ["Score", "Value", "95% interval"], rows


def _table(scene: Scene) -> tuple[Table, str]:
    """The cells, and what they are of."""
    analysis = scene.analysis
    if isinstance(analysis, EveryColumn):
        return _columns(scene, analysis), many_sentences.columns_compared(analysis)
    if isinstance(analysis, AllPairs):
        score, pairs = (
            SCORES[many_figures.matrix_key(scene)],
            many_sentences.pairs_compared(analysis),
        )
        return _matrix(scene, analysis), f"{score.name}: {pairs} Rows are the reference."
    return _one_pair(scene), scene.subject()


def markdown(scene: Scene) -> str:
    def spelled(text: str) -> str:
        return MARKDOWN_MARKS.sub(r"\\\g<0>", visible(text))

    (headings, rows), subject = _table(scene)
    lines = [list(map(spelled, headings)), [":--", *["--:"] * (len(headings) - 1)]]
    lines += [
        [f"**{spelled(text)}**" if is_best else spelled(text) for text, is_best in row]
        for row in rows
    ]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines) + f"\n{spelled(subject)}\n"


def latex(scene: Scene) -> str:
    def spelled(text: str) -> str:
        if re.fullmatch(r"-\d+\.\d+.*", text):
            text = f"−{text[1:]}"
        return "".join(LATEX.get(char, char) for char in visible(text))

    def line(cells: list[Cell]) -> str:
        return (
            " & ".join(
                rf"\textbf{{{spelled(text)}}}" if is_best else spelled(text)
                for text, is_best in cells
            )
            + r" \\"
        )

    (headings, rows), subject = _table(scene)
    lines = [
        f"% {visible(subject)}",
        r"% Needs \usepackage{booktabs}",
        rf"\begin{{tabular}}{{l{'r' * (len(headings) - 1)}}}",
    ]
    lines += [
        r"\toprule",
        line(list(map(Cell, headings))),
        r"\midrule",
        *map(line, rows),
        r"\bottomrule",
    ]
    if BEYOND_PDFLATEX.search("".join(lines[2:])):
        lines[1] += ", and XeLaTeX or LuaLaTeX with a font that has these names' letters"
    return "\n".join([*lines, "\\end{tabular}\n"])


def cells(scene: Scene) -> str:
    (headings, rows), _ = _table(scene)
    lines = [headings, *([cell.text for cell in row] for row in rows)]
    return "".join("\t".join(map(as_cell, line)) + "\n" for line in lines)
