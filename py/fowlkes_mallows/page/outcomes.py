"""The card when there is no score, the row of tabs, and the names of downloads."""

import re

from ..errors import AmbiguousInput, Incomplete, VerificationError
from ..options import as_flags
from ..presenting.markup import Children, Node, button, h, patch
from ..presenting.scene import Scene
from ..presenting.views.registry import View
from .session import Session


def no_score(session: Session) -> tuple[Children, str]:
    """The card, and what a screen reader is to announce."""
    problem = session.problem
    if isinstance(problem, AmbiguousInput):
        below = h("p.hint", "Or choose any pair in the matrix below.") if session.analysis else None
        return (*_question(problem), below), problem.question
    if isinstance(problem, Incomplete):
        return (
            h("div.invitation", h("p.number", h("span", "FMI "), "–"), h("p", str(problem))),
        ), str(problem)
    failed = h("p", "✗ Not verified", id="badge", data_verified="false")
    refusal = h(
        "div.refusal", h("h2", "No score"), h("p", str(problem), role="alert", translate="no")
    )
    return (failed if isinstance(problem, VerificationError) else None, refusal), ""


def _question(question: AmbiguousInput) -> Children:
    answers = (
        button(
            (h("b", reading.says), " ", h("small", reading.sample)),
            data_reading=at,
            data_set=patch(as_flags(reading.options)),
        )
        for at, reading in enumerate(question.readings)
    )
    return (h("div.question", h("h2", question.question), answers, translate="no"),)


def tabs(views: list[View], chosen: str) -> Children:
    titles = {**{view.key: view.title for view in views}, "about": "About"}

    def tab(key: str, title: str) -> Node:
        return button(
            title,
            id=f"tab-{key}",
            role="tab",
            aria_controls=key,
            aria_selected=str(key == chosen).lower(),
            tabindex=0 if key == (chosen or "about") else -1,
            data_view=patch({"tab": key, "items": None}),
        )

    return tuple(tab(*each) for each in titles.items())


def file_name(name: str, scene: Scene) -> str:
    """Among many results, a download says which it is of."""
    analysis, which = scene.analysis, ""
    if analysis.kind == "trees":
        from ..presenting.many_figures import every_cut

        which = f"k{every_cut(scene).chosen.k}"
    elif (
        analysis.kind != "pair"
        and analysis.opened
        and not name.startswith(("columns", "matrix", "sweep", "report", "scores."))
    ):
        which = "-".join(analysis.opened.subject.names[analysis.kind == "columns" :])
    safe = re.sub(r"[^\w.-]+", "_", which)[:60].strip("_.")
    return "-".join(filter(None, ["fowlkes-mallows", safe, name]))
