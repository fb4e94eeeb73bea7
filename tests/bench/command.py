"""The command's whole report against scripts that give FMI alone. All are whole processes."""

import compileall
import json
import subprocess
import sys

import numpy as np
import pandas as pd

from calculator import ROOT

from .harness import race, timed

POLARS = """
import sys, polars as pl
def read(path):
    return pl.read_json(path).lazy() if path.endswith(".json") else pl.scan_csv(path)
first, *more = map(read, sys.argv[1:])
table = first.join(more[0], on="id") if more else first
cells = table.group_by("true", "pred").len().with_columns(pl.col("len").cast(pl.Int64)).collect()
def pairs(sizes):
    return (sizes["len"] * (sizes["len"] - 1) // 2).sum()
a, b = (pairs(cells.group_by(side).agg(pl.col("len").sum())) for side in ("true", "pred"))
print(pairs(cells) / (a * b) ** 0.5)
"""
PANDAS = """
import sys, pandas as pd
from sklearn.metrics import fowlkes_mallows_score
def read(path):
    return pd.read_json(path) if path.endswith(".json") else pd.read_csv(path, usecols=lambda name: name in ("id", "true", "pred"))
first, *more = map(read, sys.argv[1:])
table = first.merge(more[0], on="id") if more else first
print(fowlkes_mallows_score(*(pd.factorize(table[side])[0] for side in ("true", "pred"))))
"""
N = 1_000_000


def jobs(bench):
    draw, (a, b) = bench.draw, bench.labels(N, 30)
    frame = pd.DataFrame({"true": bench.words(30)[a], "pred": b})
    keyed = frame.assign(id=[f"s{at}" for at in draw.permutation(N).tolist()])
    measured = {f"x{at}": draw.normal(size=N).round(3) for at in range(14)}

    def csv(table, name="a.csv"):
        return bench.write(name, table.to_csv(index=False))

    def of(sides):
        return pd.DataFrame(dict(zip(("true", "pred"), sides, strict=True)))

    yield "plain CSV", [csv(frame)]
    yield "16 columns", [csv(frame.assign(**measured))]
    yield (
        "id join",
        [
            csv(keyed[["id", "true"]]),
            csv(keyed[["id", "pred"]].sample(frac=1, random_state=0), "b.csv"),
        ],
    )
    yield "JSON records", [bench.write("a.json", keyed.to_json(orient="records"))]
    yield "300,000 clusters", [csv(of(bench.labels(N, 300_000)))]
    yield "uneven clusters at chance", [csv(of(np.minimum(draw.zipf(1.3, (2, N)), 5_000)))]


def process(arguments, files):
    elapsed, run = timed(
        subprocess.run, [sys.executable, *arguments, *files], capture_output=True, check=True
    )
    printed = json.loads(run.stdout)
    return elapsed, printed if isinstance(printed, float) else printed["scores"]["fmi"]


def command(bench):
    compileall.compile_dir(ROOT / "py/fowlkes_mallows", quiet=1)  # as pip does for the peers
    scripts = {
        "ours": ["-m", "fowlkes_mallows", "score", "--json"],
        "polars": ["-c", POLARS],
        "pandas and scikit-learn": ["-c", PANDAS],
    }
    contenders = {name: lambda *files, a=each: process(a, files) for name, each in scripts.items()}
    for title, files in jobs(bench):
        race(title, contenders, 5, 1e-12, lambda files=files: files)
