"""Reads TP, FP, FN and, optionally, TN: by name, or as numbers in that order."""

import re

from ..errors import Incomplete, InputError
from ..wording import listed, quoted
from .counts import parse_count
from .findings import Findings
from .options import SideOptions
from .source import Source

NAMES = ("TP", "FP", "FN", "TN")
# A name, then a value in quotes or else all that comes before the next name.
NAMED = (
    r"""(?im)\b(tp|fp|fn|tn)["']? *[:=] *"""
    r"""("[^"]*"|.*?(?=[ ,;"']*(?:\b(?:tp|fp|fn|tn)\b|\}|$)))"""
)


def read_pair_counts(
    source: Source, options: SideOptions, findings: Findings
) -> tuple[int, int, int, int | None]:
    text = re.sub(
        r"(?i)\b(?:(t)rue|(f)alse)[ _](?:(p)ositive|(n)egative)s?\b",
        r"\1\2\3\4",
        source.opening(20_000),
    )
    named = re.findall(NAMED, re.sub(r"np\.\w+\(([\d.]+)\)", r"\1", text))
    given = named or _from_cells(source, options, findings)
    texts: dict[str, str] = {}
    for name, text in given:
        if name.upper() in texts:
            raise InputError(f"{name.upper()} is given twice. Give each count once.")
        texts[name.upper()] = "" if text == "null" else text.strip(" \"'")
    counts = {name: parse_count(text) for name, text in texts.items() if text}
    for name, count in counts.items():
        if count is None:
            raise InputError(
                f"{name} is {quoted(texts[name])}, which is not a count. "
                "Counts are whole numbers from 0 up."
            )
    tp, fp, fn, tn = map(counts.get, NAMES)
    if tp is None or fp is None or fn is None:
        lacking = [name for name in NAMES[:3] if name not in counts]
        raise Incomplete(f"Enter {listed(lacking)}. TN is optional.")
    return tp, fp, fn, tn


def _from_cells(source: Source, options: SideOptions, findings: Findings) -> list[tuple[str, str]]:
    rows = source.rows(options, True, findings)
    cells = [text for text in rows.cells[:100].texts() if text]
    names = [cell for cell in cells if cell.upper() in NAMES]
    values = [cell for cell in cells if cell.upper() not in NAMES]
    if names and len(names) == len(values):
        return list(zip(names, values, strict=True))
    if names or len(values) > 4 or (len(rows) == 2 and rows.width == 2):
        raise InputError(
            "Name each count, as in “TP=2 FP=1 FN=4 TN=8”. Programs order a 2×2 table differently, "
            "and scikit-learn's pair_confusion_matrix counts every pair twice."
        )
    findings.notice(f"The counts are read in the order {listed(NAMES[: max(len(values), 3)])}.")
    return list(zip(NAMES, values, strict=False))
