"""What reading tells the user: assumptions, and the switches that change them."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from ..errors import InputError
from ..wording import counted
from .cells import Cells
from .options import CHOICES


class Switch(NamedTuple):
    flag: str
    label: str
    choices: Mapping[str, str]
    value: str


class Notice(NamedTuple):
    text: str
    switches: tuple[Switch, ...] = ()
    # The export that lists in full what the notice counts.
    export: str = ""


def side_switch(side: str, flag: str, label: str, value: str) -> Switch:
    return Switch(f"{side}-{flag}", f"{side.capitalize()} {label}", CHOICES[flag], value)


class Findings:
    """Filled in as reading goes, so that a refusal still has its switches beside it."""

    def __init__(self) -> None:
        self.notices: list[Notice] = []
        self.switches: dict[str, Switch] = {}
        # The switches that stand in view even when nothing was assumed.
        self.pickers: list[str] = []
        self.summaries: dict[str, str] = {}
        # For each side, the ids that the other side lacks.
        self.unmatched: dict[str, Cells] = {}

    def offer(self, switch: Switch, prominent: bool = False) -> None:
        self.switches[switch.flag] = switch
        if prominent and switch.flag not in self.pickers:
            self.pickers.append(switch.flag)

    def notice(self, text: str, *flags: str, export: str = "") -> None:
        """State an assumption, with those of the named switches that are on offer."""
        if all(text != notice.text for notice in self.notices):
            switches = tuple(self.switches[flag] for flag in flags if flag in self.switches)
            self.notices.append(Notice(text, switches, export))

    def summarize(self, side: str, items: int, clusters: int) -> None:
        self.summaries[side] = f"{counted(items, 'item')}, {counted(clusters, 'cluster')}"

    def absorb(self, other: "Findings") -> None:
        self.notices += [notice for notice in other.notices if notice not in self.notices]
        self.switches |= other.switches
        self.summaries |= other.summaries
        self.bring_forward(*other.pickers)

    def bring_forward(self, *flags: str) -> None:
        for flag in flags:
            if flag in self.switches:
                self.offer(self.switches[flag], prominent=True)


@contextmanager
def about(side: str) -> Iterator[None]:
    """Name the input in any refusal raised within."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{side.capitalize()}: {error}") from None
