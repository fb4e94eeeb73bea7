"""The reports that the library returns, and that the JSON is made from."""

from dataclasses import asdict, dataclass, field, fields, make_dataclass
from typing import TYPE_CHECKING, Any

from ..analyses.comparison import Comparison
from ..errors import InputError
from ..options import as_flags
from ..scoring.differences import Blame
from ..scoring.intervals import Interval
from ..scoring.pairs import PairCounts
from ..scoring.scores import SCORES
from ..scoring.significance import significance
from ..wording import decimal
from . import sentences
from .scene import Scene

if TYPE_CHECKING:

    class Scores:
        fmi: float

        def __init__(self, **scores: float | None) -> None: ...
        def __getattr__(self, key: str) -> float | None: ...
else:
    Scores = make_dataclass("Scores", [(key, float | None, None) for key in SCORES], frozen=True)
    Scores.__doc__ = "None where a score is undefined, or needs more than the input gives."
    Scores.__module__ = __name__

WORST = 10


class Exportable:
    """What every report can do. The labels stay with a report, but not with a pickled copy."""

    def attach(self, scene: Scene) -> None:
        vars(self)["_scene"] = scene

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_scene"}

    def _own_scene(self, **options: Any) -> Scene:
        if "_scene" not in vars(self):
            raise InputError("A copy of a report has only its figures. Compare the inputs again.")
        scene: Scene = vars(self)["_scene"]
        wanted = scene.options.updated(as_flags(options))
        scene.analysis.follow(wanted)
        return Scene(scene.analysis, wanted)

    def export(self, name: str, **options: Any) -> str:
        """The text of any export, as `--export NAME` prints it.

        >>> from fowlkes_mallows import compare
        >>> print(compare("a a b b", "x x x y").export("table.csv").lstrip("\\ufeff"), end="")
        "reference","predicted","count"
        "a","x",2
        "b","x",1
        "b","y",1
        """
        from .exports import export

        return export(name, self._own_scene(**options))

    def _repr_html_(self) -> str | None:
        from .exports.report_page import fragment

        return fragment(self._own_scene()) if "_scene" in vars(self) else None


def frame(rows: Any, **options: Any) -> Any:
    try:
        import pandas as pd
    except ImportError:
        raise ImportError("A data frame needs pandas. Install it, or use to_dict().") from None
    return pd.DataFrame(rows, **options)


@dataclass(frozen=True)
class ClusterLoss:
    """A cluster and its wrong pairs. A name of None stands for all the unlisted clusters."""

    name: str | None
    items: int
    wrong_pairs: int
    # The cluster's own recall or precision.
    kept: float | None


@dataclass(frozen=True, repr=False)
class Report(Exportable):
    """Two clusterings compared. The manual explains each field, under the JSON's keys."""

    compared: str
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
    beats_chance: str
    p_value: float | None
    p_method: str | None
    p_draws: int
    interval: Interval | None
    interval_withheld: str | None
    intervals: dict[str, Interval] = field(hash=False)
    interval_sample: str | None
    not_computed: dict[str, str] = field(hash=False)
    misplaced: int | None
    differences: tuple[str, ...]
    fp_by_predicted_cluster: tuple[ClusterLoss, ...]
    fn_by_reference_cluster: tuple[ClusterLoss, ...]

    @property
    def fmi(self) -> float:
        return self.scores.fmi

    def __repr__(self) -> str:
        beside = ", ".join(
            f"{SCORES[key].title} {decimal(value)}"
            for key in ("ari", "nmi", "accuracy")
            if (value := getattr(self.scores, key)) is not None
        )
        verified = ", verified" if self.verified else ""
        lines = [
            f"<{type(self).__name__}: FMI {sentences.fmi_text(self.pairs)}{verified}",
            self.compared,
            "  ".join(
                f"{kind.upper()} {n:,}" for kind, n in self.pairs._asdict().items() if n is not None
            ),
            beside,
            f"{len(self.notices)} in .notices" if self.notices else "",
        ]
        return "\n ".join(filter(None, lines)) + ">"

    def to_dict(self) -> dict[str, Any]:
        """The report as `--json` prints it.

        >>> from fowlkes_mallows import compare
        >>> compare("a a b b", "x x x y").to_dict()["pairs"]
        {'tp': 1, 'fp': 2, 'fn': 1, 'tn': 2}
        """
        plain = {each.name: getattr(self, each.name) for each in fields(Report)}
        losses = {
            name: tuple(map(asdict, plain[name]))
            for name in ("fp_by_predicted_cluster", "fn_by_reference_cluster")
        }
        return plain | losses | {"pairs": self.pairs._asdict(), "scores": dict(vars(self.scores))}

    def to_frame(self) -> Any:
        """A pandas frame with a row for each score, and its 95% interval where it has one.

        >>> from fowlkes_mallows import compare
        >>> list(compare("a a b b", "x x x y").to_frame().columns)
        ['score', 'name', 'value', 'low', 'high']
        """
        rows = [
            (key, SCORES[key].name, value, *self.intervals.get(key, (None, None)))
            for key, value in vars(self.scores).items()
        ]
        numbers = dict.fromkeys(("value", "low", "high"), float)
        return frame(rows, columns=["score", "name", *numbers]).astype(numbers)

    def _comparison(self) -> Comparison:
        comparison = self._own_scene().comparison
        if comparison.table is None:
            raise InputError("Pair counts do not say which clusters there are.")
        return comparison

    def contingency(self) -> dict[tuple[str, str], int]:
        """The items in each non-empty cell, by its reference and its predicted cluster.

        >>> from fowlkes_mallows import compare
        >>> compare("a a b b", "x x x y").contingency()
        {('a', 'x'): 2, ('b', 'x'): 1, ('b', 'y'): 1}
        """
        comparison = self._comparison()
        table = comparison.table
        assert table
        names = (namer(table.groups(side)) for side, namer in enumerate(comparison.namers))
        return dict(sorted(zip(zip(*names, strict=True), table.counts.tolist(), strict=True)))

    def mapping(self) -> dict[str, str]:
        """For each predicted cluster that accuracy matches, its reference cluster.

        >>> from fowlkes_mallows import compare
        >>> compare("a a b b", "x x x y").mapping()
        {'x': 'a', 'y': 'b'}
        """
        comparison = self._comparison()
        if comparison.matching is None:
            raise InputError(f"There is no mapping: {SCORES['accuracy'].limit}.")
        classes = comparison.matching.partners[1]
        (clusters,) = (classes >= 0).nonzero()
        return dict(
            sorted(
                zip(
                    comparison.namers[1](clusters),
                    comparison.namers[0](classes[clusters]),
                    strict=True,
                )
            )
        )


def report_of(scene: Scene) -> Any:
    """The report of the scene's kind."""
    if scene.analysis.kind == "pair":
        return pair_report(scene)
    from .many_reports import many_report

    return many_report(scene)


def pair_report(scene: Scene) -> Report:
    """Of the comparison that is open."""
    comparison = scene.comparison
    table, found = comparison.table, comparison.intervals
    test = comparison.task(significance).result() if table else None
    notices = [notice.full_text for notice in scene.analysis.notices]
    worst = comparison.differences.worst(WORST) if table else []
    report = Report(
        compared=scene.subject(),
        n=comparison.n,
        pairs=comparison.pairs,
        scores=Scores(**{key: comparison.score(key) for key in SCORES}),
        degenerate=comparison.pairs.degenerate,
        verified=True if comparison.checks else None,
        notices=(*notices, *filter(None, [sentences.degenerate(comparison)])),
        items_given=comparison.given,
        clusters=table.clusters if table else None,
        meaning=sentences.meaning(comparison),
        beats_chance=sentences.beats_chance(comparison, test),
        p_value=test.p_value if test else None,
        p_method=test.method if test else None,
        p_draws=len(test.draws) if test else 0,
        interval=found.bounds.get("fmi") if found else None,
        interval_withheld=sentences.WITHHELD[found.withheld] if found and found.withheld else None,
        intervals=dict(found.bounds) if found else {},
        interval_sample=found.units if found and found.bounds else None,
        not_computed={
            key: each.limit
            for key, each in SCORES.items()
            if table and each.limit and comparison.score(key) is None
        },
        misplaced=comparison.matching.misplaced if comparison.matching else None,
        differences=tuple(": ".join(sentences.blamed(comparison, blame)) + "." for blame in worst),
        fp_by_predicted_cluster=_losses(comparison, 1),
        fn_by_reference_cluster=_losses(comparison, 0),
    )
    report.attach(scene)
    return report


def _losses(comparison: Comparison, side: int) -> tuple[ClusterLoss, ...]:
    """The ranked clusters, and a remainder with which they add up to FP or FN."""
    if comparison.table is None:
        return ()
    ranked: list[Blame] = comparison.differences.ranking(side)
    names = comparison.names(side, [blame.code for blame in ranked])
    losses = [
        ClusterLoss(name, b.size, b.wrong, b.kept) for name, b in zip(names, ranked, strict=True)
    ]
    if len(ranked) < comparison.table.clusters[side]:
        items = comparison.table.n - sum(blame.size for blame in ranked)
        wrong = (comparison.pairs.fn, comparison.pairs.fp)[side] - sum(b.wrong for b in ranked)
        losses.append(ClusterLoss(None, items, wrong, None))
    return tuple(losses)
