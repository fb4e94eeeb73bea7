"""Puts the decisions about inputs of labels together into one plan."""

from collections.abc import Sequence

from ... import limits
from ...errors import Incomplete
from ...options import Options
from ..columns import Column
from ..findings import Findings
from .matches import resolve_matches
from .names import axis
from .one_table import plan_one_table
from .plan import Input, Opened, Plan
from .several import plan_several
from .tables import read_tables


def make_plan(opened: Sequence[Opened], options: Options, findings: Findings) -> Plan:
    inputs = read_tables(opened, options, findings, alone=len(opened) == 1)
    inputs = resolve_matches(inputs, options, findings)
    if len(inputs) == 1:
        plan = plan_one_table(inputs[0], options, findings)
    else:
        plan = plan_several(inputs, options, findings)
    if len(plan.picks) < 2:
        raise Incomplete("Only one clustering is chosen. Choose another to compare it with.")
    remedy = "Choose fewer, with --column or on their headings."
    limits.enforce(len(plan.picks), limits.CLUSTERINGS, "clusterings at once", remedy)
    plan = plan._replace(points=_coordinates(inputs, [pick.column for pick in plan.picks]))
    findings.plan = plan
    return plan


def _coordinates(inputs: list[Input], scored: list[Column]) -> tuple[int, Column, Column] | None:
    """The first two columns that are named as the axes of one embedding."""
    for at, each in enumerate(inputs):
        found: dict[str, list[Column]] = {}
        for column in each.table:
            if column not in scored and (named := axis(column.heading)):
                found.setdefault(named[0], []).append(column)
        # Principal components come last, since other embeddings are made to be looked at.
        for name in sorted(found, key=lambda name: name.startswith("pc")):
            x, y, *_ = sorted(found[name], key=lambda c: axis(c.heading) or ("", "")) * 2
            if x is not y and all(
                c.declared or c.sample.fractions or c.sample.integers is not None for c in (x, y)
            ):
                return at, x, y
    return None
