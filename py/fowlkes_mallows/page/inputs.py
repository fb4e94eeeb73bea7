"""What was read: each table with its roles, and the assumptions with their switches."""

import numpy as np

from ..analyses.comparison import Comparison
from ..errors import InputError
from ..options import OPTIONS, SIDES
from ..presenting.markup import (
    Child,
    Children,
    Node,
    button,
    choice,
    field,
    h,
    patch,
    scrolling,
    tick,
)
from ..presenting.scene import Scene
from ..presenting.sentences import NUMBERINGS
from ..reading.columns import Column
from ..reading.findings import Findings
from ..reading.payloads import File
from ..wording import counted, shown
from . import roles
from .session import Session

SHOWN_ROWS, SHOWN_COLUMNS, FEW_COLUMNS = 4, 60, 3
FIRST_ITEMS, LAST_ITEMS = 3, 2


def _shown_as_table(session: Session) -> dict[int, int]:
    """For each of the two boxes that holds a table or a file of labels, which input that is."""
    if session.analysis and session.analysis.kind == "trees":
        return {}
    found = {}
    for at, (each, box) in enumerate(zip(session.findings.inputs, session.boxes, strict=False)):
        is_table = each.table.width > 1 and each.table.form == "table"
        if box < len(SIDES) and (is_table or isinstance(each.source.payload, File)):
            found[box] = at
    return found


def table_slots(session: Session) -> dict[str, object]:
    """Which boxes have a table, and whether one of them holds all the clusterings."""
    is_whole = (
        len(session.boxes) == 1 and session.state != "empty" and bool(_shown_as_table(session))
    )
    return {"boxes": list(_shown_as_table(session)), "whole": is_whole}


def slots(session: Session, scene: Scene | None) -> dict[str, Children]:
    findings, tables = session.findings, _shown_as_table(session)
    filled: dict[str, Children] = {"readout": _readout(session, scene), "files": _files(session)}
    scopes = dict(
        zip(
            session.boxes,
            ("reference", "predicted" if len(session.boxes) == 2 else "predicted1"),
            strict=False,
        )
    )
    for box, side in enumerate(SIDES):
        filled[f"{side}-table"] = (_table(session, tables[box]),) if box in tables else ()
        summary = findings.summaries.get(scopes.get(box, ""), "")
        if box in tables and len(findings.inputs) == 1 and session.state != "empty":
            table = findings.inputs[0].table
            summary = f"{counted(table.length, 'row')}, {counted(table.width, 'column')}"
        filled[f"{side}-summary"] = (summary,)
    return filled


def _table(session: Session, at: int) -> Child:
    findings = session.findings
    table = findings.inputs[at].table
    known = roles.roles_of(findings) or roles.chosen_so_far(findings, at, session.options)
    every = table.all
    is_fixed = table.width == 1 or table.form in ("clusters", "matches")
    unused = [each for each in table if each not in known and each.declared != "index"][
        :SHOWN_COLUMNS
    ]
    columns = [each for each in every if each in known or each in unused]
    drawn = findings.plan.points[1:] if findings.plan and findings.plan.points else ()

    def heading(column: Column) -> Node:
        role, place = known.get(column, "unused"), every.index(column)
        titles = roles.TITLES | ({"unused": "Coordinate"} if column in drawn else {})
        options = (
            h("option", titles[key], value=key, selected=key == role)
            for key in roles.choices(findings, at, role)
        )
        picker = h(
            "select",
            options,
            id=f"role-{at}-{place}",
            aria_label=f"Role of {shown(column.name)}",
            data_edit=patch({"how": "role", "source": at, "column": place}),
        )
        return h(
            f"th.{role}",
            None if is_fixed else picker,
            h("span", shown(column.name, 60)),
            scope="col",
        )

    first = np.arange(min(SHOWN_ROWS, table.length))
    try:
        texts = [each.load(first).texts() for each in columns]
    except InputError:
        return None
    longest = 40 if len(columns) <= FEW_COLUMNS else 16  # so that more headings are in view
    rows = (
        h(
            "tr",
            (
                h(f"td.{known.get(each, 'unused')}", shown(text, longest))
                for each, text in zip(columns, row, strict=True)
            ),
        )
        for row in zip(*texts, strict=True)
    )
    grid = h("table.given", h("thead", h("tr", map(heading, columns))), h("tbody", rows))
    return scrolling(f"The first rows of the {findings.inputs[at].scope} input", grid)


def _files(session: Session) -> Children:
    """With more than two inputs, each can be ticked in or out."""
    if len(session.boxes) <= len(SIDES):
        return ()
    plan, ticked = session.findings.plan, session.options.listed("column")
    names = [pick.name for pick in plan.picks] if plan else []
    stems = plan.file_names if plan else [each.stem for each in session.in_use]

    def entry(at: int, box: int) -> Node:
        name = stems[at]
        toggled = [each for each in stems if (each in (ticked or names)) != (each == name)]
        label = shown(session.in_use[at].name or name, 60)
        is_reference = not at and not session.options.is_on("all-pairs")
        return h(
            "li",
            h("b", label)
            if is_reference or not plan
            else tick(label, name in names, id=f"file-{box}", data_set=patch({"column": toggled})),
            h("small", "the reference")
            if is_reference
            else button(
                "Make reference",
                "link",
                data_act=patch({"type": "promote", "box": box}),
                aria_label=f"Make reference: {label}",
            ),
            button(
                "Remove",
                "link",
                data_act=patch({"type": "remove", "box": box}),
                aria_label=f"Remove {label}",
            ),
        )

    return (h("ul", (entry(*each) for each in enumerate(session.boxes))),)


def _analysis_switch(session: Session) -> Child:
    """Between every column against the reference, and every pair."""
    plan = session.findings.plan
    if plan is None or session.problem or len(plan.picks) < 3:
        return None
    if plan.analysis == "all-pairs":
        if len(plan.inputs) == 1 and not session.options.is_on("all-pairs"):
            return None  # a heading makes a column the reference
        return button(
            "Score against the reference",
            id="all-pairs",
            data_set=patch(dict.fromkeys(("all-pairs", "column", "open", "sort"))),
        )
    names = [pick.name for pick in plan.picks]
    changes = {
        "all-pairs": "yes",
        "column": names,
        "reference-column": None,
        "predicted-column": None,
        "open": None,
        "sort": None,
    }
    return button("Compare all pairs", id="all-pairs", data_set=patch(changes))


def _readout(session: Session, scene: Scene | None) -> Children:
    opened = scene and scene.analysis.opened if session.state == "done" else None
    findings = Findings()
    findings.absorb(session.findings)
    if opened:
        findings.absorb(opened.findings)
    notices = scene.analysis.notices if scene and session.state == "done" else findings.notices
    placed: set[str] = set()

    def controls(wanted: list[str] | tuple[str, ...]) -> Children:
        """Each switch appears once, at the first place that asks for it."""
        fresh = [
            findings.switches[flag]
            for flag in wanted
            if flag in findings.switches and flag not in placed
        ]
        placed.update(wanted)
        return tuple(
            choice(s.label, s.choices, s.value, id=f"option-{s.flag}", data_option=s.flag)
            for s in fresh
        )

    listed = [
        h(
            "li.doubt" if notice.doubtful else "li",
            h("p", notice.full_text),
            controls(notice.flags),
            button("Download the list", data_download=notice.export)
            if notice.export and opened
            else None,
        )
        for notice in notices
    ]
    reset = (
        button("Reset the switches", id="reset", data_act=patch({"type": "reset"}))
        if session.is_steered
        else None
    )
    prominent = (
        controls(findings.prominent),
        _analysis_switch(session),
        reset if session.problem else None,
    )
    others = (
        controls(list(findings.switches)),
        _noise_fields(session) if opened and opened.items else None,
        None if session.problem else reset,
    )
    return (
        h("ul.notices", *listed, hidden=not listed),
        h("div.switches", prominent),
        h(
            "details.more",
            h("summary", "What was read"),
            _paired_items(opened) if opened else None,
            h("div.switches", others),
            hidden=not (opened and opened.items) and not findings.switches.keys() and not reset,
        ),
    )


def _noise_fields(session: Session) -> Children:
    label = OPTIONS["noise"].label
    return tuple(
        field(
            f"{side.capitalize()} {label}",
            session.options.get("noise", side),
            id=f"option-{side}-noise",
            data_option=f"{side}-noise",
            size=6,
        )
        for side in SIDES
    )


def _paired_items(comparison: Comparison) -> Child:
    items = comparison.items
    if items is None:
        return None
    is_cut = items.length > FIRST_ITEMS + LAST_ITEMS + 1
    some = np.array(
        [*range(FIRST_ITEMS), *range(items.length - LAST_ITEMS, items.length)]
        if is_cut
        else range(items.length)
    )
    lines = {NUMBERINGS[items.numbering]: items.identify(some)}
    for title, side, namer in zip(
        ("Reference", "Predicted"), items.partitions, comparison.namers, strict=True
    ):
        lines[title] = namer(side.codes[some])
    if items.weights is not None:
        lines["Count"] = [f"{count:,}" for count in items.weights[some].tolist()]
    body = []
    for title, texts in lines.items():
        cells = [h("td", shown(text, 40)) for text in texts]
        if is_cut:
            cells.insert(FIRST_ITEMS, h("td.gap", "…"))
        body.append(h("tr", h("th", title, scope="row"), *cells))
    return scrolling("The first and last items, as paired", h("table.paired", h("tbody", *body)))
