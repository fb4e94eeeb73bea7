"""Finds, or installs, the browsers that the tests drive."""

import os
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

from .environment import PYTHON
from .steps import BuildError, run

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
PLAYWRIGHT_PATH = (
    "from playwright.sync_api import sync_playwright as s\n"
    "with s() as p: print(p.chromium.executable_path)"
)
OTHER_ENGINES = {
    "firefox-esr": ("firefox", "firefox-esr"),
    "webkit2gtk-driver": ("WebKitWebDriver",),
    "xvfb": ("Xvfb",),
}


def chromium() -> str:
    if setting := os.environ.get("CHROMIUM"):
        if found := shutil.which(setting):
            return found
        raise BuildError(f"CHROMIUM is set to {setting}, which is not a program.")
    if found := _on_path(NAMES) or _playwrights():
        return found
    print("Installing Chromium…", flush=True)
    with suppress(subprocess.TimeoutExpired):
        download = [str(PYTHON), "-m", "playwright", "install", "--no-shell", "chromium"]
        subprocess.run(download, capture_output=True, timeout=300, check=False)
    if found := _playwrights() or (_on_path(NAMES) if _install("chromium") else None):
        return found
    raise BuildError("The tests need Chromium. Run: sudo apt-get install chromium")


def require_other_engines() -> None:
    lacking = [package for package, names in OTHER_ENGINES.items() if not _on_path(names)]
    if lacking and not _install(*lacking):
        raise BuildError(
            f"Firefox and WebKit are needed. Run: sudo apt-get install {' '.join(lacking)}"
        )
    if not shutil.which("geckodriver"):
        raise BuildError(
            "geckodriver is needed on PATH. Run: conda install -c conda-forge geckodriver"
        )


def _on_path(names: tuple[str, ...]) -> str | None:
    return next(filter(None, map(shutil.which, names)), None)


def _playwrights() -> str | None:
    """Playwright's own download, if it is there and has the libraries that it needs."""
    asked = subprocess.run(
        [PYTHON, "-c", PLAYWRIGHT_PATH], capture_output=True, text=True, check=False
    )
    path = asked.stdout.strip()
    if not path or not Path(path).is_file():
        return None
    starts = (
        os.name == "nt"
        or not subprocess.run([path, "--version"], capture_output=True, check=False).returncode
    )
    return path if starts else None


def _install(*packages: str) -> bool:
    """Install Debian packages, where that needs no password."""
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return False
    run("apt-get", "update", "-qq")
    quietly = ("-y", "-qq", "--no-install-recommends")
    run("apt-get", "install", *quietly, *packages, DEBIAN_FRONTEND="noninteractive")
    return True
