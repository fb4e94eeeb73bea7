"""The page's examples. Each teaches one thing."""

from typing import NamedTuple


class Example(NamedTuple):
    title: str
    lesson: str
    boxes: tuple[str, str] | None = None
    mode: str = "labels"
    counts: tuple[str, str, str, str] | None = None


SPECIES = ["setosa"] * 50 + ["versicolor"] * 50 + ["virginica"] * 50
# scikit-learn's KMeans(3, n_init=10, random_state=0) on the four measurements.
KMEANS = (
    "11111111111111111111111111111111111111111111111111"
    "00200000000000000000000000020000000000000000000000"
    "20222202222220022220202022002222202222022202220220"
)
# SciPy's linkage() on six flowers of each species: every fifth of its first thirty.
AVERAGE_LINKAGE = (
    "9 11 0.141 2; 1 2 0.346 2; 14 15 0.374 2; 0 4 0.436 2; 19 21 0.472 4; 6 18 0.487 3; "
    "16 17 0.656 2; 7 10 0.735 2; 5 22 0.736 5; 12 20 0.898 3; 24 27 0.934 5; 3 26 1.034 6; "
    "23 25 1.074 5; 13 28 1.433 6; 30 31 1.659 11; 8 29 2.698 7; 32 33 4.076 18"
)
SINGLE_LINKAGE = (
    "9 11 0.141 2; 1 2 0.346 2; 4 19 0.361 3; 14 15 0.374 2; 0 20 0.374 4; 6 18 0.436 3; "
    "5 22 0.548 5; 3 24 0.616 6; 16 21 0.640 3; 17 26 0.656 4; 10 27 0.700 5; 12 28 0.707 6; "
    "7 29 0.735 7; 13 30 0.806 8; 23 31 0.877 11; 8 32 1.490 12; 25 33 2.291 18"
)
RUNS = (
    "truth,k2,k3,k5; a,1,1,1; a,1,1,1; a,1,1,2; a,1,1,2; b,1,2,3; b,1,2,3; b,1,2,3; b,1,1,2; "
    "c,2,3,4; c,2,3,4; c,2,3,5; c,2,3,5"
)


def _lines(text: str) -> str:
    return text.replace("; ", "\n")


OPENING = "iris"
EXAMPLES = {
    "iris": Example(
        "Iris against k-means",
        "Fisher's iris flowers (1936): k-means finds setosa, and mixes up the other two species.",
        (", ".join(SPECIES), ", ".join(KMEANS)),
    ),
    "pairs": Example(
        "Six items, fifteen pairs",
        "Every pair is one of four kinds, and FMI is made from three of the four counts.",
        ("a a a b b b", "x x y y z z"),
    ),
    "renamed": Example(
        "Renamed clusters",
        "Names do not matter: the same groups under other names score 1.",
        ("a a a b b c c", "c c c a a b b"),
    ),
    "split": Example(
        "A split",
        "Splitting a cluster loses pairs (FN): recall falls, and precision stays at 1.",
        ("a a a a b b b", "x x y y z z z"),
    ),
    "merge": Example(
        "A merge",
        "Merging clusters invents pairs (FP): precision falls, and recall stays at 1.",
        ("a a b b c c c", "x x x x y y y"),
    ),
    "one-cluster": Example(
        "Everything in one cluster",
        "One big cluster finds nothing, yet scores 0.76. That is exactly what chance gives.",
        ("a a a a a a b b", "x x x x x x x x"),
    ),
    "singletons": Example(
        "All singletons",
        "With no pair predicted together, precision is 0/0 and FMI is undefined.",
        ("a a a b b b", "u v w x y z"),
    ),
    "random": Example(
        "Random labels",
        "Labels with no relation to the reference do not score 0: they land near the chance level.",
        ("a a a a a a b b b b b b", "x y x x y x y x y y x y"),
    ),
    "noise": Example(
        "Noise points",
        "Noise (−1) counts as one cluster by default. Try the switch, and watch the score.",
        ("0 0 0 1 1 1 2 2", "0 0 0 -1 -1 -1 -1 -1"),
    ),
    "columns": Example(
        "Several runs at once",
        "One table can hold many predictions. Score all columns to see which k fits best.",
        (_lines(RUNS), ""),
    ),
    "table": Example(
        "A textbook table",
        "A contingency table holds all that FMI needs. Follow the working below.",
        ("3 1 0\n0 2 2", ""),
        "contingency",
    ),
    "counts": Example(
        "Just the four counts",
        "FMI never uses TN. Change TN, and only the chance level moves.",
        None,
        "pairs",
        ("2", "1", "4", "8"),
    ),
    "trees": Example(
        "Two hierarchies",
        "Average against single linkage on 18 of Fisher's irises: some cuts agree, others do not.",
        (_lines(AVERAGE_LINKAGE), _lines(SINGLE_LINKAGE)),
        "linkage",
    ),
}
