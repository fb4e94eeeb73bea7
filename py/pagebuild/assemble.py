"""Puts the one HTML file together: the interface first, to paint at once, then its parts."""

import gzip
import hashlib
import json
from base64 import b64encode
from typing import Any

from fowlkes_mallows import limits

from . import credits, environment, packing
from .bytecode import OUTPUT
from .examples import EXAMPLES, OPENING
from .shell import ENDING, shell
from .steps import CACHE, PAGE, ROOT, files, run, unless_current

SCRIPTS = CACHE / "scripts"
LOCKS = ("package-lock.json", "requirements/page.txt")
# That of the views in a window of 1280 pixels.
OPENING_WIDTH = "1216"


def build() -> None:
    environment.prepare()
    unless_current(
        OUTPUT / "third-party.zip",
        files(
            *LOCKS,
            *(f"py/pagebuild/{name}" for name in ("bytecode.py", "pruning.py", "in_pyodide.js")),
        ),
        "Compiling Python and NumPy",
        lambda: _in_pyodide("bytecode:compile_third_party"),
    )
    python = files(*LOCKS, "py/**/*.py", "py/**/*.css", "py/pagebuild/*.js")
    unless_current(
        OUTPUT / "opening.json",
        python,
        "Compiling the calculator",
        _compile_and_score,
    )
    everything = python + files("index.html", "static/**/*", "py/pagebuild/licences/**/*")
    unless_current(PAGE, everything, "Assembling the page", _assemble)
    page = PAGE.read_bytes()
    print(
        f"dist/index.html  {len(page) / 1e6:.1f} MB  SHA-256 {hashlib.sha256(page).hexdigest()}",
        flush=True,
    )


def _in_pyodide(function: str) -> None:
    run("node", "py/pagebuild/in_pyodide.js", f"pagebuild.{function}")


def _compile_and_score() -> None:
    _in_pyodide("tables:compile_and_describe")
    example = EXAMPLES[OPENING]
    given = [{"id": str(at), "size": len(text)} for at, text in enumerate(example.texts)]
    request = {
        "kind": "show",
        "mode": example.mode,
        "given": given,
        "flags": {},
        "points": example.points,
    }
    request["view"] = {"width": OPENING_WIDTH}
    (OUTPUT / "request.json").write_text(json.dumps({"request": request, "texts": example.texts}))
    everything = packing.members("third-party") | packing.members("ours")
    (OUTPUT / "everything").write_bytes(packing.archive(everything))
    run("node", "py/pagebuild/score_opening.js", OUTPUT)


def _found(name: str) -> Any:
    return json.loads((OUTPUT / f"{name}.json").read_bytes())


def _assemble() -> None:
    run("node", "py/pagebuild/bundle_scripts.js", SCRIPTS, str(limits.BYTES))
    script, style = ((SCRIPTS / name).read_text("utf-8") for name in ("main.js", "style.css"))
    opening = _found("opening")
    page = shell(script, style, _found("tables"), opening)
    early, late = packing.pack(opening["first"], opening["soon"])
    parts = {
        "worker": (SCRIPTS / "worker.js").read_bytes(),
        "wasm": (ROOT / "node_modules/pyodide/pyodide.asm.wasm").read_bytes(),
        **early,
        # The page before any input, from which "Save for offline use" rebuilds this very file.
        "shell": page.encode(),
    }
    packed = {name: _gzip(content) for name, content in parts.items()}
    packed |= {f"late-{name}": content for name, content in late.items()}
    packed["licences"] = _gzip(credits.licence_texts().encode())
    texts = {name: b64encode(content).decode() for name, content in packed.items()} | {"end": ""}
    elements = [
        f'<script type="text/plain" id="part-{name}">{text}</script>'
        for name, text in texts.items()
    ]
    PAGE.parent.mkdir(exist_ok=True)
    PAGE.write_bytes((page + "\n".join(elements) + ENDING).encode())


def _gzip(content: bytes) -> bytes:
    packed = gzip.compress(content, mtime=0)
    return packed[:9] + b"\xff" + packed[10:]  # byte 9 would name the operating system
