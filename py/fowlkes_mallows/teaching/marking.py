"""The questions of an exercise, and the usual mistakes that a wrong answer gives away."""

import re
from math import sqrt
from typing import NamedTuple

from ..analyses.comparison import Comparison
from ..scoring.table import pairs_among
from .worksheet import worksheet

ORDERED = "That counts ordered pairs. Items 1 and 2 are the same pair as 2 and 1, so halve it."
ITEMS = "That counts items in place of pairs. m items make m(m − 1)/2 pairs."
SWAPPED = "FP and FN are swapped. FP is together only in the prediction, FN only in the reference."
SIDES_SWAPPED = (
    "That is the other side's. The reference has the rows, and the prediction the columns."
)
NO_ROOT = "The square root is missing."
NUMBER = r"(\d{1,9}(?:[.,](\d{0,17}))?|[.,](\d{1,17}))"
ANSWER = re.compile(rf"{NUMBER}(?: */ *([1-9]\d{{0,8}}))?", re.ASCII)
FEWEST_PLACES = 2


class Question(NamedTuple):
    key: str
    name: str
    text: str
    answer: int | float
    # Answers that a usual mistake leads to, each with what to say of it.
    mistakes: list[tuple[int | float, str]]
    hint: str

    @property
    def written(self) -> str:
        return str(self.answer) if isinstance(self.answer, int) else f"{self.answer:.4f}"


class Mark(NamedTuple):
    # None while there is no answer.
    is_right: bool | None
    says: str


def cell_question(row: int, column: int, items: int) -> Question:
    return Question(f"cell-{row}-{column}", "", "", items, [], "")


def questions(comparison: Comparison) -> list[Question]:
    sheet, pairs = worksheet(comparison), comparison.pairs
    assert sheet and pairs.tn is not None
    tp, fp, fn, tn = pairs.tp, pairs.fp, pairs.fn, pairs.tn
    a, b, n = pairs.in_reference, pairs.in_predicted, sum(sheet.cells)
    precision, recall = tp / b, tp / a

    def counting(sizes: list[int]) -> list[tuple[int | float, str]]:
        right, paired = sum(map(pairs_among, sizes)), sum(size for size in sizes if size > 1)
        return [
            (2 * right, ORDERED),
            (n, ITEMS),
            (paired, ITEMS),
            (2 * right + n, "That pairs each item with itself too, and counts the rest twice."),
        ]

    on_diagonal = sum(map(max, sheet.counts))
    shares = (
        "That is the other share: precision divides by the columns' pairs, and recall by the rows'."
    )
    # fmt: off
    return [
        Question("all", "All pairs", "How many pairs of items are there in all?",
                 pairs_among(n),
                 counting([n]),
                 "n items make n(n − 1)/2 pairs."),
        Question("tp", "TP", "TP: how many pairs share a cell?", tp,
                 [*counting(sheet.cells), (on_diagonal, ITEMS)],
                 "Turn each cell into pairs, and add them up."),
        Question("rows", "Pairs in rows", "How many pairs share a reference cluster?", a,
                 [*counting(sheet.row_sizes), (b, SIDES_SWAPPED)],
                 "Turn each row's total into pairs, and add them up."),
        Question("columns", "Pairs in columns", "How many pairs share a predicted cluster?", b,
                 [*counting(sheet.column_sizes), (a, SIDES_SWAPPED)],
                 "Turn each column's total into pairs, and add them up."),
        Question("fp", "FP", "FP: how many are together only in the prediction?", fp,
                 [(fn, SWAPPED), (2 * fp, ORDERED), (b, "That still includes TP.")],
                 "Take TP from the pairs in the columns."),
        Question("fn", "FN", "FN: how many are together only in the reference?", fn,
                 [(fp, SWAPPED), (2 * fn, ORDERED), (a, "That still includes TP.")],
                 "Take TP from the pairs in the rows."),
        Question("tn", "TN", "TN: how many are apart in both?", tn,
                 [(2 * tn, ORDERED), (tn - tp, "That takes TP away twice.")],
                 "Take TP, FP and FN from all pairs."),
        Question("precision", "Precision", "Pair precision, as a fraction or a decimal", precision,
                 [(recall, shares)],
                 "Divide TP by TP + FP."),
        Question("recall", "Recall", "Pair recall", recall,
                 [(precision, shares)],
                 "Divide TP by TP + FN."),
        Question("fmi", "FMI", "FMI, to two places or more", sqrt(precision * recall),
                 [(precision * recall, NO_ROOT), (tp / (a * b), NO_ROOT),
                  ((precision + recall) / 2, "That is the ordinary mean, not the geometric one."),
                  (2 * tp / (a + b), "That is the harmonic mean, F1, not the geometric one.")],
                 "Multiply precision by recall, and take the root."),
    ]
    # fmt: on


def mark(question: Question, typed: str) -> Mark:
    if not typed.strip():
        return Mark(None, "")
    match = ANSWER.fullmatch(typed.strip())
    if not match:
        return Mark(False, "Write a number, such as 12, 0.55 or 5/7.")
    value = float(match[1].replace(",", ".")) / int(match[4] or 1)
    places = len(match[2] or match[3] or "")

    def fits(wanted: int | float, fewest: int = FEWEST_PLACES) -> bool:
        if isinstance(wanted, int) or match[4]:
            return abs(value - wanted) < 1e-9
        # Rounding the shares on the way may move the last digit.
        return abs(value - wanted) <= max(0.5 * 10 ** -max(places, fewest), 0.0006) + 1e-9

    if fits(question.answer):
        return Mark(True, "Right.")
    if places and fits(question.answer, 1):
        return Mark(False, "Close. Give two places or more.")
    named = next((says for wrong, says in question.mistakes if fits(wrong)), None)
    return Mark(False, named or f"Not yet. {question.hint}".strip())
