"""Chooses the id, label and count columns of a table: by name, then by order."""

from ..errors import InputError
from ..wording import listed, quoted, shown
from .findings import Findings, Switch
from .header import HEAD
from .labeling import Labeling
from .names import is_count_name, is_id_name, role
from .options import NO_COLUMN, SIDES, Options
from .spelling import plain_integer
from .table import Table


def column_picker(
    flag: str, label: str, table: Table, chosen: int | None, none: str = ""
) -> Switch:
    choices = {NO_COLUMN: none} if none else {}
    choices |= {table.names[at]: shown(table.names[at], 32) for at in table.columns[:500]}
    if chosen is not None:
        choices.setdefault(table.names[chosen], shown(table.names[chosen], 32))
    return Switch(flag, label, choices, NO_COLUMN if chosen is None else table.names[chosen])


def label_picker(side: str, table: Table, chosen: int) -> Switch:
    return column_picker(f"{side}-column", f"{side.capitalize()} column", table, chosen)


def id_candidates(table: Table, labels_needed: int, taken: set[int]) -> list[int]:
    """The columns that could be ids, the likeliest first."""
    if len(table.columns) <= labels_needed:
        return []
    if table.keyed:
        return [0]
    found = []
    for at in table.columns:
        heading, is_first = table.headings[at], at == table.columns[0]
        if at in taken or role(heading) or is_count_name(heading):
            continue
        named = is_id_name(heading) and not heading.startswith("Unnamed")
        if named or is_first:
            sample = table.labeling(at, sample=True)
            # A few repeats still mean ids, which the join then refuses as duplicates.
            enough = 0 if heading.lower() == "id" else 0.5 if named else 0.9
            if sample.distinct_share > enough and not sample.continuous:
                found.append((not named, sample.distinct_share < 1, at))
    return [at for *_, at in sorted(found)]


def label_candidates(table: Table, taken: set[int | None]) -> list[int]:
    """The columns that could hold labels, or failing that any that are left."""
    free = [at for at in table.columns if at not in taken]
    if len(free) <= 2:
        return free
    return [at for at in free if role(table.headings[at]) or not why_not_labels(table, at)] or free


def why_not_labels(table: Table, column: int, reference: Labeling | None = None) -> str | None:
    heading, sample = table.headings[column], table.labeling(column, sample=True)
    if sample.continuous or (sample.fractions >= 12 and not role(heading)):
        return "measurements"
    if role(heading):
        return None
    if is_count_name(heading):
        return "counts"
    if len(sample) >= 8 and sample.distinct_share == 1:
        return "all different"
    if (
        reference
        and len(sample) >= 30
        and reference.distinct_share < 0.2 < 0.7 < sample.distinct_share
    ):
        return "nearly all different"
    return None


def choose_for_side(table: Table, side: str, candidates: list[int]) -> tuple[int, bool]:
    """The best column for a side, and whether its name settled that."""
    sign = 1 if side == "reference" else -1
    fit = {at: sign * role(table.headings[at]) for at in candidates}

    def rank(at: int) -> tuple[bool, int, bool, bool]:
        sample = table.labeling(at, sample=True)
        doubtful = sample.distinct_share > 0.5 or sample.fractions > 0
        return sample.continuous, -max(fit[at], 0), fit[at] < -1, doubtful and len(fit) > 2

    best = candidates[0] if len(candidates) == 1 else min(candidates, key=rank)
    if not fit[best]:
        _refuse_empty_label_column(table, sign)
    if len(candidates) == 1:
        return best, fit[best] > 0
    return best, fit[best] > 1 and [*fit.values()].count(fit[best]) == 1


def _refuse_empty_label_column(table: Table, sign: int) -> None:
    """Another column must not stand in for one that is named for this side."""
    for at, heading in enumerate(table.headings):
        if (sign * role(heading) > 0 or role(heading) == 1) and at not in table.columns:
            raise InputError(f"The column {quoted(heading)} is empty. Fill it in, or remove it.")


def _is_one_hot(table: Table) -> bool:
    head = table.rows.head(HEAD)[table.top.has_header :]
    marks = ["0"] * (table.width - 1) + ["1"]
    return len(head) > 3 and all(sorted(map(plain_integer, row)) == marks for row in head)


def choose_one(table: Table, side: str, taken: set[int | None], findings: Findings) -> int:
    """The label column of an input that holds one side."""
    candidates = label_candidates(table, taken)
    if not candidates:
        raise InputError("No column is left for the labels. Choose another id or count column.")
    if len(candidates) > 2 and _is_one_hot(table):
        findings.offer(label_picker(side, table, candidates[0]), prominent=True)
        raise InputError("These rows are one-hot, not labels. Give x.argmax(axis=1) instead.")
    if side == "predicted" and len(candidates) > 1:
        candidates = [at for at in candidates if role(table.headings[at]) < 2] or candidates
    column, settled = choose_for_side(table, side, candidates)
    if len(candidates) > 1 and not settled:
        findings.offer(label_picker(side, table, column))
        findings.notice(
            f"Of {len(candidates):,} columns that could be the {side} labels, "
            f"{quoted(table.names[column])} is used.",
            f"{side}-column",
        )
    return column


def choose_both(
    table: Table, given: list[int | None], taken: set[int | None], findings: Findings
) -> list[int]:
    """The reference and predicted columns of one table; `given` holds the user's own choices."""
    candidates = label_candidates(table, taken)
    if len({*candidates, *given} - {None}) < 2:
        candidates = [at for at in table.columns if at not in taken]
    chosen, settled = list(given), [column is not None for column in given]
    roles = [role(table.headings[at]) for at in candidates]
    # The side with the more telling name goes first, so that the other cannot take its column.
    for index in (1, 0) if -min(roles, default=0) > max(roles, default=0) else (0, 1):
        free = [at for at in candidates if at not in chosen]
        if chosen[index] is None and free:
            chosen[index], settled[index] = choose_for_side(table, SIDES[index], free)
            settled[index] |= len(free) == 1 and settled[1 - index]
    reference, predicted = chosen
    if reference is None or predicted is None:
        raise InputError("Two label columns are needed. Choose another id or count column.")
    flags = [f"{side}-column" for side in SIDES]
    for side, column in zip(SIDES, (reference, predicted), strict=True):
        findings.offer(label_picker(side, table, column), prominent=True)
    uses = (
        f"{quoted(table.names[reference])} is the reference "
        f"and {quoted(table.names[predicted])} the prediction"
    )
    if not all(settled):
        findings.notice(f"The names do not settle which column is which, so {uses}.", *flags)
        if len(table) <= len(table.columns) + 1:
            findings.notice("Each row is one item. For counts, read this as a contingency table.")
    elif predicted < reference and given == [None, None]:
        findings.notice(f"Going by their names, not their order, {uses}.", *flags)
    return [reference, predicted]


def note_unused_prediction(
    reference: Table, predicted: Table, chosen: int, findings: Findings
) -> None:
    """A table that holds both sides may have been put beside labels left from earlier."""
    for at in reference.columns:
        heading = reference.headings[at]
        if at != chosen and role(heading) < 0 and heading not in predicted.headings:
            findings.notice(
                f"The reference input's column {quoted(heading)} is not used, because there is a "
                "predicted input. Remove that input to score the column."
            )
            return


def choose_count(table: Table, options: Options, spare: bool, findings: Findings) -> int | None:
    """Counts are used only when asked for. `spare` says whether a column could be left for them."""
    asked = options.count_column not in (None, NO_COLUMN)
    column = table.column_named(options.count_column or "") if asked else None
    likely = [at for at in table.columns if is_count_name(table.headings[at])]
    if spare or asked:
        picker = column_picker("count-column", "Count column", table, column, "none")
        findings.offer(picker, prominent=asked)
    if spare and likely and options.count_column is None:
        names = listed([quoted(table.names[at]) for at in likely[:3]])
        findings.notice(f"Each row is one item: {names} is not used as a count.", "count-column")
    return column
