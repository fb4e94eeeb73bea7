"""“Where they disagree”: the heat map, the clusters to blame, and the items and pairs involved."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from ..codebook import Mask
from ..comparison import Comparison, Labelled
from ..scoring.disagreement import Blame, wrong_pairs
from ..wording import counted, decimal, listed, quoted, shown
from .heat_map import heat_map
from .markup import Child, Node, action, grid, h, scrolling

RANKED = 8
LISTED_ITEMS, LISTED_PAIRS = 200, 25
DOWNLOADED_PAIRS = 100_000
KINDS = ("FN", "FP")


def ranking(comparison: Comparison, side: int) -> list[Blame]:
    """The clusters with the most wrong pairs, and among reference clusters also the worst kept."""
    losses = comparison.losses[side]
    ranked = losses.most_wrong(RANKED)
    if side == 0:
        ranked += [blame for blame in losses.least_kept(RANKED // 2) if blame not in ranked]
    ranked += losses.intact(RANKED - len(ranked))
    name = comparison.names[side]
    return sorted(ranked, key=lambda blame: (-blame.wrong, -blame.size, name(blame.code)))


def remainder(comparison: Comparison, side: int, ranked: list[Blame]) -> tuple[int, int, int]:
    """The number of other clusters, their items and their wrong pairs."""
    assert comparison.table
    wrong = (comparison.pairs.fn, comparison.pairs.fp)[side]
    return (
        comparison.table.clusters[side] - len(ranked),
        comparison.table.n - sum(blame.size for blame in ranked),
        wrong - sum(blame.wrong for blame in ranked),
    )


def kept_share(blame: Blame) -> float | None:
    return (blame.pairs - blame.wrong) / blame.pairs if blame.pairs else None


def section(comparison: Comparison, view: dict[str, str]) -> tuple[Child, ...]:
    if comparison.table is None:
        return (h("p", "Pair counts do not say which clusters disagree. Give labels or a table."),)
    labelled = comparison.labelled
    selected = view.get("cell", "")
    hint = "Shading is each cell's share of its row." + " Select a cell to list its items." * bool(
        labelled
    )
    return (
        h(
            "figure",
            scrolling("Heat map", heat_map(comparison, selected)),
            h("figcaption", hint, " ", action("Download SVG", download="heat-map.svg")),
        ),
        h("p.cell-items", _cell_items(comparison, selected), role="status", translate="no"),
        h("div.columns", _blame_table(comparison, 1), _blame_table(comparison, 0), translate="no"),
        _wrong_pairs(comparison, labelled, view) if labelled and labelled.weights is None else None,
    )


def _blame_table(comparison: Comparison, side: int) -> Node:
    ranked, kind = ranking(comparison, side), KINDS[side]
    rows: list[list[Child]] = []
    for blame in ranked:
        share = kept_share(blame)
        lost = share is not None and share < 0.5
        rows.append(
            [
                shown(comparison.names[side](blame.code), 24),
                f"{blame.size:,}",
                f"{blame.wrong:,}",
                "no pairs"
                if share is None
                else h("span.lost" if lost else "span", "▼ " * lost, decimal(share, 3)),
            ]
        )
    clusters, items, wrong = remainder(comparison, side, ranked)
    if clusters:
        rows.append(
            [counted(clusters, "other" if ranked else "cluster"), f"{items:,}", f"{wrong:,}", ""]
        )
    rows.append(["Total", f"{comparison.n:,}", f"{wrong + sum(b.wrong for b in ranked):,}", ""])
    caption = ("Reference clusters that were split", "Predicted clusters that merge")[side]
    headings = ["Cluster", "Items", f"{kind} pairs", ("Own recall", "Own precision")[side]]
    return grid(caption, headings, rows)


def _cell_items(comparison: Comparison, selected: str) -> str:
    labelled, view = comparison.labelled, comparison.overview
    cells = {f"{row},{column}" for row in view.rows for column in view.columns}
    if selected not in cells or labelled is None:
        return ""
    masks: list[Mask] = []
    names = []
    for text, partition, codes, name in zip(
        selected.split(","), labelled.partitions, view[:2], comparison.names, strict=True
    ):
        if text == "None":
            others = np.ones(partition.size, bool)
            others[[code for code in codes if code is not None]] = False
            masks.append(others[partition.codes])
        else:
            masks.append(partition.codes == int(text))
        names.append("others" if text == "None" else quoted(name(int(text))))
    items = np.flatnonzero(masks[0] & masks[1])
    found = [shown(text) for text in labelled.identify(items[:LISTED_ITEMS])]
    noun = "item" if labelled.weights is None else "row"
    heading = f"Reference {names[0]}, predicted {names[1]} holds {counted(len(items), noun)}"
    return f"{heading}: {listed(found, len(items))}." if found else f"{heading}."


def wrong_pair_rows(comparison: Comparison, most: int) -> Iterator[list[str]]:
    """The kind, both items, and both items' labels, for up to `most` FP pairs and as many FN."""
    labelled = comparison.labelled
    assert labelled
    for side in (1, 0):
        together, apart = labelled.partitions[side], labelled.partitions[1 - side]
        pairs = wrong_pairs(together, apart, comparison.losses[side], most)
        items = np.array(list(islice(pairs, most)), np.intp).ravel()
        columns = [labelled.identify(items)]
        for partition, name in zip(labelled.partitions, comparison.names, strict=True):
            codes = partition.codes[items].tolist()
            names = {code: name(code) for code in set(codes)}
            columns.append([names[code] for code in codes])
        for at in range(0, len(items), 2):
            yield [KINDS[side], *(text for column in columns for text in column[at : at + 2])]


def _wrong_pairs(comparison: Comparison, labelled: Labelled, view: dict[str, str]) -> Child:
    if not (comparison.pairs.fp or comparison.pairs.fn):
        return None
    is_open = view.get("pairs") == "yes"
    table = None
    if is_open:
        rows = (
            [
                kind,
                *(
                    f"{shown(a, 20)}, {shown(b, 20)}"
                    for a, b in zip(rest[::2], rest[1::2], strict=True)
                ),
            ]
            for kind, *rest in wrong_pair_rows(comparison, LISTED_PAIRS)
        )
        headings = ["Kind", "Ids" if labelled.has_ids else "Items", "Reference", "Predicted"]
        table = grid(f"Wrong pairs, up to {LISTED_PAIRS} of each kind", headings, rows)
    return h(
        "div",
        h(
            "p.actions",
            action(
                f"{'Hide' if is_open else 'List'} wrong pairs",
                view="pairs",
                value="no" if is_open else "yes",
            ),
            action("Download wrong pairs", download="wrong-pairs.csv"),
            h(
                "small",
                f"The file holds up to {DOWNLOADED_PAIRS:,} of each kind, worst clusters first.",
            ),
        ),
        h("div", table, translate="no"),
    )
