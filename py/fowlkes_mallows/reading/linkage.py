"""Reads a hierarchy: a SciPy or MATLAB linkage matrix, or the merge matrix of R's hclust."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .. import limits
from ..codebook import Ints
from ..errors import InputError
from ..wording import quoted
from .framing import refuse_truncated
from .names import is_id_name, role
from .rows import Rows
from .spelling import ELLIPSES, is_number
from .table import Table

Floats = NDArray[np.float64]


class Linkage(NamedTuple):
    """Row i joins two nodes into node n + i, with leaves numbered from 0."""

    merges: Ints
    heights: list[float] | None
    form: str


def tree_columns(table: Table) -> list[int]:
    """The columns of a merge matrix, or none if the table is a list of labels."""
    columns = table.columns
    if len(columns) > 2 and any(table.headings) and not table.headings[columns[0]]:
        columns = columns[1:]  # row numbers
    if len(columns) < 2 or (table.keyed and len(table.columns) == 2):
        return []
    if any(role(table.headings[at]) for at in columns[-1:]) or (
        len(columns) == 2 and is_id_name(table.headings[columns[0]])
    ):
        return []
    first = [table.cells(at, slice(1)).text(0) for at in columns[:2]]
    # The first merge of an R tree joins two leaves, which are negative.
    is_tree = all(text.startswith("-") for text in first) or len(columns) > 2
    # In scikit-learn's children_, as in no list of ids and labels, no value comes twice.
    is_tree = is_tree or (
        table.rows.members.distinct_share == 1
        and table.rows.members.find(str(2 * len(table) - 1)) is not None
    )
    return columns if is_tree and any(map(is_number, first)) else []


def tree_table(rows: Rows, header: bool | None) -> Table:
    for dots in rows.cells[:2_000].texts():
        if dots in ELLIPSES:
            refuse_truncated("the matrix", dots)
    if header is None and rows.head(1) == [["0", "1", "2", "3"]]:
        header = True  # pandas' column numbers: two leaves cannot make a cluster of 3
    return Table(rows.transposed() if rows.names and len(rows) > 1 else rows, header)


def read_linkage(table: Table, columns: list[int]) -> Linkage:
    limits.enforce(len(table) + 1, limits.LEAVES, "leaves", "Compare flat cuts instead.")
    if len(columns) > 4:
        raise InputError(
            f"Row 1 has {len(columns):,} columns. A SciPy linkage has 4, and an R merge matrix "
            "has 2, or 3 with the heights."
        )
    matrix = np.column_stack([_numbers(table, column) for column in columns])
    n, nodes = len(matrix) + 1, matrix[:, :2]
    _refuse_first(table, (nodes != np.round(nodes)).any(axis=1), "has a fraction for a node")
    if (nodes[0] < 0).all():
        form = "an R merge matrix"
        _refuse_first(table, ((nodes == 0) | (nodes < -n)).any(axis=1), _no_such_leaf(n))
        nodes = np.where(nodes < 0, -nodes - 1, nodes + n - 1)
    elif len(columns) == 3 and nodes.min() == 1:
        form, nodes = "a MATLAB linkage", nodes - 1
    else:
        form = "a SciPy linkage"
    unformed = (nodes < 0) | (nodes >= np.arange(n, 2 * n - 1)[:, None])
    _refuse_first(table, unformed.any(axis=1), "uses a cluster that no earlier row has formed")
    merges = nodes.astype(np.intp)
    first_use = np.full(2 * n, merges.size)
    np.minimum.at(first_use, merges.ravel(), np.arange(merges.size))
    again = first_use[merges.ravel()] < np.arange(merges.size)
    _refuse_first(table, again.reshape(-1, 2).any(axis=1), "merges a node that is merged already")
    if len(columns) == 4:
        sizes = np.concatenate([np.ones(n), matrix[:, 3]])
        wrong = sizes[merges].sum(axis=1) != matrix[:, 3]
        _refuse_first(table, wrong, "gives a size that is not the sum of its two parts")
    return Linkage(merges, matrix[:, 2].tolist() if len(columns) > 2 else None, form)


def _no_such_leaf(n: int) -> str:
    return f"names a leaf outside 1 to {n:,}"


def _numbers(table: Table, column: int) -> Floats:
    texts = table.cells(column).texts()
    values = np.array([_number(text) for text in texts])
    for row in np.flatnonzero(~np.isfinite(values))[:1].tolist():
        found = quoted(texts[row]) if texts[row] else "an empty cell"
        _refuse_first(table, ~np.isfinite(values), f"has {found} where a number belongs")
    return values


def _number(text: str) -> float:
    try:
        return float(text.removesuffix("L").replace(",", "."))
    except ValueError:
        return float("nan")


def _refuse_first(table: Table, faulty: NDArray[np.bool_] | np.bool_, fault: str) -> None:
    for row in np.flatnonzero(faulty)[:1].tolist():
        line = table.rows.where(table.row_number(row))
        place = f" ({line})" if line.startswith("line") and line != f"line {row + 1:,}" else ""
        raise InputError(
            f"Row {row + 1:,} of the tree{place} {fault}. Export the whole tree again."
        )
