"""Reads TP, FP, FN and, optionally, TN: by name, or as numbers in that order."""

import re

from ..errors import Incomplete, InputError
from ..scoring.pairs import PairCounts
from ..wording import counted, listed, quoted
from .columns import Columns
from .counts import check_point
from .findings import Findings
from .rows import Rows
from .text.spelling import parse_count

Named = list[tuple[str, str]]

NAMES = ("TP", "FP", "FN", "TN")
SPELLED_OUT = re.compile(r"(?i)\b(?:(t)rue|(f)alse)[ _](?:(p)ositive|(n)egative)s?\b")
NUMPY_SCALAR = re.compile(r"np\.\w+\(([\d.]+)\)")
# A name, then a value in quotes or else all that comes before the next name.
NAMED = re.compile(
    r"""(?im)\b(tp|fp|fn|tn)["']? *[:=] *"""
    r"""("[^"]*"|.*?(?=[ ,;"']*(?:\b(?:tp|fp|fn|tn)\b|\}|$)))"""
)
LOOKED_AT = 20_000


def named_in_text(text: bytes) -> Named:
    opening = SPELLED_OUT.sub(r"\1\2\3\4", text[:LOOKED_AT].decode(errors="ignore"))
    return NAMED.findall(NUMPY_SCALAR.sub(r"\1", opening))


def named_in_cells(content: Rows | Columns, findings: Findings) -> Named:
    if isinstance(content, Rows):
        cells, is_square = content.cells[:100].texts(), (len(content), content.width) == (2, 2)
    else:
        columns = [
            each for each in content if each.declared != "index" or each.sample.integers is None
        ]
        cells = [each.heading for each in columns if each.heading.upper() in NAMES]
        cells += [text for each in columns for text in each.load(None)[:100].texts()]
        is_square = (content.length, len(columns)) == (2, 2)
    names = [cell for cell in cells if cell.upper() in NAMES]
    values = [cell for cell in cells if cell and cell.upper() not in NAMES]
    if names and len(names) == len(values):
        return list(zip(names, values, strict=True))
    if names or len(values) > len(NAMES) or is_square:
        raise InputError(
            "Name each count, as in “TP=2 FP=1 FN=4 TN=8”. Programs order a 2×2 table differently, "
            "and scikit-learn's pair_confusion_matrix counts every pair twice."
        )
    findings.notice(f"The counts are read in the order {listed(NAMES[: max(len(values), 3)])}.")
    return list(zip(NAMES, values, strict=False))


def read_pair_counts(given: Named, findings: Findings) -> PairCounts:
    texts: dict[str, str] = {}
    for name, text in given:
        if name.upper() in texts:
            raise InputError(f"{name.upper()} is given twice. Give each count once.")
        texts[name.upper()] = "" if text == "null" else text.strip(" \"'")
    counts = {name: parse_count(text) for name, text in texts.items() if text}
    for name, count in counts.items():
        check_point(texts[name], f"for {name}")
        if count is None:
            raise InputError(
                f"{name} is {quoted(texts[name])}, which is not a count. "
                "Counts are whole numbers from 0 up."
            )
    tp, fp, fn, tn = map(counts.get, NAMES)
    if tp is None or fp is None or fn is None:
        lacking = [name for name in NAMES[:3] if name not in counts]
        raise Incomplete(f"Enter {listed(lacking)}. TN is optional.")
    pairs = PairCounts(tp, fp, fn, tn)
    if pairs.total is not None and pairs.items is None:
        findings.notice(
            f"No number of items has {counted(pairs.total, 'pair')}. The counts are scored as "
            "given; scikit-learn's pair_confusion_matrix, for one, counts each pair twice."
        )
    return pairs
