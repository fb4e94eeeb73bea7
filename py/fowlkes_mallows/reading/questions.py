"""The third outcome of reading. Where rival readings give different counts, the user is asked.

A step that cannot decide raises a `Doubt`, whose rivals are options. The input is then read again
under each. So a reading that is offered is known to work, and its options are known to choose it.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import islice
from typing import Generic, NamedTuple, Protocol, TypeVar

from ..errors import AmbiguousInput, InputError, Reading
from ..options import Flags, Options, as_keywords
from .findings import Findings

# More buttons than this are no longer a question that one click answers.
MOST_READINGS = 4
# Doubts multiply, and every rival is read in full.
MOST_TRIED = 12


class Rival(NamedTuple):
    says: str
    flags: Flags
    # Such a reading may be offered, but is not taken just because all others are refused.
    needs_consent: bool = False


class Doubt(Exception):
    def __init__(self, question: str, rivals: Sequence[Rival], overview: bool = False) -> None:
        """The likeliest rival comes first. `overview` says that all pairs would show them all."""
        self.question, self.rivals, self.overview = question, rivals, overview


class Question(AmbiguousInput):
    overview = False


class Scored(Protocol):
    @property
    def counts(self) -> Hashable: ...

    def sample(self) -> str: ...


T = TypeVar("T", bound=Scored)
Attempt = Callable[[Options, Findings], T]


class _Outcome(NamedTuple, Generic[T]):
    """`result` is None where the reading was refused."""

    rival: Rival
    question: Doubt
    findings: Findings
    result: T | None
    refusal: InputError | None = None


def settle(attempt: Attempt[T], options: Options, findings: Findings) -> T:
    """The result on which all plausible readings agree. Otherwise a question, or a refusal."""
    own = Findings()
    try:
        result = attempt(options, own)
    except Doubt as raised:
        doubt = raised
    except InputError:
        findings.absorb(own)
        raise
    else:
        findings.absorb(own)
        return result
    outcomes = list(islice(_outcomes(attempt, options, doubt, Rival("", {})), MOST_TRIED))
    distinct: dict[Hashable, tuple[_Outcome[T], T]] = {}
    for outcome in outcomes:
        if outcome.result is not None:
            distinct.setdefault(outcome.result.counts, (outcome, outcome.result))
    if all(each.rival.needs_consent for each in outcomes if each.result is not None):
        for outcome in outcomes:
            if outcome.refusal:
                findings.absorb(outcome.findings)
                raise outcome.refusal
        raise InputError(doubt.question)
    rivals = list(distinct.values())[:MOST_READINGS]
    if len(rivals) == 1:
        findings.absorb(rivals[0][0].findings)
        return rivals[0][1]
    findings.absorb(own)
    asked = {outcome.question.question: outcome.question for outcome, _ in rivals}
    readings = [
        Reading(outcome.rival.says, as_keywords(outcome.rival.flags), result.sample())
        for outcome, result in rivals
    ]
    question = Question(next(iter(asked)) if len(asked) == 1 else doubt.question, readings)
    question.overview = any(each.overview for each in asked.values())
    raise question from None


def _outcomes(
    attempt: Attempt[T], options: Options, doubt: Doubt, so_far: Rival
) -> Iterator[_Outcome[T]]:
    for rival in doubt.rivals:
        takes_back = any(so_far.flags.get(flag, new) != new for flag, new in rival.flags.items())
        if takes_back or rival.flags.keys() <= so_far.flags.keys():
            continue  # each answer must settle something new, or the doubts would never end
        path = Rival(
            f"{so_far.says} {rival.says}".strip(),
            {**so_far.flags, **rival.flags},
            so_far.needs_consent or rival.needs_consent,
        )
        findings = Findings()
        try:
            yield _Outcome(path, doubt, findings, attempt(options.updated(path.flags), findings))
        except Doubt as further:
            yield from _outcomes(attempt, options, further, path)
        except InputError as refusal:
            yield _Outcome(path, doubt, findings, None, refusal)
