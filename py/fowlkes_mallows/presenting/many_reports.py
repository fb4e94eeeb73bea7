"""The library's reports of many columns, of all pairs and of trees."""

from dataclasses import dataclass, field, fields
from typing import Any

from ..analyses.all_pairs import AllPairs, Matrix
from ..analyses.columns import EveryColumn
from ..analyses.many import Many
from ..options import Options
from ..scoring.scores import SCORES
from ..scoring.trees import Cut
from ..wording import decimal, shown
from . import many_sentences
from .many_figures import every_cut
from .reports import Exportable, Report, frame, pair_report
from .scene import Scene
from .sentences import WITHHELD

IN_REPR = 8


def _skipped(skipped: tuple[tuple[str, str], ...]) -> list[dict[str, str]]:
    return [{"name": name, "reason": reason} for name, reason in skipped]


@dataclass(frozen=True, repr=False)
class ColumnsReport(Exportable):
    """Every clustering against one reference."""

    compared: str
    columns: tuple[tuple[str, Report], ...]
    # Each column's name, with the reason.
    skipped: tuple[tuple[str, str], ...]
    # By adjusted FMI, and those that cannot be told from it.
    best: str
    like_best: tuple[str, ...]
    # By the column's name, and by the group's.
    versus_baseline: dict[str, dict[str, Any]] = field(hash=False)
    groups: dict[str, dict[str, Any]] = field(hash=False)

    def __repr__(self) -> str:
        ranked = sorted(self.columns, key=lambda each: -(each[1].scores.adjusted_fmi or 0))
        lines = [
            f"{shown(name, 40)}: FMI {decimal(each.fmi)}, "
            f"adjusted {decimal(each.scores.adjusted_fmi)}"
            for name, each in ranked[:IN_REPR]
        ]
        more = [f"and {len(ranked) - IN_REPR} more"] if len(ranked) > IN_REPR else []
        return "\n ".join([f"<ColumnsReport: {self.compared}", *lines, *more]) + ">"

    def to_dict(self) -> dict[str, Any]:
        columns = [{"name": name, **report.to_dict()} for name, report in self.columns]
        for column in columns:
            if column["name"] in self.versus_baseline:
                column["versus_baseline"] = self.versus_baseline[column["name"]]
        return {
            "compared": self.compared,
            "columns": columns,
            "skipped": _skipped(self.skipped),
            "best": self.best,
            "like_best": self.like_best,
            "groups": self.groups,
        }

    def to_frame(self) -> Any:
        """A pandas frame with a row for each column."""
        rows = []
        for name, report in self.columns:
            versus = self.versus_baseline.get(name, {})
            gains = {
                key: versus.get(key)
                for key in ("difference", "se", "p_value")
                if self.versus_baseline
            }
            sizes = {
                "n": report.n,
                "clusters": (report.clusters or (0, 0))[1],
                **report.pairs._asdict(),
            }
            rows.append({"column": name, **sizes, **vars(report.scores), **gains})
        return frame(rows)


@dataclass(frozen=True, repr=False)
class MatrixReport(Exportable):
    """Every clustering against every other. In each matrix, row i is the reference."""

    compared: str
    names: tuple[str, ...]
    matrices: dict[str, Matrix] = field(hash=False)
    clusters: tuple[int, ...]
    simpson: tuple[float | None, ...]
    # The one with the highest mean adjusted FMI.
    agrees_best: str
    groups: dict[str, dict[str, Any]] = field(hash=False)
    notices: tuple[str, ...]
    skipped: tuple[tuple[str, str], ...]

    def __repr__(self) -> str:
        return (
            f"<MatrixReport: {self.compared}\n {shown(self.agrees_best)} agrees best with the rest>"
        )

    def to_dict(self) -> dict[str, Any]:
        plain = {each.name: getattr(self, each.name) for each in fields(self)}
        return plain | {"skipped": _skipped(self.skipped), "verified": True}

    def to_frame(self) -> Any:
        """A pandas frame with a row for each ordered pair."""
        return frame(
            {
                "reference": first,
                "predicted": second,
                **{key: each[i][j] for key, each in self.matrices.items()},
            }
            for i, first in enumerate(self.names)
            for j, second in enumerate(self.names)
            if i != j
        )


@dataclass(frozen=True, repr=False)
class TreeReport(Report):
    """The report of the chosen cut, and the curve over all cuts."""

    curve: tuple[Cut, ...]
    recounted_k: tuple[int, ...]
    k: int
    cut: Report

    def to_dict(self) -> dict[str, Any]:
        curve = [cut._asdict() | {"pairs": cut.pairs._asdict()} for cut in self.curve]
        return {**super().to_dict(), "k": self.k, "recounted_k": self.recounted_k, "curve": curve}

    def to_frame(self) -> Any:
        """A pandas frame with a row for each k."""
        return frame({**cut._asdict(), **cut.pairs._asdict()} for cut in self.curve).drop(
            columns="pairs"
        )


def many_report(scene: Scene) -> ColumnsReport | MatrixReport | TreeReport:
    analysis = scene.analysis
    report: ColumnsReport | MatrixReport | TreeReport
    if isinstance(analysis, EveryColumn):
        report = _columns(scene, analysis)
    elif isinstance(analysis, AllPairs):
        report = _matrix(analysis)
    else:
        trees, cut = every_cut(scene), pair_report(scene)
        shared = {each.name: getattr(cut, each.name) for each in fields(cut)}
        report = TreeReport(
            **shared,
            curve=tuple(trees.cuts),
            recounted_k=tuple(trees.recounted),
            k=trees.chosen.k,
            cut=cut,
        )
    report.attach(scene)
    return report


def _columns(scene: Scene, analysis: EveryColumn) -> ColumnsReport:
    order = analysis.ordered(scene.options.get("sort"))
    groups = _groups(analysis)
    for name, group in groups.items():
        group["scores"] = {key: analysis.pooled(name, key)._asdict() for key in SCORES}
    return ColumnsReport(
        many_sentences.columns_compared(analysis),
        tuple(
            (analysis.name(at), pair_report(Scene(analysis.alone(at), Options({})))) for at in order
        ),
        tuple(analysis.skipped.items()),
        analysis.name(analysis.best),
        tuple(analysis.name(at) for at in order if at in analysis.like_best.result()),
        {analysis.name(at): found for at in order if (found := _versus(analysis, at))},
        groups,
    )


def _versus(analysis: EveryColumn, at: int) -> dict[str, Any] | None:
    versus = analysis.versus(at)
    if versus is None:
        return None
    return {
        **versus.fmi._asdict(),
        "withheld": versus.fmi.withheld and WITHHELD[versus.fmi.withheld],
        "n": versus.n,
        "verdict": many_sentences.verdict(analysis, at, versus),
        "mended_pairs": versus.mended_pairs,
        "broken_pairs": versus.broken_pairs,
        "mended": [change._asdict() for change in analysis.named(versus.mended)],
        "broken": [change._asdict() for change in analysis.named(versus.broken)],
    }


def _groups(analysis: Many) -> dict[str, dict[str, Any]]:
    return {
        name: {"columns": list(map(analysis.name, runs)), "stability": analysis.stability(name)}
        for name, runs in (analysis.groups.items() if analysis.is_grouped else ())
    }


def _matrix(analysis: AllPairs) -> MatrixReport:
    keys = [key for key, score in SCORES.items() if score.in_matrix]
    analysis.compute(keys)
    return MatrixReport(
        many_sentences.pairs_compared(analysis),
        tuple(analysis.names),
        {key: analysis.matrix(key) for key in keys},
        tuple(analysis.clusters),
        tuple(analysis.diversity),
        analysis.name(analysis.most_central),
        _groups(analysis),
        tuple(notice.full_text for notice in analysis.notices_for(None)),
        tuple(analysis.skipped.items()),
    )
