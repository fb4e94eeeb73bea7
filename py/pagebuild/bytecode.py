"""Compiles the Python that goes into the page. This runs inside Pyodide."""

import marshal
import re
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from .pruning import SITECUSTOMIZE, STAND_INS, UNUSED_PACKAGE_FILES, UNUSED_STDLIB
from .steps import CACHE, ROOT

OUTPUT = CACHE / "python"
NATIVE_ONLY = ("cli.py", "terminal.py", "__main__.py")


def compiled(path: str, source: bytes) -> tuple[str, bytes]:
    """A module as a sourceless .pyc with no docstrings and no timestamp."""
    if not path.endswith(".py"):
        return path, source
    code = compile(source, path, "exec", dont_inherit=True, optimize=2)
    return f"{path}c", MAGIC_NUMBER + b"\1" + bytes(11) + marshal.dumps(code)


def _members(archive: Path, unused: re.Pattern[str]) -> dict[str, bytes]:
    with zipfile.ZipFile(archive) as opened:
        names = [n for n in opened.namelist() if n.endswith((".py", ".so")) and not unused.match(n)]
        sources = {name: opened.read(name) for name in sorted(names)}
    sources |= {name: text.encode() for name, text in STAND_INS.items() if name in sources}
    return dict(compiled(*item) for item in sources.items())


def store(path: Path, members: dict[str, bytes]) -> None:
    """Uncompressed, because the page's own compression does better on the whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in members.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # otherwise that of the machine that builds
            archive.writestr(entry, content)


def compile_third_party() -> None:
    stdlib = _members(ROOT / "node_modules/pyodide/python_stdlib.zip", UNUSED_STDLIB)
    stdlib.update([compiled("sitecustomize.py", SITECUSTOMIZE.encode())])
    store(OUTPUT / "stdlib.zip", stdlib)
    # A namespace package has no file of its own to be imported from.
    packages = dict([compiled("arro3/__init__.py", b"")])
    for wheel in sorted((CACHE / "wheels").glob("*.whl")):
        packages |= _members(wheel, UNUSED_PACKAGE_FILES)
        # pyfive looks its own version up as it is imported.
        name, version = wheel.name.split("-")[:2]
        about = f"Name: {name}\nVersion: {version}\n"
        packages[f"{name}-{version}.dist-info/METADATA"] = about.encode()
    store(OUTPUT / "third-party.zip", packages)


def compile_ours() -> None:
    members = dict([compiled("late_parts.py", (ROOT / "py/pagebuild/late_parts.py").read_bytes())])
    for path in sorted((ROOT / "py/fowlkes_mallows").rglob("*")):
        if path.suffix in (".py", ".css") and path.name not in NATIVE_ONLY:
            members.update([compiled(path.relative_to(ROOT / "py").as_posix(), path.read_bytes())])
    store(OUTPUT / "ours.zip", members)
