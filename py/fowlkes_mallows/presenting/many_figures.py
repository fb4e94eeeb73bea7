"""Gives the charts of many columns, of all pairs and of trees their data."""

import numpy as np

from ..analyses.all_pairs import AllPairs
from ..analyses.columns import EveryColumn
from ..analyses.many import Many
from ..analyses.trees import EveryCut
from ..errors import InputError
from ..scoring import flow
from ..scoring.scores import SCORES
from ..scoring.trees import Tree
from ..wording import counted, decimal, shown
from .charts.flow import flow_chart
from .charts.marks import Chart
from .charts.series import columns_chart, curve_chart
from .charts.shaded import Cell, shaded_chart
from .charts.tanglegram import tanglegram_chart
from .figures import side_titles
from .markup import patch
from .scene import Scene
from .selection import selecting

MATRIX_KEY = ((0, "0 or less"), (0.5, "0.5"), (1, "1"))


def every_column(scene: Scene) -> EveryColumn:
    if not isinstance(scene.analysis, EveryColumn):
        raise InputError("That export needs all columns scored.")
    return scene.analysis


def all_pairs(scene: Scene) -> AllPairs:
    if not isinstance(scene.analysis, AllPairs):
        raise InputError("That export needs all pairs scored.")
    return scene.analysis


def every_cut(scene: Scene) -> EveryCut:
    if not isinstance(scene.analysis, EveryCut):
        raise InputError("That export needs a tree.")
    return scene.analysis


def matrix_key(scene: Scene) -> str:
    return next(iter(scene.options.listed("score")), "fmi")


def columns_figure(scene: Scene, width: float) -> Chart:
    analysis = every_column(scene)
    order = analysis.ordered(scene.options.get("sort"))
    columns = [(analysis.name(at), analysis.comparisons[at].pairs) for at in order]
    return columns_chart(columns, analysis.name(analysis.best), width)


def sweep_figure(scene: Scene, width: float) -> Chart:
    analysis = scene.analysis
    if not isinstance(analysis, Many) or len(analysis.places) < 2:
        raise InputError("That export needs several columns.")
    order = analysis.ordered(scene.options.get("sort"))
    found = analysis.sweep(order)
    stages = list(zip(order, found.stages, strict=False))
    names = [analysis.aligned.clusterings[at].names(np.array(stage.codes)) for at, stage in stages]
    titles = [
        analysis.name(at)
        + (f" ({len(stage.codes):,} of {stage.total:,})" if len(stage.codes) < stage.total else "")
        for at, stage in stages
    ]

    def choose(stage: int, source: int, target: int) -> dict[str, object]:
        """The items are listed in a pair that can be opened."""
        pair = order[stage : stage + 2]
        if isinstance(analysis, AllPairs):
            items = selecting(source, target)
        else:
            pair, items = pair[1:], selecting(None, target, also_in=(pair[0], source))
        return {
            "data_set": patch({"open": list(map(analysis.name, pair))}),
            "data_view": patch(items),
        }

    return flow_chart(found, titles, names, width, choose if scene.live else None)


def matrix_figure(scene: Scene, width: float) -> Chart:
    analysis, key = all_pairs(scene), matrix_key(scene)
    order, matrix, title = (
        analysis.ordered(scene.options.get("sort")),
        analysis.matrix(key),
        SCORES[key].title,
    )
    names = [analysis.name(at) for at in order]

    def cell(row: int, column: int) -> Cell:
        value = matrix[row][column]
        says = (
            f"{shown(analysis.name(row))} against {shown(analysis.name(column))}: "
            f"{title} {decimal(value)}"
        )
        return Cell(value, "–" if value is None else decimal(value, 2), says)

    def choose(i: int, j: int) -> dict[str, object]:
        is_open = (order[i], order[j]) == analysis.chosen
        return {
            "data_set": patch({"open": [names[i], names[j]]}),
            "data_view": patch({"tab": "differences"}),
            "aria_pressed": "true" if is_open else None,
        }

    cells = [[cell(row, column) for column in order] for row in order]
    legend = [(share, f"{title} {text}" if not share else text) for share, text in MATRIX_KEY]
    description = f"{SCORES[key].name} of every pair of {len(order):,} clusterings"
    return shaded_chart(
        description,
        ("the reference", "the prediction"),
        (names, names),
        cells,
        legend,
        width,
        choose,
    )


def curve_figure(scene: Scene, width: float) -> Chart:
    analysis = every_cut(scene)
    return curve_chart(
        analysis.cuts, analysis.chosen, width, lambda k: {"data_set": patch({"k": k})}
    )


def tanglegram_figure(scene: Scene, width: float, names_leaves: bool = True) -> Chart:
    analysis = every_cut(scene)
    comparison, read, tangle = analysis.opened, analysis.read, analysis.tanglegram()
    names = []
    for side, drawn in zip(read.sides, tangle.sides, strict=True):
        if isinstance(side, Tree):
            leaves = (
                read.identify(np.array(drawn.leaves)) if names_leaves else [" "] * len(drawn.leaves)
            )
            names.append(
                [
                    name if size == 1 else counted(size, "leaf", "leaves")
                    for name, size in zip(leaves, drawn.sizes, strict=True)
                ]
            )
        else:
            labels = side.names(np.array(drawn.clusters))
            names.append(
                [f"{name} ({size:,})" for name, size in zip(labels, drawn.sizes, strict=True)]
            )
    colours = flow.colours_of(comparison.differences, scene.matching(), None)
    return tanglegram_chart(tangle, side_titles(comparison), names, colours, width)
