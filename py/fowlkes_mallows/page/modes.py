"""The kinds of input that the page offers, declared once. The build makes the markup from this."""

from typing import NamedTuple

from ..presenting.sentences import PAIR_KINDS


class Field(NamedTuple):
    label: str
    hint: str = ""


class Mode(NamedTuple):
    title: str
    # The value of the option "as". None leaves it to reading.
    read_as: str | None
    # What to say while there is no input, and the example to start from.
    invitation: str
    example: str
    # Its text boxes, or else its fields of one number each, by their ids.
    boxes: tuple[Field, ...] = ()
    counts: dict[str, Field] = {}  # noqa: RUF012 (a NamedTuple shares no state)


MODES = {
    "labels": Mode(
        "Labels",
        None,
        "Add the reference labels, or one table with both columns.",
        "iris",
        (
            Field("Reference", "Paste, type or drop labels, or a table with both columns"),
            Field("Predicted", "Paste, type or drop labels"),
        ),
    ),
    "contingency": Mode(
        "Contingency table",
        "contingency",
        "Add a table of counts, with one row for each reference cluster.",
        "table",
        (Field("Reference rows × predicted columns", "3 1 0\n0 2 2"),),
    ),
    "pairs": Mode(
        "Pair counts",
        "pairs",
        "Enter TP, FP and FN. TN is optional.",
        "counts",
        counts={
            kind: Field(kind.upper(), PAIR_KINDS[kind] + (" (optional)" if kind == "tn" else ""))
            for kind in ("tp", "fn", "fp", "tn")
        },
    ),
    "linkage": Mode(
        "Trees",
        "linkage",
        "Add a reference tree, or a flat list of labels.",
        "trees",
        (
            Field("Reference", "Newick, a linkage or merge matrix, or flat labels"),
            Field("Predicted", "Newick, or a linkage or merge matrix"),
        ),
    ),
}
