"""A short, aligned report, for the terminal and for pasting into notes."""

import textwrap
from collections.abc import Iterable, Sequence

from ..comparison import Comparison
from ..evaluation import Outcome
from ..progress import finish
from ..reading.findings import Findings, Switch
from ..wording import counted, decimal, shown
from . import sentences, series
from .chance import facts
from .disagreement import KINDS, kept_share
from .scores import score_text

WIDTH, INDENT = 100, 20
LISTED_CUTS = 30


def summary(outcome: Outcome, findings: Findings, with_flags: bool = False) -> str:
    """`with_flags` adds to each assumption the command's option that changes it."""
    if outcome.candidates:
        scored = outcome.candidates.scored
        rows = [
            [shown(c.name, 32), *series.measure_texts(c), sentences.coverage(c.comparison)]
            for c in scored
        ]
        blocks = [
            _aligned([["Column", *series.MEASURES.values(), ""], *rows]),
            [f"All are verified by recount. {series.skipped_sentence(outcome.candidates)}".strip()],
        ]
    else:
        blocks = [*_curve(outcome), *_comparison(outcome.comparison)]
    notes = [
        " ".join([notice.text, *(map(flag_hint, notice.switches) if with_flags else ())])
        for notice in findings.notices
    ]
    blocks.append([line for note in notes for line in _wrapped("Assumed", note)])
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def flag_hint(switch: Switch) -> str:
    if switch.flag.endswith("header"):
        return f"[--{switch.flag} yes|no]"
    named = switch.flag.endswith(("column", "sheet"))
    return f"[--{switch.flag} {'NAME' if named else '|'.join(switch.choices)}]"


def _curve(outcome: Outcome) -> list[list[str]]:
    if not (curve := outcome.curve):
        return []
    rest = len(curve.cuts) - LISTED_CUTS
    notes = [
        f"{counted(rest, 'more cut')} in the JSON and the CSV." if rest > 0 else "",
        sentences.cut_choice(curve),
        sentences.recounted_cuts(curve),
        f"The cut at k = {curve.chosen:,}:",
    ]
    rows = [series.CUT_HEADINGS, *map(series.cut_texts, curve.cuts[:LISTED_CUTS])]
    return [_aligned(rows), list(filter(None, notes))]


def _comparison(comparison: Comparison) -> list[list[str]]:
    finish(comparison.slow_extras())
    pairs = comparison.pairs
    head = {"FMI": f"{pairs.fmi!r}{'  (verified by recount)' * bool(comparison.checks)}"}
    if table := comparison.table:
        rows, columns = table.clusters
        items = sentences.coverage(comparison) or f"{table.n:,}"
        head["Items"] = (
            f"{items}, in {rows:,} reference and {counted(columns, 'predicted cluster')}"
        )
    counts = pairs._asdict().items()
    head["Pairs"] = "   ".join(f"{kind.upper()} {n:,}" for kind, n in counts if n is not None)
    head["Precision, recall"] = ", ".join(
        score_text(comparison, k) for k in ("precision", "recall")
    )
    head["Meaning"] = sentences.meaning(comparison)
    more = facts(comparison) if pairs.total is not None else {}
    others = {"Adjusted Rand": "ari", **({"NMI": "nmi", "AMI": "ami"} if table else {})}
    more["Other scores"] = "   ".join(f"{n} {score_text(comparison, k)}" for n, k in others.items())
    for side, losses in enumerate(comparison.losses):
        for blame in losses.most_wrong(1):
            more[f"Most {KINDS[side]} pairs"] = (
                f"{blame.wrong:,} in {('reference', 'predicted')[side]} cluster "
                f"{shown(comparison.names[side](blame.code))}"
            )
    for blame in comparison.losses[0].least_kept(1) if table else []:
        name = shown(comparison.names[0](blame.code))
        more["Lowest own recall"] = f"{decimal(kept_share(blame))} in reference cluster {name}"
    return [
        [line for entry in block.items() for line in _wrapped(*entry)] for block in (head, more)
    ]


def _wrapped(name: str, text: str) -> list[str]:
    return textwrap.wrap(
        text,
        WIDTH,
        initial_indent=name.ljust(INDENT),
        subsequent_indent=" " * INDENT,
        break_long_words=False,
        break_on_hyphens=False,
    )


def _aligned(rows: Sequence[Iterable[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            cell.rjust(width) if at else cell.ljust(width)
            for at, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in rows
    ]
