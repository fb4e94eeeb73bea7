"""Everything that can be taken away, by its file name."""

import csv
import io
import json
import textwrap
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import TypeVar

from .. import limits
from ..comparison import Comparison
from ..errors import InputError
from ..evaluation import Outcome
from ..progress import finish
from ..reading.findings import Findings
from ..reading.spelling import is_number
from ..wording import visible
from . import chance, series
from .disagreement import DOWNLOADED_PAIRS, wrong_pair_rows
from .heat_map import heat_map
from .plain_text import summary
from .report import outcome_report
from .svg import standalone

T = TypeVar("T")
WITH_ASSUMPTIONS = ("summary.txt", "report.json", "scores.csv")
FORMULA_STARTS = tuple("=+-@＝＋－＠")
MOST_ROWS = 2_000_000
SNIPPET_LABELS, SNIPPET_CELLS, SNIPPET_ITEMS = 500, 200_000, 10**8


def export(name: str, outcome: Outcome, findings: Findings) -> str:
    return EXPORTS[name](outcome, findings)


def _needs(part: T | None, what: str) -> T:
    if part is None:
        raise InputError(f"That export needs {what}.")
    return part


def _as_text(cell: object) -> object:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    if not isinstance(cell, str) or cell.isalnum():
        return cell
    text = visible(cell)
    return f"'{text}" if text.lstrip().startswith(FORMULA_STARTS) and not is_number(text) else text


def _csv(header: Sequence[str], rows: Iterable[Iterable[object]]) -> str:
    # The mark at the start tells Excel that this is UTF-8.
    file = io.StringIO()
    file.write("\ufeff")
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    writer.writerow(header)
    writer.writerows(map(_as_text, row) for row in rows)
    return file.getvalue()


def _json(outcome: Outcome, findings: Findings) -> str:
    report = outcome_report(outcome, [notice.text for notice in findings.notices])
    return json.dumps(report.to_dict(), indent=None if outcome.curve else 2, allow_nan=False) + "\n"


def _scores(outcome: Outcome, findings: Findings) -> str:
    comparison = outcome.comparison
    finish(comparison.slow_extras())
    values = {"n": comparison.n, **comparison.pairs._asdict(), **comparison.scores}
    notices = (("assumption", notice.text) for notice in findings.notices)
    return _csv(["name", "value"], [*values.items(), *notices])


def _cells(comparison: Comparison) -> list[list[int]]:
    table = _needs(comparison.table, "labels or a contingency table")
    return [table.rows.tolist(), table.columns.tolist(), table.counts.tolist()]


def _check_size(rows: int) -> None:
    limits.enforce(rows, MOST_ROWS, "rows in a download", "Make this list where the data is kept.")


def _table(outcome: Outcome, _: Findings) -> str:
    rows, columns, counts = _cells(outcome.comparison)
    _check_size(len(counts))
    reference, predicted = map(cache, outcome.comparison.names)
    cells = zip(map(reference, rows), map(predicted, columns), counts, strict=True)
    return _csv(["reference", "predicted", "count"], sorted(cells))


def _wrong_pairs(outcome: Outcome, _: Findings) -> str:
    labelled = outcome.comparison.labelled
    labelled = _needs(labelled if labelled and labelled.weights is None else None, "a row per item")
    parts = ("id" if labelled.has_ids else "item", "reference", "predicted")
    header = ["kind", *(f"{part}_{number}" for part in parts for number in (1, 2))]
    return _csv(header, wrong_pair_rows(outcome.comparison, DOWNLOADED_PAIRS))


def _unmatched(_: Outcome, findings: Findings) -> str:
    _check_size(sum(map(len, findings.unmatched.values())))
    rows = ((text, side) for side, ids in findings.unmatched.items() for text in ids.texts())
    return _csv(["id", "only_in"], rows)


def _columns(outcome: Outcome, _: Findings) -> str:
    scored = _needs(outcome.candidates, "all columns scored").scored
    rows = ([each.name, each.comparison.n, *series.measures(each).values()] for each in scored)
    return _csv(["column", "n", *series.MEASURES], rows)


def _curve(outcome: Outcome, _: Findings) -> str:
    cuts = _needs(outcome.curve, "a tree").cuts
    header = ["k", "fmi", "expected_fmi", "variance_fmi", "rejection_line", "tied"]
    rows = ([cut.k, *cut[2:-1], int(cut.tied), *cut.pairs] for cut in cuts)
    return _csv([*header, "tp", "fp", "fn", "tn"], rows)


def _histogram(outcome: Outcome, _: Findings) -> str:
    finish(outcome.comparison.slow_extras())
    return standalone(_needs(chance.histogram(outcome.comparison), "a permutation test"))


def _heat_map(outcome: Outcome, _: Findings) -> str:
    _needs(outcome.comparison.table, "labels or a contingency table")
    return standalone(heat_map(outcome.comparison))


def _assignment(name: str, values: Iterable[object]) -> str:
    # Spaces inside labels are hidden from the wrapping, which must break only between values.
    text = ", ".join(repr(value).replace(" ", "\0") for value in values)
    lines = (
        textwrap.wrap(text, 92, break_long_words=False, break_on_hyphens=False)
        if len(text) < 10**5
        else [text]
    )
    return f"{name} = [\n    " + "\n    ".join(lines).replace("\0", " ") + "\n]"


def _snippet(outcome: Outcome, _: Findings) -> str:
    comparison = outcome.comparison
    table, labelled, pairs = comparison.table, comparison.labelled, comparison.pairs
    if table is None or table.n > SNIPPET_ITEMS or len(table.counts) > SNIPPET_CELLS:
        lines = [
            "from math import sqrt\n",
            "# scikit-learn's formula, on the pair counts.",
            f"tp, fp, fn = {pairs.tp}, {pairs.fp}, {pairs.fn}",
            "score = sqrt(tp / (tp + fp)) * sqrt(tp / (tp + fn)) if tp else 0.0",
        ]
    elif labelled and labelled.weights is None and table.n <= SNIPPET_LABELS:
        lines = ["from sklearn.metrics import fowlkes_mallows_score\n"]
        for variable, partition, name in zip(
            ("labels_true", "labels_pred"), labelled.partitions, comparison.names, strict=True
        ):
            codes = partition.codes.tolist()
            names = [name(code) for code in codes]
            faithful = len(set(names)) == len(set(codes)) and all(map(str.isprintable, names))
            lines.append(_assignment(variable, names if faithful else codes))
        lines.append("score = fowlkes_mallows_score(labels_true, labels_pred)")
    else:
        lines = [
            "import numpy as np\nfrom sklearn.metrics import fowlkes_mallows_score\n",
            "# The non-empty cells of the contingency table, with clusters numbered.",
            *map(_assignment, ("rows", "columns", "counts"), _cells(comparison)),
            "score = fowlkes_mallows_score(np.repeat(rows, counts), np.repeat(columns, counts))",
        ]
    return "\n".join([*lines, f"print(score)  # {pairs.fmi!r}\n"])


EXPORTS: dict[str, Callable[[Outcome, Findings], str]] = {
    "score.txt": lambda outcome, _: repr(outcome.comparison.pairs.fmi),
    "summary.txt": summary,
    "snippet.py": _snippet,
    "report.json": _json,
    "scores.csv": _scores,
    "table.csv": _table,
    "wrong-pairs.csv": _wrong_pairs,
    "unmatched-ids.csv": _unmatched,
    "columns.csv": _columns,
    "curve.csv": _curve,
    "scale.svg": lambda outcome, _: standalone(
        chance.scale(outcome.comparison.pairs, with_number=True)
    ),
    "heat-map.svg": _heat_map,
    "histogram.svg": _histogram,
    "columns.svg": lambda outcome, _: standalone(
        series.columns_chart(outcome, _needs(outcome.candidates, "all columns scored").scored)
    ),
    "curve.svg": lambda outcome, _: standalone(series.curve_chart(_needs(outcome.curve, "a tree"))),
}
