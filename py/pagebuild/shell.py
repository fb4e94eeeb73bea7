"""Fills in index.html: the page before its parts, showing the opening example."""

import hashlib
import json
import re
from base64 import b64encode
from typing import Any

from fowlkes_mallows.presenting.markup import h, serialize

from . import credits
from .examples import EXAMPLES, OPENING
from .steps import ROOT

ENDING = "\n</body>\n</html>\n"


def inert(text: str) -> str:
    if re.search("(?i)</script|<!--", text):
        raise ValueError("This text would end its script element early.")
    return text


def _policy(script: str, style: str) -> str:
    def digest(text: str) -> str:
        return f"'sha256-{b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"

    return (
        f"default-src 'none'; script-src {digest(script)} 'wasm-unsafe-eval'; "
        f"style-src {digest(style)}; img-src data:; font-src data:; worker-src blob:; "
        "base-uri 'none'; form-action 'none'"
    )


def _from_tables(tables: dict[str, Any], slots: dict[str, Any]) -> dict[str, list[Any]]:
    modes = tables["modes"]
    radio = {"type": "radio", "name": "mode", "autocomplete": "off"}
    number = {"inputmode": "numeric", "autocomplete": "off", "spellcheck": "false"}
    return {
        "modes": [
            h(
                "label",
                h("input", value=name, checked=name == "labels", **radio),
                h("span", mode["title"]),
            )
            for name, mode in modes.items()
        ],
        "counts": [
            h(f"label.{key}", h("b", label), f" {hint}", h("input", id=key, **number))
            for mode in modes.values()
            for key, (label, hint) in zip(mode["counts"], mode["fields"], strict=True)
        ],
        "views": [
            h(
                "section.view.slot",
                *slots.get(key, ()),
                id=key,
                role="tabpanel",
                aria_label=title,
                hidden=not slots.get(key),
            )
            for key, title in tables["views"].items()
        ],
        "examples": [
            h("option", each.title, value=name, selected=name == OPENING)
            for name, each in EXAMPLES.items()
        ],
    }


def shell(script: str, style: str, tables: dict[str, Any], opening: dict[str, Any]) -> str:
    example = EXAMPLES[OPENING]
    examples = {name: {"name": name, **each._asdict()} for name, each in EXAMPLES.items()}
    rules = json.dumps(tables | {"examples": examples})
    fragments = {
        **opening["slots"],
        **_from_tables(tables, opening["slots"]),
        "reference": [example.texts[0]],
        "predicted": [example.texts[1]],
        "lesson": [example.lesson],
        "policy": [h("meta", http_equiv="Content-Security-Policy", content=_policy(script, style))],
    }
    fills = {name: "".join(map(serialize, nodes)) for name, nodes in fragments.items()} | {
        "versions": credits.versions_table(opening["python"]),
        "style": f"<style>{style}</style>",
        "script": f'<script type="application/json" id="rules">{inert(rules)}</script>\n'
        '<script type="application/json" id="saved-input">null</script>\n'
        f"<script>{inert(script)}</script>",
    }
    source = re.sub('<p id="unbuilt">.*\n', "", (ROOT / "index.html").read_text("utf-8"))
    return (
        re.sub(r"<!--([\w-]+)-->", lambda mark: fills[mark[1]], source.removesuffix(ENDING)) + "\n"
    )
