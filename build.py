"""Builds dist/index.html, and serves, tests or benchmarks it. Sets up whatever is missing."""

import sys
from pathlib import Path

if __name__ == "__main__":
    if __spec__ is not None:
        sys.exit("`python -m build` finds this script, not the build package. Use `pip wheel .`")
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs before anything else can check)
        sys.exit("Python 3.11 or newer is needed.")
    sys.path.insert(0, str(Path(__file__).resolve().parent / "py"))
    from pagebuild.commands import main

    sys.exit(main())
