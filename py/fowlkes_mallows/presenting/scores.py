"""“Other scores”."""

from ..comparison import Comparison
from ..wording import decimal
from .chance import pending
from .glossary import FROM_ENTROPY, FROM_PAIRS
from .markup import Child, h


def score_text(comparison: Comparison, key: str) -> str:
    scores = comparison.scores
    if key not in scores:
        return "needs TN"
    return "too large to compute" if key == "ami" and scores[key] is None else decimal(scores[key])


def section(comparison: Comparison) -> tuple[Child, ...]:
    def entry(key: str, name: str, meaning: str) -> Child:
        value = (
            pending() if key == "ami" and not comparison.finished else score_text(comparison, key)
        )
        return h("div", h("dt", name), h("dd.value", value, data_score=key), h("dd", meaning))

    groups = {"From the same four counts": FROM_PAIRS}
    if comparison.table:
        groups["From entropy"] = FROM_ENTROPY
    return tuple(
        (h("h3", title), h("dl.scores", (entry(key, *words) for key, words in group.items())))
        for title, group in groups.items()
    )
