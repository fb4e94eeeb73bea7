"""Reads two trees, or one tree and a flat list of labels for its leaves."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..codebook import Ints
from ..errors import Incomplete, InputError
from ..wording import counted
from . import columns
from .findings import Findings, about
from .linkage import Linkage, read_linkage, tree_columns, tree_table
from .options import SIDES, Options, SideOptions
from .policies import Clustering, apply_policies
from .scrutiny import scrutinize
from .source import Source
from .tables import read_flat


class Hierarchies(NamedTuple):
    sides: list[Linkage | Clustering]
    leaves: int
    # The leaves that are scored: all but those whose flat label is left out.
    kept: Ints


def read_hierarchies(sources: Sequence[Source], options: Options, found: Findings) -> Hierarchies:
    sides = []
    for source, side in zip(sources, options.sides, strict=False):
        with about(side.side):
            sides.append(_read_tree(source, side))
    if len(sides) < 2:
        raise Incomplete("Add a second tree, or a flat list of labels.")
    if not any(sides):
        raise InputError(
            "Neither input is a tree. Give a SciPy linkage matrix, which has 4 columns, "
            "or the merge matrix of R's hclust."
        )
    read = [
        tree or _read_labels(source, side, options, found)
        for tree, source, side in zip(sides, sources, options.sides, strict=True)
    ]
    sizes = [
        len(each.merges) + 1 if isinstance(each, Linkage) else len(each.codes) for each in read
    ]
    for name, each, size in zip(SIDES, read, sizes, strict=True):
        leaves = (
            f"{counted(size, 'leaf', 'leaves')} in {each.form}" if isinstance(each, Linkage) else ""
        )
        found.summaries[name] = leaves or counted(size, "label")
    if sizes[0] != sizes[1]:
        raise InputError(
            f"The sizes differ: the reference has {found.summaries['reference']} and the predicted "
            f"input has {found.summaries['predicted']}. Both must cover the same items, in order."
        )
    if sizes[0] < 3:
        raise InputError("A tree needs at least 3 leaves to have a cut worth scoring.")
    if any(isinstance(each, Linkage) and each.heights is None for each in read):
        found.notice("A tree without heights was given, so its tied cuts cannot be marked.")
    flat = {
        name: each for name, each in zip(SIDES, read, strict=True) if isinstance(each, Clustering)
    }
    dropped = apply_policies(flat, options, found) if flat else None
    kept = np.arange(sizes[0]) if dropped is None else np.flatnonzero(~dropped)
    return Hierarchies(read, sizes[0], kept)


def _read_tree(source: Source, side: SideOptions) -> Linkage | None:
    rows = source.rows(side, True, Findings())

    def read() -> Linkage | None:
        if len(rows) < 2 and rows.width > 4:
            return None
        table = tree_table(rows, side.header)
        used = tree_columns(table) if len(table) else []
        return read_linkage(table, used) if used else None

    return source.remember((rows, "tree", side.header), read)


def _read_labels(
    source: Source, side: SideOptions, options: Options, found: Findings
) -> Clustering:
    table = read_flat(source, side, found)
    with about(side.side):
        if side.column is None:
            ids = columns.id_candidates(table, 1, set())[:1]
            column = columns.choose_one(table, side.side, {*ids}, found)
        else:
            column = table.column_named(side.column)
        if len(table.columns) > 1:
            found.offer(columns.label_picker(side.side, table, column), prominent=True)
            found.notice(f"The {side.side} rows are paired with the tree's leaves by position.")
        scrutinize(table.labeling(column), "", side.side, options, found)
    return Clustering(table.labeling(column), None)
