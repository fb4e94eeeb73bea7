"""The worker's entry point: a request as JSON in, page fragments as JSON out."""

import gc
import json
import math
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from . import progress
from .comparison import Comparison
from .errors import Incomplete, InputError, VerificationError
from .evaluation import Outcome, evaluate
from .presenting import chance, disagreement, headline, picture, readout, scores, series, working
from .presenting.markup import Child, flatten
from .reading.findings import Findings
from .reading.options import SIDES, Options
from .reading.source import Source

Reply = dict[str, Any]
Slots = dict[str, tuple[Child, ...]]

SECTIONS = ("series", "picture", "working", "disagreement", "chance", "scores")
# Above these, the sections follow the headline instead of holding it up.
QUICK_ITEMS, QUICK_CELLS, QUICK_PICTURE = 5_000, 100, 20
SLICE_SECONDS, PROGRESS_SECONDS = 0.006, 0.1


class Bridge:
    def __init__(self, inbox: str, on_progress: Callable[[str, float], None]) -> None:
        """The worker leaves each new input in `inbox`, in a file named after its side."""
        self._inbox, self._on_progress, self._last_report = Path(inbox), on_progress, 0.0
        self._sources: dict[str, Source | None] = dict.fromkeys(SIDES)
        self._outcome: Outcome | None = None
        self._findings = Findings()
        self._view: dict[str, str] = {}
        self._later: Iterator[Reply] = iter(())
        # Code runs several times slower the first time, so no section is quick until then.
        self._warm = False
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

    def _score(self, changed: dict[str, str | None], flags: dict[str, str]) -> Reply:
        """`changed` gives, for each new input, its file's name, or None for typed text."""
        earlier = {} if changed else self._findings.switches
        self._outcome, self._findings, self._later = None, Findings(), iter(())
        self._view = {} if changed else {"sort": self._view.get("sort", "")}
        slots: Slots = dict.fromkeys(SECTIONS, ())
        try:
            self._take(changed)
            sources = [self._sources[side] for side in SIDES]
            self._outcome = evaluate(sources, Options.from_flags(flags), self._findings)
        except Incomplete as gap:
            reply: Reply = {"state": "empty", "announcement": str(gap)}
            slots["headline"] = headline.invitation(str(gap))
        except (InputError, VerificationError) as error:
            reply = {"state": "error"}
            # Reading may have stopped before it offered the very switch that stopped it.
            for flag, value in flags.items():
                if flag in earlier and flag not in self._findings.switches:
                    self._findings.offer(earlier[flag]._replace(value=value), prominent=True)
            slots["headline"] = headline.refusal(str(error), isinstance(error, VerificationError))
        else:
            comparison = self._outcome.comparison
            reply = {"state": "done", "announcement": headline.announcement(comparison)}
            reply["owed"] = owed = [] if self._warm and _is_quick(comparison) else SECTIONS[1:]
            slots = {"headline": headline.headline(self._outcome)}
            slots |= self._sections(self._outcome, [name for name in SECTIONS if name not in owed])
            self._later = self._follow_up(self._outcome, owed)
        return reply | self._reading(flags, slots) | {"more": self._outcome is not None}

    def _take(self, changed: dict[str, str | None]) -> None:
        self._sources |= dict.fromkeys(changed)
        if any((self._inbox / side).stat().st_size > 20_000_000 for side in changed):
            gc.collect()
        for side, name in changed.items():
            data = (self._inbox / side).read_bytes()
            (self._inbox / side).unlink()
            self._sources[side] = (
                Source.from_text(data) if name is None else Source.from_file(data, name)
            )

    def _reading(self, flags: dict[str, str], slots: Slots) -> Reply:
        slots["readout"] = readout.readout(self._findings, self._outcome, flags)
        slots |= {f"{side}-summary": (self._findings.summaries.get(side, ""),) for side in SIDES}
        previews = {side: s.preview() for side, s in self._sources.items() if s and s.name}
        return _filled(slots) | {"previews": previews}

    def _sections(self, outcome: Outcome, names: Iterable[str]) -> Slots:
        comparison = outcome.comparison
        makers = {
            "series": lambda: series.section(outcome, self._view),
            "picture": lambda: picture.section(comparison),
            "working": lambda: working.section(comparison),
            "disagreement": lambda: disagreement.section(comparison, self._view),
            "chance": lambda: chance.section(comparison),
            "scores": lambda: scores.section(comparison),
        }
        return {name: makers[name]() for name in names}

    def _follow_up(self, outcome: Outcome, owed: Iterable[str]) -> Iterator[Reply]:
        """The slower parts in short slices, between which newer input can take over."""
        for name in owed:
            yield _filled(self._sections(outcome, [name])) | {"more": True}
        first, self._warm = not self._warm, True
        comparison, started = outcome.comparison, time.monotonic()
        for share in comparison.slow_extras():
            if comparison.finished:  # an export has needed them in the meantime
                break
            if time.monotonic() - started > SLICE_SECONDS:
                yield {"extras": share, "more": True}
                started = time.monotonic()
        yield _filled(self._sections(outcome, ["chance", "scores"])) | {"more": first}
        if first:
            Source.from_file(b"Loads the decoder before the first file needs it.").is_empty()

    def _continue(self) -> Reply:
        return next(self._later, {})

    def _show(self, name: str, value: str) -> Reply:
        assert self._outcome
        self._view[name] = value
        return _filled(
            self._sections(self._outcome, ["series" if name == "sort" else "disagreement"])
        )

    def _move(self, side: int, item: int, cluster: str) -> Reply:
        assert self._outcome
        return {"text": picture.moved(self._outcome.comparison, side, item, cluster)}

    def _export(self, name: str) -> Reply:
        from .presenting.exports import export  # not needed for the first result

        assert self._outcome
        try:
            return {"text": export(name, self._outcome, self._findings)}
        except InputError as error:
            return {"refusal": str(error)}


def _is_quick(comparison: Comparison) -> bool:
    table, labelled = comparison.table, comparison.labelled
    items = len(labelled.partitions[0].codes) if labelled else 0
    if QUICK_PICTURE < items <= picture.MOST_ITEMS:
        return False
    return not table or (items <= QUICK_ITEMS and math.prod(table.clusters) <= QUICK_CELLS)


def _filled(slots: Slots) -> Reply:
    return {"slots": {name: flatten(children) for name, children in slots.items()}}
