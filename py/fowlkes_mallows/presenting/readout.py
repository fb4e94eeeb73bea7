"""“What was read”: the rows as paired, and each assumption with its switch."""

import numpy as np

from ..comparison import Comparison
from ..evaluation import Outcome
from ..reading.findings import Findings, Switch
from ..wording import shown
from .markup import Child, Node, action, h, scrolling

FIRST_ROWS, LAST_ROWS = 3, 2


def control(switch: Switch) -> Node:
    options = (
        h("option", text, value=value, selected=value == switch.value)
        for value, text in switch.choices.items()
    )
    select = h("select", options, id=f"option-{switch.flag}", data_option=switch.flag)
    return h("label.switch", h("span", switch.label), " ", select)


def readout(
    findings: Findings, outcome: Outcome | None, flags: dict[str, str]
) -> tuple[Child, ...]:
    placed: set[str] = set()

    def controls(wanted: list[str]) -> tuple[Child, ...]:
        """Each switch appears once, at the first place that asks for it."""
        fresh = [flag for flag in wanted if flag not in placed]
        placed.update(fresh)
        return tuple(control(findings.switches[flag]) for flag in fresh)

    notices = [
        h(
            "li",
            h("p", notice.text),
            controls([switch.flag for switch in notice.switches]),
            action("Download the list", download=notice.export)
            if notice.export and outcome
            else None,
        )
        for notice in findings.notices
    ]
    stuck = outcome is None and flags.keys() - {"as"} and flags.get("as") != "pairs"
    reset = h("button", "Reset the switches", type="button", id="reset") if stuck else None
    pickers = controls(findings.pickers), _all_columns(outcome), reset
    others = controls(list(findings.switches))
    if outcome and outcome.comparison.labelled:
        field = h(
            "input",
            id="option-noise",
            data_option="noise",
            value=flags.get("noise", "-1"),
            size=6,
            autocomplete="off",
            spellcheck="false",
        )
        others += (h("label.switch", h("span", "Noise label"), " ", field),)
    rows = _paired_rows(outcome.comparison) if outcome else None
    if not (notices or any(pickers) or others or rows):
        return ()
    return (
        h("h2", "What was read"),
        h("div.preview", rows),
        h("div.switches", pickers),
        h("ul.notices", *notices, hidden=not notices),
        h(
            "details.more",
            h("summary", "Read it another way"),
            h("div.switches", others),
            hidden=not others,
        ),
    )


def _all_columns(outcome: Outcome | None) -> Node | None:
    if outcome is None or (outcome.alternatives < 2 and not outcome.candidates):
        return None
    label = (
        "Score one column" if outcome.candidates else f"Score all {outcome.alternatives:,} columns"
    )
    button = action(label, set="all-columns", value="no" if outcome.candidates else "yes")
    button[1]["id"] = "all-columns"
    return button


def _paired_rows(comparison: Comparison) -> Node | None:
    labelled = comparison.labelled
    if labelled is None:
        where = "Step 1 of “The working” shows the table as it was read."
        return h("p.hint", where) if comparison.table else None
    n = len(labelled.partitions[0].codes)
    cut = n > FIRST_ROWS + LAST_ROWS + 1
    items = np.array([*range(FIRST_ROWS), *range(n - LAST_ROWS, n)] if cut else range(n))
    lines = {"Id" if labelled.has_ids else "Item": labelled.identify(items)}
    for title, partition, name in zip(
        ("Reference", "Predicted"), labelled.partitions, comparison.names, strict=True
    ):
        lines[title] = [name(code) for code in partition.codes[items].tolist()]
    if labelled.weights is not None:
        lines["Count"] = [f"{count:,}" for count in labelled.weights[items].tolist()]
    body = []
    for title, texts in lines.items():
        cells = [h("td", shown(text, 24)) for text in texts]
        if cut:
            cells.insert(FIRST_ROWS, h("td.gap", "…"))
        body.append(h("tr", h("th", title, scope="row"), *cells))
    return scrolling("The first and last items, as paired", h("table.paired", h("tbody", *body)))
