"""What a column's name hints at. Names only break ties between columns that content allows."""

import re
from functools import lru_cache

# Positive words point to the reference and negative ones to the prediction. The strongest word
# decides, so "true_cluster" is a reference, and "predicted_class" and "gmm_class" predictions.
CERTAIN, CLEAR, FAINT = 3, 2, 1
ROLE_WORDS = {
    word: strength
    for strength, words in {
        CERTAIN: "true truth groundtruth gt gold reference ref actual expected ytrue",
        CLEAR: "target class classes species celltype annotation annotations diagnosis "
        "category subtype",
        FAINT: "label labels type y",
        -CLEAR: "cluster clusters clustering community partition assignment assigned membership "
        "kmeans kmedoids pam dbscan hdbscan optics gmm mclust ward agglomerative hclust birch "
        "spectral meanshift leiden louvain infomap modularity snn genie",
        -CERTAIN: "pred preds predicted prediction predictions ypred yhat estimated",
    }.items()
    for word in words.split()
}
ID_WORDS = {
    *("id", "ids", "uuid", "index", "idx", "key", "name", "rowname", "rownames", "unnamed"),
    *("barcode", "barcodes", "sample", "patient", "subject", "item", "record", "node", "cell"),
    "accession",
}
# What programs call the numbers that they put before rows, without any digits.
ROW_NUMBER_NAMES = {
    *("", "index", "idx", "unnamed", "x", "v", "level", "i", "n", "no", "nr", "line", "row"),
    *("rowid", "rownum", "rownumber", "rowname", "rownames", "rn", "counter"),
}
MEASUREMENT_WORDS = {
    *("prob", "proba", "probability", "score", "confidence", "distance", "dist", "margin", "size"),
    *("silhouette", "percent", "pct", "count", "counts", "total", "length", "width", "height"),
    *("age", "weight", "price", "income", "amount", "depth", "genes", "umi", "reads", "degree"),
}
# Properties of the items, which a table carries beside its clusterings.
FEATURE_WORDS = {
    *("sex", "gender", "batch", "site", "donor", "phase", "lane", "plate", "replicate", "sample"),
    *("city", "country", "state", "region", "year", "month", "date", "day", "source", "split"),
    *("fold", "condition", "treatment", "ident", "status", "name", "notes", "comment", "patient"),
}
# What tells the clusterings of a long table apart.
METHOD_WORDS = {
    *("method", "algorithm", "algo", "model", "run", "seed", "resolution", "version", "tool"),
    *("annotator", "rater", "variable"),
}
# What tells apart the headings of a pair's two ids.
END_WORDS = (
    *(("source", "target"), ("src", "dst"), ("from", "to"), ("left", "right"), ("l", "r")),
    *(("ltable", "rtable"), ("query", "subject"), ("first", "second")),
)
COUNT_NAMES = {
    *("count", "counts", "count(*)", "count(1)", "count_star()", "n", "cnt", "len", "size"),
    *("freq", "frequency", "items", "n_items"),
}
TOTAL_NAMES = {"total", "totals", "all", "sum", "sums", "grand total", "gesamt", "summe"}
LONGEST_NAME = 80
WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
AXIS = re.compile(r"(?i)(?:x_)?(umap|t-?sne|pca?|mds|dim|embedding|spatial|coord)[ _.-]?([012xy])$")


def _words(name: str) -> list[str]:
    return [word.lower() for word in WORD.findall(name[:LONGEST_NAME])]


@lru_cache(4096)
def role(name: str) -> int:
    """Above 0 for a reference, below 0 for a prediction, and 0 if the name does not tell."""
    words = _words(name)
    if is_measurement_name(name):
        return 0
    joined = [*words, "".join(words), *map(str.__add__, words, words[1:])]
    strengths = [ROLE_WORDS.get(word, 0) for word in joined]
    return max(strengths, key=lambda strength: (abs(strength), -strength))


def is_id_name(name: str) -> bool:
    words = _words(name)
    return bool(words) and words[-1] in ID_WORDS and not role(name)


def is_row_number_name(name: str) -> bool:
    return name.isascii() and "".join(_words(name)) in ROW_NUMBER_NAMES


def is_measurement_name(name: str) -> bool:
    """As "pred_prob", "n_genes" and "nCount_RNA" are, and "kmeans_n_clusters" is not."""
    words = _words(name)
    if words[:1] == ["n"] and not ROLE_WORDS.keys() & words:
        return True
    # In "dbscan_min_size_5", the word is a setting.
    return bool(words) and words[-1] in MEASUREMENT_WORDS and not name[-1].isdigit()


def is_feature_name(name: str) -> bool:
    return not role(name) and not FEATURE_WORDS.isdisjoint(_words(name))


def is_method_name(name: str) -> bool:
    return not METHOD_WORDS.isdisjoint(_words(name)[-1:])


def is_about_something_else(name: str) -> bool:
    """As "predicted_doublet" and "is_reference" are, and "y_pred" is not."""
    return not ROLE_WORDS.keys() >= set(_words(name))


def is_question_name(name: str) -> bool:
    return _words(name)[:1] in (["is"], ["has"], ["in"])


def are_ends(first: str, second: str) -> bool:
    """As "source" and "target" are, "id1" and "id2", and "unique_id_l" and "unique_id_r"."""
    words = _words(first), _words(second)
    differing = [each for each in zip(*words, strict=False) if each[0] != each[1]]
    rest = [a for a, b in zip(*words, strict=False) if a == b]
    are_ids = is_id_name("_".join(rest))
    if len(words[0]) != len(words[1]) or len(differing) > 1 or (rest and not are_ids):
        return False
    if not differing:
        return are_ids and first != second and first[-1].isdigit()
    return differing[0] in END_WORDS or (are_ids and differing[0] == ("a", "b"))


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


def family(name: str) -> str:
    """What the columns of one sweep share: "k" for "k2" and "k10", "run" for "run_a"."""
    return re.sub(r"[\d._ =-]*\d$|[._ -][A-Za-z]$", "", name)


def pattern(name: str) -> str:
    """What "rec-12-a" and "rec-7-a" have in common."""
    return re.sub(r"\d+", "0", name)


def axis(name: str) -> tuple[str, str] | None:
    """The embedding and the axis, if a name is that of a coordinate."""
    plain = {"x": "x", "y": "y", "lon": "x", "longitude": "x", "lat": "y", "latitude": "y"}
    if name.lower() in plain:
        return "", plain[name.lower()]
    match = AXIS.match(name)
    return (match[1].lower(), match[2].lower()) if match else None
