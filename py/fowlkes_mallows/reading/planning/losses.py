"""Checks what a join loses, and asks where that has a cause or is most of the items."""

from ...errors import InputError
from ...options import NO_COLUMN, Options
from ...wording import counted, quoted
from ..aligning.join import by_id
from ..findings import Findings
from ..questions import Doubt, Rival
from .causes import find_causes
from .ids import LARGELY
from .plan import Key, Two


def check_losses(inputs: Two, keys: tuple[Key, Key], options: Options, findings: Findings) -> None:
    """A join that loses items is in doubt, if that has a cause or loses most of them."""
    join, lengths = by_id(*keys), [each.table.length for each in inputs]
    is_settled = options.given("id-fix", inputs[1].scope) or keys[0].fix != "none"
    for each, key in zip(inputs, keys, strict=True):
        if key.fix != "none":
            flag = findings.offer("id-fix", key.fix, each.scope)
            how = findings.switches[flag].choices[key.fix]
            findings.notice(f"For the join, the {each.scope} ids are {how}.", flag)
    if join.partner is None:
        return
    is_whole = all(each.table.form not in ("clusters", "matches") for each in inputs)
    are_numbers = all(key.column.sample.integers is not None for key in keys)
    by_position = (
        [by_position_rival(inputs)._replace(needs_consent=True)]
        if lengths[0] == lengths[1] and is_whole and (are_numbers or not join.matched)
        else []
    )
    if not is_settled and (causes := list(find_causes(inputs, keys))):
        as_written = Rival(
            "Take the ids as they are written.", {f"{inputs[1].scope}-id-fix": "none"}
        )
        few = f"Only {join.matched:,}" if join.matched else "None"
        raise Doubt(
            f"{few} of {counted(min(lengths), 'id')} match as they are written. "
            "Which items belong together?",
            [*causes[:2], as_written, *by_position],
        )
    if not join.matched:
        first, second = (quoted(key.column.labels.name_at(0)) for key in keys)
        findings.bring_forward(*(f"{each.scope}-encoding" for each in inputs if each.encoding))
        raise InputError(
            f"The inputs share no ids: the reference has {first} and the predicted input has "
            f"{second}. Choose other id columns, or none to pair items by position."
        )
    if join.matched < LARGELY * min(lengths) and not options.given("unmatched"):
        shared = f"the {counted(join.matched, 'id')} that both inputs have"
        raise Doubt(
            f"The inputs share only {join.matched:,} of {counted(min(lengths), 'id')}. "
            "What should be scored?",
            [
                Rival(f"Score only {shared}.", {"unmatched": "drop"}),
                Rival(
                    "Score all ids, as singletons where one is absent.", {"unmatched": "singletons"}
                ),
                *by_position,
            ],
        )


def by_position_rival(inputs: Two) -> Rival:
    scope = inputs[1].scope
    rows = f"the rows of {quoted(inputs[1].source.name)}" if inputs[1].source.name else "the rows"
    return Rival(f"Pair {rows} in the order given.", {f"{scope}-id-column": NO_COLUMN})
