"""Scores the opening example with the page's own Python, to show before the engine runs.

This runs alone in a Pyodide that has only the compiled modules, so it also shows which of them the
first result needs.
"""

import json
import sys
from typing import Any


class Bytes:
    """In place of a JavaScript array."""

    def __init__(self, text: str) -> None:
        self.to_bytes = text.encode


def score_opening(request: str, texts: list[str]) -> str:
    import late_parts  # type: ignore[import-not-found]  # noqa: F401

    from fowlkes_mallows.page.bridge import Bridge

    bridge = Bridge(lambda key, *_: Bytes(texts[int(key)]), lambda *_: None)
    reply = json.loads(bridge.handle(request))
    __import__("binascii"), __import__("lzma")  # these unpack the rest
    first, slots = sorted(sys.modules), reply["slots"]
    while reply.get("more"):
        reply = json.loads(bridge.handle('{"kind": "continue"}'))
        slots |= reply.get("slots", {})
    bridge.handle('{"kind": "warm_up"}')
    __import__("numpy.random"), __import__("gzip")
    found: dict[str, Any] = {"first": first, "soon": sorted(sys.modules), "slots": slots}
    return json.dumps(found | {"python": sys.version.split()[0]})
