"""Everything that can be taken away, declared once by its file name."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from ...errors import InputError
from ...scoring.significance import significance
from ..scene import Scene


class Export(NamedTuple):
    name: str
    # The function that makes it, as "module.function" in this package.
    maker: str
    # Where its button stands in the Export view, and what that says. No group is no button there.
    group: str
    title: str
    is_offered: Callable[[Scene], bool] = lambda _: True
    # Whether it states the assumptions. Otherwise the command prints them on standard error.
    has_assumptions: bool = False


def _is(*kinds: str) -> Callable[[Scene], bool]:
    return lambda scene: scene.analysis.kind in kinds


def _has_pair(scene: Scene) -> bool:
    return scene.analysis.opened is not None


def _has_table(scene: Scene) -> bool:
    return _has_pair(scene) and scene.comparison.table is not None


def _has_items(scene: Scene) -> bool:
    items = scene.comparison.items if _has_pair(scene) else None
    return items is not None and items.weights is None


def _has_points(scene: Scene) -> bool:
    items = scene.comparison.items if _has_pair(scene) else None
    return items is not None and items.points is not None


def _has_baseline(scene: Scene) -> bool:
    return scene.analysis.kind == "columns" and bool(scene.options.given("baseline"))


def _has_shuffles(scene: Scene) -> bool:
    task = scene.comparison.task(significance) if _has_table(scene) else None
    test = task.result() if task and scene.is_done(task) else None
    return bool(test and test.draws)


REPORT, COPY, DATA, CHARTS = "A report to send", "Copy", "Data", "Charts, as SVG"
# fmt: off
_EXPORTS = (
    Export("report.html", "report_page.page", REPORT, "Download the report", has_assumptions=True),
    Export("score.txt", "plain_text.score", COPY, "The score", _has_pair),
    Export("summary.txt", "plain_text.summary", COPY, "A summary", has_assumptions=True),
    Export("snippet.py", "snippet.snippet", COPY, "scikit-learn code", _has_pair),
    Export("scores.md", "paper.markdown", COPY, "Scores as Markdown"),
    Export("scores.tex", "paper.latex", COPY, "Scores as LaTeX"),
    Export("scores.tsv", "paper.cells", COPY, "Scores as cells"),
    Export("report.json", "tables.report_json", DATA, "Everything, as JSON", has_assumptions=True),
    Export("scores.csv", "tables.scores", DATA, "Scores", _has_pair, has_assumptions=True),
    Export("table.csv", "tables.cells", DATA, "Contingency table", _has_table),
    Export("differences.csv", "tables.differences", DATA, "Merges and splits", _has_table),
    Export("items.csv", "tables.items", DATA, "Every item", _has_items),
    Export("wrong-pairs.csv", "tables.wrong_pairs", DATA, "Wrong pairs", _has_items),
    Export("unmatched-ids.csv", "tables.unmatched", DATA, "Unmatched ids",
           lambda scene: bool(scene.analysis.findings.unmatched)),
    Export("columns.csv", "tables.columns", DATA, "Every column", _is("columns")),
    Export("changes.csv", "tables.changes", DATA, "Mended and broken", _has_baseline),
    Export("matrix.csv", "tables.matrix", DATA, "The matrix", _is("all-pairs")),
    Export("curve.csv", "tables.curve", DATA, "Every cut", _is("trees")),
    Export("flow.svg", "drawings.flow", CHARTS, "Flow", _has_table),
    Export("heat-map.svg", "drawings.heat_map", CHARTS, "Heat map", _has_table),
    Export("points.svg", "drawings.points", CHARTS, "Points", _has_points),
    Export("scale.svg", "drawings.scale", CHARTS, "Scale", _has_pair),
    Export("histogram.svg", "drawings.histogram", CHARTS, "Shuffles", _has_shuffles),
    Export("columns.svg", "drawings.columns", CHARTS, "Every column", _is("columns")),
    Export("matrix.svg", "drawings.matrix", CHARTS, "The matrix", _is("all-pairs")),
    Export("sweep.svg", "drawings.sweep", CHARTS, "Flow across the columns",
           _is("columns", "all-pairs")),
    Export("curve.svg", "drawings.curve", CHARTS, "Every cut", _is("trees")),
    Export("tanglegram.svg", "drawings.tanglegram", CHARTS, "The trees", _is("trees")),
    # These two are of the items that are open on the page.
    Export("selection.csv", "tables.selection", "", ""),
    Export("selection.txt", "tables.selected_ids", "", ""),
)
# fmt: on
EXPORTS = {each.name: each for each in _EXPORTS}
PUBLIC = [each.name for each in _EXPORTS if each.group]


def export(name: str, scene: Scene) -> str:
    if name not in EXPORTS:
        raise InputError(f"There is no export {name!r}. There are {', '.join(PUBLIC)}.")
    module, function = EXPORTS[name].maker.split(".")
    text: str = getattr(import_module(f"{__name__}.{module}"), function)(scene)
    return text
