"""What a column's name says about its role."""

import re

# Positive words point to the reference and negative ones to the prediction. The strongest word
# decides, so "true_cluster" is a reference and "predicted_class" a prediction.
ROLE_WORDS = {
    word: strength
    for strength, words in {
        3: "true truth groundtruth gt gold reference ref actual expected ytrue",
        2: "target class classes species celltype annotation diagnosis category subtype",
        1: "label labels type y",
        -2: "cluster clusters clustering leiden louvain kmeans dbscan hdbscan community partition "
        "assignment assigned membership",
        -3: "pred preds predicted prediction predictions ypred estimated",
    }.items()
    for word in words.split()
}
ID_WORDS = {
    *("id", "ids", "uuid", "index", "idx", "key", "name", "rowname", "rownames", "unnamed"),
    *("barcode", "barcodes", "sample", "patient", "subject", "item", "record", "node", "cell"),
}
COUNT_NAMES = {"count", "counts", "count(*)", "count(1)", "n", "cnt", "freq", "frequency", "weight"}
TOTAL_NAMES = {"total", "totals", "all", "sum", "grand total"}
LONGEST_NAME = 80
WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")


def _words(name: str) -> list[str]:
    return [word.lower() for word in WORD.findall(name[:LONGEST_NAME])]


def role(name: str) -> int:
    """Above 0 for a reference, below 0 for a prediction, and 0 if the name does not tell."""
    strengths = [ROLE_WORDS.get(word, 0) for word in [*_words(name), "".join(_words(name))]]
    return max(strengths, key=lambda strength: (abs(strength), -strength))


def is_id_name(name: str) -> bool:
    words = _words(name)
    return bool(words) and words[-1] in ID_WORDS and not role(name)


def is_count_name(name: str) -> bool:
    return name.casefold() in COUNT_NAMES


def is_known_name(name: str) -> bool:
    """Whether text is surely a column's name. "Cluster 1" and "T cell" are labels."""
    words = _words(name)
    if not 2 <= len(name) <= LONGEST_NAME or not words or any(char.isdigit() for char in name):
        return False
    if name.lower() in ("true", "cell"):
        return False
    known = [word in ROLE_WORDS or word in ID_WORDS for word in words]
    return all(known) or ("_" in name and len(words[-1]) > 1 and any(known) and name.islower())
