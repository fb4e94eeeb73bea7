"""Builds the page whenever a wheel is built, and puts it inside."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PageHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        subprocess.run([sys.executable, root / "build.py"], check=True)
        build_data["force_include"][str(root / "dist/index.html")] = "fowlkes_mallows/page.html"
