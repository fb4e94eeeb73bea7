"""Scores the opening example with the page's own Python, to show before the engine runs."""

import json
import platform
from importlib import invalidate_caches
from pathlib import Path

from .bytecode import OUTPUT, pack_packages
from .examples import EXAMPLES, OPENING


def pack_and_score() -> None:
    pack_packages()
    invalidate_caches()
    from fowlkes_mallows.bridge import Bridge  # needs the NumPy that was just unpacked
    from fowlkes_mallows.presenting.markup import Node, serialize

    sides = ("reference", "predicted")
    for side, text in zip(sides, EXAMPLES[OPENING].boxes or (), strict=True):
        Path("/tmp", side).write_text(text)
    bridge = Bridge("/tmp", lambda activity, share: None)
    request = {"kind": "score", "changed": dict.fromkeys(sides), "flags": {}}
    slots: dict[str, list[Node]] = {}
    while request:
        reply = json.loads(bridge.handle(json.dumps(request)))
        slots |= reply.get("slots", {})
        request = {"kind": "continue"} if reply.get("more") else {}
    html = {name: "".join(map(serialize, nodes)) for name, nodes in slots.items()}
    opening = {"slots": html, "python": platform.python_version()}
    (OUTPUT / "opening.json").write_text(json.dumps(opening))
