"""The page's examples. Each teaches one thing."""

import random
from math import cos, pi, sin
from typing import Any, NamedTuple


class Example(NamedTuple):
    title: str
    lesson: str
    # What its boxes or fields hold.
    texts: tuple[str, ...]
    mode: str = "labels"
    # The view to open, where the usual one is not the point.
    tab: str | None = None
    # Coordinates for two plain lists.
    points: dict[str, Any] | None = None


SPECIES = ["setosa"] * 50 + ["versicolor"] * 50 + ["virginica"] * 50
# scikit-learn's KMeans(3, n_init=10, random_state=0) on the four measurements.
KMEANS = (
    "11111111111111111111111111111111111111111111111111"
    "00200000000000000000000000020000000000000000000000"
    "20222202222220022220202022002222202222022202220220"
)
# In millimetres.
PETAL_LENGTHS = (
    "14 14 13 15 14 17 14 15 14 15 15 16 14 11 12 15 13 14 17 15 17 15 10 17 19 16 16 15 14 16 16 "
    "15 15 14 15 12 13 14 13 15 13 13 13 16 19 14 16 14 15 14 47 45 49 40 46 45 47 33 46 39 35 42 "
    "40 47 36 44 45 41 45 39 48 40 49 47 43 44 48 50 45 35 38 37 39 51 45 45 47 44 41 40 44 46 40 "
    "33 42 42 42 43 30 41 60 51 59 56 58 66 45 63 58 61 51 53 55 50 51 53 55 67 69 50 57 49 67 49 "
    "57 60 48 49 56 58 61 64 56 51 56 61 56 55 48 54 56 51 51 59 57 52 50 52 54 51 "
)
PETAL_WIDTHS = (
    "2 2 2 2 2 4 3 2 2 1 2 2 1 1 2 4 4 3 3 3 2 4 2 5 2 2 4 2 2 2 2 4 1 2 2 2 2 1 2 2 3 3 2 6 4 3 "
    "2 2 2 2 14 15 15 13 15 13 16 10 13 14 10 15 10 14 13 14 15 10 15 11 18 13 15 12 13 14 14 17 "
    "15 10 11 10 12 16 15 16 15 13 13 13 12 14 12 10 13 12 13 13 11 13 25 19 21 18 22 21 17 18 18 "
    "25 20 19 21 20 24 23 18 22 23 15 23 20 20 18 21 18 18 18 21 16 19 20 22 15 14 23 24 18 18 21 "
    "24 23 19 23 25 23 19 20 23 18 "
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


def _petals() -> dict[str, Any]:
    x, y = ([int(each) for each in text.split()] for text in (PETAL_LENGTHS, PETAL_WIDTHS))
    return {"axes": ["petal length", "petal width"], "x": x, "y": y}


def _two_moons() -> str:
    """Two half circles with some scatter, and what 2-means makes of them."""
    scatter, points = random.Random(0).random, []
    for at in range(200):
        angle, sign = pi * (at // 2) / 99, 1 - 2 * (at % 2)
        x, y = sign * (cos(angle) - 0.5), sign * (sin(angle) - 0.25)
        points.append(complex(round(x + 0.2 * scatter(), 2), round(y + 0.2 * scatter(), 2)))
    centres = [-1 + 0j, 1 + 0j]
    for _ in range(20):
        nearest = [int(abs(each - centres[1]) < abs(each - centres[0])) for each in points]
        groups = [[p for p, near in zip(points, nearest, strict=True) if near == k] for k in (0, 1)]
        centres = [sum(group) / len(group) for group in groups]
    rows = (
        f"{each.real:.2f},{each.imag:.2f},{('upper', 'lower')[at % 2]},{near}"
        for at, (each, near) in enumerate(zip(points, nearest, strict=True))
    )
    return "\n".join(["x,y,true_moon,kmeans", *rows])


OPENING = "iris"
EXAMPLES = {
    "iris": Example(
        "Iris against k-means",
        "Fisher's iris flowers (1936): k-means finds setosa, and mixes up the other two species.",
        (", ".join(SPECIES), ", ".join(KMEANS)),
        points=_petals(),
    ),
    "moons": Example(
        "Two moons",
        "k-means draws a straight line, so it cuts the tip off each moon. The points show where.",
        (_two_moons(),),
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
        "One table can hold many predictions. The overview shows which k fits best.",
        (_lines(RUNS),),
    ),
    "table": Example(
        "A textbook table",
        "A contingency table holds all that FMI needs. Follow the working below.",
        ("3 1 0\n0 2 2",),
        "contingency",
        "working",
    ),
    "counts": Example(
        "Just the four counts",
        "FMI never uses TN. Change TN, and only the chance level moves.",
        ("2", "4", "1", "8"),
        "pairs",
    ),
    "trees": Example(
        "Two hierarchies",
        "Average against single linkage on 18 of Fisher's irises: some cuts agree, others do not.",
        (_lines(AVERAGE_LINKAGE), _lines(SINGLE_LINKAGE)),
        "linkage",
    ),
}
