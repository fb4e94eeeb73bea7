"""Every score, declared once. The JSON, the glossary, the matrix and the tables follow."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

import numpy as np

from ..progress import Steps
from . import information, overlap
from .chance import table_variance
from .jackknife import OfTotals, standard_error
from .matching import best_matching
from .pairs import PairCounts, adjusted_fmi, adjusted_rand, matthews, ratio
from .table import Table


class Score(NamedTuple):
    key: str
    name: str
    meaning: str
    group: Literal["common", "related", "chance"]
    # What `value` is given. Without TN there are "pairs" but no "all pairs".
    needs: Literal["pairs", "all pairs", "table"]
    value: Callable[[Any], float | None]
    # Work that is done once, after the headline. `value` is then given its result.
    slow: Callable[[Table], Steps[Any]] | None = None
    # Why a slow score may have no value.
    limit: str = ""
    # With this, it gets an interval.
    of_totals: OfTotals | None = None
    # Which errors lower it: "merges", "splits" or "both". Only "both" reads the same either way.
    errors: Literal["merges", "splits", "both", ""] = "both"
    in_matrix: bool = False
    # For a heading with little room.
    short: str = ""

    @property
    def title(self) -> str:
        return self.short or self.name


def _corrected(first: str, second: str) -> Callable[[PairCounts], float | None]:
    """D over one side's pairs together and a side's pairs apart."""
    return lambda p: ratio(p.excess, getattr(p, first) * ((p.total or 0) - getattr(p, second)))


def _fmi(tp: Any, a: Any, b: Any, _: Any) -> Any:
    return tp / np.sqrt(a * b)


def _adjusted_fmi(tp: Any, a: Any, b: Any, n: Any) -> Any:
    chance = np.sqrt(a * b) / n
    return (_fmi(tp, a, b, n) - chance) / (1 - chance)


def _variance(table: Table) -> float | None:
    spread = table_variance(table)
    return spread.value if spread else None


A, B = "in_reference", "in_predicted"
# fmt: off
_SCORES = (
    Score("fmi", "Fowlkes–Mallows index", "The geometric mean of pair precision and recall.",
          "common", "pairs", lambda p: p.fmi, of_totals=_fmi, in_matrix=True, short="FMI"),
    Score("adjusted_fmi", "Adjusted FMI", "FMI, rescaled so that chance gives 0.",
          "common", "all pairs", adjusted_fmi, of_totals=_adjusted_fmi, in_matrix=True),
    Score("ari", "Adjusted Rand index", "The share of pairs that agree, with chance at 0.",
          "common", "all pairs", adjusted_rand, in_matrix=True, short="ARI",
          of_totals=lambda tp, a, b, n: 2 * (tp * n - a * b) / (a * (n - b) + b * (n - a))),
    Score("nmi", "Normalized mutual information", "Shared information, over the mean entropy.",
          "common", "table", information.nmi, in_matrix=True, short="NMI"),
    Score("ami", "Adjusted mutual information", "NMI, rescaled so that chance gives 0.",
          "common", "table", lambda ami: ami, slow=information.ami, short="AMI",
          limit="its expectation would take too long to sum"),
    Score("accuracy", "Clustering accuracy",
          "The share of items that are right when clusters are best matched one to one.",
          "common", "table", lambda best: best and best.accuracy, slow=best_matching,
          limit="matching this many tangled clusters would take too long", in_matrix=True,
          short="Accuracy"),
    Score("purity", "Purity", "The share of items in the largest class of their cluster.",
          "common", "table", lambda t: overlap.purity(t, 1), errors="merges"),
    Score("precision", "Pair precision", "Of the pairs predicted together, the share that are.",
          "common", "pairs", lambda p: ratio(p.tp, p.in_predicted), errors="merges",
          of_totals=lambda tp, a, b, n: tp / b, in_matrix=True, short="Precision"),
    Score("recall", "Pair recall", "Of the pairs that belong together, the share that are kept.",
          "common", "pairs", lambda p: ratio(p.tp, p.in_reference), errors="splits",
          of_totals=lambda tp, a, b, n: tp / a, in_matrix=True, short="Recall"),
    Score("f1", "Pair F1", "The harmonic mean of pair precision and recall.",
          "common", "pairs", lambda p: ratio(2 * p.tp, p.in_reference + p.in_predicted)),
    Score("bcubed_precision", "B-cubed precision",
          "For the average item, the share of its cluster that is of its class.",
          "common", "table", lambda t: overlap.bcubed(t, 1), errors="merges"),
    Score("bcubed_recall", "B-cubed recall",
          "For the average item, the share of its class that is in its cluster.",
          "common", "table", lambda t: overlap.bcubed(t, 0), errors="splits"),
    Score("bcubed_f1", "B-cubed F1", "The harmonic mean of those two.",
          "common", "table", overlap.bcubed_f1),
    Score("homogeneity", "Homogeneity", "1 when no predicted cluster mixes reference clusters.",
          "common", "table", information.homogeneity, errors="merges", in_matrix=True),
    Score("completeness", "Completeness", "1 when no reference cluster is split.",
          "common", "table", information.completeness, errors="splits"),
    Score("v_measure", "V-measure", "The harmonic mean of those two, which is NMI.",
          "common", "table", information.nmi),
    Score("rand", "Rand index", "The share of all pairs on which the two sides agree.",
          "related", "all pairs", lambda p: (p.tp + p.tn) / p.total if p.total else 1.0,
          short="Rand"),
    Score("jaccard", "Jaccard index",
          "Of the pairs together on either side, those together on both.",
          "related", "pairs", lambda p: ratio(p.tp, p.tp + p.fp + p.fn), short="Jaccard"),
    Score("inverse_purity", "Inverse purity",
          "The share of items in the largest cluster of their class.",
          "related", "table", lambda t: overlap.purity(t, 0), errors="splits"),
    Score("vi", "Variation of information", "A distance in nats: 0 for identical clusterings.",
          "related", "table", information.variation, short="VI"),
    Score("adjusted_wallace_ref_to_pred", "Adjusted Wallace, reference → predicted",
          "How far recall lies from its chance level towards 1.",
          "related", "all pairs", _corrected(A, B), errors="splits", in_matrix=True,
          of_totals=lambda tp, a, b, n: (tp * n - a * b) / (a * (n - b)),
          short="Adjusted Wallace →"),
    Score("adjusted_wallace_pred_to_ref", "Adjusted Wallace, predicted → reference",
          "How far precision lies from its chance level towards 1.",
          "related", "all pairs", _corrected(B, A), errors="merges", in_matrix=True,
          of_totals=lambda tp, a, b, n: (tp * n - a * b) / (b * (n - a)),
          short="Adjusted Wallace ←"),
    Score("simpson_reference", "Simpson's diversity of the reference",
          "The chance that two items are in different reference clusters.",
          "related", "all pairs", lambda p: ratio(p.fp + p.tn, p.total), errors="",
          of_totals=lambda tp, a, b, n: 1 - a / n, short="Simpson, reference"),
    Score("simpson_predicted", "Simpson's diversity of the prediction",
          "The chance that two items are in different predicted clusters.",
          "related", "all pairs", lambda p: ratio(p.fn + p.tn, p.total), errors="",
          of_totals=lambda tp, a, b, n: 1 - b / n, short="Simpson, predicted"),
    Score("informedness", "Informedness", "Recall, corrected for chance.",
          "related", "all pairs", _corrected(A, A), errors="splits"),
    Score("markedness", "Markedness", "Precision, corrected for chance.",
          "related", "all pairs", _corrected(B, B), errors="merges"),
    Score("mcc", "Matthews correlation", "The G-measure, which is FMI, corrected for chance.",
          "related", "all pairs", matthews, short="MCC"),
    Score("kappa", "Cohen's kappa", "On pairs, this is the adjusted Rand index.",
          "related", "all pairs", adjusted_rand, short="Kappa"),
    Score("expected_fmi", "Chance level", "The mean FMI when the labels are shuffled.",
          "chance", "all pairs", lambda p: p.expected_fmi),
    Score("variance_fmi", "Variance by chance", "The variance of FMI over those shuffles.",
          "chance", "table", _variance),
    Score("jackknife_se", "Standard error", "Of FMI, when each item is left out in turn.",
          "chance", "table", lambda table: standard_error(table, _fmi)),
)
# fmt: on
SCORES = {score.key: score for score in _SCORES}
# The one score for which less is better.
DISTANCES = {"vi"}
