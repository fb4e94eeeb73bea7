"""Edits that only Python can work out. Each returns an action for the page's state."""

import json
import re
from itertools import count
from typing import Any

from ..reading.payloads import Text
from ..reading.text.cells import Cells
from ..teaching import exercises
from . import roles
from .session import Session

Action = dict[str, Any]


def role(session: Session, source: int, column: int, value: str) -> Action:
    chosen = session.findings.inputs[source].table.all[column]
    return {"type": "set", "changes": roles.changes_for(session.findings, source, chosen, value)}


def swap(session: Session) -> Action:
    """The two columns of one table change places. Otherwise the two inputs do."""
    plan = session.findings.plan
    if plan is None or len(plan.inputs) > 1 or not session.analysis or not session.analysis.opened:
        return {"type": "swap"}
    first, second = session.analysis.opened.subject.names
    if plan.analysis == "all-pairs":
        return {"type": "set", "changes": {"open": [second, first]}}
    changes = roles.changes_for(
        session.findings, 0, plan.inputs[0].table.named(second), "reference"
    )
    return {
        "type": "set",
        "changes": changes | {"open": [first] if plan.analysis == "columns" else None},
    }


def exercise(_: Session, number: int) -> Action | None:
    if not 1 <= number <= exercises.LARGEST:
        return None
    made = exercises.exercise(number)
    mode = "labels" if made.form == "lists" else "contingency"
    example = {"mode": mode, "texts": made.texts(), "exercise": number, "tab": "practice"}
    return {
        "type": "example",
        "example": example | {"lesson": "The answer is hidden until you ask for it."},
    }


def move(session: Session, side: int, item: int, cluster: str) -> Action:
    """One input's text, with an item put in another cluster and all else as it was."""
    comparison, plan = session.analysis and session.analysis.opened, session.findings.plan
    assert comparison and comparison.items and plan
    codes = comparison.items.partitions[side].codes
    labels = comparison.namers[side](codes)
    cells, text = plan.picks[side].column.labels.values, plan.inputs[side].source.payload
    like = item if cluster == "new" else int((codes == int(cluster)).argmax())
    name = _unused_name(labels) if cluster == "new" else labels[like]
    if isinstance(cells, Cells) and isinstance(text, Text) and cells.data is text.data:
        spelled = cells[like : like + 1].raw()[0].strip()
        if cluster == "new":
            quote = spelled[:1] if spelled[:1] in b"\"'" else b""
            spelled = quote + name.encode() + quote
        start, end = int(cells.before[item]) + 1, int(cells.after[item])
        old = cells.data[start:end]
        written = (
            cells.data[:start] + old.replace(old.strip(), spelled) + cells.data[end:-1]
        ).decode()
    else:
        labels[item] = name
        are_numbers = all(re.fullmatch(r"0|-?[1-9][0-9]{0,14}", label) for label in labels)
        written = json.dumps(list(map(int, labels)) if are_numbers else labels, ensure_ascii=False)
    return {"type": "rewrite", "box": side, "text": written}


def _unused_name(labels: list[str]) -> str:
    """One that sorts last, so that the cluster stays where the item was put."""
    if all(re.fullmatch(r"-?[0-9]{1,9}", label) for label in labels):
        return str(max(*map(int, labels), -1) + 1)
    if all(re.fullmatch("[a-yA-Y]", label) for label in labels):
        return chr(ord(max(labels)) + 1)
    return next(name for number in count(1) if (name := f"new{number}") not in labels)
