"""What reading tells the user: assumptions, and the switches that change them."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from ..options import OPTIONS
from ..wording import counted

if TYPE_CHECKING:
    from .planning.plan import Input, Plan
    from .text.cells import Cells


class Switch(NamedTuple):
    flag: str
    label: str
    # Empty where any text will do.
    choices: Mapping[str, str]
    value: str


class Notice(NamedTuple):
    text: str
    # The switches that change it.
    flags: tuple[str, ...] = ()
    # Whether it could well be other than the user meant.
    doubtful: bool = False
    # More text, which names single items and so stays out of a report that is to be shared.
    private: str = ""
    # The export that lists in full what the notice counts.
    export: str = ""

    def about(self, scope: str) -> "Notice":
        """For one that was written with {} in place of its input."""
        flags = tuple(flag.format(scope) for flag in self.flags)
        return self._replace(text=self.text.format(scope), flags=flags)

    @property
    def full_text(self) -> str:
        return f"{self.text} {self.private}".strip()


class Findings:
    """Filled in as reading goes, so that a refusal still has its switches beside it."""

    def __init__(self) -> None:
        self.notices: list[Notice] = []
        self.switches: dict[str, Switch] = {}
        # The switches that stand in view even with no notice.
        self.prominent: list[str] = []
        # The inputs as far as they were read, and a few words on each, by scope.
        self.inputs: list[Input] = []
        self.summaries: dict[str, str] = {}
        self.plan: Plan | None = None
        # For each input, the ids that it alone has.
        self.unmatched: dict[str, Cells] = {}

    def offer(
        self, flag: str, value: str, scope: str = "", choices: Mapping[str, str] | None = None
    ) -> str:
        """Put an option's switch on offer, and return its full flag."""
        option = OPTIONS[flag]
        full = f"{scope}-{flag}" if scope else flag
        label = f"{scope.capitalize()} {option.label[:1].lower()}{option.label[1:]}"
        self.switches[full] = Switch(
            full, label if scope else option.label, choices or option.choices, value
        )
        return full

    def bring_forward(self, *flags: str) -> None:
        self.prominent += [f for f in flags if f in self.switches and f not in self.prominent]

    def notice(
        self, text: str, *flags: str, doubtful: bool = False, private: str = "", export: str = ""
    ) -> None:
        self.add(Notice(text, flags, doubtful, private, export))

    def add(self, *notices: Notice) -> None:
        self.notices += [notice for notice in notices if notice not in self.notices]

    def summarize(self, scope: str, items: int, clusters: int) -> None:
        self.summaries[scope] = f"{counted(items, 'item')}, {counted(clusters, 'cluster')}"

    def absorb(self, other: "Findings") -> None:
        self.add(*other.notices)
        self.switches |= other.switches
        self.summaries |= other.summaries
        self.unmatched |= other.unmatched
        self.inputs = other.inputs or self.inputs
        self.plan = other.plan or self.plan
        self.bring_forward(*other.prominent)
