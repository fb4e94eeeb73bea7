"""The `fowlkes-mallows` command."""

import argparse
import json
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from . import __version__, limits, terminal
from .errors import AmbiguousInput, InputError, Reading, VerificationError
from .evaluation import evaluate
from .options import OPTIONS, SCOPED, YES_OR_NO, Options, as_flags, declared
from .presenting.exports import EXPORTS, PUBLIC, export
from .presenting.exports.plain_text import summary
from .presenting.scene import Scene
from .reading.findings import Findings, Switch
from .reading.source import Source
from .wording import quoted, visible

PAGE = Path(__file__).with_name("page.html")
REFUSED, NOT_VERIFIED, INTERRUPTED = 2, 1, 130


def main(arguments: Sequence[str] | None = None) -> int:
    parsed = _parse(list(sys.argv[1:] if arguments is None else arguments))
    terminal.prepare(is_export=bool(parsed.get("export")))
    findings = Findings()
    try:
        with terminal.showing_progress():
            text = (
                _page(parsed["output"]) if parsed["command"] == "page" else _score(parsed, findings)
            )
        sys.stdout.write(text)
        sys.stdout.flush()
    except AmbiguousInput as question:
        _ask(question, as_json=parsed["export"] == "report.json")
        return REFUSED
    except InputError as error:
        hints = " ".join(_hint(findings.switches[flag]) for flag in findings.prominent)
        print(f"{error} {hints}".strip(), file=sys.stderr)
        return REFUSED
    except VerificationError as error:
        print(error, file=sys.stderr)
        return NOT_VERIFIED
    except BrokenPipeError:
        terminal.drop_output()
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        return INTERRUPTED
    return 0


def _parse(arguments: list[str]) -> dict[str, Any]:
    parser = argparse.ArgumentParser(
        prog="fowlkes-mallows",
        description="Compare two clusterings with the Fowlkes-Mallows index.",
    )
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(dest="command", required=True)
    page = commands.add_parser("page", help="open the calculator in a browser")
    page.add_argument("--output", metavar="FILE", type=Path, help="write the page to FILE instead")
    per_input = ", ".join(flag for flag, option in OPTIONS.items() if option.per_input)
    score = commands.add_parser(
        "score",
        help="score two or more files, or one table",
        epilog=f"For one input alone, put reference- or predicted- before {per_input}, as in "
        "--predicted-sheet Run2 or --reference-header no. Among several files, "
        "predicted2- is the second.",
    )
    score.add_argument("reference", metavar="REFERENCE", help="a file, or - for standard input")
    score.add_argument("predicted", metavar="PREDICTED", nargs="*", help="not needed with a table")
    score.add_argument(
        "--json",
        dest="export",
        action="store_const",
        const="report.json",
        help="print the whole report as JSON",
    )
    score.add_argument(
        "--export", choices=PUBLIC, metavar="NAME", help=f"print one of {', '.join(PUBLIC)}"
    )
    score.add_argument(
        "--no-header", dest="header", action="store_const", const="no", help="row 1 is data"
    )
    # Options for one input alone are too many to list, so those that are used are added.
    used = [each[2:].partition("=")[0] for each in arguments if each.startswith("--")]
    for flag in dict.fromkeys(
        [*OPTIONS, *(each for each in used if SCOPED.fullmatch(each) and declared(each))]
    ):
        _add_option(score, flag)
    if arguments[:1] == ["score"]:
        # A value such as -fmi, or the noise label -x, is no option.
        for at in range(len(arguments) - 1, 1, -1):
            if arguments[at - 1].endswith(("-sort", "-noise")) and not arguments[at].startswith(
                "--"
            ):
                arguments[at - 1 : at + 1] = ["=".join(arguments[at - 1 : at + 1])]
        return {**vars(score.parse_intermixed_args(arguments[1:])), "command": "score"}
    return vars(parser.parse_args(arguments))


def _add_option(parser: argparse.ArgumentParser, flag: str) -> None:
    option = declared(flag)
    assert option
    default = f" (default: {option.default})" if option.default else ""
    text = option.help + default if flag in OPTIONS else argparse.SUPPRESS
    if option.kind == "toggle" and flag in OPTIONS:
        parser.add_argument(f"--{flag}", dest=flag, action="store_const", const="yes", help=text)
        return
    choices = YES_OR_NO if option.kind == "toggle" else option.choices or None
    action = "append" if option.kind == "list" else "store"
    parser.add_argument(
        f"--{flag}",
        dest=flag,
        action=action,
        choices=choices,
        metavar=None if choices else option.metavar,
        help=text,
    )


def _score(parsed: dict[str, Any], findings: Findings) -> str:
    names = [parsed["reference"], *parsed["predicted"]]
    if names.count("-") > 1:
        raise InputError("Standard input can be only one of the inputs.")
    options = Options(
        {flag: value for flag, value in parsed.items() if declared(flag) and value is not None}
    )
    scene = Scene(evaluate(list(map(_open, names)), options, findings), options)
    if not parsed["export"]:
        return summary(scene, _hint)
    text = export(parsed["export"], scene)
    for notice in () if EXPORTS[parsed["export"]].has_assumptions else scene.analysis.notices:
        print(notice.full_text, file=sys.stderr)
    return text.removesuffix("\n") + "\n"


def _open(name: str) -> Source:
    if name == "-":
        return Source.of_bytes(sys.stdin.buffer.read(limits.BYTES + 1), "standard input")._replace(
            path="-"
        )
    try:
        return Source.of_path(Path(name))
    except OSError as error:
        raise InputError(f"Cannot read {quoted(name)}: {error.strerror}.") from None


def _hint(switch: Switch) -> str:
    option = declared(switch.flag)
    assert option
    return f"[--{switch.flag} {'|'.join(switch.choices) if option.choices else option.metavar}]"


def _arguments(reading: Reading) -> list[str]:
    arguments = []
    for flag, value in as_flags(reading.options).items():
        arguments += (
            [f"--{flag}={value}"] if str(value).startswith("-") else [f"--{flag}", str(value)]
        )
    return arguments


def _ask(question: AmbiguousInput, as_json: bool) -> None:
    lines = [question.question]
    for reading in question.readings:
        lines += [
            "",
            f"  {reading.says}",
            f"  {reading.sample}",
            f"  {visible(shlex.join(_arguments(reading)))}",
        ]
    print("\n".join(lines), file=sys.stderr)
    if as_json:
        readings = [
            {"says": each.says, "sample": each.sample, "options": _arguments(each)}
            for each in question.readings
        ]
        print(json.dumps({"question": question.question, "readings": readings}, indent=2))


def _page(output: Path | None) -> str:
    if not PAGE.exists():
        raise InputError("This copy has no built page. In a checkout, run: python build.py serve")
    if output is None:
        import webbrowser

        webbrowser.open(PAGE.as_uri())
        return f"{PAGE.as_uri()}\n"
    try:
        output.write_bytes(PAGE.read_bytes())
    except OSError as error:
        raise InputError(f"Cannot write {quoted(str(output))}: {error.strerror}.") from None
    return f"Wrote {visible(str(output))}\n"
