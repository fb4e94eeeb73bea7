"""The contingency table as a heat map, with matching clusters on the diagonal."""

from collections.abc import Iterable
from itertools import accumulate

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


def _text_width(texts: Iterable[str]) -> int:
    return round(max(map(len, texts)) * CHARACTER)


def heat_map(comparison: Comparison, selected: str = "") -> Node:
    """A cell's shade is its share of its row, so that a small class shows as well as a large."""
    view = diagonal_order(comparison.overview)
    rows, columns = cluster_names(comparison, view, 20)
    heading = _text_width(columns)
    least = max(48, min(104, heading + 12, 420 // len(columns)), min(72, 210 // len(columns)))
    widths = [
        max(least, _text_width(map(compact, cells)) + 14)
        for cells in zip(*view.counts, strict=True)
    ]
    slanted = any(
        _text_width([name]) > width - 6 for name, width in zip(columns, widths, strict=True)
    )
    left = max(84, _text_width(rows) + 16)
    edges = [*accumulate(widths, initial=left)]
    top = 30 + (round(heading * 0.72) + 6 if slanted else 16)
    parts: list[Child] = [
        shape("text", "soft", "Predicted →", x=left, y=13),
        shape("text", "soft", "Reference ↓", x=left - 8, y=top - 8, text_anchor="end"),
    ]
    for j, name in enumerate(columns):
        x = edges[j] + widths[j] // 2
        turn = f"rotate(-45 {x} {top - 8})" if slanted else None
        anchor = "start" if slanted else "middle"
        parts.append(shape("text", "ink", name, x=x, y=top - 8, text_anchor=anchor, transform=turn))
    for i, (name, counts) in enumerate(zip(rows, view.counts, strict=True)):
        y, total = top + i * ROW, sum(counts)
        parts.append(shape("text", "ink", name, x=left - 8, y=y + 19, text_anchor="end"))
        for j, count in enumerate(counts):
            box = {"x": edges[j], "y": y, "width": widths[j] - 2, "height": ROW - 2, "rx": 3}
            shade = 0.08 + (STRONGEST - 0.08) * (count / total) if count else 0.03
            key = f"{view.rows[i]},{view.columns[j]}"
            text = {"x": edges[j] + widths[j] // 2 - 1, "y": y + 19, "text_anchor": "middle"}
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
        width=edges[-1] + (round(heading * 0.72) if slanted else 0),
        role="group",
        translate="no",
        data_grid=True,
    )
