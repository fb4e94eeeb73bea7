"""All that a view or an export is made from."""

from collections.abc import Mapping
from typing import Any, TypeVar

from ..analyses.analysis import Analysis
from ..analyses.comparison import Comparison
from ..errors import BadOption, InputError
from ..options import Options
from ..progress import Task
from ..scoring.matching import Matching, best_matching
from ..scoring.scores import SCORES
from ..wording import quoted
from . import sentences

T = TypeVar("T")
# That of a report or an exported chart, in pixels.
PAPER_WIDTH = 860
# A table with no more cells than this is matched in less time than a keystroke allows.
QUICK_CELLS = 150


class Scene:
    def __init__(
        self,
        analysis: Analysis,
        options: Options,
        view: Mapping[str, str] | None = None,
        live: bool = False,
    ) -> None:
        """`view` is what the user has opened on the page. A `live` scene waits for nothing slow."""
        self.analysis, self.options, self.view, self.live = analysis, options, view or {}, live
        self.width = int(self.view.get("width", PAPER_WIDTH)) if live else PAPER_WIDTH
        # Slow work that something in the scene is waiting for.
        self.pending: list[Task[Any]] = []
        # For an option that does not fit, its value and what to say beside its field.
        self.problems: dict[str, tuple[str, str]] = {}
        for key in options.listed("score"):
            if key not in SCORES:
                raise BadOption(
                    f"There is no score {quoted(key)}. There are {', '.join(SCORES)}.", "score"
                )
        if options.get("sort").lstrip("-") not in ("", "name", "clusters", "likeness", *SCORES):
            raise BadOption("Sort by name, clusters, likeness or the key of a score.", "sort")

    @property
    def comparison(self) -> Comparison:
        if self.analysis.opened is None:
            raise InputError(
                "That needs one pair of clusterings. Open one, as with --open A --open B."
            )
        return self.analysis.opened

    @property
    def names_items(self) -> bool:
        """Whether anything may be shown of single items."""
        return self.live or self.options.is_on("with-items")

    @property
    def is_hidden(self) -> bool:
        """Whether the answer is kept from view. An exercise starts so."""
        hide = self.view.get("hide", "yes" if self.view.get("exercise") else "no")
        return hide == "yes" and self.analysis.opened is not None

    def subject(self) -> str:
        """What the score on show is of."""
        if self.analysis.kind in ("pair", "columns"):
            return sentences.compared(self.comparison)
        from .many_sentences import subject

        return subject(self.analysis)

    def is_done(self, task: Task[Any], is_quick: bool = False) -> bool:
        if is_quick or not self.live:
            task.result()
        if not task.done and task not in self.pending:
            self.pending.append(task)
        return task.done

    def has_score(self, comparison: Comparison, key: str) -> bool:
        slow = SCORES[key].slow
        if not slow or not comparison.table:
            return True
        is_quick = slow is best_matching and len(comparison.table.counts) <= QUICK_CELLS
        return self.is_done(comparison.task(slow), is_quick)

    def matching(self) -> Matching | None:
        """None while it is being worked out, too."""
        return self.comparison.matching if self.has_score(self.comparison, "accuracy") else None

    def number(self, key: str) -> int:
        """A count in the view, such as a page number."""
        text = self.view.get(key, "")
        return int(text) if text.isascii() and text.isdigit() else 0
