"""The role of each column of a table, and the options that give a column another."""

from ..options import NO_COLUMN, SIDES, Options
from ..reading.columns import Column
from ..reading.findings import Findings

Changes = dict[str, str | list[str] | None]

TITLES = {
    "id": "Id",
    "reference": "Reference",
    "predicted": "Predicted",
    "count": "Count",
    "unused": "Not used",
}


def roles_of(findings: Findings) -> dict[Column, str]:
    """A column that is not here is not used."""
    plan = findings.plan
    if plan is None:
        return {}
    keys = [key.column for pairing in plan.pairings for key in pairing.keys or ()]
    roles = {part: "id" for each in filter(None, [plan.ids, *keys]) for part in each.parts}
    roles |= {pick.column: "predicted" for pick in plan.picks}
    if plan.analysis != "all-pairs":
        roles[plan.picks[0].column] = "reference"
    return roles | ({plan.weights: "count"} if plan.weights else {})


def chosen_so_far(findings: Findings, at: int, options: Options) -> dict[Column, str]:
    """While there is no plan, the roles that the user has given the columns of input `at`."""
    source, is_alone = findings.inputs[at], len(findings.inputs) == 1
    scopes = {side: side for side in SIDES} if is_alone else {SIDES[at > 0]: source.scope}
    names = {role: options.given("column", scope) for role, scope in scopes.items()}
    names["id"] = options.given("id-column", source.scope)
    return {
        column: role for role, name in names.items() if name and (column := source.table.find(name))
    }


def choices(findings: Findings, at: int, role: str) -> list[str]:
    """The roles that a column of input `at` can be given. A score needs two clusterings."""
    is_alone = len(findings.inputs) == 1
    keys = list(TITLES) if is_alone else ["id", "predicted" if at else "reference", "unused"]
    scored = sum(each in ("reference", "predicted") for each in roles_of(findings).values())
    is_needed = role in ("reference", "predicted") and (
        scored <= 2 or (role == "reference" and not is_alone)
    )
    return [
        key
        for key in dict.fromkeys([*keys, role])
        if not is_needed or key in ("reference", "predicted")
    ]


def changes_for(findings: Findings, at: int, column: Column, role: str) -> Changes:
    roles, scope = roles_of(findings), findings.inputs[at].scope
    before = roles.get(column, "unused")
    changes: Changes = {}
    for kind, flag in (("id", f"{scope}-id-column"), ("count", "count-column")):
        if kind in (role, before):
            changes[flag] = column.name if role == kind else NO_COLUMN
    if not {role, before} & {"reference", "predicted"}:
        return changes
    if not roles or len(findings.inputs) > 2 or (len(findings.inputs) == 2 and at == 0):
        side = role if role == "predicted" and len(findings.inputs) == 1 else scope
        return changes | {f"{side}-column": column.name}
    table = findings.inputs[at].table.all
    reference = next((each for each in table if roles.get(each) == "reference"), None)
    predicted = [each for each in table if roles.get(each) == "predicted" and each is not column]
    if role == "reference":
        # The old reference takes the place of a prediction that becomes the new one.
        predicted += [reference] if reference and before == "predicted" else []
        reference = column
    elif reference is column:
        reference = predicted.pop() if len(predicted) == 1 and role == "predicted" else None
    predicted += [column] if role == "predicted" else []
    names = [each.name for each in table if each in predicted]
    is_alone, is_many = len(findings.inputs) == 1, len(names) > 1
    if is_alone:
        changes["reference-column"] = reference.name if reference else None
        changes["all-pairs"] = None if reference else "yes"
    return changes | {
        "predicted-column": None if is_many else next(iter(names), None),
        "column": names if is_many else None,
        "open": [column.name]
        if is_many and role == "predicted" and (reference or not is_alone)
        else None,
        "overview": "no",
    }
