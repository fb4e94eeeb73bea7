"""Sources and options in, a scored outcome out. The page, the command and the library call this."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from . import progress
from .comparison import Comparison, Labelled
from .errors import Incomplete, InputError
from .reading.contingency import read_contingency
from .reading.findings import Findings, about
from .reading.hierarchies import Hierarchies, read_hierarchies
from .reading.labels import LabelReading
from .reading.linkage import Linkage
from .reading.options import SIDES, Options
from .reading.pair_counts import read_pair_counts
from .reading.source import Source
from .scoring import trees
from .scoring.pairs import PairCounts
from .scoring.table import Partition, Table, exact_counts
from .scoring.verification import verify
from .wording import counted, listed, quoted


class Candidate(NamedTuple):
    name: str
    comparison: Comparison
    notices: list[str]


class Candidates(NamedTuple):
    scored: list[Candidate]
    # Each column that could not be scored, with the reason.
    skipped: dict[str, str]


class Curve(NamedTuple):
    cuts: list[trees.Cut]
    recounted: list[int]
    chosen: int
    # Whether one side is flat labels, which makes the highest point the best cut.
    flat: bool


class Outcome(NamedTuple):
    """`comparison` is the one in full view; the others, if any, are its siblings."""

    comparison: Comparison
    candidates: Candidates | None = None
    curve: Curve | None = None
    # How many predicted columns could be scored at once.
    alternatives: int = 0


def evaluate(inputs: Sequence[Source | None], options: Options, findings: Findings) -> Outcome:
    reference, predicted = (_unless_empty(*each) for each in zip(SIDES, inputs, strict=True))
    if reference is None:
        raise Incomplete(INVITATIONS.get(options.read_as, INVITATIONS["labels"]))
    sources = [reference] if predicted is None else [reference, predicted]
    if options.read_as in ("labels", "clusters"):
        return _labels(LabelReading(sources, options, findings), findings)
    if options.read_as == "linkage":
        return _hierarchies(sources, options, findings)
    if predicted is not None:
        raise InputError("Counts come in one input, but two were given.")
    if options.read_as == "pairs":
        return _pair_counts(reference, options, findings)
    return _contingency(reference, options, findings)


INVITATIONS = {
    "labels": "Add the reference labels, or one table with both columns.",
    "contingency": "Add a table of counts, with one row for each reference cluster.",
    "pairs": "Enter TP, FP and FN. TN is optional.",
    "linkage": "Add a reference tree, or a flat list of labels.",
}


def _unless_empty(side: str, source: Source | None) -> Source | None:
    with about(side):
        if source is None or not source.is_empty():
            return source
        if source.name:
            raise InputError(f"The file {quoted(source.name)} is empty. Choose another.")
    return None


def _labels(reading: LabelReading, findings: Findings) -> Outcome:
    columns, skipped = reading.predicted_columns()
    chosen, options = reading.columns[1], reading.options
    if not options.all_columns:
        return Outcome(_column(reading, chosen, findings), alternatives=len(columns))
    if options.sides[1].column is not None and chosen not in columns:
        columns = sorted([*columns, chosen])
        skipped.pop(reading.tables[1].names[chosen], None)
    scored, own_findings = {}, {}
    for done, column in enumerate(columns):
        progress.report("Scoring the columns", done / len(columns))
        name, own = reading.tables[1].names[column], Findings()
        try:
            comparison = _column(reading, column, own)
        except InputError as error:
            if str(error).startswith("Reference:"):
                _column(reading, column, findings)  # raises again, now with its switches on show
            skipped[name] = str(error).removeprefix("Predicted: ")
            continue
        scored[column] = Candidate(name, comparison, [notice.text for notice in own.notices])
        own_findings[column] = own
    if not scored:
        reasons = [f"{quoted(name)} ({reason})" for name, reason in list(skipped.items())[:5]]
        raise InputError(f"No column holds labels. Skipped: {listed(reasons, len(skipped))}.")
    if options.sides[1].column is None or chosen not in scored:
        chosen = max(scored, key=lambda at: scored[at].comparison.quick_scores["adjusted_fmi"] or 0)
    reading.show_predicted(chosen, findings)
    shared = [notice.text for notice in findings.notices]
    findings.absorb(own_findings[chosen])
    every = [each._replace(notices=shared + each.notices) for each in scored.values()]
    return Outcome(scored[chosen].comparison, Candidates(every, skipped), None, len(columns))


def _column(reading: LabelReading, column: int, findings: Findings) -> Comparison:
    items = reading.items(column, findings)
    weights = exact_counts(*items.weights) if items.weights else None
    if weights is not None and not weights.any():
        raise InputError("Every count is 0, so there are no items to score.")
    reference, predicted = (Partition(side.codes, side.size) for side in items.sides)
    labelled = Labelled(
        (reference, predicted), items.names, items.has_ids, weights, items.are_plain_lists
    )
    comparison = Comparison.of_items(labelled, [side.name for side in items.sides], items.given)
    _summarize(comparison, findings)
    return comparison


def _summarize(comparison: Comparison, findings: Findings) -> None:
    if table := comparison.table:
        for side, clusters in zip(SIDES, table.clusters, strict=True):
            findings.summarize(side, table.n, clusters)


def _contingency(source: Source, options: Options, findings: Findings) -> Outcome:
    rows, columns, weights = read_contingency(source, options.sides[0], findings)
    counts = exact_counts(*weights)
    filled = np.flatnonzero(counts != 0)
    if not filled.size:
        raise InputError("Every count is 0, so there are no items to score.")
    row_of, column_of = np.divmod(filled, len(columns))
    table = Table(row_of, column_of, counts[filled], (len(rows), len(columns)))
    findings.summaries["reference"] = (
        f"{counted(table.n, 'item')} in {counted(len(rows), 'row')} "
        f"and {counted(len(columns), 'column')}"
    )
    return Outcome(Comparison(table, (rows.__getitem__, columns.__getitem__)))


def _pair_counts(source: Source, options: Options, findings: Findings) -> Outcome:
    pairs = PairCounts(*read_pair_counts(source, options.sides[0], findings))
    if pairs.total is not None and pairs.items is None:
        findings.notice(
            f"No number of items has {counted(pairs.total, 'pair')}. The counts are scored as "
            "given; scikit-learn's pair_confusion_matrix, for one, counts each pair twice."
        )
    return Outcome(Comparison(pairs))


def _hierarchies(sources: Sequence[Source], options: Options, findings: Findings) -> Outcome:
    read = read_hierarchies(sources, options, findings)
    reference, predicted = (
        trees.Tree(side.merges, side.heights)
        if isinstance(side, Linkage)
        else Partition(side.codes, side.size)
        for side in read.sides
    )

    def trace() -> tuple[list[trees.Cut], list[int]]:
        cuts = trees.curve(reference, predicted, read.kept)
        return cuts, trees.verify_spread(cuts, reference, predicted, read.kept)

    key = *sources, options._replace(k=None)
    cuts, recounted = sources[0].remember_latest("curve", key, trace)
    flat = not all(isinstance(side, Linkage) for side in read.sides)
    k = _chosen_k(options.k, read) or (max(cuts, key=lambda cut: cut.fmi).k if flat else 2)
    partitions = trees.cut(reference, k, read.kept), trees.cut(predicted, k, read.kept)
    verify(cuts[k - 2].pairs, *partitions)
    labelled = Labelled(partitions, lambda items: list(map(str, (read.kept[items] + 1).tolist())))
    names = [_numbered if isinstance(side, Linkage) else side.name for side in read.sides]
    comparison = Comparison.of_items(labelled, names, read.leaves)
    return Outcome(comparison, curve=Curve(cuts, sorted({*recounted, k}), k, flat))


def _numbered(code: int) -> str:
    return str(code + 1)


def _chosen_k(text: str | None, read: Hierarchies) -> int | None:
    if text is None:
        return None
    if not (text.isascii() and text.isdigit() and len(text) < 10 and 2 <= int(text) < read.leaves):
        raise InputError(f"k must be a whole number from 2 to {read.leaves - 1:,}.")
    return int(text)
