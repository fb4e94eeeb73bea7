"""Puts the one HTML file together: the interface first, to paint at once, then its parts."""

import gzip
import hashlib
import json
import re
from base64 import b64encode
from html import escape

from fowlkes_mallows import limits

from . import credits, environment
from .bytecode import OUTPUT
from .examples import EXAMPLES, OPENING
from .steps import CACHE, PAGE, ROOT, files, run, unless_current

SCRIPTS = CACHE / "scripts"
LOCKS = ("package-lock.json", "requirements/page.txt")
ENDING = "\n</body>\n</html>\n"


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
    python = files(*LOCKS, "py/**/*.py")
    unless_current(
        OUTPUT / "opening.json",
        python,
        "Compiling the calculator",
        lambda: _in_pyodide("opening:pack_and_score"),
    )
    everything = python + files(
        "index.html", "static/*", "py/pagebuild/*.js", "py/pagebuild/licences/*"
    )
    unless_current(PAGE, everything, "Assembling the page", _assemble)
    page = PAGE.read_bytes()
    print(
        f"dist/index.html  {len(page) / 1e6:.1f} MB  SHA-256 {hashlib.sha256(page).hexdigest()}",
        flush=True,
    )


def _in_pyodide(function: str) -> None:
    run("node", "py/pagebuild/in_pyodide.js", f"pagebuild.{function}")


def _assemble() -> None:
    run("node", "py/pagebuild/bundle_scripts.js", SCRIPTS, str(limits.BYTES))
    shell = _shell()
    parts = {
        "worker": (SCRIPTS / "worker.js").read_bytes(),
        "wasm": (ROOT / "node_modules/pyodide/pyodide.asm.wasm").read_bytes(),
        "stdlib": (OUTPUT / "stdlib.zip").read_bytes(),
        "packages": (OUTPUT / "packages").read_bytes(),
        # The page before any input, from which "Save for offline use" rebuilds this very file.
        "shell": shell.encode(),
    }
    texts = {name: b64encode(_gzip(content)).decode() for name, content in parts.items()}
    texts |= {"licences": credits.licence_texts(), "end": ""}
    elements = [
        f'<script type="text/plain" id="part-{name}">{_inert(text)}</script>'
        for name, text in texts.items()
    ]
    PAGE.parent.mkdir(exist_ok=True)
    PAGE.write_bytes((shell + "\n".join(elements) + ENDING).encode())


def _gzip(content: bytes) -> bytes:
    packed = gzip.compress(content, mtime=0)
    return packed[:9] + b"\xff" + packed[10:]  # byte 9 would name the operating system


def _inert(text: str) -> str:
    if re.search("(?i)</script|<!--", text):
        raise ValueError("This text would end its script element early.")
    return text


def _policy(script: str, style: str) -> str:
    def digest(text: str) -> str:
        return f"'sha256-{b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"

    return (
        f"default-src 'none'; script-src {digest(script)} 'wasm-unsafe-eval'; "
        f"style-src {digest(style)}; img-src data:; worker-src blob:; "
        "base-uri 'none'; form-action 'none'"
    )


def _shell() -> str:
    script, style = ((SCRIPTS / name).read_text("utf-8") for name in ("main.js", "style.css"))
    opening, example = json.loads((OUTPUT / "opening.json").read_bytes()), EXAMPLES[OPENING]
    data = json.dumps({name: each._asdict() for name, each in EXAMPLES.items()})
    fills = {
        **opening["slots"],
        **dict(zip(("reference", "predicted"), map(escape, example.boxes or ()), strict=True)),
        "lesson": escape(example.lesson),
        "examples": "".join(
            f'<option value="{name}"{" selected" * (name == OPENING)}>{escape(each.title)}</option>'
            for name, each in EXAMPLES.items()
        ),
        "versions": credits.versions_table(opening["python"]),
        "policy": f'<meta http-equiv="Content-Security-Policy" content="{_policy(script, style)}">',
        "style": f"<style>{style}</style>",
        "script": f'<script type="application/json" id="example-data">{_inert(data)}</script>\n'
        f"<script>{_inert(script)}</script>",
    }
    source = re.sub('<p id="unbuilt">.*\n', "", (ROOT / "index.html").read_text("utf-8"))
    return (
        re.sub(r"<!--([\w-]+)-->", lambda mark: fills[mark[1]], source.removesuffix(ENDING)) + "\n"
    )
