"""The whole report from Python, by the same route that the page and the command take."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Literal, TypedDict, Unpack

from . import limits
from .evaluation import evaluate
from .presenting.report import ColumnsReport, Report, TreeReport, outcome_report
from .reading.findings import Findings
from .reading.options import Options
from .reading.source import Source

# A sequence, array, Series or mapping of labels; text as it would be pasted; or a file's Path.
Input = Iterable[Any] | str | os.PathLike[str]


class ReadingOptions(TypedDict, total=False):
    """The options of `fowlkes-mallows score`, with `read_as` for `--as`."""

    read_as: Literal["labels", "clusters", "contingency", "pairs"]
    reference_column: str
    predicted_column: str
    id_column: str
    count_column: str
    header: bool
    missing: Literal["drop", "cluster", "singletons"]
    noise: str | int
    noise_as: Literal["cluster", "singletons", "drop"]
    fractions: Literal["refuse", "labels"]
    sheet: str
    separator: str
    layout: str


def compare(
    reference: Input, predicted: Input | None = None, **options: Unpack[ReadingOptions]
) -> Report:
    """Score two clusterings, or one table that holds both.

    >>> report = compare([0, 0, 0, 1, 1, 1], ["a", "a", "b", "b", "c", "c"])
    >>> report.fmi, tuple(report.pairs), report.verified
    (0.4714045207910317, (2, 1, 4, 8), True)
    """
    report = _run(reference, predicted, options)
    if not isinstance(report, Report):
        raise TypeError("Use compare_columns() for all columns, and compare_trees() for trees.")
    return report


def compare_columns(
    reference: Input, predicted: Input | None = None, **options: Unpack[ReadingOptions]
) -> ColumnsReport:
    """Score every label column of a table against the reference.

    >>> runs = "truth,k2,k3\\na,0,0\\na,0,1\\nb,1,2\\nb,1,2"
    >>> [(name, round(report.fmi, 3)) for name, report in compare_columns(runs).columns]
    [('k2', 1.0), ('k3', 0.707)]
    """
    report = _run(reference, predicted, {**options, "all_columns": True})
    assert isinstance(report, ColumnsReport)
    return report


def compare_trees(
    reference: Input, predicted: Input, k: int | None = None, **options: Unpack[ReadingOptions]
) -> TreeReport:
    """Score two hierarchies, or one against flat labels, at every number of clusters.

    >>> tree = [[0, 1, 0.1, 2], [2, 3, 0.2, 2], [4, 5, 0.9, 4]]
    >>> [(cut.k, round(cut.fmi, 3)) for cut in compare_trees(list("aabb"), tree).curve]
    [(2, 1.0), (3, 0.707)]
    """
    report = _run(reference, predicted, {**options, "read_as": "linkage", "k": k})
    assert isinstance(report, TreeReport)
    return report


def read_file(path: Path) -> Source:
    limits.enforce(path.stat().st_size, limits.BYTES, "bytes")
    with path.open("rb") as file:
        # A pipe has no size to check beforehand.
        return Source.from_file(file.read(-1 if path.is_file() else limits.BYTES + 1), path.name)


def _source(given: Input | None, other: Input | None, read_as: str) -> Source | None:
    if given is None:
        return None
    if isinstance(given, str):
        return Source.from_text(given.encode(errors="backslashreplace"))
    if isinstance(given, os.PathLike):
        return read_file(Path(given))
    return Source.from_values(given, _index_matters(given, other, read_as))


def _index_matters(given: Any, other: Any, read_as: str) -> bool:
    """A pandas index names the rows of a crosstab, or holds ids that the other input may share."""
    mine, theirs = (getattr(each, "index", None) for each in (given, other))
    if mine is None or not getattr(mine, "is_unique", False) or read_as in ("linkage", "pairs"):
        return False
    if read_as == "contingency":
        return True
    counts_rows = type(mine).__name__ == "RangeIndex" and mine.start == 0 and mine.step == 1
    if theirs is not None and hasattr(theirs, "is_unique"):
        return not mine.equals(theirs) and (not counts_rows or bool(theirs.isin(mine).all()))
    return isinstance(other, Mapping) or (isinstance(other, str | os.PathLike) and not counts_rows)


def _run(
    reference: Input, predicted: Input | None, options: Any
) -> Report | ColumnsReport | TreeReport:
    flags = {
        name.removeprefix("read_").replace("_", "-"): (
            ("yes" if value else "no") if isinstance(value, bool) else str(value)
        )
        for name, value in options.items()
        if value is not None
    }
    findings, chosen = Findings(), Options.from_flags(flags)
    sides = (reference, predicted), (predicted, reference)
    sources = [_source(given, other, chosen.read_as) for given, other in sides]
    outcome = evaluate(sources, chosen, findings)
    return outcome_report(outcome, [notice.text for notice in findings.notices])
