"""The page's current input, and what came of it."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import numpy as np

from ..analyses.analysis import Analysis
from ..errors import BadOption, Incomplete, InputError, VerificationError
from ..evaluation import evaluate
from ..options import Flags, Options
from ..presenting.scene import Scene
from ..reading.aligning.aligned import Points
from ..reading.findings import Findings
from ..reading.questions import Question
from ..reading.source import Source
from .modes import MODES


class Session:
    def __init__(self) -> None:
        # By the id that the page gave each, so that moving one to another box reads nothing again.
        self.sources: dict[str, Source] = {}
        self.options, self.findings = Options({}), Findings()
        self.analysis: Analysis | None = None
        # Why there is no score. A question may have an analysis beside it: all pairs.
        self.problem: InputError | VerificationError | None = None
        # For each input that is read, the page's box that it is in.
        self.boxes: list[int] = []
        self.in_use: list[Source] = []
        # Whether the user has set any switch.
        self.is_steered = False
        self._question: Question | None = None
        self._read: object = None

    @property
    def state(self) -> str:
        if self.problem is None:
            return "done"
        if isinstance(self.problem, Question):
            return "question"
        return "empty" if isinstance(self.problem, Incomplete) else "error"

    def forget(self, kept: list[str]) -> None:
        self.sources = {key: source for key, source in self.sources.items() if key in kept}
        self.analysis = self.problem = self._question = self._read = None
        self.findings, self.in_use = Findings(), []

    def update(self, mode: str, ids: list[str], flags: Flags, points: Any) -> bool:
        """Whether the input had to be read."""
        read_as = MODES[mode].read_as
        self.options = Options({"overview": "yes", **({"as": read_as} if read_as else {}), **flags})
        reading, self.is_steered = (
            self.options.for_reading(),
            bool(Options(flags).for_reading().flags),
        )
        if self._read == (ids, reading.flags):
            return False
        earlier = self.findings.switches if self._read else {}
        self._read, self.analysis, self.problem, self.findings = (
            (ids, reading.flags),
            None,
            None,
            Findings(),
        )
        self.boxes = [at for at, key in enumerate(ids) if not self.sources[key].is_blank]
        self.in_use = [self.sources[ids[at]] for at in self.boxes]
        try:
            if not self.in_use:
                raise Incomplete(MODES[mode].invitation)
            self.analysis = evaluate(self.in_use, reading, self.findings)
        except (InputError, VerificationError) as problem:
            self.problem = problem.with_traceback(None)
            # Reading may have stopped before it offered the very switch that stopped it.
            for flag in earlier.keys() & flags.keys() - self.findings.switches.keys():
                self.findings.switches[flag] = earlier[flag]._replace(value=str(flags[flag]))
                self.findings.bring_forward(flag)
        self._after_reading(mode, reading, points)
        return True

    def _after_reading(self, mode: str, reading: Options, points: Any) -> None:
        if isinstance(self.problem, Incomplete) and self.boxes == [1]:
            self.problem = Incomplete(MODES[mode].invitation)
        self._question = self.problem if isinstance(self.problem, Question) else None
        if self._question and self._question.overview:
            with suppress(InputError):
                self.analysis = evaluate(
                    self.in_use, reading.updated({"all-pairs": "yes"}), self.findings
                )
        opened = self.analysis and self.analysis.opened
        # An example of two plain lists brings its coordinates along.
        if points and opened and opened.items and opened.items.length == len(points["x"]):
            axes = np.array(points["x"]), np.array(points["y"])
            opened.items = opened.items._replace(points=Points(tuple(points["axes"]), lambda: axes))

    def scene(self, view: Mapping[str, str], live: bool = True) -> Scene | None:
        """An option that does not fit the result is left out, and the scene says why."""
        options, problems = self.options, {}
        while self.analysis:
            try:
                self.analysis.follow(options)
                scene = Scene(self.analysis, options, view, live)
            except BadOption as error:
                problems[error.flag] = str(options.flags[error.flag]), str(error)
                options = options.without(error.flag)
                continue
            scene.problems = problems
            if self._question:
                # Opening a cell of the matrix answers it.
                self.problem = None if self.analysis.opened else self._question
            return scene
        return None
