"""The project's own Python environment, Node packages and Pyodide wheels, all pinned by hash."""

import os
import shutil
import subprocess
import venv
from importlib.util import find_spec
from pathlib import Path

from .steps import CACHE, ROOT, BuildError, files, run, unless_current

VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
WHEELS = CACHE / "wheels"
PIP = (PYTHON, "-m", "pip", "--quiet", "--disable-pip-version-check")
PYODIDE_PLATFORM = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")


def prepare() -> None:
    npm = _npm()
    if not PYTHON.exists():
        if find_spec("ensurepip") is None:
            raise BuildError("Python's venv module is needed. On Debian: apt install python3-venv")
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    unless_current(
        ROOT / "node_modules",
        files("package-lock.json"),
        "Installing Node packages",
        lambda: run(npm, "ci", "--include=dev", "--loglevel=error"),
    )
    unless_current(WHEELS, files("requirements/page.txt"), "Fetching wheels for the page", _fetch)


def _npm() -> str:
    npm = shutil.which("npm")
    if npm and shutil.which("node"):
        version = subprocess.run(["node", "--version"], capture_output=True, text=True, check=True)
        if int(version.stdout.lstrip("v").partition(".")[0]) >= 20:
            return npm
    raise BuildError("Node 20 or newer, with npm, is needed on PATH.")


def _fetch() -> None:
    shutil.rmtree(WHEELS, ignore_errors=True)
    only_these = ("--require-hashes", "--no-deps", "--only-binary=:all:")
    run(
        *PIP,
        "download",
        *only_these,
        *PYODIDE_PLATFORM,
        "-r",
        "requirements/page.txt",
        "-d",
        WHEELS,
    )


def install(group: str) -> None:
    """Add requirements/<group>.txt to the project's environment."""
    lock, marker = f"requirements/{group}.txt", VENV / f"has-{group}"

    def make() -> None:
        run(*PIP, "install", "--require-hashes", "-r", lock)
        marker.touch()

    unless_current(marker, files(lock), f"Installing the {group} tools", make)


def node_tool(package: str, script: str) -> tuple[str, Path]:
    return "node", ROOT / "node_modules" / package / "bin" / script
