"""The exports that are data: JSON, and tables as CSV."""

import json
from itertools import count, islice

import numpy as np

from ... import progress
from ...analyses.comparison import Comparison, Items
from ...codebook import Ints, factorize
from ...errors import InputError
from ...scoring.scores import SCORES
from ...scoring.significance import significance
from ...scoring.table import Table
from ...wording import visible
from .. import sentences
from ..reports import report_of
from ..scene import Scene
from ..selection import selected_items
from .delimited import as_cell, check_size, csv_of_columns, csv_of_rows, quoted_texts

MOST_WRONG_PAIRS = 100_000
KINDS = ("FN", "FP")


def _table(comparison: Comparison) -> Table:
    if comparison.table is None:
        raise InputError("That export needs labels or a contingency table.")
    return comparison.table


def _items(comparison: Comparison) -> Items:
    if comparison.items is None or comparison.items.weights is not None:
        raise InputError("That export needs a row per item.")
    return comparison.items


def _names(comparison: Comparison, side: int, codes: Ints) -> tuple[list[str], Ints]:
    """The distinct names among some codes, and the place of each code's name."""
    progress.report("Writing the names", side / 2)
    places, origins = factorize(codes)
    return comparison.namers[side](codes[origins]), places


def _named(comparison: Comparison, side: int, codes: Ints) -> list[str]:
    names, places = _names(comparison, side, codes)
    spelled: list[str] = np.array(quoted_texts(names), object)[places].tolist()
    return spelled


def _numbers(values: Ints) -> list[str]:
    return list(map(str, values.tolist()))


def report_json(scene: Scene) -> str:
    indent = None if scene.analysis.kind in ("trees", "all-pairs") else 2
    return json.dumps(report_of(scene).to_dict(), indent=indent, allow_nan=False) + "\n"


def scores(scene: Scene) -> str:
    comparison = scene.comparison
    values: dict[str, object] = {"n": comparison.n, **comparison.pairs._asdict()}
    values |= {key: comparison.score(key) for key in SCORES if comparison.has(key)}
    if test := comparison.table and comparison.task(significance).result():
        values |= {"p_value": test.p_value, "p_method": test.method}
    for key, (low, high) in comparison.intervals.bounds.items() if comparison.intervals else ():
        values |= {f"{key}_low": low, f"{key}_high": high}
    values |= {"intervals": sentences.sampling(comparison), "compared": scene.subject()}
    notices = (("assumption", notice.full_text) for notice in scene.analysis.notices)
    return csv_of_rows(["name", "value"], [*values.items(), *notices])


def cells(scene: Scene) -> str:
    """In the order of their names."""
    comparison = scene.comparison
    table = _table(comparison)
    check_size(len(table.counts))
    spelled, ranks = [], []
    for side in (0, 1):
        names, places = _names(comparison, side, table.groups(side))
        rank = np.empty(len(names), np.int64)
        rank[sorted(range(len(names)), key=names.__getitem__)] = np.arange(len(names))
        spelled.append(np.array(_kept_apart(quoted_texts(names)), object)[places])
        ranks.append(rank[places])
    order = np.argsort(ranks[0] * table.shape[1] + ranks[1])
    columns = [each[order].tolist() for each in spelled]
    return csv_of_columns(
        ["reference", "predicted", "count"], [*columns, _numbers(table.counts[order])]
    )


def _kept_apart(spelled: list[str]) -> list[str]:
    """Escapes can spell two names alike, and the table would then read back as another."""
    taken, seen = set(spelled), set[str]()
    for at, text in enumerate(spelled if len(taken) < len(spelled) else ()):
        if text in seen:
            numbered = (f'{text[:-1]} #{number}"' for number in count(2))
            spelled[at] = next(each for each in numbered if each not in taken)
            taken.add(spelled[at])
        seen.add(text)
    return spelled


def differences(scene: Scene) -> str:
    """A row for each part of each merge and split, worst first."""
    comparison = scene.comparison
    table, found = _table(comparison), comparison.differences
    sides, cells = found.faulty_cells()
    check_size(len(cells))
    wrong = np.where(sides, found.wrong[1][table.columns[cells]], found.wrong[0][table.rows[cells]])
    columns = [
        np.where(sides, '"merge"', '"split"').tolist(),
        *(_named(comparison, side, table.groups(side)[cells]) for side in (0, 1)),
        _numbers(table.counts[cells]),
        _numbers(wrong),
    ]
    return csv_of_columns(
        ["kind", "reference", "predicted", "items", "wrong_pairs_of_cluster"], columns
    )


def _item_rows(comparison: Comparison, items: Items, chosen: Ints) -> str:
    check_size(len(chosen))
    ids = items.identify(chosen)
    columns = [quoted_texts(ids) if items.numbering == "id" else ids]
    columns += [
        _named(comparison, side, each.codes[chosen]) for side, each in enumerate(items.partitions)
    ]
    misplaced = comparison.misplaced
    words = np.array(["false", "true"], object)
    columns.append(
        [""] * len(chosen)
        if misplaced is None
        else words[misplaced[chosen].astype(np.intp)].tolist()
    )
    header = ["item", "reference", "predicted", "misplaced"]
    if items.weights is None:
        return csv_of_columns(header, columns)
    return csv_of_columns([*header, "count"], [*columns, _numbers(items.weights[chosen])])


def items(scene: Scene) -> str:
    found = _items(scene.comparison)
    return _item_rows(scene.comparison, found, np.arange(found.length))


def _selected(scene: Scene) -> tuple[Items, Ints]:
    found = selected_items(scene)
    if found is None or scene.comparison.items is None:
        raise InputError("No items are selected.")
    return scene.comparison.items, found[1]


def selection(scene: Scene) -> str:
    return _item_rows(scene.comparison, *_selected(scene))


def selected_ids(scene: Scene) -> str:
    found, chosen = _selected(scene)
    check_size(len(chosen))
    return "".join(f"{as_cell(visible(text))}\n" for text in found.identify(chosen))


def wrong_pairs(scene: Scene) -> str:
    comparison = scene.comparison
    found = _items(comparison)
    kinds, pairs = [], []
    for side in (1, 0):
        progress.report("Listing the pairs", 1 - side / 2)
        some = list(
            islice(
                comparison.differences.wrong_pairs(side, found.partitions, MOST_WRONG_PAIRS),
                MOST_WRONG_PAIRS,
            )
        )
        kinds += [f'"{KINDS[side]}"'] * len(some)
        pairs += some
    ends = np.array(pairs, np.intp).reshape(-1, 2).T
    columns = [quoted_texts(found.identify(each)) for each in ends]
    columns += [
        _named(comparison, side, found.partitions[side].codes[each])
        for side in (0, 1)
        for each in ends
    ]
    parts = ("id" if found.numbering == "id" else "item", "reference", "predicted")
    return csv_of_columns(
        ["kind", *(f"{part}_{number}" for part in parts for number in (1, 2))], [kinds, *columns]
    )


def unmatched(scene: Scene) -> str:
    found = scene.analysis.findings.unmatched
    check_size(sum(map(len, found.values())))
    ids = [text for each in found.values() for text in quoted_texts(each.texts())]
    places = [text for where, each in found.items() for text in quoted_texts([where]) * len(each)]
    return csv_of_columns(["id", "only_in"], [ids, places])


def columns(scene: Scene) -> str:
    from ..many_figures import every_column
    from .paper import table_keys

    analysis, keys = every_column(scene), table_keys(scene)
    rows = []
    for at in analysis.ordered(scene.options.get("sort")):
        row: list[object] = [
            analysis.name(at),
            analysis.comparisons[at].n,
            *(analysis.value(at, key) for key in keys),
        ]
        if analysis.baseline:
            versus = analysis.versus(at)
            row += (
                [versus.fmi.difference, *(versus.fmi.interval or (None, None)), versus.fmi.p_value]
                if versus
                else [None] * 4
            )
        rows.append(row)
    gains = (
        ["difference", "difference_low", "difference_high", "p_value"] if analysis.baseline else []
    )
    return csv_of_rows(["column", "n", *keys, *gains], rows)


def changes(scene: Scene) -> str:
    from ..many_figures import every_column

    analysis = every_column(scene)
    if analysis.baseline is None or analysis.challenger is None:
        raise InputError("That export needs a baseline, and a column to compare with it.")
    names = map(analysis.name, (analysis.baseline, analysis.challenger))
    found = zip(("mended", "broken"), analysis.every_change(analysis.challenger), strict=True)
    return csv_of_rows(
        ["change", "reference", *(f"wrong pairs in {name}" for name in names)],
        ((kind, *change) for kind, changes in found for change in analysis.named(changes)),
    )


def matrix(scene: Scene) -> str:
    from ..many_figures import all_pairs, matrix_key

    analysis, key = all_pairs(scene), matrix_key(scene)
    order, values = analysis.ordered(scene.options.get("sort")), analysis.matrix(key)
    rows = ([analysis.name(i), *(values[i][j] for j in order)] for i in order)
    return csv_of_rows([key, *map(analysis.name, order)], rows)


def curve(scene: Scene) -> str:
    from ..many_figures import every_cut

    header = [
        "k",
        "fmi",
        "expected_fmi",
        "variance_fmi",
        "rejection_line",
        "tied",
        "tp",
        "fp",
        "fn",
        "tn",
    ]
    rows = (
        [
            c.k,
            c.fmi,
            c.expected_fmi,
            c.variance_fmi,
            c.rejection_line,
            int(c.tied),
            *c.pairs,
            c.adjusted_fmi,
            int(c.inverted),
        ]
        for c in every_cut(scene).cuts
    )
    return csv_of_rows([*header, "adjusted_fmi", "inverted"], rows)
