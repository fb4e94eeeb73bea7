"""Ordinary files, as people's tools write them, with the counts that they should give."""

import csv
import io
import random
from collections import Counter
from math import comb
from typing import NamedTuple

import pandas as pd

from fowlkes_mallows.errors import AmbiguousInput, InputError
from fowlkes_mallows.evaluation import evaluate
from fowlkes_mallows.options import Options, as_flags
from fowlkes_mallows.reading.findings import Findings
from fowlkes_mallows.reading.source import Source

# fmt: off
VOCABULARIES = [
    range(12), range(1, 13), [f"C{i}" for i in range(12)], list("ABCDEFGHJKLM"),
    [f"Cluster {i}" for i in range(1, 13)], [float(i) for i in range(12)],
    ["B cell", "NK", "CD4 T", "CD8 T", "Monocyte", "Dendritic", "Platelet", "Plasma"],
    ["sport", "politics", "tech", "business", "health", "travel", "science", "arts"],
    ["Hund", "Katze", "Vögel", "Maus", "Pferd", "Kühe", "Ziege", "Ente"],
]
REFERENCE_NAMES = ["true", "truth", "y_true", "label", "class", "species", "cell_type", "Gold",
                   "Diagnosis", "topic", "Gruppe", "manual", "run1", "A", "old", "expert"]
PREDICTED_NAMES = ["pred", "y_pred", "cluster", "kmeans", "leiden", "Prediction", "community",
                   "seurat_clusters", "model", "Ergebnis", "run2", "B", "new", "auto", "k5"]
ID_NAMES = ["id", "ID", "sample", "barcode", "gene", "doc", "filename", "Nr", "customer", "url"]
WORDS = ["checked", "by", "hand", "see", "notes", "ok", "late", "second", "visit", "low", "depth"]
# fmt: on


def counts_of(reference, predicted):
    def together(labels):
        return sum(comb(size, 2) for size in Counter(labels).values())

    tp = together(zip(reference, predicted, strict=True))
    fp, fn = together(predicted) - tp, together(reference) - tp
    return tp, fp, fn, comb(len(reference), 2) - tp - fp - fn


def labelings(draw, n):
    """Related as a method's output is to the truth. No side is one cluster or all singletons."""
    while True:
        k, m = (draw.randint(2, max(2, min(8, n // 3))) for _ in range(2))
        truth, right = [draw.randrange(k) for _ in range(n)], draw.uniform(0.5, 0.95)
        truth = sorted(truth) if draw.random() < 0.3 else truth
        found = [at % m if draw.random() < right else draw.randrange(m) for at in truth]
        if min(len(set(truth)), len(set(found))) > 1:
            words = [draw.choice(VOCABULARIES) for _ in range(2)]
            return [words[0][at] for at in truth], [words[1][at] for at in found]


def ids(draw, n):
    numbers = draw.sample(range(1000, 99_999), n)
    return draw.choice([
        numbers, [f"S{at:03}" for at in range(n)], [f"img_{number}.png" for number in numbers],
        [f"ENSG{number:011}" for number in numbers], list(range(101, 101 + n)),
        [f"{''.join(draw.choices('ACGT', k=14))}-1" for _ in numbers],
    ])  # fmt: skip


def extra_column(draw, n, kind):
    """The name and values of a column that is no clustering."""
    names, make = {
        "constant": (["run", "dataset", "version"], lambda _: "v2"),
        "counter": (["row", "n", "Unnamed: 0", "line"], lambda at: at),
        "text": (
            ["notes", "title", "text"],
            lambda at: " ".join([*draw.sample(WORDS, 3), f"#{at}"]),
        ),
        "fraction": (["prob", "x1", "petal_len", "UMAP_1"], lambda _: round(draw.gauss(3, 1), 4)),
        "whole": (["age", "n_genes", "reads", "price"], lambda _: draw.randint(18, 4000)),
        "feature": (["sex", "batch", "site"], lambda _: draw.choice(["north", "south"])),
    }[kind]
    return draw.choice(names), [make(at) for at in range(n)]


NEVER_CLUSTERINGS = ("constant", "counter", "text", "fraction", "whole")


def inserted(draw, frame, name, values):
    if name not in frame:
        frame = frame.copy()
        frame.insert(draw.randint(0, frame.shape[1]), name, values)
    return frame


def _texts(frame):
    return [list(map(str, row)) for row in (frame.columns, *frame.itertuples(index=False))]


def _padded(frame, pad=str.ljust):
    rows = _texts(frame)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [list(map(pad, row, widths)) for row in rows], widths


def psql(frame):
    (head, *body), widths = _padded(frame)
    rule = "+".join("-" * (width + 2) for width in widths)
    lines = [" " + " | ".join(row).rstrip() for row in (head, *body)]
    return "\n".join([lines[0], rule, *lines[1:], f"({len(body)} rows)", ""])


def mysql(frame):
    rows, widths = _padded(frame)
    rule = "+" + "+".join("-" * (width + 2) for width in widths) + "+"
    head, *body = ("| " + " | ".join(row) + " |" for row in rows)
    return "\n".join([rule, head, rule, *body, rule, f"{len(body)} rows in set (0.00 sec)"])


def r_print(frame):
    numbered = frame.copy()
    numbered.insert(0, "", [str(at).ljust(len(str(len(frame)))) for at in range(1, len(frame) + 1)])
    return "\n".join(map(" ".join, _padded(numbered, str.rjust)[0]))


def r_write(frame, **options):
    named = frame.set_axis([str(at + 1) for at in range(len(frame))])
    return named.to_csv(quoting=csv.QUOTE_NONNUMERIC, **options)


def workbook(frame):
    file = io.BytesIO()
    frame.to_excel(file, index=False)
    return file.getvalue()


WRITERS = {
    "pandas csv": lambda f: f.reset_index(drop=True).to_csv(),
    "pandas csv, no index": lambda f: f.to_csv(index=False),
    "pandas print": lambda f: f.reset_index(drop=True).to_string(),
    "json records": lambda f: f.to_json(orient="records"),
    "markdown": lambda f: f.to_markdown(index=False, disable_numparse=True),
    "R write.csv": r_write,
    "R write.table": lambda f: r_write(f, sep=" ", index_label=False),
    "R print": r_print,
    "psql": psql,
    "mysql": mysql,
    "sqlite": lambda f: f.to_csv(sep="|", index=False),
    "spreadsheet cells": lambda f: f.to_csv(sep="\t", index=False, lineterminator="\r\n"),
    "spreadsheet csv": lambda f: (
        "\ufeffResults 2026\n\n" + f.to_csv(sep=";", decimal=",", index=False)
    ),
    "xlsx": workbook,
}
TYPED = {
    "lines": lambda labels: "\n".join(map(str, labels)),
    "commas": lambda labels: ", ".join(map(str, labels)),
    "python": repr,
}


class Case(NamedTuple):
    """One frame with both sides, or two frames."""

    frames: list
    writer: str
    counts: tuple
    # The columns that hold the reference and the prediction, and the ids if there are any.
    names: tuple

    @property
    def contents(self):
        if self.writer in TYPED:
            return [TYPED[self.writer](frame.iloc[:, 0].tolist()) for frame in self.frames]
        return list(map(WRITERS[self.writer], self.frames))


def case(seed, writer=None):
    draw = random.Random(seed)
    n = round(6 * (400 / 6) ** draw.random())
    sides, writer = labelings(draw, n), writer or draw.choice([*WRITERS, *TYPED])
    names = [draw.choice(REFERENCE_NAMES), draw.choice(PREDICTED_NAMES)]
    shape = "lists" if writer in TYPED else draw.choice(["one", "one", "two", "two runs"])
    names = [names[1]] * 2 if shape == "two runs" else names
    frames = [pd.DataFrame({name: side}) for name, side in zip(names, sides, strict=True)]
    frames = [pd.concat(frames, axis=1)] if shape == "one" else frames
    kinds = draw.sample([*NEVER_CLUSTERINGS, "feature"], draw.choice([0, 0, 1, 1, 2, 3]))
    added = [extra_column(draw, n, kind) for kind in kinds if shape != "lists"]
    key = draw.choice(ID_NAMES) if shape != "lists" and draw.random() < 0.75 else None
    added += [(key, ids(draw, n))] if key else []
    for name, values in added:
        is_shared, place = shape != "two" or name == key, draw.random()
        for at in range(len(frames)) if is_shared else [draw.randrange(2)]:
            frames[at] = inserted(random.Random(place), frames[at], name, values)
    if key and len(frames) == 2 and draw.random() < 0.7:
        frames[1] = frames[1].sample(frac=1, random_state=draw.randrange(2**30))
    return Case(frames, writer, counts_of(*sides), (*names, key))


def sources(contents, pasted=False):
    return [
        Source.of_text(each)
        if pasted and isinstance(each, str)
        else Source.of_bytes(each.encode() if isinstance(each, str) else each, f"file{at}")
        for at, each in enumerate(contents)
    ]


def outcome(given, counts, flags=None):
    """ "right", "asked" (with the right reading on offer), "asked amiss", "refused" or "wrong"."""

    def read(chosen):
        return evaluate(given, Options((flags or {}) | chosen), Findings()).opened.pairs

    try:
        return "right" if read({}) == counts else "wrong"
    except AmbiguousInput as question:
        offered = [read(as_flags(reading.options)) for reading in question.readings]
        return "asked" if counts in offered else "asked amiss"
    except InputError:
        return "refused"
