"""The switches that steer reading. The page, the command and the library share their names."""

from collections.abc import Mapping
from typing import NamedTuple

from ..errors import InputError

SIDES = ("reference", "predicted")
NO_COLUMN = "(none)"

# Each value, with the words that the page shows for it.
CHOICES: dict[str, dict[str, str]] = {
    "as": {
        "labels": "labels",
        "clusters": "lists of members",
        "contingency": "a contingency table",
        "pairs": "pair counts",
        "linkage": "trees",
    },
    "missing": {"drop": "left out", "cluster": "one cluster", "singletons": "singletons"},
    "noise-as": {"cluster": "one cluster", "singletons": "singletons", "drop": "left out"},
    "fractions": {"refuse": "a mistake", "labels": "labels"},
    "header": {"yes": "a header", "no": "data"},
    "separator": {
        "line": "line breaks only",
        "tab": "tabs",
        "semicolon": "semicolons",
        "pipe": "pipes",
        "comma": "commas",
        "space": "spaces",
        "aligned": "alignment",
    },
    "layout": {
        "table": "one item a row",
        "rows": "one item a column",
        "list": "one long list",
        "clusters": "one cluster a row",
    },
}
# These may be given for both inputs at once, or for one as in "reference-sheet".
PER_SIDE = ("sheet", "separator", "layout", "header", "id-column")
FLAGS = {
    *CHOICES,
    *(f"{side}-{flag}" for side in SIDES for flag in (*PER_SIDE, "column")),
    *("sheet", "id-column", "count-column", "noise", "all-columns", "k"),
}


class SideOptions(NamedTuple):
    """None leaves the choice to the reader."""

    side: str
    sheet: str | None
    separator: str | None
    layout: str | None
    header: bool | None
    id_column: str | None
    column: str | None


class Options(NamedTuple):
    read_as: str
    sides: tuple[SideOptions, SideOptions]
    count_column: str | None
    missing: str
    noise: str
    noise_as: str
    fractions_are_labels: bool
    all_columns: bool
    k: str | None

    @classmethod
    def from_flags(cls, flags: Mapping[str, str]) -> "Options":
        for flag, value in flags.items():
            if flag not in FLAGS:
                raise InputError(f"There is no option {flag!r}.")
            allowed = CHOICES.get(flag.removeprefix("reference-").removeprefix("predicted-"))
            if allowed and value not in allowed:
                raise InputError(f"{flag} must be one of {', '.join(allowed)}, not {value!r}.")
        return cls(
            read_as=flags.get("as", "labels"),
            sides=(_side_options(flags, "reference"), _side_options(flags, "predicted")),
            count_column=flags.get("count-column"),
            missing=flags.get("missing", "drop"),
            noise=flags.get("noise", "-1"),
            noise_as=flags.get("noise-as", "cluster"),
            fractions_are_labels=flags.get("fractions") == "labels",
            all_columns=flags.get("all-columns") == "yes",
            k=flags.get("k"),
        )


def _side_options(flags: Mapping[str, str], side: str) -> SideOptions:
    sheet, separator, layout, header, ids = (
        flags.get(f"{side}-{flag}", flags.get(flag)) for flag in PER_SIDE
    )
    has_header = None if header is None else header == "yes"
    return SideOptions(side, sheet, separator, layout, has_header, ids, flags.get(f"{side}-column"))
