"""Sources and options in, an analysis out. The page, the command and the library call this."""

from collections.abc import Sequence
from functools import partial

from .analyses import pair
from .analyses.analysis import Analysis
from .options import Options
from .reading.findings import Findings
from .reading.questions import settle
from .reading.reader import Labelled, read
from .reading.source import Source
from .scoring.pairs import PairCounts


def evaluate(sources: Sequence[Source], options: Options, findings: Findings) -> Analysis:
    """`findings` is filled in even where this raises, so that a refusal has its switches."""
    analysis = settle(partial(_attempt, sources), options, findings)
    analysis.findings = findings
    analysis.follow(options)
    return analysis


def _attempt(sources: Sequence[Source], options: Options, findings: Findings) -> Analysis:
    found = read(sources, options, findings)
    if isinstance(found, Labelled):
        return _of_labels(found, findings)
    if isinstance(found, PairCounts):
        return pair.of_pair_counts(found, findings)
    # The rest is imported only here, since the page's first result needs none of it.
    from .analyses.trees import EveryCut
    from .reading.hierarchies import Hierarchies

    if isinstance(found, Hierarchies):
        return EveryCut(found, findings)
    return pair.of_crosstab(found, findings)


def _of_labels(found: Labelled, findings: Findings) -> Analysis:
    plan, aligned = found
    if plan.analysis == "pair":
        return pair.of_labels(aligned, findings)
    from .analyses.all_pairs import AllPairs
    from .analyses.columns import EveryColumn

    opened = [plan.picks[at].name for at in plan.opened or ()]
    if plan.analysis == "columns":
        return EveryColumn(aligned, plan.skipped, opened[1] if opened else None, findings)
    return AllPairs(aligned, plan.skipped, opened, findings)
