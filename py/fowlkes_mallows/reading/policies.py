"""Applies the user's choices about missing labels and noise."""

from unicodedata import normalize

import numpy as np

from ..codebook import Ints, Mask
from ..errors import InputError
from ..wording import counted, listed, quoted
from .findings import Findings, Switch
from .labeling import Labeling
from .options import CHOICES, Options
from .spelling import plain_integer

MISSING_NAME = "(missing)"
OUTCOMES = {
    "drop": "They are left out.",
    "cluster": "They are scored as one cluster.",
    "singletons": "Each is scored as a cluster of its own.",
}


class Clustering:
    """One side's items as scored. Codes past the labeling's own are blanks or singletons."""

    def __init__(self, labels: Labeling, rows: Ints | None) -> None:
        self.labels, self.size = labels, len(labels.names)
        self.missing = labels.find("")
        self.codes = labels.codes if rows is None else labels.codes[rows]
        if rows is not None and rows.min(initial=0) < 0:
            if self.missing is None:
                self.missing, self.size = self.size, self.size + 1
            self.codes[rows < 0] = self.missing
        self._split: list[tuple[int, str]] = []

    def name(self, code: int) -> str:
        for first, name in reversed(self._split):
            if code >= first:
                return f"{name} #{code - first + 1}"
        return MISSING_NAME if code == self.missing else self.labels.name(code)

    def holding(self, code: int | None) -> Mask | None:
        found = None if code is None else self.codes == code
        return found if found is not None and found.any() else None

    def split_up(self, items: Mask, name: str) -> None:
        count = int(np.count_nonzero(items))
        self.codes = self.codes.copy()
        self.codes[items] = np.arange(self.size, self.size + count)
        self._split.append((self.size, name))
        self.size += count


def _noise_label(options: Options) -> str:
    return plain_integer(normalize("NFC", options.noise.strip()))


def _special_codes(sides: list[Clustering], options: Options) -> list[list[int | None]]:
    """Each side's code for a missing label, then each side's code for noise."""
    noise = _noise_label(options)
    noise_codes = [side.labels.find(noise) if noise else None for side in sides]
    return [[side.missing for side in sides], noise_codes]


def future_singletons(sides: list[Clustering], options: Options) -> Mask:
    rows = np.zeros(len(sides[0].codes), bool)
    policies = options.missing, options.noise_as
    for policy, codes in zip(policies, _special_codes(sides, options), strict=True):
        for side, code in zip(sides, codes, strict=True):
            if policy == "singletons" and code is not None:
                rows |= side.codes == code
    return rows


def apply_policies(
    named: dict[str, Clustering], options: Options, findings: Findings
) -> Mask | None:
    """Split what is to be split, and return the items to leave out."""
    noise, sides = _noise_label(options), list(named.values())
    words = sorted({word for side in sides for word in side.labels.missing_words})
    spelled = f" ({listed(list(map(quoted, words[:4])), len(words))})" if words else " (blank)"
    kinds = (
        (
            "missing",
            "Missing labels are",
            options.missing,
            f"a missing label{spelled}",
            MISSING_NAME,
        ),
        ("noise-as", "Noise is", options.noise_as, f"the noise label {quoted(noise)}", noise),
    )
    codes = _special_codes(sides, options)
    dropped = None
    for (flag, label, policy, phrase, name), special in zip(kinds, codes, strict=True):
        counts = []
        for side, clustering, code in zip(named, sides, special, strict=True):
            if (items := clustering.holding(code)) is None:
                continue
            counts.append(counted(int(np.count_nonzero(items)), f"{side} row"))
            if policy == "singletons":
                clustering.split_up(items, name)
            elif policy == "drop":
                dropped = items if dropped is None else dropped | items
        if counts:
            findings.offer(Switch(flag, label, CHOICES[flag], policy))
            as_in = " That is what scikit-learn does." * (
                flag == "noise-as" and policy == "cluster"
            )
            findings.notice(f"Found {phrase} in {listed(counts)}. {OUTCOMES[policy]}{as_in}", flag)
        elif flag == "noise-as" and noise != "-1":
            findings.notice(f"No item has {phrase}.")
    if dropped is not None and dropped.all():
        raise InputError("Every item is left out. Keep missing labels or noise instead.")
    return dropped
