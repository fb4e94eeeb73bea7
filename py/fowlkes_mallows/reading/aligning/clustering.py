"""One clustering as it is scored, after the user's choices about missing labels and noise."""

from contextvars import ContextVar
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ...codebook import Ints, Mask
from ...options import Options
from ...scoring.table import Counts, Partition
from ...wording import counted, listed, quoted
from ..columns import Column
from ..findings import Findings
from ..labeling import Labeling
from ..planning.layout import PROBES
from ..planning.profile import is_numbered
from ..text.cleaning import clean_name

MISSING_NAME = "(missing)"
OUTCOMES = {
    "drop": "They are left out.",
    "cluster": "They are scored as one cluster.",
    "singletons": "Each is scored as a cluster of its own.",
}
# In place of a row, where this input does not have the item. -1 is a blank at the end of a list.
ABSENT = -2


# Set while a report is written that must name no item.
hiding_items = ContextVar("hiding_items", default=False)


class Special(NamedTuple):
    """Items that a policy applies to."""

    items: Mask
    policy: str
    # What their cluster, or each of their singletons, is called.
    name: str


class Clustering:
    """Codes past the labeling's own stand for blanks or singletons."""

    def __init__(self, name: str, labels: Labeling, rows: Ints | None) -> None:
        """`rows` has the input's row for each item. None is all rows in order."""
        self.name, self.labels, self.size = name, labels, labels.size
        self.findings = Findings()
        # The column that names the items, if there is one.
        self.ids: Column | None = None
        self.codes = labels.codes if rows is None else labels.codes[np.maximum(rows, 0)]
        # The items that the input does not have, and those that cannot be scored on this side.
        self.absent: Mask | None = None
        self.left_out: Mask | None = None
        self._missing = labels.missing
        self._singletons: list[tuple[int, str]] = []
        if rows is not None and rows.min(initial=0) < 0:
            if self._missing is None:
                self._missing, self.size = self.size, self.size + 1
            self.codes[rows < 0] = self._missing
            self.absent = rows == ABSENT if rows.min() == ABSENT else None

    @property
    def partition(self) -> Partition:
        return Partition(self.codes, self.size)

    @property
    def is_as_written(self) -> bool:
        return self.size == self.labels.size and self._missing is None and self.left_out is None

    @cached_property
    def _is_named_after_items(self) -> bool:
        """As where each cluster goes by its first member. 0, 1, 2 are among ids by chance."""
        if self.ids is None or is_numbered(self.labels):
            return False
        return self.ids.labels.share_of(self.labels.sample[:PROBES]) > 0.5

    def names(self, codes: Ints) -> list[str]:
        if hiding_items.get() and self._is_named_after_items:
            names = [f"#{code + 1}" for code in codes.tolist()]
        else:
            names = self.labels.names_of(np.minimum(codes, self.labels.size - 1))
        for at in np.flatnonzero((codes >= self.labels.size) | (codes == self._missing)).tolist():
            code, names[at] = int(codes[at]), MISSING_NAME
            for first, name in self._singletons:
                if code >= first:
                    names[at] = f"{name} #{code - first + 1}"
        return names

    def specials(
        self, scope: str, options: Options, weights: Counts | None, unmatched: str = "drop"
    ) -> list[Special]:
        """Finds the missing labels and the noise, and says what becomes of them."""
        found = [] if self.absent is None else [Special(self.absent, unmatched, "(absent)")]
        noise, words = (
            clean_name(options.get("noise", scope)),
            sorted(set(self.labels.missing_words)),
        )
        spelled = listed(list(map(quoted, words[:4])), len(words)) or "blank"
        noise_code = self.labels.find(noise) if noise else None
        noise_scope = scope if f"{scope}-noise-as" in options.flags else ""
        kinds = (
            ("missing", "", self._missing, f"a missing label ({spelled})", MISSING_NAME),
            ("noise-as", noise_scope, noise_code, f"the noise label {quoted(noise)}", noise),
        )
        for option, flag_scope, code, phrase, name in kinds:
            items = None if code is None else self.codes == code
            if items is not None and self.absent is not None:
                items &= ~self.absent
            if items is None or not items.any():
                continue
            policy = options.get(option, scope)
            count = int(np.count_nonzero(items) if weights is None else weights[items].sum())
            as_in = (
                " That is what scikit-learn does."
                if option == "noise-as" and policy == "cluster"
                else ""
            )
            self.findings.notice(
                f"Found {phrase} in {counted(count, f'{scope} item')}. {OUTCOMES[policy]}{as_in}",
                self.findings.offer(option, policy, flag_scope),
            )
            found.append(Special(items, policy, name))
        if noise_code is None and noise not in ("", "-1"):
            self.findings.notice(f"No {scope} item has the noise label {quoted(noise)}.")
        return found

    def apply(self, specials: list[Special]) -> None:
        for items, policy, name in specials:
            if policy == "drop":
                self.left_out = items if self.left_out is None else self.left_out | items
            elif policy == "singletons":
                count = int(np.count_nonzero(items))
                self.codes = self.codes.copy()
                self.codes[items] = np.arange(self.size, self.size + count)
                self._singletons.append((self.size, name))
                self.size += count
