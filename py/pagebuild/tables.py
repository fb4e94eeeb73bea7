"""Writes down what the page's markup and script take from the package. This runs in Pyodide."""

import json
import sysconfig
import zipfile
from importlib import invalidate_caches
from typing import Any

from .bytecode import OUTPUT, compile_ours


def compile_and_describe() -> None:
    compile_ours()
    with zipfile.ZipFile(OUTPUT / "third-party.zip") as archive:
        numpy = [name for name in archive.namelist() if name.startswith("numpy/")]
        archive.extractall(sysconfig.get_path("purelib"), numpy)
    invalidate_caches()
    (OUTPUT / "tables.json").write_text(json.dumps(_tables()))


def _tables() -> dict[str, Any]:
    from fowlkes_mallows.options import OPTIONS
    from fowlkes_mallows.page.modes import MODES
    from fowlkes_mallows.presenting.views.registry import VIEWS
    from fowlkes_mallows.reading.planning.names import FAINT, ROLE_WORDS

    modes = {
        name: {
            "title": mode.title,
            "example": mode.example,
            "boxes": [box._asdict() for box in mode.boxes],
            "counts": list(mode.counts),
            "fields": list(mode.counts.values()),
        }
        for name, mode in MODES.items()
    }
    return {
        "modes": modes,
        "views": {key: view.title for key, view in VIEWS.items()},
        "reshaping": [flag for flag, option in OPTIONS.items() if option.reshapes],
        "referenceWords": [word for word, strength in ROLE_WORDS.items() if strength > FAINT],
    }
