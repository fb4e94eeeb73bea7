"""The reports that the library returns, and that JSON is made from."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from ..comparison import Comparison
from ..evaluation import Outcome
from ..progress import finish
from ..scoring.pairs import PairCounts
from ..scoring.trees import Cut
from . import sentences
from .disagreement import kept_share, ranking, remainder


@dataclass(frozen=True)
class Scores:
    """None where a score is undefined, or needs more than the input gives."""

    fmi: float
    precision: float | None = None
    recall: float | None = None
    f1: float | None = None
    jaccard: float | None = None
    rand: float | None = None
    ari: float | None = None
    kappa: float | None = None
    informedness: float | None = None
    markedness: float | None = None
    mcc: float | None = None
    adjusted_wallace_ref_to_pred: float | None = None
    adjusted_wallace_pred_to_ref: float | None = None
    expected_fmi: float | None = None
    variance_fmi: float | None = None
    adjusted_fmi: float | None = None
    jackknife_se: float | None = None
    nmi: float | None = None
    ami: float | None = None
    homogeneity: float | None = None
    completeness: float | None = None
    v_measure: float | None = None


@dataclass(frozen=True)
class ClusterLoss:
    """A cluster and its wrong pairs. A name of None stands for all the unlisted clusters."""

    name: str | None
    items: int
    wrong_pairs: int
    # The cluster's own recall or precision.
    kept: float | None


@dataclass(frozen=True)
class Report:
    n: int | None
    pairs: PairCounts
    scores: Scores
    degenerate: bool
    # None where there were no labels to recount. A failed recount raises instead.
    verified: bool | None
    notices: tuple[str, ...]
    items_given: int | None
    clusters: tuple[int, int] | None
    meaning: str
    p_value: float | None
    p_method: str | None
    p_draws: int
    interval: tuple[float, float] | None
    interval_withheld: str | None
    fp_by_predicted_cluster: tuple[ClusterLoss, ...]
    fn_by_reference_cluster: tuple[ClusterLoss, ...]

    @property
    def fmi(self) -> float:
        return self.scores.fmi

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"pairs": self.pairs._asdict()}


@dataclass(frozen=True)
class ColumnsReport:
    columns: tuple[tuple[str, Report], ...]
    # Each column's name, with the reason.
    skipped: tuple[tuple[str, str], ...]

    def to_dict(self) -> dict[str, Any]:
        return {
            "columns": [{"name": name, **report.to_dict()} for name, report in self.columns],
            "skipped": [{"name": name, "reason": reason} for name, reason in self.skipped],
        }


@dataclass(frozen=True)
class TreeReport:
    curve: tuple[Cut, ...]
    recounted_k: tuple[int, ...]
    # The chosen cut, and its full report.
    k: int
    cut: Report

    def to_dict(self) -> dict[str, Any]:
        curve = [cut._asdict() | {"pairs": cut.pairs._asdict()} for cut in self.curve]
        return {**self.cut.to_dict(), "k": self.k, "recounted_k": self.recounted_k, "curve": curve}


def outcome_report(outcome: Outcome, notices: Sequence[str]) -> Report | ColumnsReport | TreeReport:
    if outcome.candidates:
        scored, skipped = outcome.candidates
        columns = tuple((each.name, _report(each.comparison, each.notices)) for each in scored)
        return ColumnsReport(columns, tuple(skipped.items()))
    report = _report(outcome.comparison, notices)
    if curve := outcome.curve:
        return TreeReport(tuple(curve.cuts), tuple(curve.recounted), curve.chosen, report)
    return report


def _report(comparison: Comparison, notices: Sequence[str]) -> Report:
    finish(comparison.slow_extras())
    test, jackknife = comparison.significance, comparison.jackknife
    scores: dict[str, Any] = comparison.scores
    degenerate = sentences.degenerate(comparison)
    withheld = jackknife.withheld if jackknife else None
    return Report(
        n=comparison.n,
        pairs=comparison.pairs,
        scores=Scores(**scores),
        degenerate=comparison.pairs.degenerate,
        verified=True if comparison.checks else None,
        notices=(*notices, degenerate) if degenerate else tuple(notices),
        items_given=comparison.given,
        clusters=comparison.table.clusters if comparison.table else None,
        meaning=sentences.meaning(comparison),
        p_value=test.p_value if test else None,
        p_method=test.method if test else None,
        p_draws=len(test.draws) if test else 0,
        interval=jackknife.interval if jackknife else None,
        interval_withheld=sentences.WITHHELD[withheld] if withheld else None,
        fp_by_predicted_cluster=_losses(comparison, 1),
        fn_by_reference_cluster=_losses(comparison, 0),
    )


def _losses(comparison: Comparison, side: int) -> tuple[ClusterLoss, ...]:
    if comparison.table is None:
        return ()
    ranked, name = ranking(comparison, side), comparison.names[side]
    losses = [ClusterLoss(name(b.code), b.size, b.wrong, kept_share(b)) for b in ranked]
    clusters, items, wrong = remainder(comparison, side, ranked)
    return (*losses, ClusterLoss(None, items, wrong, None)) if clusters else tuple(losses)
