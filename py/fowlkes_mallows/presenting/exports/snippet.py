"""Code that reproduces the score with scikit-learn."""

import textwrap
from collections.abc import Iterable
from math import isqrt

from ...analyses.comparison import Comparison, Items
from ...scoring.pairs import PairCounts
from ...scoring.table import Table, pairs_among
from ..scene import Scene
from .snippet_reading import reading_code

IMPORT = "from sklearn.metrics import fowlkes_mallows_score\n"
SCORE = "score = fowlkes_mallows_score(labels_true, labels_pred)"
# Up to these sizes, the labels or the cells are written out. A larger file is read.
MOST_LABELS, MOST_CELLS, MOST_ITEMS = 500, 200_000, 20_000_000
# Labels with more pairs than this would not fit in memory.
MOST_PAIRS = 10**12


def snippet(scene: Scene) -> str:
    comparison = scene.comparison
    table, items = comparison.table, comparison.items
    if items and items.weights is None and items.length <= MOST_LABELS:
        lines = _labels(comparison, items)
    elif items and (reading := reading_code(scene)):
        lines = [f"import numpy as np\nimport pandas as pd\n{IMPORT}", *reading]
    elif table and table.n <= MOST_ITEMS and len(table.counts) <= MOST_CELLS:
        lines = _cells(table)
    else:
        lines = _with_the_same_pairs(comparison.pairs)
    return "\n".join([*lines, SCORE, f"print(score)  # {comparison.pairs.fmi!r}\n"])


def _assignment(name: str, values: Iterable[object]) -> str:
    # Spaces inside labels are hidden from the wrapping, which must break only between values.
    text = ", ".join(repr(value).replace(" ", "\0") for value in values)
    lines = (
        textwrap.wrap(text, 92, break_long_words=False, break_on_hyphens=False)
        if len(text) < 10**5
        else [text]
    )
    return f"{name} = [\n    " + "\n    ".join(lines).replace("\0", " ") + "\n]"


def _labels(comparison: Comparison, items: Items) -> list[str]:
    lines = [IMPORT]
    for variable, side, namer in zip(
        ("labels_true", "labels_pred"), items.partitions, comparison.namers, strict=True
    ):
        codes, names = side.codes.tolist(), namer(side.codes)
        is_faithful = len(set(names)) == len(set(codes)) and all(map(str.isprintable, names))
        lines.append(_assignment(variable, names if is_faithful else codes))
    return lines


def _cells(table: Table) -> list[str]:
    values = (each.tolist() for each in (table.rows, table.columns, table.counts))
    return [
        f"import numpy as np\n{IMPORT}",
        "# The non-empty cells of the contingency table, with clusters numbered.",
        *map(_assignment, ("rows", "columns", "counts"), values),
        "labels_true, labels_pred = np.repeat(rows, counts), np.repeat(columns, counts)",
    ]


def _with_the_same_pairs(pairs: PairCounts) -> list[str]:
    """FMI needs only TP, FP and FN, and some labels can be made to have any three."""
    counts = pairs.tp, pairs.fp, pairs.fn
    divisor = -(-max(*counts, 1) // MOST_PAIRS)
    scaled = (
        f", divided by {divisor} to fit in memory, which may change the last digits"
        if divisor > 1
        else ""
    )
    return [
        f"import numpy as np\n{IMPORT}",
        f"# Labels that have the same TP, FP and FN{scaled}.",
        "# Each number is the size of a group that is together in both, or on one side only.",
        *(
            f"{name} = {_sizes(count // divisor)}"
            for name, count in zip(
                ("both", "predicted_only", "reference_only"), counts, strict=True
            )
        ),
        "sizes = [*both, *predicted_only, *reference_only, 1]",
        "together = np.arange(len(sizes)).repeat(sizes)",
        "apart = -1 - np.arange(len(together))",
        "first, second = sum(both), sum(both) + sum(predicted_only)",
        "labels_true = np.concatenate([together[:first], apart[first:second], together[second:]])",
        "labels_pred = np.concatenate([together[:second], apart[second:]])",
    ]


def _sizes(pairs: int) -> list[int]:
    """Groups that hold this many pairs together."""
    sizes = []
    while pairs:
        sizes.append((1 + isqrt(1 + 8 * pairs)) // 2)
        pairs -= pairs_among(sizes[-1])
    return sizes
