"""The score against chance: its scale, the shuffles' histogram, and the section around them."""

from collections import Counter
from math import sqrt

from ..comparison import Comparison
from ..scoring.pairs import PairCounts
from ..wording import decimal
from . import sentences
from .markup import Child, Node, action, h
from .svg import across, anchored, chart, label, line, shape

BINS = 48


def scale(pairs: PairCounts, with_number: bool = False) -> Node:
    def place(value: float) -> float:
        return 0.055 + 0.89 * value

    level, score = pairs.expected_fmi, place(pairs.fmi)
    description = f"FMI {decimal(pairs.fmi)} on a scale from 0 to 1"
    marks: tuple[Child, ...] = ()
    if level is not None:
        description += f", with chance at {decimal(level)}"
        marks = (
            line("accent", (place(level), score), (12, 12), stroke_width=5),
            line("ink", (place(level),) * 2, (1, 24), stroke_width=2),
            label(f"chance {decimal(level, 3)}", place(level), 39, anchor=anchored(level)),
        )
    return chart(
        description,
        44,
        line("rule", (place(0), place(1)), (12, 12), stroke_width=5, stroke_linecap="round"),
        label("0", 0, 17, anchor="start"),
        label("1", 1, 17, anchor="end"),
        marks,
        shape("circle", "accent", cx=across(score), cy=12, r=7),
        label(f"FMI {decimal(pairs.fmi)}", score, -2, "accent", anchored(score))
        if with_number
        else None,
    )


def histogram(comparison: Comparison) -> Node | None:
    if not comparison.significance or not (draws := comparison.significance.draws):
        return None
    pairs = comparison.pairs
    low, high = min(*draws, pairs.tp), max(*draws, pairs.tp)
    # Bins hold whole numbers of TP values, or their heights would alternate.
    step = -(-(high - low + 1) // BINS)
    bins = (high - low) // step + 1
    heights = Counter((tp - low) // step for tp in draws)
    tallest, unit = max(heights.values()), sqrt(pairs.in_reference * pairs.in_predicted)
    bars = (
        shape(
            "rect",
            "rule",
            x=across((at + 0.08) / bins),
            width=across(0.84 / bins),
            y=f"{130 - max(1.5, 100 * count / tallest):.1f}",
            height=f"{max(1.5, 100 * count / tallest):.1f}",
        )
        for at, count in sorted(heights.items())
    )
    first, observed, last = ((tp - low + 0.5) / (step * bins) for tp in (low, pairs.tp, high))
    return chart(
        f"Histogram of FMI over {len(draws):,} shuffles, from {decimal(min(draws) / unit)} to "
        f"{decimal(max(draws) / unit)}. This score is {decimal(pairs.fmi)}.",
        170,
        bars,
        line("soft", (0, 1), (130, 130)),
        line("accent", (observed, observed), (20, 130), stroke_width=2),
        label(f"this score, {decimal(pairs.fmi)}", observed, 14, "accent", anchored(observed)),
        label(decimal(low / unit), first, 148, anchor=anchored(first)),
        label("FMI of shuffled labels", 0.5, 165),
        label(decimal(high / unit), last, 148, anchor=anchored(last)),
    )


def pending() -> Node:
    return h("span.pending", "Working… ", h("progress.extras", aria_label="Slower scores"))


def facts(comparison: Comparison) -> dict[str, str]:
    scores = comparison.scores
    known = {
        "Chance level": decimal(scores.get("expected_fmi")),
        "Adjusted FMI": decimal(scores.get("adjusted_fmi")),
    }
    if comparison.table:
        known["Variance by chance"] = sentences.spread(scores["variance_fmi"])
    return known | {
        "p-value": sentences.p_value(comparison),
        "95% interval": sentences.interval(comparison),
    }


def section(comparison: Comparison) -> tuple[Child, ...]:
    if comparison.pairs.total is None:
        return (h("p", sentences.against_chance(comparison)),)
    shown: dict[str, Child] = {**facts(comparison)}
    if not comparison.finished:
        shown["p-value"] = pending()
    drawing = histogram(comparison)
    return (
        h(
            "p",
            "Chance here means shuffling the labels while every cluster keeps its size. "
            "The adjusted FMI is 0 at the chance level and 1 for a perfect match.",
        ),
        h("dl.facts", (h("div", h("dt", name), h("dd", value)) for name, value in shown.items())),
        drawing and h("figure", drawing, action("Download SVG", download="histogram.svg")),
    )
