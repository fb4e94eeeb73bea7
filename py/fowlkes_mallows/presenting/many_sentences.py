"""The sentences about many columns, all pairs, and the cuts of trees."""

from ..analyses.all_pairs import AllPairs
from ..analyses.analysis import Analysis
from ..analyses.columns import EveryColumn, Versus
from ..analyses.many import Many
from ..analyses.trees import EveryCut
from ..scoring.scores import SCORES
from ..wording import counted, decimal, listed, quoted
from .sentences import SIGNIFICANT, WITHHELD, compared, side_name, span

LISTED_SKIPS = 30
GAIN_HEADINGS = ("FMI less baseline", "95% interval")


def subject(analysis: Analysis) -> str:
    if analysis.opened is None:
        assert isinstance(analysis, AllPairs)
        return pairs_compared(analysis)
    cut = f" Cut at k = {analysis.chosen.k:,}." if isinstance(analysis, EveryCut) else ""
    return compared(analysis.opened) + cut


def columns_compared(analysis: EveryColumn) -> str:
    columns, reference = counted(len(analysis.places), "clustering"), side_name(analysis.name(0))
    return ", ".join(filter(None, [f"{columns} against {reference}", *_items(analysis)])) + "."


def pairs_compared(analysis: AllPairs) -> str:
    size = len(analysis.places)
    pairs = f"{counted(size * (size - 1) // 2, 'pair')} of {size:,} clusterings"
    return ", ".join(filter(None, [pairs, *_items(analysis)])) + "."


def _items(analysis: Many) -> list[str]:
    aligned = analysis.aligned
    every = range(len(aligned.clusterings))
    is_partial = any(each.left_out is not None for each in aligned.clusterings)
    partial = "each pair on the items that both can score" if is_partial else ""
    return [counted(aligned.given(*every), "item"), aligned.pairing, partial]


def skipped(analysis: Many) -> str:
    reasons = [
        f"{quoted(name)} ({why})" for name, why in list(analysis.skipped.items())[:LISTED_SKIPS]
    ]
    return f"Skipped: {listed(reasons, len(analysis.skipped))}." if reasons else ""


def best(analysis: EveryColumn) -> str:
    return f"{quoted(analysis.name(analysis.best))} is best by adjusted FMI."


def like_best(analysis: EveryColumn) -> str:
    if not analysis.like_best.result():
        return ""
    return (
        "≈ marks those that cannot be told from it at the 5% level, "
        "not corrected for many comparisons."
    )


def gain(analysis: EveryColumn, at: int) -> tuple[str, str]:
    """A column's cells under GAIN_HEADINGS."""
    versus = analysis.versus(at)
    if versus is None:
        return "baseline" if at == analysis.baseline else "no shared items", ""
    interval = versus.fmi.interval
    return signed(versus.fmi.difference), span(interval) if interval else "withheld"


def verdict(analysis: EveryColumn, at: int, versus: Versus) -> str:
    assert analysis.baseline is not None
    name, baseline, gain = (
        quoted(analysis.name(at)),
        quoted(analysis.name(analysis.baseline)),
        versus.fmi,
    )
    by = f"FMI differs by {signed(gain.difference)} on {counted(versus.n, 'shared item')}"
    if not versus.mended_pairs and not versus.broken_pairs:
        return f"{name} groups the {counted(versus.n, 'shared item')} just as {baseline} does."
    if gain.interval is None or gain.p_value is None:
        reason = WITHHELD[gain.withheld or "undefined"]
        return f"No verdict on {name} against {baseline}: {by}, but {reason}."
    relation = "is better than" if gain.difference > 0 else "is worse than"
    relation = relation if gain.p_value < SIGNIFICANT else "cannot be told from"
    return (
        f"{name} {relation} {baseline}: {by} (95% interval {span(gain.interval)}, "
        f"{p_text(gain.p_value)})."
    )


def p_text(p_value: float) -> str:
    """The normal approximation is not to be trusted with smaller values."""
    return "p < 0.001" if p_value < 0.001 else f"p = {p_value:.2g}"


def signed(value: float) -> str:
    return ("+" if value > 0 else "") + decimal(value)


def most_central(analysis: AllPairs) -> str:
    at = analysis.most_central
    return (
        f"{quoted(analysis.name(at))} agrees best with the rest: its mean adjusted FMI with them "
        f"is {decimal(analysis.agreement[at], 3)}."
    )


def direction(key: str) -> str:
    """Which way a cell of the matrix reads."""
    errors = SCORES[key].errors
    if errors == "both":
        return "This score is the same both ways."
    first, second = ("row", "column") if errors == "splits" else ("column", "row")
    return (
        f"The row is the reference. A high value says that items together in the {first}'s "
        f"clustering are together in the {second}'s too."
    )


def cut_choice(analysis: EveryCut) -> str:
    parts, chosen = [], analysis.chosen
    if cut := analysis.best:
        parts.append(
            f"By adjusted FMI, the best cut is k = {cut.k:,}, with FMI {decimal(cut.fmi)}."
        )
    elif (least := analysis.least_alike).fmi < chosen.fmi:
        parts.append(f"The trees agree least at k = {least.k:,}, with FMI {decimal(least.fmi)}.")
    if chosen.tied:
        parts.append(
            f"At k = {chosen.k:,} two merges have the same height, so the cut is arbitrary."
        )
    if chosen.inverted:
        parts.append(
            f"At k = {chosen.k:,} the heights are inverted. The cut follows the order of the "
            "merges, as R's cutree does; SciPy's fcluster differs."
        )
    return " ".join(parts)


def recounted_cuts(analysis: EveryCut) -> str:
    return f"The curve was recounted directly at k = {listed(list(map(str, analysis.recounted)))}."
