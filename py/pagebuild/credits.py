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
        ("STIX Two Math,", "a subset", "OFL-1.1"),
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


def crates() -> dict[str, tuple[str, str]]:
    """The licence and the authors of each Rust crate that a wheel's bill of materials lists."""
    found = {}
    for name, content in _in_wheels("/sboms/.+").items():
        bill = json.loads(content)
        for each in (bill["metadata"]["component"], *bill["components"]):
            terms = " AND ".join(entry["expression"] for entry in each.get("licenses", ()))
            authors = re.sub(r" ?<[^>]*>", "", each.get("author", "")) or "its authors"
            found[f"{each['name']} {each['version']}"] = (
                terms or f"see {name.split('/')[0]}",
                authors,
            )
    return dict(sorted(found.items()))


def _in_wheels(pattern: str) -> dict[str, bytes]:
    found: dict[str, bytes] = {}
    for path in sorted(WHEELS.glob("*.whl")):
        with zipfile.ZipFile(path) as wheel:
            found |= {n: wheel.read(n) for n in sorted(wheel.namelist()) if re.search(pattern, n)}
    return found


def licence_texts() -> str:
    def kept_in(folder: Path) -> dict[str, bytes]:
        paths = sorted(folder.glob("*.txt"), key=lambda path: path.name)
        return {path.stem: path.read_bytes() for path in paths}

    # The wheels carry no notices of their crates, so each is listed above the standard texts.
    listed = (
        f"{name}, copyright {authors}: {terms}" for name, (terms, authors) in crates().items()
    )
    texts = kept_in(TEXTS) | _in_wheels("/licenses/.*[^/]$")
    texts |= {"Rust crates": "\n".join(listed).encode(), **kept_in(TEXTS / "standard")}
    joined = "\n\n".join(f"===== {name} =====\n\n{text.decode()}" for name, text in texts.items())
    return joined.replace("\r", "").replace("\f", "")
