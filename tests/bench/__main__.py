import os
import platform
import sys
import tempfile
from pathlib import Path

import numpy as np
from playwright.sync_api import sync_playwright

from calculator import launch

from . import command, coverage, features, many, scale, targets
from .harness import Bench, local_server

BENCHMARKS = {
    "start": targets.start,
    "million": targets.million,
    "stages": targets.stages,
    "command": command.command,
    "all-pairs": many.all_pairs,
    "matching": many.matching,
    "drop-in": targets.drop_in,
    "typing": targets.typing,
    "paste": targets.paste,
    "scaling": scale.scaling,
    "features": features.features,
    "limits": scale.limits,
    "coverage": coverage.coverage,
    "ordinary": coverage.ordinary_files,
}

names = sys.argv[1:] or [*BENCHMARKS]
if unknown := set(names) - BENCHMARKS.keys():
    sys.exit(f"Unknown: {', '.join(unknown)}. The benchmarks are {', '.join(BENCHMARKS)}.")
seed = int(os.environ.get("SEED") or np.random.SeedSequence().entropy % 10**9)
with (
    sync_playwright() as playwright,
    local_server() as url,
    tempfile.TemporaryDirectory() as folder,
):
    browser = launch(playwright)
    print(
        f"SEED={seed}, {os.cpu_count()} cores, Python {platform.python_version()}, Chromium {browser.version}"
    )
    for name in names:
        print(f"\n{name}", flush=True)
        BENCHMARKS[name](Bench(browser, url, Path(folder), np.random.default_rng(seed)))
