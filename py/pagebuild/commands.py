"""The commands of build.py."""

import argparse
import os
import sys

from . import browsers, environment
from .assemble import build
from .environment import PYTHON, node_tool
from .serve import serve
from .steps import BuildError, files, run


def main() -> int:
    parser = argparse.ArgumentParser(prog="build.py", description="Builds dist/index.html.")
    commands = parser.add_subparsers(dest="command")
    server = commands.add_parser("serve", help="build, then open the page from 127.0.0.1")
    server.add_argument("--port", type=int, default=0, help="default: any free port")
    server.add_argument("--no-browser", action="store_true")
    tests = commands.add_parser(
        "test", help="build, lint, check types and test; other arguments go to pytest"
    )
    tests.add_argument("--all-browsers", action="store_true", help="also Firefox and WebKit")
    commands.add_parser("bench", help="build, then run the benchmarks, or only the named ones")
    options, rest = parser.parse_known_args()
    if rest and options.command not in ("test", "bench"):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    try:
        build()
        if options.command == "serve":
            serve(options.port, not options.no_browser)
        elif options.command == "test":
            _test(options.all_browsers, rest)
        elif options.command == "bench":
            _bench(rest)
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _test(all_browsers: bool, arguments: list[str]) -> None:
    environment.install("test")
    run(PYTHON, "-m", "ruff", "check", "--quiet")
    run(PYTHON, "-m", "ruff", "format", "--check", "--quiet")
    run(*node_tool("@biomejs/biome", "biome"), "ci", "--error-on-warnings")
    run(PYTHON, "-m", "mypy")
    for project in ("tsconfig.json", "tsconfig.worker.json"):
        run(*node_tool("typescript", "tsc"), "--project", project)
    run("node", "--test", "--test-reporter=dot", *files("tests/static/*.test.js"))
    if all_browsers:
        browsers.require_other_engines()
        arguments = ["--all-browsers", *arguments]
    run(PYTHON, "-m", "pytest", *arguments, CHROMIUM=browsers.chromium())


def _bench(names: list[str]) -> None:
    environment.install("test")
    environment.install("bench")
    path = os.pathsep.join(["py", "tests"])
    run(PYTHON, "-m", "bench", *names, CHROMIUM=browsers.chromium(), PYTHONPATH=path)
