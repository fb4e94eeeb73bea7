"""Code that reproduces the score with scikit-learn."""

import re
import textwrap
from collections.abc import Iterable
from math import isqrt

from ...analyses.comparison import Comparison, Items
from ...reading.columns import Column
from ...reading.findings import Findings
from ...reading.payloads import File
from ...reading.planning.plan import Input, Plan
from ...reading.text.separators import MARKS
from ...scoring.pairs import PairCounts
from ...scoring.table import Table, pairs_among
from ..scene import Scene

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
    elif items and (reading := _reading(scene)):
        lines = reading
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


def _reading(scene: Scene) -> list[str] | None:
    """Code that reads the files, if pandas would read them just as we did."""
    comparison, findings = scene.comparison, scene.analysis.findings
    plan = findings.plan
    if plan is None or plan.weights or scene.options.given("unmatched") == "singletons":
        return None
    picks = [
        next(pick for pick in plan.picks if pick.name == name) for name in comparison.subject.names
    ]
    sources = [plan.inputs[pick.input] for pick in picks]
    calls = [_call(each, findings) for each in sources]
    keys = _keys(plan, picks[0].input, picks[1].input)
    columns = [pick.column for pick in picks]
    is_changed = any(
        s.value in ("merge", "singletons", "drop") for s in comparison.findings.switches.values()
    )
    if (
        None in calls
        or keys is None
        or is_changed
        or not all(c.labels.is_as_written for c in (*columns, *keys))
    ):
        return None
    frames = ["table"] * 2 if sources[0] is sources[1] else ["reference", "predicted"]
    lines = [f"import numpy as np\nimport pandas as pd\n{IMPORT}"]
    lines += dict.fromkeys(f"{frame} = {call}" for frame, call in zip(frames, calls, strict=True))
    for variable, frame, source, column in zip(
        ("labels_true", "labels_pred"), frames, sources, columns, strict=True
    ):
        lines.append(f"{variable} = {_column(frame, source, column)}")
    if keys:
        first, second = (_column(*each) for each in zip(frames, sources, keys, strict=True))
        lines.append(
            f"labels_true, labels_pred = labels_true.set_axis({first}).align(\n    "
            f"labels_pred.set_axis({second}), join='inner'\n)"
        )
    return [
        *lines,
        "labels_true, labels_pred = pd.factorize(labels_true)[0], pd.factorize(labels_pred)[0]",
    ]


def _keys(plan: Plan, first: int, second: int) -> list[Column] | None:
    if first == second:
        return []
    keys = plan.pairings[second - 1].keys if first == 0 else None
    if keys is None:
        return [] if first == 0 else None
    is_plain = all(
        key.fix == "none" and key.column in each.table.all
        for key, each in zip(keys, (plan.inputs[0], plan.inputs[second]), strict=True)
    )
    return [key.column for key in keys] if is_plain else None


def _call(source: Input, findings: Findings) -> str | None:
    table, file, path = (
        source.table,
        source.source.payload,
        source.source.path or source.source.name,
    )
    if (
        not isinstance(file, File)
        or table.form != "table"
        or table.notes
        or any(table.margins)
        or path == "-"
    ):
        return None
    if file.head.startswith(b"PAR1"):
        return f"pd.read_parquet({path!r})"
    if file.head.startswith(b"\x93NUMPY"):
        return f"pd.DataFrame(np.load({path!r}))"
    separator, header, encoding = (
        findings.switches.get(f"{source.scope}-{flag}")
        for flag in ("separator", "header", "encoding")
    )
    is_simple = file.head.startswith(b"\x1f\x8b") or re.match(
        rb'(?:\xef\xbb\xbf)?[\w",;\t]', file.head
    )
    if not (separator and header and encoding and is_simple) or separator.value not in (
        *MARKS,
        "line",
    ):
        return None
    mark = MARKS.get(separator.value, "\x1f")
    settings = (
        f"sep={mark!r}, header=None, skiprows={int(header.value == 'yes')}, "
        f"encoding={encoding.value!r}"
    )
    return f"pd.read_csv(\n    {path!r}, {settings}, dtype=str, na_filter=False\n)"


def _column(frame: str, source: Input, column: Column) -> str:
    if column.declared == "index":
        return f"{frame}.index"
    return f"{frame}.iloc[:, {source.table.place(column)}]"
