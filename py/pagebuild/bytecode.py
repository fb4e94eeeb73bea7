"""Prunes and compiles the Python that goes into the page. This runs inside Pyodide."""

import json
import marshal
import re
import sysconfig
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from .pruning import SITECUSTOMIZE, STAND_INS, UNUSED_PACKAGE_FILES, UNUSED_STDLIB
from .steps import CACHE, ROOT

OUTPUT = CACHE / "python"
SITE_PACKAGES = sysconfig.get_path("purelib")

NATIVE_ONLY = ("cli.py", "__main__.py")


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


def _store(path: Path, members: dict[str, bytes]) -> None:
    """Uncompressed, because the page's gzip does better on the whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content)


def compile_third_party() -> None:
    stdlib = _members(ROOT / "node_modules/pyodide/python_stdlib.zip", UNUSED_STDLIB)
    stdlib.update([compiled("sitecustomize.py", SITECUSTOMIZE.encode())])
    _store(OUTPUT / "stdlib.zip", stdlib)
    packages: dict[str, bytes] = {}
    for wheel in sorted((CACHE / "wheels").glob("*.whl")):
        packages |= _members(wheel, UNUSED_PACKAGE_FILES)
    _store(OUTPUT / "third-party.zip", packages)


def pack_packages() -> None:
    """Add our package, and write the archive that static/runtime.js installs."""
    with zipfile.ZipFile(OUTPUT / "third-party.zip") as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
        archive.extractall(SITE_PACKAGES)
    for path in sorted((ROOT / "py/fowlkes_mallows").rglob("*.py")):
        if path.name not in NATIVE_ONLY:
            members.update([compiled(path.relative_to(ROOT / "py").as_posix(), path.read_bytes())])
    listing = json.dumps([[f"{SITE_PACKAGES}/{name}", len(data)] for name, data in members.items()])
    (OUTPUT / "packages").write_bytes(b"".join([listing.encode(), b"\n", *members.values()]))
