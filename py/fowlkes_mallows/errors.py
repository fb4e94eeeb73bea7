"""The errors that users see."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple


class InputError(ValueError):
    """Input that cannot be scored. The message names the cause and the remedy."""


class Incomplete(InputError):
    """Nothing is wrong so far, but there is not yet enough to score."""


class BadOption(InputError):
    """The input is fine, but the value of the option `flag` is not."""

    def __init__(self, message: str, flag: str = "") -> None:
        super().__init__(message)
        self.flag = flag


class Reading(NamedTuple):
    """One answer to a question."""

    says: str
    # Keywords that choose this reading, to pass to the same call.
    options: dict[str, Any]
    # What would be compared, with the first items as they would be paired.
    sample: str = ""


class AmbiguousInput(InputError):
    """The input can be read in ways that give different counts. Choose one of `readings`."""

    def __init__(self, question: str, readings: Sequence[Reading] = ()) -> None:
        super().__init__(question)
        self.question, self.readings = question, tuple(readings)

    def __str__(self) -> str:
        lines = [self.question]
        for reading in self.readings:
            keywords = ", ".join(f"{name}={value!r}" for name, value in reading.options.items())
            lines.append(f"  {reading.says} Pass {keywords}")
        return "\n".join(lines)


class VerificationError(RuntimeError):
    """The independent recount disagreed with the main count, so the score is withheld."""


@contextmanager
def about(title: str) -> Iterator[None]:
    """Name the input in any refusal raised within."""
    try:
        yield
    except InputError as error:
        error.args = (f"{title}: {error}",)
        raise
