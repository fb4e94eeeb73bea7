"""What planning decides. A plan is plain data: every guess, and nothing else."""

from typing import Literal, NamedTuple

from ...wording import shown
from ..columns import Column, Columns
from ..formats import Content
from ..source import Source

Analysis = Literal["pair", "columns", "all-pairs"]


class Opened(NamedTuple):
    # What comes before an option that is for this input alone.
    scope: str
    source: Source
    content: Content
    # That of the file, where it had to be guessed.
    encoding: str = ""

    def __hash__(self) -> int:
        return hash(self.scope)

    @property
    def title(self) -> str:
        return title_of(self.scope, self.source)


class Input(NamedTuple):
    scope: str
    source: Source
    table: Columns
    encoding: str = ""

    @property
    def title(self) -> str:
        return title_of(self.scope, self.source)


# The reference, and an input that is joined to it.
Two = tuple[Input, Input]


def title_of(scope: str, source: Source) -> str:
    """How a message names an input. Among several files, "Predicted" would not do."""
    return shown(source.name) if scope[-1].isdigit() and source.name else scope.capitalize()


class Key(NamedTuple):
    column: Column
    # A value of the option "id-fix".
    fix: str = "none"


class Pairing(NamedTuple):
    """How the items of a further input meet those of the first. With no keys, by position."""

    keys: tuple[Key, Key] | None = None


class Pick(NamedTuple):
    """A column that is to be scored."""

    # Which input it is in.
    input: int
    column: Column
    name: str
    # Whose options it follows.
    scope: str


class Plan(NamedTuple):
    inputs: list[Input]
    # One for each input after the first.
    pairings: list[Pairing]
    # "pair" has two picks. In "columns", the first is the reference of all the others.
    analysis: Analysis
    picks: list[Pick]
    # The picks that are to be shown in full, if the user or the rules chose any.
    opened: tuple[int, int] | None
    # Why each other column is not scored.
    skipped: dict[str, str]
    # The first input's column that names the items.
    ids: Column | None = None
    # The column that says how many items each row stands for.
    weights: Column | None = None
    # The input that has coordinates, and their columns.
    points: tuple[int, Column, Column] | None = None
    # Where each input is one clustering, the name of each, ticked or not.
    file_names: tuple[str, ...] = ()
