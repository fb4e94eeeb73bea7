"""The worker's entry point: a request as JSON in, fragments for the page's slots as JSON out."""

import gc
import json
import time
from collections.abc import Callable, Iterator
from typing import Any

from .. import progress
from ..errors import InputError
from ..presenting.markup import Children, flatten
from ..presenting.scene import Scene
from ..presenting.views import registry
from ..presenting.views.card import announcement, card
from . import inputs, outcomes
from .files import Fetch, source_of
from .session import Session

Reply = dict[str, Any]
Slots = dict[str, Children]

# Above these sizes, the view follows the score instead of holding it up.
QUICK_ITEMS, QUICK_CELLS, QUICK_PICTURE = 2_000, 40, 12
SLICE_SECONDS, PROGRESS_SECONDS = 0.008, 0.1
# Past this many bytes of new input, the memory of the old is worth looking for first.
LARGE = 20_000_000


class Bridge:
    def __init__(self, fetch: Fetch, on_progress: Callable[[str, float], None]) -> None:
        self._fetch, self._on_progress, self._last_report = fetch, on_progress, 0.0
        self._session = Session()
        self._view: dict[str, str] = {}
        self._later: Iterator[Reply] = iter(())
        # Code runs several times slower the first time, so no view is quick until then.
        self._is_warm = False
        progress.listener.set(self._report)

    def handle(self, message: str) -> str:
        request = json.loads(message)
        self._last_report = time.monotonic()
        reply = getattr(self, f"_{request.pop('kind')}")(**request)
        return json.dumps(reply, separators=(",", ":"), check_circular=False)

    def _report(self, activity: str, share: float) -> None:
        if time.monotonic() - self._last_report > PROGRESS_SECONDS:
            self._last_report = time.monotonic()
            self._on_progress(activity, share)

    def _show(
        self,
        mode: str,
        given: list[dict[str, Any]],
        flags: dict[str, Any],
        view: dict[str, str],
        points: Any = None,
    ) -> Reply:
        """Brings the page up to date. Only a changed input or option is read again."""
        self._view, self._later = view, iter(())
        session = self._session
        fresh = [each for each in given if each["id"] not in session.sources]
        if fresh:
            session.forget([each["id"] for each in given])
            if sum(each["size"] for each in fresh) > LARGE:
                gc.collect()
            session.sources |= {
                e["id"]: source_of(self._fetch, e["id"], e["size"], e.get("name")) for e in fresh
            }
        is_new = session.update(mode, [each["id"] for each in given], flags, points)
        scene = session.scene(view)
        slots: Slots = dict.fromkeys([*registry.VIEWS, "items"], ()) if is_new else {}
        reply: Reply = {"state": session.state, "tab": "", "tables": inputs.table_slots(session)}
        if scene:
            offered = registry.offered(scene)
            tab = view.get("tab", "")
            reply["tab"] = (
                tab
                if tab in ("about", *(each.key for each in offered))
                else registry.first_view(scene)
            )
            slots |= dict.fromkeys(registry.VIEWS.keys() - {each.key for each in offered}, ())
            slots |= self._around(scene, reply["tab"])
            is_quick = not is_new or (self._is_warm and _is_quick(scene, reply["tab"]))
            slots |= self._active(scene, reply["tab"]) if is_quick else {}
            reply |= {"owed": [] if is_quick else [reply["tab"]], "more": True}
            self._later = self._follow_up(scene, reply["tab"], is_quick)
        if session.state == "done" and scene:
            reply["announcement"] = announcement(scene)
        else:
            slots["headline"], reply["announcement"] = outcomes.no_score(session)
        if not scene:
            reply["tab"] = "about" if view.get("tab") == "about" else ""
            slots["tabs"] = outcomes.tabs([], reply["tab"])
        return reply | _filled(slots | inputs.slots(session, scene))

    def _around(self, scene: Scene, tab: str) -> Slots:
        slots = {"tabs": outcomes.tabs(registry.offered(scene), tab)}
        return slots | ({"headline": card(scene)} if self._session.state == "done" else {})

    def _active(self, scene: Scene, tab: str) -> Slots:
        slots: Slots = {tab: registry.VIEWS[tab].render(scene)} if tab in registry.VIEWS else {}
        slots["items"] = ()
        if scene.view.get("items"):
            from ..presenting.views import items

            slots["items"] = items.view(scene)
        return slots

    def _follow_up(self, scene: Scene, tab: str, is_shown: bool) -> Iterator[Reply]:
        """The slower parts in short slices, between which newer input can take over."""
        if not is_shown:
            yield _filled(self._active(scene, tab)) | {"more": True}
        self._is_warm = True
        while scene.pending:
            started = time.monotonic()
            for _ in scene.pending.pop(0).steps():
                if time.monotonic() - started > SLICE_SECONDS:
                    yield {"more": True}
                    started = time.monotonic()
            # What waits for the same work is then filled in too.
            scene.pending = []
            yield _filled(self._around(scene, tab) | self._active(scene, tab)) | {"more": True}
        differences = registry.VIEWS["differences"]
        if (
            tab != differences.key
            and differences in registry.offered(scene)
            and not scene.view.get("items")
        ):
            yield _filled({differences.key: differences.render(scene)})

    def _continue(self) -> Reply:
        return next(self._later, {})

    def _warm_up(self) -> Reply:
        """Loads what the first file will need, while the user is still looking for it."""
        from .warm_up import warm_up

        warm_up()
        return {}

    def _export(self, name: str) -> Reply:
        from ..presenting.exports import export

        scene = self._session.scene(self._view, live=False)
        try:
            if scene is None:
                raise InputError("There is no current score yet.")
            return {"text": export(name, scene), "name": outcomes.file_name(name, scene)}
        except InputError as error:
            return {"refusal": str(error)}

    def _edit(self, how: str, **details: Any) -> Reply:
        """An action for the page's state, which only Python can work out."""
        from . import edits

        return {"action": getattr(edits, how)(self._session, **details)}


def _is_quick(scene: Scene, tab: str) -> bool:
    comparison = scene.analysis.opened
    if comparison is None or scene.analysis.kind != "pair":
        return False
    items = comparison.items.length if comparison.items else 0
    if tab == "picture":
        return items <= QUICK_PICTURE
    has_points = comparison.items and comparison.items.points
    return not comparison.table or (
        items <= QUICK_ITEMS and len(comparison.table.counts) <= QUICK_CELLS and not has_points
    )


def _filled(slots: Slots) -> Reply:
    return {"slots": {name: flatten(children) for name, children in slots.items()}}
