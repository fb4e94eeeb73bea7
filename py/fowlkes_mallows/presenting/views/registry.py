"""Every view, declared once. The page's tabs and the sections of report.html follow from this."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from ..markup import Children
from ..scene import Scene

# With no more items than this, their pairs are the first thing to see.
HANDFUL, MOST_PICTURED = 12, 40


class View(NamedTuple):
    # The id of its region on the page, and its module here, which has `view(scene)`.
    key: str
    title: str
    is_offered: Callable[[Scene], bool]
    in_report: bool = False
    # Whether it can be shown while the answer is hidden.
    keeps_secret: bool = False

    def render(self, scene: Scene) -> Children:
        children: Children = import_module(f"{__package__}.{self.key}").view(scene)
        return children


def _is(kind: str) -> Callable[[Scene], bool]:
    return lambda scene: scene.analysis.kind == kind


def _has_pair(scene: Scene) -> bool:
    return scene.analysis.opened is not None


def _has_table(scene: Scene) -> bool:
    return _has_pair(scene) and scene.comparison.table is not None


def _items(scene: Scene) -> int:
    items = scene.comparison.items if _has_pair(scene) else None
    return items.length if items and items.weights is None else 0


VIEWS = {
    view.key: view
    for view in (
        View("columns", "Overview", _is("columns"), in_report=True),
        View("matrix", "Overview", _is("all-pairs"), in_report=True),
        View("curve", "Every cut", _is("trees"), in_report=True),
        View("differences", "Differences", _has_table, in_report=True),
        View("picture", "Every pair", lambda scene: 2 <= _items(scene) <= MOST_PICTURED),
        View("working", "The working", _has_pair, keeps_secret=True),
        View("scores", "Scores", _has_pair, in_report=True),
        View("practice", "Practice", _is("pair"), keeps_secret=True),
        View("export", "Export", lambda _: True),
    )
}


def offered(scene: Scene) -> list[View]:
    views = [view for view in VIEWS.values() if view.is_offered(scene)]
    return [view for view in views if view.keeps_secret] if scene.is_hidden else views


def first_view(scene: Scene) -> str:
    keys = [view.key for view in offered(scene)]
    is_few = keys[0] == "differences" and "picture" in keys and _items(scene) <= HANDFUL
    return "picture" if is_few else keys[0]
