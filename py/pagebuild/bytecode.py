"""Prunes and compiles the Python that goes into the page. This runs inside Pyodide."""

import json
import marshal
import re
import sysconfig
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from .steps import CACHE, ROOT

OUTPUT = CACHE / "python"
SITE_PACKAGES = sysconfig.get_path("purelib")

# tests/browser/test_bundle.py runs every feature on the pruned result.
UNUSED_STDLIB = re.compile(
    r"(_pyrepl|_pydecimal|_pydatetime|_pyio|_strptime|argparse|bdb|cProfile|calendar|cmd|compileall"
    r"|concurrent/interpreters|configparser|dbm|difflib|doctest|email|ftplib|html|http|imaplib"
    r"|importlib/(metadata|resources)|ipaddress|logging/(config|handlers)|mailbox|mimetypes"
    r"|modulefinder|multiprocessing|optparse|pdb|pickletools|plistlib|poplib|profile|pstats|pydoc\w*"
    r"|smtplib|socketserver|sqlite3|statistics|tarfile|tomllib|trace|unittest|urllib|uuid|venv|wave"
    r"|webbrowser|wsgiref|xml|xmlrpc|zoneinfo"
    r"|encodings/(?!__init__|aliases|ascii|cp437|cp1252|latin_1|utf_|\w*unicode_escape)\w+)[/.]"
)
UNUSED_PACKAGE_FILES = re.compile(
    r"numpy/(_pyinstaller|char|conftest|core|ctypeslib|distutils|doc|f2py|fft|matlib|polynomial"
    r"|testing|ma|linalg/(?!__init__)\w+|lib/(recfunctions|user_array|_user_array_impl)"
    r"|random/(_examples|_generator|_pcg64|_philox|_sfc64|_pickle)|_core/(_\w+_tests|_simd))[/.]"
    r"|.*/tests/|charset_normalizer/(cli|__main__)"
)
# Modules that NumPy imports at start-up for the sake of features that the page never uses.
STAND_INS = {
    "numpy/linalg/__init__.py": b"eigvals = inv = lstsq = matrix_power = None",
    "numpy/random/__init__.py": b"from .mtrand import RandomState",
    "numpy/_core/_add_newdocs.py": b"",
    "numpy/_core/_add_newdocs_scalars.py": b"",
}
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
        return dict(
            compiled(name, STAND_INS.get(name, opened.read(name))) for name in sorted(names)
        )


def _store(path: Path, members: dict[str, bytes]) -> None:
    """Uncompressed, because the page's gzip does better on the whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content)


def compile_third_party() -> None:
    stdlib = _members(ROOT / "node_modules/pyodide/python_stdlib.zip", UNUSED_STDLIB)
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
