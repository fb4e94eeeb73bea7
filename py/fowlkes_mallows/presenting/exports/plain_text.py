"""A short, aligned report, for the terminal and for pasting into notes."""

import textwrap
from collections.abc import Callable, Iterable, Sequence

from ...reading.findings import Switch
from ...scoring.scores import SCORES
from ...scoring.significance import significance
from ...wording import counted
from .. import sentences
from ..scene import Scene

Block = list[str]

WIDTH, INDENT = 100, 13
WORST = 5
OTHER_SCORES = ("precision", "recall", "ari", "nmi", "ami", "accuracy", "purity", "bcubed_f1")


def score(scene: Scene) -> str:
    return repr(scene.comparison.pairs.fmi)


def summary(scene: Scene, hint: Callable[[Switch], str] | None = None) -> str:
    """`hint` gives, for each assumption, the command's option that changes it."""
    analysis = scene.analysis
    blocks = _pair(scene) if analysis.opened else []
    if analysis.kind != "pair":
        from .plain_overview import overview

        blocks = overview(scene) + blocks
    switches = analysis.findings.switches | (
        analysis.opened.findings.switches if analysis.opened else {}
    )
    notes = [
        " ".join(
            [notice.full_text, *(hint(switches[f]) for f in notice.flags if hint and f in switches)]
        )
        for notice in analysis.notices
    ]
    blocks.append(entries("Assumed", notes))
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def _pair(scene: Scene) -> list[Block]:
    comparison = scene.comparison
    pairs, table = comparison.pairs, comparison.table
    test = comparison.task(significance).result() if table else None
    bounds = comparison.intervals.bounds.get("fmi") if comparison.intervals else None
    sizes = table and (
        f"{table.clusters[0]:,} reference and {counted(table.clusters[1], 'predicted cluster')}."
    )
    head = {
        "Compared": f"{scene.subject()} {sizes or ''}",
        "FMI": repr(pairs.fmi) + ("  (verified by recount)" if comparison.checks else ""),
        "Pairs": "   ".join(
            f"{kind.upper()} {n:,}" for kind, n in pairs._asdict().items() if n is not None
        ),
        "Scores": "   ".join(
            f"{SCORES[key].title} {sentences.score_text(comparison, key)}".replace(" ", "\xa0")
            for key in OTHER_SCORES
            if comparison.has(key)
        ),
        "Chance": " ".join(
            [
                sentences.against_chance(comparison),
                sentences.beats_chance(comparison, test),
                sentences.interval_and_chance(comparison, test),
            ]
        ),
        "Interval": table
        and f"{f'{sentences.span(bounds, 4)}. ' if bounds else ''}{sentences.sampling(comparison)}",
    }
    blocks = [[line for name, text in head.items() if text for line in entries(name, [text])]]
    if table and not table.identical:
        differences = comparison.differences
        errors = [
            ": ".join(sentences.blamed(comparison, blame)) + "."
            for blame in differences.worst(WORST)
        ]
        rest = differences.count() - len(errors)
        more = f"{rest:,} more are in differences.csv. " if rest else ""
        lead = f"{sentences.misplaced(comparison)} {sentences.tendency(pairs)}"
        blocks.append(entries("Differences", [lead, *errors, more + sentences.intact(comparison)]))
    return blocks


def entries(name: str, texts: Sequence[str]) -> Block:
    """Paragraphs beside a name."""
    lines = [
        line.replace("\xa0", " ")
        for text in texts
        for line in textwrap.wrap(
            text, WIDTH - INDENT, break_long_words=False, break_on_hyphens=False
        )
    ]
    return [f"{name * (not at):{INDENT}}{line}" for at, line in enumerate(lines)]


def aligned(rows: Sequence[Iterable[str]]) -> Block:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            cell.rjust(width) if at else cell.ljust(width)
            for at, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in rows
    ]
