"""Random labels, written by real writers, must read back as the same clustering."""

import csv
import gzip
import io
import json
import random
import sys

import numpy as np
import pandas as pd
import pytest

from fowlkes_mallows import compare
from samples import brute_force

VOCABULARIES = [
    [0, 1, 2],
    [-1, 0, 7, 12, 130],
    [0.0, 1.0, 2.0],
    ["setosa", "virginica", "b"],
    [True, False],
    ["T cell", "B cell", "Naive CD4 T", "NK"],
    ["T cell", "B cell"],
    ["Müller", "猫", "α β", "🐟"],
    ["a,b", "a;b", 'say "x"', "it's", "a|b", "[x]"],
    ["01", "1", "001"],
    ["type_1", "type_2", "cluster_3"],
]
SEEDS = range(25)


def sample(seed):
    draw = random.Random(seed)
    n = draw.randint(14, 55)
    sides = []
    for _ in range(2):
        words = draw.choice(VOCABULARIES)
        labels = words * 2 + draw.choices(words, k=n - 2 * len(words))
        sides.append(draw.sample(labels, n))
    return pd.DataFrame({"true": sides[0], "pred": sides[1]}, index=[f"s{i:03}" for i in range(n)])


def saved(save):
    def writer(data):
        file = io.BytesIO()
        save(file, data)
        return file.getvalue()

    return writer


def with_csv(**dialect):
    def writer(frame):
        file = io.StringIO()
        csv.writer(file, **dialect).writerows([frame.columns, *frame.itertuples(index=False)])
        return file.getvalue()

    return writer


LIST_WRITERS = {
    "repr": lambda s: repr(s.tolist()),
    "json": lambda s: json.dumps(s.tolist(), indent=1),
    "numpy print": lambda s: np.array2string(np.array(s.tolist()), threshold=sys.maxsize),
    "numpy repr": lambda s: repr(np.array(s.tolist())),
    "object repr": lambda s: repr(s.to_numpy(object)),
    "numpy scalars": lambda s: repr(list(np.array(s.tolist()))),
    "npy": saved(lambda file, s: np.save(file, np.array(s.tolist()))),
    "savetxt": saved(lambda file, s: np.savetxt(file, s.to_numpy(), "%s", encoding="utf-8")),
    "series": repr,
    "categorical series": lambda s: repr(s.astype("category")),
    "series csv": lambda s: s.to_csv(),
    "column csv": lambda s: s.to_csv(index=False),
    "series json": lambda s: s.to_json(),
    "dict": lambda s: repr(s.to_dict()),
    "frame print": lambda s: repr(s.to_frame()),
}
TABLE_WRITERS = {
    "excel dialect": with_csv(),
    "tabs": with_csv(delimiter="\t"),
    "semicolons, all quoted": with_csv(delimiter=";", quoting=csv.QUOTE_ALL),
    "pipes": with_csv(delimiter="|", quoting=csv.QUOTE_NONNUMERIC),
    "spaces": with_csv(delimiter=" "),
    "to_csv": lambda f: f.to_csv(),
    "no header": lambda f: f.to_csv(header=False, index=False),
    "utf-16": lambda f: f.to_csv(sep="\t").encode("utf-16"),
    "gzip": lambda f: gzip.compress(f.to_csv().encode("utf-8-sig")),
    "print": repr,
    "print without index": lambda f: f.to_string(index=False),
    "markdown": lambda f: f.replace("a|b", "a/b").to_markdown(disable_numparse=True),
    "records": lambda f: f.to_json(orient="records"),
    "json lines": lambda f: f.to_json(orient="records", lines=True),
    "json columns": lambda f: f.to_json(),
    "json index": lambda f: f.to_json(orient="index"),
    "dict of lists": lambda f: repr(f.to_dict("list")),
    "xlsx": saved(lambda file, f: f.to_excel(file)),
}


@pytest.mark.parametrize("name", LIST_WRITERS)
def test_lists(name, write):
    for frame in map(sample, SEEDS):
        files = [write(LIST_WRITERS[name](frame[side]), side) for side in frame]
        assert compare(*files).pairs == brute_force(frame.true, frame.pred), files[0].read_bytes()


@pytest.mark.parametrize("name", TABLE_WRITERS)
def test_tables(name, write):
    for frame in map(sample, SEEDS):
        file = write(TABLE_WRITERS[name](frame))
        assert compare(file).pairs == brute_force(frame.true, frame.pred), file.read_bytes()


def test_objects_in_memory():
    frame = sample(3)
    wanted = brute_force(frame.true, frame.pred)
    assert compare(frame[["pred", "true"]]).pairs == wanted
    assert compare(frame.true.to_dict(), frame.pred[::-1].to_dict()).pairs == wanted
    assert compare(frame.true, iter(frame.pred)).pairs == wanted
    assert compare([1, None, 1, 2], pd.Series([1, 1, 1, pd.NA], dtype="Int64")).n == 2


def test_quotes_and_words_that_straddle_blocks():
    draw = random.Random(0)
    frame = pd.DataFrame(
        {side: draw.choices(["a,\nb", 'c"d', "e f", "ü"], k=150_000) for side in ("true", "pred")}
    )
    wanted = compare(frame.true, frame.pred).pairs
    assert compare(frame.to_csv()).pairs == wanted
    assert compare(json.dumps(frame.to_dict("list"))).pairs == wanted
