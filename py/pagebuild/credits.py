"""The versions and licences of the parts that the page carries."""

import json
import re
import zipfile
from html import escape
from pathlib import Path

from fowlkes_mallows import __version__

from .environment import WHEELS
from .steps import ROOT

TEXTS = Path(__file__).with_name("licences")


def versions_table(python: str) -> str:
    package = json.loads((ROOT / "node_modules/pyodide/package.json").read_bytes())
    lock = json.loads((ROOT / "node_modules/pyodide/pyodide-lock.json").read_bytes())
    emscripten = lock["info"]["platform"].removeprefix("emscripten_").replace("_", ".")
    parts = [
        ("Pyodide", package["version"], package["license"]),
        ("Python", python, "PSF-2.0"),
        ("Emscripten, with musl", emscripten, "MIT"),
        *map(_wheel_facts, sorted(WHEELS.glob("*.whl"))),
    ]
    items = "".join(
        f"<li>{escape(f'{name} {version} ({licence})')}</li>" for name, version, licence in parts
    )
    return f"<p><b>This is fowlkes-mallows {__version__}.</b> It carries:</p><ul>{items}</ul>"


def _wheel_facts(path: Path) -> tuple[str, str, str]:
    with zipfile.ZipFile(path) as wheel:
        metadata = wheel.read(next(n for n in wheel.namelist() if n.endswith("/METADATA"))).decode()
    fields = dict(re.findall(r"(?m)^([\w-]+): (.*)", metadata.partition("\n\n")[0]))
    return fields["Name"], fields["Version"], fields.get("License-Expression") or fields["License"]


def licence_texts() -> str:
    texts = {path.stem: path.read_bytes() for path in sorted(TEXTS.iterdir(), key=lambda p: p.name)}
    for path in sorted(WHEELS.glob("*.whl")):
        with zipfile.ZipFile(path) as wheel:
            texts |= {
                n: wheel.read(n)
                for n in sorted(wheel.namelist())
                if re.search("/licenses/.*[^/]$", n)
            }
    joined = "\n\n".join(f"===== {name} =====\n\n{text.decode()}" for name, text in texts.items())
    return joined.replace("\r", "").replace("\f", "")
