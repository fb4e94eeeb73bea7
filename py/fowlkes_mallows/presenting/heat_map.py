"""The contingency table as a heat map, with matching clusters on the diagonal."""

from ..comparison import Comparison
from ..scoring.disagreement import diagonal_order
from ..wording import counted
from .markup import Child, Node, h
from .svg import chart, shape
from .working import cluster_names

CHARACTER, ROW = 7.6, 30
# Shades stop short of full strength, so that one ink is readable on them all.
STRONGEST = 0.5


def compact(count: int) -> str:
    if count < 10**7:
        return f"{count:,}"
    digits = str(count)
    return f"{digits[0]}.{digits[1]}e{len(digits) - 1}"


def heat_map(comparison: Comparison, selected: str = "") -> Node:
    """A cell's shade is its share of its row, so that a small class shows as well as a large."""
    view = diagonal_order(comparison.overview)
    rows, columns = cluster_names(comparison, view, 20)
    widest = max(len(compact(count)) for counts in view.counts for count in counts)
    width = max(44, round(widest * CHARACTER) + 14, min(104, 420 // len(columns)))
    heading = round(max(map(len, columns)) * CHARACTER)
    slanted = heading > width - 6
    left = max(84, round(max(map(len, rows)) * CHARACTER) + 16)
    top = 30 + (round(heading * 0.72) + 6 if slanted else 16)
    parts: list[Child] = [
        shape("text", "soft", "Predicted →", x=left, y=13),
        shape("text", "soft", "Reference ↓", x=left - 8, y=top - 8, text_anchor="end"),
    ]
    for j, name in enumerate(columns):
        x = left + j * width + width // 2
        turn = f"rotate(-45 {x} {top - 8})" if slanted else None
        anchor = "start" if slanted else "middle"
        parts.append(shape("text", "ink", name, x=x, y=top - 8, text_anchor=anchor, transform=turn))
    for i, (name, counts) in enumerate(zip(rows, view.counts, strict=True)):
        y, total = top + i * ROW, sum(counts)
        parts.append(shape("text", "ink", name, x=left - 8, y=y + 19, text_anchor="end"))
        for j, count in enumerate(counts):
            box = {"x": left + j * width, "y": y, "width": width - 2, "height": ROW - 2, "rx": 3}
            shade = 0.08 + (STRONGEST - 0.08) * (count / total) if count else 0.03
            key = f"{view.rows[i]},{view.columns[j]}"
            text = {"x": left + j * width + width // 2 - 1, "y": y + 19, "text_anchor": "middle"}
            cell = h(
                "g.cell",
                shape("rect", "accent", fill_opacity=f"{shade:.2f}", **box),
                shape("text", "ink", compact(count), **text) if count else None,
                role="button",
                tabindex=0 if key == selected or not (selected or i or j) else -1,
                aria_label=f"Reference {name}, predicted {columns[j]}: {counted(count, 'item')}",
                aria_pressed=str(key == selected).lower(),
                data_view="cell",
                data_value=key,
                data_at=f"{i},{j}",
            )
            parts.append(cell)
    return chart(
        "Heat map of the contingency table",
        top + len(rows) * ROW,
        *parts,
        width=left + len(columns) * width + (round(heading * 0.72) if slanted else 0),
        role="group",
        translate="no",
        data_grid=True,
    )
