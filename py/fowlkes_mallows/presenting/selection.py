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


def selecting(
    row: int | None, column: int | None, also_in: tuple[int, ...] = ()
) -> dict[str, str | None]:
    """The change to the view that opens the items of a cell, or of a whole cluster.

    Among many clusterings, `also_in` is the place of another, and the code of a cluster in it.
    """
    return {
        "items": ",".join("" if code is None else str(code) for code in (row, column, *also_in)),
        "items-page": None,
    }


def fixed_sides(scene: Scene) -> list[int]:
    """The sides on which all selected items are in one cluster."""
    codes = scene.view.get("items", "").split(",")[:2]
    return [side for side, code in enumerate(codes) if code.isdigit()]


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
    chosen, words, codes = np.ones(comparison.items.length, bool), [], wanted.split(",")
    if codes[2:]:
        from .many_figures import every_column

        chosen, described = every_column(scene).members(*map(int, codes[2:]))
        words.append(" ".join(map(quoted, described)))
    for side in fixed_sides(scene):
        code, partition = int(codes[side]), comparison.items.partitions[side]
        if code >= partition.size:
            return None
        chosen &= partition.codes == code
        words.append(f"{('reference', 'predicted')[side]} {quoted(comparison.name(side, code))}")
    title = " and ".join(words)
    return f"In {title}", np.flatnonzero(chosen)
