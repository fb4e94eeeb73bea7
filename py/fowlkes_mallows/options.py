"""Every option, declared once. Flags, keywords and the page's switches follow from this table."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from .errors import BadOption

Flags = Mapping[str, str | Sequence[str]]

SIDES = ("reference", "predicted")
NO_COLUMN = "(none)"
# As an id column: each row's number is its id.
ROW_NUMBER = "(position)"
# An option for one input alone: "reference-sheet", or "predicted2-sheet" among several files.
SCOPED = re.compile(r"(reference|predicted[0-9]*)-(.+)")
YES_OR_NO = {"yes": "yes", "no": "no"}


class Option(NamedTuple):
    flag: str
    help: str
    # What stands before the page's switch, and the words for each value.
    label: str = ""
    choices: Mapping[str, str] = {}
    default: str | None = None
    metavar: str = "NAME"
    # "value" takes one, "list" may be repeated, and "toggle" is on or off.
    kind: str = "value"
    per_input: bool = False
    # Whether it changes which columns there are, so that the page forgets those chosen.
    reshapes: bool = False
    # Whether it only chooses what is shown of a result, so that nothing need be read again.
    shows: bool = False


# fmt: off
_OPTIONS = (
    Option("as", "what the input holds", "holds", per_input=True, reshapes=True, default="labels",
           choices={"labels": "labels", "clusters": "lists of members", "matches": "matching pairs",
                    "contingency": "a contingency table", "pairs": "pair counts",
                    "linkage": "trees"}),
    Option("reference-column", "the column with the reference labels"),
    Option("predicted-column", "the column with the predicted labels"),
    Option("id-column", f"the column to join on; '{NO_COLUMN}' pairs items by position",
           per_input=True),
    Option("count-column", "a column that says how many items each row stands for"),
    Option("all-columns", "score every clustering against the reference", kind="toggle"),
    Option("all-pairs", "score every clustering against every other", kind="toggle"),
    Option("overview", "do either of those where the input holds several", kind="toggle"),
    Option("column", "a column for --all-columns or --all-pairs; repeat it", kind="list"),
    Option("open", "which of many columns to report in full; twice for a pair of all pairs",
           kind="list", shows=True),
    Option("baseline", "with --all-columns, the column to compare the others with", shows=True),
    Option("group-runs", "pool columns whose names differ only by a seed or run number",
           kind="toggle", shows=True),
    Option("score", "a score for the table of all columns, or the matrix; repeat it", kind="list",
           metavar="KEY", shows=True),
    Option("sort", "order many columns by name, clusters, likeness or a score; -KEY descends",
           metavar="KEY", shows=True),
    Option("with-items", "let report.html name single items", kind="toggle", shows=True),
    Option("k", "with trees, the cut to report in full", metavar="K", shows=True),
    Option("missing", "what happens to missing labels", "Missing labels are", default="drop",
           choices={"drop": "left out", "cluster": "one cluster", "singletons": "singletons"}),
    Option("noise", "the label that means noise", "noise label", default="-1", metavar="LABEL",
           per_input=True),
    Option("noise-as", "what happens to noise", "Noise is", default="cluster", per_input=True,
           choices={"cluster": "one cluster", "singletons": "singletons", "drop": "left out"}),
    Option("unmatched", "what happens to ids that one input lacks", "Unmatched ids are",
           choices={"drop": "left out", "singletons": "singletons"}),
    Option("id-fix", "how ids are changed before the join", "ids are", per_input=True,
           choices={"none": "taken as written", "case": "compared in any letter case",
                    "zeros": "stripped of leading zeros", "suffix": "stripped of their suffix",
                    "prefix": "stripped of their prefix", "punctuation": "stripped of punctuation",
                    "plus-one": "raised by one"}),
    Option("alike", "what happens to labels such as Cat and cat", "Look-alikes are",
           default="apart", choices={"apart": "kept apart", "merge": "merged"}),
    Option("fractions", "whether fractions that are nearly all different are labels",
           "Fractions are", default="refuse", choices={"refuse": "a mistake", "labels": "labels"}),
    Option("header", "row 1 is a header", "row 1 is", kind="toggle", per_input=True, reshapes=True,
           choices={"yes": "a header", "no": "data"}),
    Option("stray", "what happens to a first or last row that is unlike the rest", "Odd rows are",
           choices={"skip": "skipped", "keep": "items"}),
    Option("margins", "whether a contingency table's last row and column hold totals",
           "The last row and column are", choices={"yes": "totals", "no": "clusters"}),
    Option("sheet", "the sheet of a workbook", "sheet", per_input=True, reshapes=True),
    Option("encoding", "how a text file is encoded", "is encoded in", per_input=True, reshapes=True,
           metavar="CODEC"),
    Option("separator", "what separates cells", "is split on", per_input=True, reshapes=True,
           choices={"line": "line breaks only", "tab": "tabs", "semicolon": "semicolons",
                    "pipe": "pipes", "comma": "commas", "colon": "colons", "space": "spaces",
                    "aligned": "alignment"}),
    Option("layout", "how items are laid out", "has", per_input=True, reshapes=True,
           choices={"table": "one item a row", "rows": "one item a column", "list": "one long list",
                    "clusters": "one cluster a row", "named-clusters": "one named cluster a row"}),
)
# fmt: on
OPTIONS = {option.flag: option for option in _OPTIONS}


def declared(flag: str) -> Option | None:
    """The option behind a flag, which may be for one input alone."""
    if flag in OPTIONS:
        return OPTIONS[flag]
    if scoped := SCOPED.fullmatch(flag):
        option = OPTIONS.get(scoped[2])
        if option and option.per_input:
            return option
        return OPTIONS["predicted-column"] if scoped[2] == "column" else None
    return None


def scopes(inputs: int) -> list[str]:
    """What comes before an option that is for one of this many inputs."""
    if inputs <= len(SIDES):
        return list(SIDES[:inputs])
    return ["reference", *(f"predicted{number}" for number in range(1, inputs))]


def as_keywords(flags: Flags) -> dict[str, Any]:
    return {("read_as" if flag == "as" else flag.replace("-", "_")): flags[flag] for flag in flags}


def as_flags(keywords: Mapping[str, Any]) -> dict[str, str | list[str]]:
    flags: dict[str, str | list[str]] = {}
    for keyword, value in keywords.items():
        flag = keyword.replace("read_as", "as").replace("_", "-")
        if isinstance(value, bool):
            flags[flag] = "yes" if value else "no"
        elif isinstance(value, list | tuple):
            flags[flag] = list(map(str, value))
        elif value is not None:
            flags[flag] = str(value)
    return flags


class Options:
    """What the user has set. Where that is nothing and there is no default, planning decides."""

    def __init__(self, flags: Flags) -> None:
        for flag, value in flags.items():
            option = declared(flag)
            if option is None:
                raise BadOption(f"There is no option {flag!r}.", flag)
            if option.kind != "list" and not isinstance(value, str):
                raise BadOption(f"{flag} takes one value, not a list.", flag)
            allowed = YES_OR_NO if option.kind == "toggle" else option.choices
            if allowed and value not in allowed:
                raise BadOption(f"{flag} must be one of {', '.join(allowed)}, not {value!r}.", flag)
        self.flags = dict(flags)

    def updated(self, flags: Flags) -> "Options":
        return Options({**self.flags, **flags})

    def for_reading(self) -> "Options":
        """Without those that only choose what is shown."""
        return Options(
            {
                f: value
                for f, value in self.flags.items()
                if not (OPTIONS.get(f) and OPTIONS[f].shows)
            }
        )

    def without(self, flag: str) -> "Options":
        return Options({each: value for each, value in self.flags.items() if each != flag})

    def given(self, flag: str, scope: str = "") -> str | None:
        """The value for an input: its own, or that of all predicted inputs, or of all inputs."""
        for name in (f"{scope}-{flag}", f"{scope.rstrip('0123456789')}-{flag}", flag):
            if name in self.flags and name != "column":
                return str(self.flags[name])
        return None

    def get(self, flag: str, scope: str = "") -> str:
        value = self.given(flag, scope)
        return (OPTIONS[flag].default or "") if value is None else value

    def is_on(self, flag: str) -> bool:
        return self.given(flag) == "yes"

    def listed(self, flag: str) -> list[str]:
        value = self.flags.get(flag, [])
        return [value] if isinstance(value, str) else list(value)
