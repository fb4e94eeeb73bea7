"""Reads a hierarchy: a SciPy or MATLAB linkage matrix, or the merge matrix of R's hclust."""

import numpy as np
from numpy.typing import NDArray

from .. import limits
from ..codebook import Mask
from ..errors import InputError
from ..scoring.trees import Tree
from ..wording import quoted
from .columns import Column, Columns
from .planning.grid import Grid
from .planning.names import is_id_name, role
from .planning.top import Header
from .rows import Rows
from .text.framing import refuse_truncated
from .text.spelling import ELLIPSES, is_number

Floats = NDArray[np.float64]

# Two nodes, a height and a size, perhaps after row numbers.
WIDEST = 5
PROBED_ROWS = 20


def matrix_of(content: Rows | Columns, header: str | None) -> list[Column]:
    """The columns of a merge matrix, or none if the content is a list of labels."""
    if isinstance(content, Rows):
        if len(content) < 2 and content.width > 4:
            return []
        rows = content
        grid = rows.remember("tree", lambda: Grid(rows.transposed() if rows.names else rows))
        # pandas' column numbers: two leaves cannot make a cluster of 3.
        is_header = grid.top.header is Header.SURE or grid.head[:1] == [["0", "1", "2", "3"]]
        for dots in {cell for row in grid.head for cell in row}.intersection(ELLIPSES):
            refuse_truncated("the matrix", dots)
        content = grid.columns(header == "yes" if header else is_header and grid.can_have_header)
    columns = [each for each in content if each.declared not in ("id", "index")]
    if len(columns) > 2 and any(each.heading for each in columns) and not columns[0].heading:
        columns = columns[1:]  # row numbers
    if len(columns) < 2 or not content.length or role(columns[-1].heading):
        return []
    first = [each.sample.name_at(0) for each in columns[:2]]
    if len(columns) > 2:
        return columns if any(map(is_number, first)) else []
    # The first merge of an R tree joins two leaves, which are negative.
    is_r = all(text.startswith("-") for text in first)
    # In scikit-learn's children_, as in no list of ids and labels, no value comes twice.
    is_children = all(each.sample.distinct_share == 1 for each in columns) and any(
        each.labels.find(str(2 * content.length - 1)) is not None for each in columns
    )
    return columns if (is_r or is_children) and not is_id_name(columns[0].heading) else []


def looks_like_tree(content: Rows | Columns) -> bool:
    """Whether content that was given as labels can only be a merge matrix."""
    if not 2 <= content.width <= WIDEST:
        return False
    if isinstance(content, Rows):
        last = content.texts(0, PROBED_ROWS)[-1]
        if len(content) < 2 or content.names or not all(map(is_number, last)):
            return False
    try:
        columns = matrix_of(content, None)
        if not 2 <= len(columns) <= 4 or columns[0].length < 2:
            return False
        nodes = [name for each in columns[:2] for name in each.sample.values[:PROBED_ROWS].texts()]
        if len(set(nodes)) < len(nodes):
            return False
        sizes = columns[-1].sample.floats[columns[-1].sample.codes]
        if (
            len(columns) == 4
            and sizes[0] == 2
            and (sizes >= 2).all()
            and columns[2].sample.fractions
        ):
            return True  # any fault in it is then named as a tree's
        tree = read_linkage(columns)
    except InputError:
        return False
    # Pairs such as "0 1", "2 3", "4 5" make a tree too, but only by accident.
    return tree.leaves > 3 and (
        len(columns) > 2 or tree.first_leaf == 1 or tree.leaves > PROBED_ROWS / 2
    )


def read_linkage(columns: list[Column]) -> Tree:
    return columns[0].remember("tree", lambda: _read(columns))


def _read(columns: list[Column]) -> Tree:
    n = columns[0].length + 1
    limits.enforce(n, limits.LEAVES, "leaves", "Compare flat cuts instead.")
    if len(columns) > 4:
        raise InputError(
            f"Row 1 has {len(columns):,} columns. A SciPy linkage has 4, and an R merge matrix "
            "has 2, or 3 with the heights."
        )

    def refuse_first(faulty: Mask | np.bool_, fault: str) -> None:
        _refuse_first(columns[0], faulty, fault)

    matrix = np.column_stack([_numbers(column) for column in columns])
    nodes = matrix[:, :2]
    refuse_first((nodes != np.round(nodes)).any(axis=1), "has a fraction for a node")
    if (nodes[0] < 0).all():
        form, first_leaf = "an R merge matrix", 1
        refuse_first(((nodes == 0) | (nodes < -n)).any(axis=1), f"names a leaf outside 1 to {n:,}")
        nodes = np.where(nodes < 0, -nodes - 1, nodes + n - 1)
    elif len(columns) == 3 and nodes.min() == 1:
        form, first_leaf, nodes = "a MATLAB linkage", 1, nodes - 1
    else:
        form, first_leaf = "a SciPy linkage", 0
    unformed = (nodes < 0) | (nodes >= np.arange(n, 2 * n - 1)[:, None])
    refuse_first(unformed.any(axis=1), "uses a cluster that no earlier row has formed")
    merges = nodes.astype(np.intp)
    first_use = np.full(2 * n, merges.size)
    np.minimum.at(first_use, merges.ravel(), np.arange(merges.size))
    again = first_use[merges.ravel()] < np.arange(merges.size)
    refuse_first(again.reshape(-1, 2).any(axis=1), "merges a node that is merged already")
    if len(columns) == 4:
        sizes = np.concatenate([np.ones(n), matrix[:, 3]])
        wrong = sizes[merges].sum(axis=1) != matrix[:, 3]
        refuse_first(wrong, "gives a size that is not the sum of its two parts")
    return Tree(merges, matrix[:, 2] if len(columns) > 2 else None, form, first_leaf)


def _numbers(column: Column) -> Floats:
    labels = column.labels
    values = labels.floats[labels.codes]
    for row in np.flatnonzero(~np.isfinite(values))[:1].tolist():
        found = quoted(text) if (text := labels.values.text(row)) else "an empty cell"
        _refuse_first(column, ~np.isfinite(values), f"has {found} where a number belongs")
    return values


def _refuse_first(column: Column, faulty: Mask | np.bool_, fault: str) -> None:
    for row in np.flatnonzero(faulty)[:1].tolist():
        line = column.labels.values.where(row)
        place = f" ({line})" if line.startswith("line") and line != f"line {row + 1:,}" else ""
        raise InputError(
            f"Row {row + 1:,} of the tree{place} {fault}. Export the whole tree again."
        )
