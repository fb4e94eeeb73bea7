"""Reads two trees, or a tree and flat labels, as hierarchies over the same leaves."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from ..codebook import Ints
from ..errors import Incomplete, InputError, about
from ..options import Options
from ..scoring.trees import Tree
from ..wording import counted, listed, quoted
from .aligning.clustering import Clustering
from .aligning.join import check_unique
from .aligning.scrutiny import scrutinize
from .columns import Column, Columns
from .findings import Findings
from .formats.newick import Phylogeny
from .linkage import matrix_of, read_linkage
from .phylogeny import as_tree
from .planning import roles
from .planning.ids import id_candidates
from .planning.plan import Input, Opened
from .planning.selection import given_column
from .planning.tables import read_tables
from .rows import Rows
from .text.cells import BARE, Cells

LISTED_LEAVES = 8


class Hierarchies(NamedTuple):
    sides: list[Tree | Clustering]
    names: list[str]
    # The name, or the number, of each of some leaves; and as in `Aligned`.
    identify: Callable[[Ints], list[str]]
    numbering: str
    pairing: str
    # The leaves that are scored: all but those whose flat label is left out.
    kept: Ints
    # How many leaves there were before any was pruned or left out.
    given: int


class _Flat(NamedTuple):
    source: Input
    column: Column
    ids: Column | None


Side = Tree | Phylogeny | _Flat


def read_hierarchies(opened: Sequence[Opened], options: Options, findings: Findings) -> Hierarchies:
    found = [_tree(each, options) for each in opened]
    if len(opened) != 2:
        more = len(opened) > 2
        raise (
            InputError("Trees are compared two at a time.")
            if more
            else Incomplete("Add a second tree, or a flat list of labels.")
        )
    if not any(found):
        raise InputError(
            "Neither input is a tree. Give a Newick tree, a SciPy linkage matrix, which has 4 "
            "columns, or the merge matrix of R's hclust."
        )
    sides = [
        tree or _flat(each, options, findings) for tree, each in zip(found, opened, strict=True)
    ]
    for each, side in zip(opened, sides, strict=True):
        findings.summaries[each.scope] = _summary(side)
    if any(isinstance(side, Phylogeny) for side in sides):
        return _by_name(opened, sides, options, findings)
    return _by_position(opened, sides, options, findings)


def _tree(opened: Opened, options: Options) -> Tree | Phylogeny | None:
    content = opened.content
    if not isinstance(content, Rows | Columns):
        return content if isinstance(content, Phylogeny) else None
    with about(opened.title):
        is_flat = options.given("column", opened.scope)
        columns = [] if is_flat else matrix_of(content, options.given("header", opened.scope))
        return read_linkage(columns) if columns else None


def _flat(opened: Opened, options: Options, findings: Findings) -> _Flat:
    (source,) = read_tables([opened], options, findings, alone=True)
    column = given_column(source, options.given("column", source.scope))
    ids = given_column(source, options.given("id-column", source.scope))
    if not options.given("id-column", source.scope):
        ids = next(iter(id_candidates(source.table, [column])), None)
    if column is None:
        free = [each for each in source.table if each is not ids]
        if not free:
            raise InputError(f"{source.title}: No column is left for labels. Choose other ids.")
        pool = roles.clusterings(free, 1, lambda each: each.sample.codes) or free[-1:]
        column = roles.choose_reference(pool, [], lambda each: each.sample.codes, source.scope)
    return _Flat(source, column, ids)


def _size(side: Side) -> int:
    if isinstance(side, _Flat):
        return side.column.length
    return len(side.leaves) if isinstance(side, Phylogeny) else side.leaves


def _summary(side: Side) -> str:
    if isinstance(side, _Flat):
        return counted(_size(side), "label")
    form = "a Newick tree" if isinstance(side, Phylogeny) else side.form
    return f"{counted(_size(side), 'leaf', 'leaves')} in {form}"


def _by_position(
    opened: Sequence[Opened], sides: list[Side], options: Options, findings: Findings
) -> Hierarchies:
    if _size(sides[0]) != _size(sides[1]):
        raise InputError(
            f"The sizes differ: the reference has {_summary(sides[0])} and the predicted input "
            f"has {_summary(sides[1])}. Both must cover the same items, in order."
        )
    trees = [side for side in sides if isinstance(side, Tree)]
    leaves, first = trees[0].leaves, trees[0].first_leaf
    rows: Ints | None = None
    for ids in (side.ids for side in sides if isinstance(side, _Flat) and side.ids):
        numbers = ids.labels.integers
        # Rows that are numbered like the leaves are those leaves, in whatever order they stand.
        if (
            numbers is not None
            and ids.labels.size == leaves
            and numbers.min() in (0, 1)
            and np.ptp(numbers) == leaves - 1
        ):
            rows = np.argsort(numbers[ids.labels.codes])
        else:
            findings.notice("The rows of labels are paired with the tree's leaves by position.")
    read = [
        side if isinstance(side, Tree) else _clustering(side, rows, options, findings)
        for side in sides
        if not isinstance(side, Phylogeny)
    ]

    def identify(items: Ints) -> list[str]:
        return list(map(str, (items + first).tolist()))

    return _hierarchies(opened, read, leaves, findings)._replace(
        identify=identify, numbering=f"from {first}"
    )


def _leaf_names(opened: Opened, side: Side) -> list[str]:
    if isinstance(side, Phylogeny):
        return list(side.leaves)
    if isinstance(side, _Flat) and side.ids:
        with about(opened.title):
            check_unique(side.ids.labels)
        return side.ids.labels.names_of(side.ids.labels.codes)
    raise InputError(
        f"The leaves of a Newick tree are matched by name, and the {opened.scope} input has no "
        "names. Give a table of ids and labels, or a second Newick tree."
    )


def _by_name(
    opened: Sequence[Opened], sides: list[Side], options: Options, findings: Findings
) -> Hierarchies:
    names = [_leaf_names(*each) for each in zip(opened, sides, strict=True)]
    sets = list(map(set, names))
    shared = [name for name in names[0] if name in sets[1]]
    if not shared:
        raise InputError(
            f"The inputs share no names: the reference has {quoted(names[0][0])} and the predicted "
            f"input has {quoted(names[1][0])}. Leaves are matched by name."
        )
    read: list[Tree | Clustering] = []
    for each, side, own, other in zip(opened, sides, names, sets[::-1], strict=True):
        if only := [name for name in own if name not in other]:
            findings.unmatched[each.scope] = Cells.of(only, BARE)
            findings.notice(
                f"{counted(len(only), 'leaf', 'leaves')} only in the {each.scope} input: pruned.",
                private=f"({listed([*map(quoted, only[:LISTED_LEAVES])], len(only))})",
                export="unmatched-ids.csv",
                doubtful=True,
            )
        if isinstance(side, Phylogeny):
            read.append(as_tree(side, shared))
            if side.lengths is None:
                findings.notice(
                    f"The {each.scope} tree lacks branch lengths, "
                    "so it is cut by counting edges from the root."
                )
        elif isinstance(side, _Flat):
            row_of = {name: row for row, name in enumerate(own)}
            read.append(
                _clustering(side, np.array([row_of[name] for name in shared]), options, findings)
            )
    return _hierarchies(opened, read, len(shared), findings)._replace(
        identify=lambda items: [shared[item] for item in items.tolist()],
        numbering="id",
        pairing="matched by name",
        given=len(sets[0] | sets[1]),
    )


def _clustering(flat: _Flat, rows: Ints | None, options: Options, findings: Findings) -> Clustering:
    scope = flat.source.scope
    with about(flat.source.title):
        labels = scrutinize(flat.column.labels, scope, options, findings)
    clustering = Clustering(flat.column.heading, labels, rows)
    clustering.apply(clustering.specials(scope, options, None))
    findings.absorb(clustering.findings)
    return clustering


def _hierarchies(
    opened: Sequence[Opened], sides: list[Tree | Clustering], leaves: int, findings: Findings
) -> Hierarchies:
    if leaves < 3:
        raise InputError("A tree needs at least 3 leaves to have a cut worth scoring.")
    if any(isinstance(side, Tree) and side.heights is None for side in sides):
        findings.notice("A tree without heights was given, so its tied cuts cannot be marked.")
    kept = np.arange(leaves)
    for side in sides:
        if isinstance(side, Clustering) and side.left_out is not None:
            kept = np.flatnonzero(~side.left_out)
    if not kept.size:
        raise InputError("Every item is left out. Keep missing labels or noise instead.")
    names = [
        (side.name if isinstance(side, Clustering) else "") or each.source.stem or each.scope
        for each, side in zip(opened, sides, strict=True)
    ]
    return Hierarchies(sides, names, lambda _: [], "", "paired by position", kept, leaves)
