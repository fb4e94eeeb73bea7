"""Looks over a column of labels for signs that it is not what the user meant."""

import re
from collections import defaultdict
from unicodedata import normalize

import numpy as np

from ...errors import InputError
from ...options import Options
from ...wording import listed, quoted
from ..findings import Findings
from ..labeling import Labeling
from ..questions import Doubt, Rival
from ..text.cells import Cells
from ..text.framing import refuse_truncated
from ..text.spelling import ELLIPSES, is_number
from ..values import from_list

# Look-alikes are sought among this many distinct labels, and among fewer where labels are ids.
COMPARED = 2_000
# Among fewer labels, a lone word is no surprise.
FEWEST_FOR_ODD = 10
RULE = re.compile(r"[-=_*]{3,}")
# What the lines of a format that we do not know have, and labels lack: markup, or several fields.
RECORD = re.compile(
    r"""
    ^[<>@*]\w                  # <node, >seq1, @read, *Vertices
    | [{}=\t]                  # cluster=3
    | \w"?\ "                  # 1 "Alice"
    | ^\S+\ .*\ \[             # a -- b [color
    | \d\S*\s+\S+\s+\S*\d      # 12 gene 3
    | \S[,;|]\S.*[,;|]\S       # a|b|c
    | ^\S+\ +\S*\d\S*\ +\S*\d  # chr 100 200
    """,
    re.VERBOSE,
)


def check_whole(labels: Labeling) -> None:
    """Refuse what is left of console output that was cut short, or not understood."""
    cells = labels.values
    if not isinstance(cells, Cells) or not cells.dialect.markers or not len(labels):
        return
    for dots in ELLIPSES:
        if (code := labels.find(dots)) is not None and not _is_quoted(cells, labels, code):
            refuse_truncated(labels.where(code), dots)
    last = labels.name_at(len(labels) - 1)
    is_lone = last and labels.sizes[labels.codes[-1]] == 1
    trails_off = [name for name in {last, *labels.sample[:50]} if name.endswith(("...", "…"))]
    if is_lone and trails_off == [last] and not _is_quoted(cells, labels, labels.codes[-1]):
        refuse_truncated(cells.where(len(labels) - 1), last[-20:])
    for name in filter(RULE.fullmatch, labels.sample[:50]):
        if labels.sizes[code := labels.find(name) or 0] == 1 and len(labels) >= FEWEST_FOR_ODD:
            raise InputError(
                f"{quoted(name)} on {labels.where(code)} is a rule or a cut, and not a label. "
                "Keep only the labels: remove that line, and any heading above it."
            )
    if _open_brackets(last) < 0 and ("]" in last or "}" in last):
        for name in [name for name in labels.sample[:20] if _open_brackets(name) > 0][:1]:
            raise InputError(
                f"{quoted(name)} and {quoted(last)} look like the ends of a list with other text "
                "around it. Paste only the list, from its opening bracket to its closing one."
            )


def _is_quoted(cells: Cells, labels: Labeling, code: int) -> bool:
    item = labels.first_item(code)
    return bool(cells[item : item + 1].unwrapped()[1][0])


def _open_brackets(name: str) -> int:
    return sum(map(name.count, "[({")) - sum(map(name.count, "])}"))


def check_not_records(labels: Labeling) -> None:
    """Lines of an unknown format, or lists of members, make labels that are mostly singletons."""
    is_text = isinstance(labels.values, Cells) and labels.values.has_lines
    names = labels.sample[:100] if is_text and labels.distinct_share > 0.2 else []
    records = [name for name in names if RECORD.search(name[:200])]
    is_marked_up = sum(name[0] in "<>@*" or name[-1] in "[]{}" for name in names) > 1
    if len(names) > 3 and (len(records) > len(names) / 2 or (records and is_marked_up)):
        raise InputError(
            f"{quoted(records[0])} looks like a record of several parts, not like a label, and "
            "this format is not known. Save ids and labels as two columns of a CSV file. If these "
            "are the labels, say so by choosing their column or how the text is split."
        )


def scrutinize(labels: Labeling, scope: str, options: Options, findings: Findings) -> Labeling:
    """The labels, with look-alikes merged if the user has asked for that."""
    check_whole(labels)
    if labels.continuous:
        _check_fractions(labels, scope, options, findings)
    if labels.merged:
        findings.notice(_merge_notice(labels.merged[0], scope))
    names = labels.names_of(
        np.arange(min(labels.size, COMPARED if labels.size <= 10 * COMPARED else 200))
    )
    names = [name for name in names if name] if labels.integers is None else []
    _check_na(labels, names, options)
    _note_lone_word(labels, names, scope, findings)
    if options.get("alike") == "merge":
        return _merged(labels, scope, findings)
    if alike := _look_alikes(names):
        groups = [" and ".join(map(quoted, sorted(group)[:3])) for group in sorted(alike)[:3]]
        findings.notice(
            f"Some {scope} labels differ only in letter case, spacing, a full stop or how a number "
            "is written, and are kept apart: "
            f"{'; '.join(groups)}{'; and more' if len(alike) > 3 else ''}.",
            findings.offer("alike", "apart"),
            doubtful=True,
        )
    return labels


def _check_fractions(labels: Labeling, scope: str, options: Options, findings: Findings) -> None:
    findings.bring_forward(findings.offer("fractions", options.get("fractions")))
    if options.get("fractions") != "labels":
        raise InputError(
            "These look like continuous scores, not cluster labels: they are fractions that are "
            f"nearly all different, such as {listed(list(map(quoted, labels.sample[:2])))} from "
            f"{labels.values.where(0)} on. Give the output of predict() or argmax, "
            "or say that fractions are labels."
        )
    findings.notice(f"The {scope} fractions are taken as labels.", "fractions")


def _check_na(labels: Labeling, names: list[str], options: Options) -> None:
    """Among EU and AS, NA may well be North America."""
    are_codes = names and all(
        2 <= len(name) <= 5 and name.isupper() and name.isalpha() for name in names
    )
    if are_codes and labels.missing_words == ["NA"] and not options.given("missing"):
        raise Doubt(
            f"Is “NA” a label like {quoted(names[0])}, or a missing one?",
            [
                Rival("“NA” is a label.", {"missing": "cluster"}),
                Rival("“NA” is a missing label, and its items are left out.", {"missing": "drop"}),
            ],
        )


def _merge_notice(merge: tuple[str, str], scope: str) -> str:
    spelling, name = merge
    if is_number(name):
        return f"The {scope} labels {quoted(spelling)} and {quoted(name)} are one label."
    return (
        f"The {scope} label {quoted(name)} has two spellings that look the same, and is one label."
    )


def _likeness(name: str) -> str | float:
    key = name if name.isascii() else normalize("NFKC", name).replace("−", "-")
    if len(key) < 16 and is_number(key) and "," not in key:
        return float(key)
    return "".join(key.casefold().split()).rstrip(".") or key


def _look_alikes(names: list[str]) -> list[list[str]]:
    groups: defaultdict[str | float, list[str]] = defaultdict(list)
    for name in names:
        groups[_likeness(name)].append(name)
    return [sorted(group) for group in groups.values() if len(group) > 1]


def _merged(labels: Labeling, scope: str, findings: Findings) -> Labeling:
    """Each group of look-alikes takes the spelling that most items have."""
    flag, names = findings.offer("alike", "merge"), labels.all_names()
    spellings: dict[str | float, str] = {}
    for code in np.argsort(-labels.sizes, kind="stable").tolist():
        spellings.setdefault(_likeness(names[code]), names[code])
    findings.bring_forward(flag)
    if len(spellings) == len(names):
        return labels
    findings.notice(f"The {scope} labels that look alike are merged.", flag)
    return Labeling(from_list([spellings[_likeness(name)] for name in names])[labels.codes])


def _note_lone_word(labels: Labeling, names: list[str], scope: str, findings: Findings) -> None:
    """One word among many numbers is more often a note or a unit than a cluster."""
    if len(labels) >= FEWEST_FOR_ODD and labels.size <= COMPARED and any(map(is_number, names[:2])):
        words = [name for name in names if not is_number(name)]
        code = labels.find(words[0]) if len(words) == 1 else None
        if code is not None and labels.sizes[code] == 1:
            findings.notice(
                f"The {scope} labels are numbers, except {quoted(words[0])}. It is scored as a "
                "cluster of its own.",
                private=f"It is on {labels.where(code)}.",
                doubtful=True,
            )
