"""The charts as SVG files, each below what it is of."""

from ...errors import InputError
from ...scoring.significance import significance
from .. import figures, many_figures, many_sentences, sentences
from ..charts import chance
from ..charts.marks import Chart, standalone
from ..scene import PAPER_WIDTH, Scene
from .paper import title_of

WIDTH = PAPER_WIDTH - 100


def _of_pair(scene: Scene, chart: Chart) -> str:
    return standalone(
        chart, [f"{scene.subject()} FMI {sentences.fmi_text(scene.comparison.pairs)}."]
    )


def _order(scene: Scene) -> list[str]:
    order = scene.options.get("sort")
    key = order.lstrip("-")
    by = key if key in ("likeness", "name", "clusters") else key and title_of(key)
    return [f"Ordered by {by}{', descending' if order.startswith('-') else ''}."] if by else []


def flow(scene: Scene) -> str:
    return (
        _of_pair(scene, figures.flow_figure(scene, WIDTH))
        if scene.analysis.opened
        else sweep(scene)
    )


def heat_map(scene: Scene) -> str:
    return _of_pair(scene, figures.heat_map_figure(scene, WIDTH))


def points(scene: Scene) -> str:
    return _of_pair(scene, figures.points_figure(scene, PAPER_WIDTH))


def scale(scene: Scene) -> str:
    return _of_pair(scene, chance.ruler(scene.comparison.pairs, 520))


def histogram(scene: Scene) -> str:
    comparison = scene.comparison
    test = comparison.task(significance).result() if comparison.table else None
    if not test or not test.draws:
        raise InputError("That export needs a permutation test.")
    return _of_pair(scene, chance.histogram(comparison.pairs, test, 640))


def columns(scene: Scene) -> str:
    subject = many_sentences.columns_compared(many_figures.every_column(scene))
    return standalone(many_figures.columns_figure(scene, WIDTH), [subject, *_order(scene)])


def matrix(scene: Scene) -> str:
    subject = many_sentences.pairs_compared(many_figures.all_pairs(scene))
    chart = many_figures.matrix_figure(scene, WIDTH)
    return standalone(
        chart,
        [
            f"{chart.description}. {subject}",
            many_sentences.direction(many_figures.matrix_key(scene)),
            *_order(scene),
        ],
    )


def sweep(scene: Scene) -> str:
    chart = many_figures.sweep_figure(scene, PAPER_WIDTH)
    return standalone(chart, [f"{chart.description}.", *_order(scene)])


def curve(scene: Scene) -> str:
    return _of_pair(scene, many_figures.curve_figure(scene, WIDTH))


def tanglegram(scene: Scene) -> str:
    return _of_pair(scene, many_figures.tanglegram_figure(scene, WIDTH))
