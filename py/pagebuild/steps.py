"""Runs build steps, and skips those whose inputs have not changed."""

import hashlib
import os
import subprocess
from collections.abc import Callable, Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CACHE = ROOT / ".cache"
PAGE = ROOT / "dist" / "index.html"


class BuildError(Exception):
    """A failure that one line explains."""


def run(*command: str | Path, **environment: str) -> None:
    # pip builds wheels under a PYTHONPATH that would hide the project environment's own packages.
    inherited = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    if subprocess.run(command, cwd=ROOT, env=inherited | environment, check=False).returncode:
        raise BuildError(f"Failed: {' '.join(Path(part).name for part in command[:4])}")


def files(*patterns: str) -> list[Path]:
    return sorted(path for pattern in patterns for path in ROOT.glob(pattern) if path.is_file())


def unless_current(
    output: Path, inputs: Iterable[Path], title: str, make: Callable[[], None]
) -> None:
    digest = hashlib.sha256()
    for path in inputs:
        digest.update(path.relative_to(ROOT).as_posix().encode() + path.read_bytes())
    stamp = CACHE / "stamps" / hashlib.sha256(title.encode()).hexdigest()[:16]
    if output.exists() and stamp.exists() and stamp.read_text() == digest.hexdigest():
        return
    print(f"{title}…", flush=True)
    stamp.parent.mkdir(parents=True, exist_ok=True)
    stamp.unlink(missing_ok=True)
    make()
    stamp.write_text(digest.hexdigest())
