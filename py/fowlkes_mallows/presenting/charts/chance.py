"""The score against chance: on a ruler from 0 to 1, and among the shuffles."""

from collections import Counter
from math import sqrt

from ...scoring.pairs import PairCounts
from ...scoring.significance import Significance
from ...wording import decimal
from ..markup import Child
from ..sentences import fmi_text
from .marks import Chart, Scale, inside, line, rect, text

BINS = 48


def ruler(pairs: PairCounts, width: float) -> Chart:
    """A bar on a graduated axis. It has no knob, since it is not to be dragged."""
    x, level = Scale((0, 1), (1, width - 1)), pairs.expected_fmi
    description = f"FMI {fmi_text(pairs)}, on a scale from 0 to 1"
    marks: list[Child] = [
        rect(x(0), 4, x(pairs.fmi) - x(0), 9, "accent"),
        line([(x(0), 13), (x(1), 13)], "soft"),
        *(line([(x(at / 10), 13), (x(at / 10), 17)], "soft") for at in range(11)),
        text("0", 0, 25),
        text("1", width, 25, anchor="end"),
    ]
    if level is not None:
        description += f", with chance at {decimal(level)}"
        label = f"chance {decimal(level, 3)}"
        marks += [
            rect(x(0), 4, x(min(level, pairs.fmi)) - x(0), 9, "rule"),
            line([(x(level), 0), (x(level), 18)], "ink", 1.5),
            text(label, 14 + inside(label, x(level) - 14, width - 28), 25, anchor="middle"),
        ]
    return Chart(description, width, 33, marks)


def histogram(pairs: PairCounts, test: Significance, width: float) -> Chart:
    low, high = min(*test.draws, pairs.tp), max(*test.draws, pairs.tp)
    # Bins hold whole numbers of TP values, or their heights would alternate.
    step = -(-(high - low + 1) // BINS)
    heights = Counter((tp - low) // step for tp in test.draws)
    x = Scale((0, (high - low) // step + 1), (0, width))
    y = Scale((0, max(heights.values())), (128.5, 28))
    unit = sqrt(pairs.in_reference * pairs.in_predicted)

    def label(content: str, tp: int, top: float, paint: str = "soft") -> Child:
        return text(
            content, inside(content, x((tp - low + 0.5) / step), width), top, paint, "middle"
        )

    observed = x((pairs.tp - low + 0.5) / step)
    marks = [
        *(
            rect(x(at + 0.08), y(n), x(0.84), 130 - y(n), "rule")
            for at, n in sorted(heights.items())
        ),
        line([(0, 130), (width, 130)], "soft"),
        line([(observed, 18), (observed, 130)], "accent", 2),
        label(f"this score, {decimal(pairs.fmi)}", pairs.tp, 8, "accent"),
        label(decimal(low / unit), low, 143),
        label(decimal(high / unit), high, 143),
        text(f"FMI of {len(test.draws):,} shuffles of the labels", width / 2, 160, anchor="middle"),
    ]
    description = (
        f"Histogram of FMI over {len(test.draws):,} shuffles, "
        f"from {decimal(min(test.draws) / unit)} "
        f"to {decimal(max(test.draws) / unit)}. This score is {decimal(pairs.fmi)}."
    )
    return Chart(description, width, 170, marks)
