import ast
import inspect

import numpy as np
import pytest

from fowlkes_mallows import VerificationError, codebook, compare, compare_trees
from fowlkes_mallows.scoring import recount, table, trees

LABELS = "0 0 0 1 1 1", "0 0 1 1 2 2"


def off_by_one(function):
    def faulty(*arguments):
        first, *rest = function(*arguments)
        return first + 1, *rest

    return faulty


def moving_an_item(function):
    return lambda rows, columns: function(
        rows, columns._replace(codes=np.append(columns.codes[1], columns.codes[1:] // 2))
    )


@pytest.mark.parametrize(
    ("module", "name", "fault"),
    [
        (table, "_grid", moving_an_item),
        (table, "_pair_counts", lambda count: lambda *sizes: count(*sizes).swapped),
        (recount, "by_squares", off_by_one),
        (recount, "by_enumeration", off_by_one),
    ],
)
def test_a_fault_in_any_path_withholds_the_score(monkeypatch, command, write, module, name, fault):
    monkeypatch.setattr(module, name, fault(getattr(module, name)))
    with pytest.raises(VerificationError, match="withheld"):
        compare(*LABELS)
    code, output, errors = command(write(LABELS[0], "a"), write(LABELS[1], "b"))
    assert (code, output) == (1, "") and "withheld" in errors


def test_a_fault_is_caught_past_the_enumeration_limit(monkeypatch):
    counted = table._sparse_cells
    monkeypatch.setattr(
        table,
        "_sparse_cells",
        lambda rows, columns, shape: counted(rows, np.roll(columns, 1), shape),
    )
    with pytest.raises(VerificationError, match="sum of squares"):
        compare(np.arange(9_000) // 3, np.arange(9_000) // 6)


def test_a_fault_in_the_tree_curve_is_caught(monkeypatch):
    merge = trees._Margin.merge_next
    monkeypatch.setattr(trees._Margin, "merge_next", lambda *both: merge(*both) + 1)
    with pytest.raises(VerificationError):
        compare_trees(list("aabb"), [[0, 1, 0.1, 2], [2, 3, 0.2, 2], [4, 5, 0.9, 4]])


def test_the_recount_imports_nothing_of_ours():
    imports = [
        n for n in ast.parse(inspect.getsource(recount)).body if isinstance(n, ast.ImportFrom)
    ]
    assert imports and not any(node.level or "fowlkes" in node.module for node in imports)


def test_no_result_rests_on_hashes_not_colliding(monkeypatch):
    labels = [f"a rather long label {number % 40}" for number in range(400)]
    wanted = compare(labels, np.arange(400) % 7)
    monkeypatch.setattr(codebook, "SCRAMBLE", np.uint64(0))
    assert compare(labels, np.arange(400) % 7).pairs == wanted.pairs
