"""Looks over a column of labels for signs that it is not what the user meant."""

from collections import defaultdict
from unicodedata import normalize

import numpy as np

from ..errors import InputError
from ..wording import listed, quoted
from .findings import Findings, Switch
from .framing import refuse_truncated
from .labeling import Labeling
from .options import CHOICES, Options
from .spelling import ELLIPSES, is_number

# Look-alikes are sought among this many distinct labels, and among fewer where labels are ids.
COMPARED = 2_000


def check_whole(labels: Labeling) -> None:
    """Refuse what is left of console output that was cut short, or not understood."""
    for dots in ELLIPSES if labels.cells.dialect.markers else ():
        if (code := labels.find(dots)) is not None:
            item = labels.first_item(code)
            if not labels.cells[item : item + 1].unwrapped()[1][0]:
                refuse_truncated(labels.cells.where(item), dots)
    last = labels.name_at(len(labels) - 1)
    if labels.cells.dialect.markers and _open_brackets(last) < 0 and ("]" in last or "}" in last):
        for name in [name for name in labels.sample[:20] if _open_brackets(name) > 0][:1]:
            raise InputError(
                f"{quoted(name)} and {quoted(last)} look like the ends of a list with other text "
                "around it. Paste only the list, from its opening bracket to its closing one."
            )


def _open_brackets(name: str) -> int:
    return sum(map(name.count, "[({")) - sum(map(name.count, "])}"))


def scrutinize(
    labels: Labeling, heading: str, side: str, options: Options, found: Findings
) -> None:
    check_whole(labels)
    if labels.continuous:
        _check_fractions(labels, side, options, found)
    if len(heading) > 1 and not is_number(heading) and (code := labels.find(heading)) is not None:
        where = labels.cells.where(labels.first_item(code))
        found.notice(f"The {side} heading {quoted(heading)} comes again on {where}, as a label.")
    if labels.merged:
        found.notice(_merge_notice(labels.merged[0], side))
    compared = COMPARED if len(labels.names) <= 10 * COMPARED else COMPARED // 10
    names = [raw.decode() for raw in labels.names[:compared].raw() if raw]
    if alike := _look_alikes(names):
        groups = [" and ".join(map(quoted, sorted(group)[:3])) for group in sorted(alike)[:3]]
        found.notice(
            f"Some {side} labels differ only in letter case, spacing, a full stop or how a number "
            f"is written, and are kept apart: {'; '.join(groups)}{'; and more' * (len(alike) > 3)}."
        )
    _note_stray_text(labels, names, side, found)


def _check_fractions(labels: Labeling, side: str, options: Options, findings: Findings) -> None:
    value = "labels" if options.fractions_are_labels else "refuse"
    findings.offer(Switch("fractions", "Fractions are", CHOICES["fractions"], value), True)
    if not options.fractions_are_labels:
        raise InputError(
            "These look like continuous scores, not cluster labels: they are fractions that are "
            f"nearly all different, such as {listed(list(map(quoted, labels.sample[:2])))} from "
            f"{labels.cells.where(0)} on. Give the output of predict() or argmax, "
            "or say that fractions are labels."
        )
    findings.notice(f"The {side} fractions are taken as labels.", "fractions")


def _merge_notice(merge: tuple[str, str], side: str) -> str:
    spelling, name = merge
    if is_number(name):
        return f"The {side} labels {quoted(spelling)} and {quoted(name)} are one label."
    return f"The {side} label {quoted(name)} has two Unicode spellings, which are one label."


def _look_alikes(names: list[str]) -> list[list[str]]:
    groups: defaultdict[str | float, list[str]] = defaultdict(list)
    for name in names:
        key = name if name.isascii() else normalize("NFKC", name).replace("−", "-")
        if len(key) < 16 and is_number(key) and "," not in key:
            groups[float(key)].append(name)
        else:
            groups["".join(key.casefold().split()).rstrip(".")].append(name)
    return [sorted(group) for group in groups.values() if len(group) > 1]


def _note_stray_text(labels: Labeling, names: list[str], side: str, findings: Findings) -> None:
    """One word among many numbers is more often a note or a unit than a cluster."""
    if len(labels) >= 10 and len(labels.names) <= COMPARED and any(map(is_number, names[:2])):
        words = [name for name in names if not is_number(name)]
        code = labels.find(words[0]) if len(words) == 1 else None
        if code is not None and np.count_nonzero(labels.codes == code) == 1:
            where = labels.cells.where(labels.first_item(code))
            findings.notice(
                f"The {side} labels are numbers, except {quoted(words[0])} on {where}. "
                "It is scored as a cluster of its own."
            )
