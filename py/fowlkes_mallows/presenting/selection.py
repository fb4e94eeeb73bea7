"""What the user has picked out of the differences: a page of the errors, or some items."""

import numpy as np

from ..codebook import Ints
from ..scoring.differences import Blame
from ..wording import quoted
from .scene import Scene

ERRORS_A_PAGE, ERRORS_IN_REPORT = 8, 40
MISPLACED = "misplaced"


def listed_errors(scene: Scene) -> tuple[list[Blame], int]:
    """The merges and splits on the current page, and how many there are that fit the search."""
    differences = scene.comparison.differences
    wanted = scene.view.get("search", "").strip()
    among = scene.comparison.named(wanted) if wanted else None
    size = ERRORS_A_PAGE if scene.live else ERRORS_IN_REPORT
    first = scene.number("page") * size
    return differences.worst(first + size, among)[first:], differences.count(among)


def selecting(row: int | None, column: int | None) -> dict[str, str | None]:
    """The change to the view that opens the items of a cell, or of a whole cluster."""
    return {
        "items": ",".join("" if code is None else str(code) for code in (row, column)),
        "items-page": None,
    }


def selected_items(scene: Scene) -> tuple[str, Ints] | None:
    """What is selected, in words, and those items."""
    wanted, comparison = scene.view.get("items"), scene.analysis.opened
    if not wanted or comparison is None or comparison.items is None:
        return None
    if wanted == MISPLACED:
        return (
            None
            if comparison.misplaced is None
            else ("Misplaced", np.flatnonzero(comparison.misplaced))
        )
    chosen, words = np.ones(comparison.items.length, bool), []
    for side, (text, partition) in enumerate(
        zip(wanted.split(","), comparison.items.partitions, strict=True)
    ):
        if text and int(text) >= partition.size:
            return None
        if text:
            chosen &= partition.codes == int(text)
            words.append(
                f"{('reference', 'predicted')[side]} {quoted(comparison.name(side, int(text)))}"
            )
    title = " and ".join(words)
    return f"In {title}", np.flatnonzero(chosen)
