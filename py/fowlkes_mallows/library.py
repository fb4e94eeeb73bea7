"""The whole report from Python, by the same route that the page and the command take."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .errors import Incomplete, InputError
from .evaluation import evaluate
from .options import Options, as_flags
from .presenting.reports import Report, report_of
from .presenting.scene import Scene
from .reading.findings import Findings
from .reading.source import Source
from .wording import quoted

if TYPE_CHECKING:
    from .presenting.many_reports import ColumnsReport, MatrixReport, TreeReport

# A sequence, array, table or mapping of labels; text as it would be pasted; or a file's Path.
Input = Iterable[Any] | str | os.PathLike[str] | Any

LONGEST_PATH = 1_000
FILE_ENDINGS = (
    *(".txt", ".csv", ".tsv", ".json", ".jsonl", ".xlsx", ".xls", ".ods", ".npy", ".gz", ".dat"),
    *(".parquet", ".feather", ".h5ad", ".clstr", ".uc", ".gmt", ".tree", ".arff", ".nwk"),
)


def compare(reference: Input, predicted: Input | None = None, **options: Any) -> Report:
    """Score two clusterings, or one table that holds both.

    The options are those of `fowlkes-mallows score`, with underscores, and `read_as` for `--as`.

    >>> report = compare([0, 0, 0, 1, 1, 1], ["a", "a", "b", "b", "c", "c"])
    >>> report.fmi, tuple(report.pairs), report.verified
    (0.4714045207910317, (2, 1, 4, 8), True)
    """
    report = _run([reference, predicted], options)
    if not isinstance(report, Report):
        raise TypeError("Use compare_columns() for all columns, and compare_all() for all pairs.")
    return report


def compare_columns(
    reference: Input, predicted: Input | None = None, *more: Input, **options: Any
) -> "ColumnsReport":
    """Score every label column of a table, or each of several inputs, against the reference.

    >>> runs = "truth,k2,k3\\na,0,0\\na,0,1\\nb,1,2\\nb,1,2"
    >>> [(name, round(report.fmi, 3)) for name, report in compare_columns(runs).columns]
    [('k2', 1.0), ('k3', 0.707)]
    """
    report: ColumnsReport = _run(
        [reference, predicted, *more], {**options, "all_columns": True}, "columns"
    )
    return report


def compare_all(table: Input, *more: Input, **options: Any) -> "MatrixReport":
    """Score every clustering of a table, or each of several inputs, against every other.

    >>> report = compare_all({"k2": [0, 0, 1, 1], "k3": [0, 1, 2, 2]})
    >>> report.names, report.matrices["recall"]
    (('k2', 'k3'), [[1.0, 0.5], [1.0, 1.0]])
    """
    report: MatrixReport = _run([table, *more], {**options, "all_pairs": True}, "all-pairs")
    return report


def compare_trees(
    reference: Input, predicted: Input, k: int | None = None, **options: Any
) -> "TreeReport":
    """Score two hierarchies, or one against flat labels, at every number of clusters.

    >>> tree = [[0, 1, 0.1, 2], [2, 3, 0.2, 2], [4, 5, 0.9, 4]]
    >>> [(cut.k, round(cut.fmi, 3)) for cut in compare_trees(list("aabb"), tree).curve]
    [(2, 1.0), (3, 0.707)]
    """
    report: TreeReport = _run(
        [reference, predicted], {**options, "read_as": "linkage", "k": k}, "trees"
    )
    return report


def _source(given: Input) -> Source:
    if isinstance(given, os.PathLike):
        return Source.of_path(Path(given))
    if not isinstance(given, str):
        name = getattr(given, "name", None)
        return Source.of_value(given, name if isinstance(name, str) else "")
    if _names_a_file(given):
        raise InputError(
            "A string is read as pasted labels, "
            f"and {quoted(given)} looks like the name of a file. "
            f"To read the file, pass a Path: pathlib.Path({given!r})."
        )
    return Source.of_text(given)


def _names_a_file(text: str) -> bool:
    if "\n" in text or len(text) > LONGEST_PATH:
        return False
    is_named_so = text.lower().endswith(FILE_ENDINGS) and {" ", ","}.isdisjoint(text)
    # Path.is_file raises on a name that is too long.
    return is_named_so or (len(text) > 3 and os.path.isfile(text))  # noqa: PTH113


def _run(inputs: list[Input | None], keywords: dict[str, Any], kind: str = "") -> Any:
    options = Options(as_flags(keywords))
    sources = [_source(each) for each in inputs if each is not None]
    if not sources or sources[0].is_blank:
        raise Incomplete("Add the reference labels, or one table with both columns.")
    analysis = evaluate([each for each in sources if not each.is_blank], options, Findings())
    if kind and analysis.kind != kind:
        raise InputError("These are not columns of labels. Use compare() or compare_trees().")
    return report_of(Scene(analysis, options))
