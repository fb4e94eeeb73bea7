"""Many comparisons at once: every candidate column, or every cut of a tree."""

from itertools import groupby
from math import log

from ..evaluation import Candidate, Candidates, Curve, Outcome
from ..scoring.trees import Cut
from ..wording import decimal, listed, quoted, shown
from . import sentences
from .markup import Child, Node, action, grid, h, scrolling
from .series_chart import LEVEL_CHARACTERS, Point, series_chart

MEASURES = {
    "clusters": "Clusters",
    "fmi": "FMI",
    "expected_fmi": "Chance level",
    "adjusted_fmi": "Adjusted FMI",
    "precision": "Precision",
    "recall": "Recall",
    "ari": "Adjusted Rand",
}
DRAWN_PLACES, NAMED_COLUMNS = 300, 30
LINEAR_UP_TO = 60
LISTED_CUTS = 12


def measures(candidate: Candidate) -> dict[str, float | None]:
    comparison = candidate.comparison
    assert comparison.table
    values = {"clusters": comparison.table.clusters[1], **comparison.quick_scores}
    return {key: values[key] for key in MEASURES}


def measure_texts(candidate: Candidate) -> list[str]:
    return [f"{v:,}" if isinstance(v, int) else decimal(v) for v in measures(candidate).values()]


def skipped_sentence(candidates: Candidates) -> str:
    reasons = [f"{quoted(name)} ({why})" for name, why in list(candidates.skipped.items())[:30]]
    return f"Skipped: {listed(reasons, len(candidates.skipped))}." if reasons else ""


def section(outcome: Outcome, view: dict[str, str]) -> tuple[Child, ...]:
    if outcome.candidates:
        return _columns(outcome, outcome.candidates, view.get("sort", ""))
    return _cuts(outcome.curve) if outcome.curve else ()


def _sorted(candidates: Candidates, order: str) -> list[Candidate]:
    key = order.lstrip("-")
    if key not in MEASURES:
        return candidates.scored[:: -1 if order == "-name" else 1]
    sign = -1 if order.startswith("-") else 1
    values = {each.name: measures(each)[key] for each in candidates.scored}
    return sorted(
        candidates.scored, key=lambda c: (values[c.name] is None, sign * (values[c.name] or 0))
    )


def columns_chart(outcome: Outcome, scored: list[Candidate]) -> Node:
    points = [
        Point(
            (at + 0.5) / len(scored),
            each.comparison.pairs.fmi,
            each.comparison.pairs.expected_fmi,
            None,
            False,
            each.name,
            f"{shown(each.name)}: FMI {decimal(each.comparison.pairs.fmi)}",
        )
        for at, each in enumerate(scored)
    ]
    ticks = [
        (point.x, shown(point.value, max(16, LEVEL_CHARACTERS // len(scored)))) for point in points
    ]
    chosen = next(each.name for each in scored if each.comparison is outcome.comparison)
    return series_chart(
        f"FMI of {len(scored):,} columns, each against its chance level",
        points,
        ticks[:: -(-len(ticks) // NAMED_COLUMNS)],
        "column",
        "predicted-column",
        chosen,
    )


def _columns(outcome: Outcome, candidates: Candidates, order: str) -> tuple[Child, ...]:
    scored = _sorted(candidates, order)

    def heading(key: str, title: str) -> Node:
        state = {key: "ascending", f"-{key}": "descending"}.get(order)
        following = key if state == "descending" or (key == "name" and not state) else f"-{key}"
        return h("th", action(title, view="sort", value=following), scope="col", aria_sort=state)

    def line(each: Candidate) -> Node:
        choose = action(shown(each.name, 32), set="predicted-column", value=each.name)
        coverage = sentences.coverage(each.comparison)
        return h(
            "tr",
            h(
                "th",
                choose,
                coverage and h("small", f" {coverage}"),
                scope="row",
            ),
            (h("td", text) for text in measure_texts(each)),
            aria_current="true" if each.comparison is outcome.comparison else None,
        )

    table = h(
        "table.data.candidates",
        h("thead", h("tr", (heading(*each) for each in {"name": "Column", **MEASURES}.items()))),
        h("tbody", map(line, scored)),
    )
    return (
        h("h2", "Every column against the reference"),
        h("p", "Choose a column for its full report. ", skipped_sentence(candidates)),
        scrolling("Scores of all columns", table),
        _figure(columns_chart(outcome, scored), "columns"),
    )


def _figure(drawing: Node, name: str) -> Node:
    downloads = (
        action(f"Download {kind.upper()}", download=f"{name}.{kind}") for kind in ("csv", "svg")
    )
    return h("figure.wide", scrolling("Chart", drawing), h("figcaption.actions", downloads))


def curve_chart(curve: Curve) -> Node:
    last = curve.cuts[-1].k
    logarithmic = last > LINEAR_UP_TO

    def place(k: int) -> float:
        if last == 2:
            return 0.5
        return log(k / 2) / log(last / 2) if logarithmic else (k - 2) / (last - 2)

    # Where many cuts share a place, their highest and lowest keep the curve's outline.
    points = []
    for _, group in groupby(curve.cuts, lambda cut: int(place(cut.k) * DRAWN_PLACES)):
        cuts = list(group)
        kept = {min(cuts, key=_fmi), max(cuts, key=_fmi), *(c for c in cuts if c.k == curve.chosen)}
        kept.update([cut for cut in cuts if cut.tied][:1])
        points += [
            Point(
                place(cut.k),
                cut.fmi,
                cut.expected_fmi,
                cut.rejection_line,
                cut.tied,
                str(cut.k),
                f"k = {cut.k:,}: FMI {decimal(cut.fmi)}",
            )
            for cut in sorted(kept)
        ]
    if logarithmic:
        ks = [
            step * 10**power for power in range(6) for step in ((1, 2, 5) if last < 2000 else (1,))
        ]
    else:
        ks = list(range(0, last + 1, 1 if last <= 14 else 5))
    return series_chart(
        f"FMI at each k from 2 to {last:,}, with the chance line and the rejection line",
        points,
        [(place(k), f"{k:,}") for k in sorted({2, *ks}) if 2 <= k <= last],
        "k, the number of clusters" + " (logarithmic)" * logarithmic,
        "k",
        str(curve.chosen),
    )


def _fmi(cut: Cut) -> float:
    return cut.fmi


def cut_texts(cut: Cut) -> list[str]:
    values = map(decimal, (cut.fmi, cut.expected_fmi, cut.rejection_line))
    return [f"{cut.k:,}", *values, "yes" if cut.tied else "–"]


CURVE_KEY = (
    "Above the dotted line, agreement beats chance at about the 5% level. A tie marks a k where "
    "two merges have the same height, so the cut is arbitrary. Click the chart to choose a k."
)
CUT_HEADINGS = ["k", "FMI", "Chance level", "Approximate 5% line", "Tie"]


def _cuts(curve: Curve) -> tuple[Child, ...]:
    field = h(
        "input",
        id="option-k",
        type="number",
        required=True,
        min=2,
        max=curve.cuts[-1].k,
        value=curve.chosen,
        data_option="k",
        autocomplete="off",
    )
    first = max(0, min(curve.chosen - 2 - LISTED_CUTS // 2, len(curve.cuts) - LISTED_CUTS))
    nearby = map(cut_texts, curve.cuts[first : first + LISTED_CUTS])
    return (
        h("h2", "FMI at every cut: the B", h("sub", "k"), " curve"),
        h(
            "p",
            h("label.switch", h("span", "Full report for k ="), " ", field),
            " ",
            sentences.cut_choice(curve),
        ),
        _figure(curve_chart(curve), "curve"),
        h("p.hint", CURVE_KEY),
        h(
            "details.more",
            h("summary", "As a table"),
            grid("Cuts around the chosen k", CUT_HEADINGS, nearby),
        ),
    )
