"""The part of the scikit-learn code that reads large files with pandas."""

import re

from ...options import Options
from ...reading.columns import Column
from ...reading.findings import Findings
from ...reading.payloads import File
from ...reading.planning.plan import Input, Pick, Plan
from ...reading.text.separators import MARKS
from ..scene import Scene

NUMBERED = "pd.factorize({})[0]"


def reading_code(scene: Scene) -> list[str] | None:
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
    sides = list(zip(("labels_true", "labels_pred"), picks, strict=True))
    policies = [_policies(variable, pick, scene.options) for variable, pick in sides]
    are_plain = all(c.labels.is_as_written for c in (*columns, *(keys or ())))
    if None in (*calls, *policies) or keys is None or not are_plain:
        return None
    frames = ["table"] * 2 if sources[0] is sources[1] else ["reference", "predicted"]
    lines = [*dict.fromkeys(f"{frame} = {call}" for frame, call in zip(frames, calls, strict=True))]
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
    steps = [line for each in policies for line in each or ()]
    if steps:
        lines += ["kept = np.ones(len(labels_true), bool)", *steps]
    numbered = (NUMBERED.format(variable) + ("[kept]" if steps else "") for variable, _ in sides)
    return [*lines, f"labels_true, labels_pred = {', '.join(numbered)}"]


def _policies(variable: str, pick: Pick, options: Options) -> list[str] | None:
    """Code that does to missing labels and noise what we did. None if it would not be short."""
    labels, noise = pick.column.labels, options.get("noise", pick.scope)
    texts, steps = f"{variable}.astype(str).str.strip()", []
    if options.get("alike") == "merge":
        return None
    if labels.missing is not None:
        if options.get("missing") != "drop":
            return None
        words = ["", *labels.missing_words]
        steps.append(f"kept &= ~({variable}.isna() | {texts}.isin({words!r})).to_numpy()")
    policy = options.get("noise-as", pick.scope)
    if policy != "cluster" and noise and labels.find(noise) is not None:
        steps.append(f"noise = {texts}.isin({[noise, noise + '.0']!r}).to_numpy()")
        apart = f"np.where(noise, -2 - np.arange(len(noise)), {NUMBERED.format(variable)})"
        steps.append("kept &= ~noise" if policy == "drop" else f"{variable} = {apart}")
    return steps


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
    # In a bare list, a blank line is a missing label.
    blanks = ", skip_blank_lines=False" if separator.value == "line" else ""
    settings = (
        f"sep={mark!r}, header=None, skiprows={int(header.value == 'yes')}, "
        f"encoding={encoding.value!r}"
    )
    return f"pd.read_csv(\n    {path!r}, {settings}, dtype=str, na_filter=False{blanks}\n)"


def _column(frame: str, source: Input, column: Column) -> str:
    if column.declared == "index":
        return f"{frame}.index"
    return f"{frame}.iloc[:, {source.table.place(column)}]"
