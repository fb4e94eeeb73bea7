"""The `fowlkes-mallows` command."""

import argparse
import io
import sys
from collections.abc import Sequence
from pathlib import Path

from . import __version__, limits
from .errors import InputError, VerificationError
from .evaluation import evaluate
from .library import read_file
from .presenting.exports import EXPORTS, WITH_ASSUMPTIONS, export
from .presenting.plain_text import flag_hint, summary
from .reading.findings import Findings, about
from .reading.options import CHOICES, FLAGS, PER_SIDE, SIDES, Options
from .reading.source import Source
from .wording import quoted, visible

PAGE = Path(__file__).with_name("page.html")
HELP = {
    "as": "what the input holds (default: labels)",
    "reference-column": "the column with the reference labels",
    "predicted-column": "the column with the predicted labels",
    "id-column": "the column to match items on; '(none)' pairs them by position",
    "count-column": "a column that says how many items each row stands for",
    "missing": "what to do with missing labels (default: drop)",
    "noise": "the label that means noise (default: -1)",
    "noise-as": "what to do with noise (default: cluster)",
    "fractions": "whether fractions that are nearly all different are labels (default: refuse)",
    "sheet": "the sheet of a workbook",
    "separator": "what separates cells",
    "layout": "how items are laid out",
    "k": "with trees, the cut to report in full",
}


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    parsed = vars(_parser().parse_args(arguments))
    findings = Findings()
    try:
        sys.stdout.write(
            _page(parsed["output"]) if parsed["command"] == "page" else _score(parsed, findings)
        )
        sys.stdout.flush()
    except InputError as error:
        hints = " ".join(flag_hint(findings.switches[flag]) for flag in findings.pickers)
        print(f"{error} {hints}".strip(), file=sys.stderr)
        return 2
    except VerificationError as error:
        print(error, file=sys.stderr)
        return 1
    except BrokenPipeError:
        sys.stderr.close()  # the reader, such as `head`, has all that it wants
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="fowlkes-mallows",
        description="Compare two clusterings with the Fowlkes–Mallows index.",
    )
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(dest="command", required=True)
    page = commands.add_parser("page", help="open the calculator in a browser")
    page.add_argument("--output", metavar="FILE", type=Path, help="write the page to FILE instead")
    score = commands.add_parser(
        "score",
        help="score two files, or one table",
        epilog=f"For one input alone, put reference- or predicted- before {', '.join(PER_SIDE)}, "
        "as in --predicted-sheet Run2 or --reference-header no.",
    )
    score.add_argument("reference", metavar="REFERENCE", help="a file, or - for standard input")
    score.add_argument("predicted", metavar="PREDICTED", nargs="?", help="not needed with a table")
    score.add_argument(
        "--json",
        dest="export",
        action="store_const",
        const="report.json",
        help="print the whole report as JSON",
    )
    score.add_argument(
        "--export", choices=EXPORTS, metavar="NAME", help=f"print one of {', '.join(EXPORTS)}"
    )
    for flag, dest, value, text in (
        ("all-columns", "all-columns", "yes", "score every label column against the reference"),
        ("header", "header", "yes", "row 1 is a header"),
        ("no-header", "header", "no", "row 1 is data"),
    ):
        score.add_argument(f"--{flag}", dest=dest, action="store_const", const=value, help=text)
    for flag in [*HELP, *sorted(FLAGS - {*HELP, "header", "all-columns"})]:
        metavar = None if flag in CHOICES else {"noise": "LABEL", "k": "K"}.get(flag, "NAME")
        score.add_argument(
            f"--{flag}",
            dest=flag,
            choices=CHOICES.get(flag),
            metavar=metavar,
            help=HELP.get(flag, argparse.SUPPRESS),
        )
    return parser


def _score(parsed: dict[str, str | None], findings: Findings) -> str:
    if parsed["reference"] == parsed["predicted"] == "-":
        raise InputError("Standard input can be only one of the two inputs.")
    flags = {flag: value for flag, value in parsed.items() if flag in FLAGS and value is not None}
    sources = [_open(side, parsed[side]) for side in SIDES]
    outcome = evaluate(sources, Options.from_flags(flags), findings)
    if parsed["k"] and not outcome.curve:
        raise InputError("--k chooses the cut of a tree. Add --as linkage.")
    if parsed["export"]:
        if parsed["export"] not in WITH_ASSUMPTIONS:
            for notice in findings.notices:
                print(notice.text, file=sys.stderr)
        return export(parsed["export"], outcome, findings).removesuffix("\n") + "\n"
    return summary(outcome, findings, with_flags=True)


def _open(side: str, name: str | None) -> Source | None:
    if name is None:
        return None
    with about(side):
        if name == "-":
            return Source.from_file(sys.stdin.buffer.read(limits.BYTES + 1), "standard input")
        try:
            return read_file(Path(name))
        except OSError as error:
            raise InputError(f"Cannot read {quoted(name)}: {error.strerror}.") from None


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
