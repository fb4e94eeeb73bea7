"""Parquet, Feather, h5ad and workbooks, as their real writers make them."""

import pickle
import random
import shutil
import zipfile

import duckdb
import h5py
import numpy as np
import openpyxl
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from pyarrow import parquet
from scipy.io import savemat

from fowlkes_mallows import InputError, compare, limits
from ordinary import counts_of
from samples import DATA

WRITTEN = DATA / "written"
AT = np.arange(60)
FRAME = pd.DataFrame(
    {
        "score": AT / 7,
        "truth": pd.Categorical(np.array(["B cell", "NK", "Müller glia"])[AT % 3]),
        "cluster": pd.array(
            [None if i == 7 else 2**60 + i % 3 + (i > 44) for i in range(60)], "Int64"
        ),
    },
    index=pd.Index([f"AAAC{i:02}-1" for i in AT], name="barcode"),
)
COUNTS = counts_of(*(FRAME.dropna()[name] for name in ("truth", "cluster")))


def with_duckdb(frame, path):
    table = pa.Table.from_pandas(frame.reset_index())
    duckdb.from_arrow(table).write_parquet(str(path))


WRITERS = {
    "pandas": pd.DataFrame.to_parquet,
    "pandas, row groups": lambda f, path: f.to_parquet(path, row_group_size=7, compression="gzip"),
    "pandas, brotli": lambda f, path: f.to_parquet(path, compression="brotli"),
    "pandas feather": pd.DataFrame.to_feather,
    "polars": lambda f, path: pl.from_pandas(f, include_index=True).write_parquet(path),
    "polars feather": lambda f, path: pl.from_pandas(f, include_index=True).write_ipc(
        path, compression="zstd"
    ),
    "duckdb": with_duckdb,
}


@pytest.mark.parametrize("writer", WRITERS)
def test_arrow_files(writer, tmp_path):
    paths = [tmp_path / name for name in "abc"]
    for frame, path in zip((FRAME, FRAME[["truth"]], FRAME[["cluster"]][::-1]), paths, strict=True):
        WRITERS[writer](frame, path)
    assert (compare(paths[0]).pairs, compare(paths[0]).items_given) == (COUNTS, 60)
    assert compare(*paths[1:]).pairs == COUNTS


@pytest.mark.parametrize("name", ["current", "current-gzip", "old", "old-gzip"])
def test_h5ad(name):
    report = compare(WRITTEN / f"{name}.h5ad")
    assert report.pairs == COUNTS and "“cell_type” against “leiden”" in report.compared
    assert "umap_1" in report.export("points.svg") and "AAAC59-1" in report.export("items.csv")
    assert (
        compare(
            WRITTEN / f"{name}.h5ad", FRAME["cluster"][::-1], reference_column="cell_type"
        ).pairs
        == COUNTS
    )


@pytest.mark.parametrize("length", [4, 12, 20])
def test_h5ad_whose_names_fill_heaps_to_within_a_few_bytes(tmp_path, length):
    labels = [at % 7 for at in range(700)], [at % 5 for at in range(700)]
    with h5py.File(tmp_path / "cells.h5ad", "w") as file:
        obs = file.create_group("obs")
        obs.attrs.update({"note": "x" * length, "_index": "_index", "column-order": ["a", "b"]})
        obs["_index"] = [f"cell{at}" for at in range(700)]
        obs["a"], obs["b"] = labels
    assert compare(tmp_path / "cells.h5ad").pairs == counts_of(*labels)


def test_h5ad_with_the_shuffle_filter(tmp_path):
    path = shutil.copy(WRITTEN / "current.h5ad", tmp_path / "cells.h5ad")
    with h5py.File(path, "a") as file:
        group = file["obs/cell_type"]
        names = group.pop("categories")[:]
        group.create_dataset(
            "categories", data=names, dtype=h5py.string_dtype(), compression="gzip", shuffle=True
        )
    assert compare(path).pairs == COUNTS


def test_parquet_with_columns_of_any_other_type(tmp_path):
    path = tmp_path / "mixed.parquet"
    others = "['a', 'b'] AS tags, MAP {'a': 1} AS seen, INTERVAL 3 DAY AS wait, now() AS made"
    duckdb.sql(
        f"SELECT range // 3 AS truth, {{'note': 'x', 'cluster': range // 2}} AS run, {others} "
        "FROM range(6)"
    ).write_parquet(str(path))
    report = compare(path)
    assert report.pairs == (2, 1, 4, 8) and "“run.cluster”" in report.compared


def test_a_boolean_in_h5ad_is_a_flag_and_no_prediction(tmp_path):
    path = shutil.copy(WRITTEN / "current.h5ad", tmp_path / "cells.h5ad")
    with h5py.File(path, "a") as file:
        obs = file["obs"]
        obs["predicted_doublet"] = np.random.default_rng(0).random(60) < 0.2
        obs.attrs["column-order"] = ["predicted_doublet", *obs.attrs["column-order"]]
    assert compare(path).pairs == COUNTS


def test_the_matrix_of_a_huge_h5ad_is_never_read(tmp_path):
    path = shutil.copy(WRITTEN / "current.h5ad", tmp_path / "huge.h5ad")
    with h5py.File(path, "a") as file:
        del file["X"]
        file.create_dataset("X", (60, 12_500_000), "f4", fill_time="never")[-1, -1] = 1
    assert path.stat().st_size > 3e9 and compare(path).pairs == COUNTS


@pytest.mark.parametrize("ending", ["xlsx", "xls", "ods"])
def test_hidden_sheets_and_merged_cells(ending):
    assert compare(WRITTEN / f"merged.{ending}").pairs == (2, 1, 4, 8)
    assert compare(WRITTEN / f"merged.{ending}", sheet="Old").pairs == (2, 4, 1, 8)


def test_formatting_and_other_sheets_count_towards_no_limit(tmp_path):
    book = openpyxl.Workbook()
    for row in [("true", "pred"), *zip("aaabbb", "xxyyzz", strict=True)]:
        book.active.append(row)
    book.active["XFD1000000"].font = openpyxl.styles.Font(bold=True)
    huge = book.create_sheet("Huge")
    huge["A1"] = huge["XFD1000000"] = 1
    book.save(tmp_path / "book.xlsx")
    assert compare(tmp_path / "book.xlsx").pairs == (2, 1, 4, 8)


def test_a_small_parquet_file_that_expands_hugely(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "TABLE_BYTES", 10**6)
    labels = pa.DictionaryArray.from_arrays(np.zeros(20_000, "i4"), ["x" * 1_000])
    parquet.write_table(
        pa.table({"a": labels}), tmp_path / "a", store_schema=False, compression="zstd"
    )
    with pytest.raises(InputError, match="limit of"):
        compare(tmp_path / "a")


def zipped(path):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("labels.csv", "1")


@pytest.mark.parametrize(
    ("writer", "named"),
    [
        (lambda path: shutil.copy(WRITTEN / "labels.rds", path), "RDS.*readRDS"),
        (lambda path: savemat(path, {"labels": AT}, appendmat=False), "MAT.*writematrix"),
        (lambda path: FRAME[["score"]].to_stata(path), "Stata.*export delimited"),
        (lambda path: FRAME[["score"]].to_stata(path, version=118), "Stata"),
        (lambda path: path.write_bytes(pickle.dumps([1, 2])), "pickle.*to_csv"),
        (lambda path: path.write_bytes(b"$FL2@(#) IBM SPSS STATISTICS"), "SPSS.*SAVE TRANSLATE"),
        (zipped, "zip.*unzip"),
    ],
)
def test_files_that_we_know_and_do_not_read(writer, named, tmp_path):
    writer(tmp_path / "file")
    with pytest.raises(InputError, match=named):
        compare(tmp_path / "file")


@pytest.mark.parametrize(
    "name", ["pandas", "pandas feather", *(p.name for p in sorted(WRITTEN.glob("[cmo]*.[hxo]*")))]
)
def test_cut_or_damaged_files(name, tmp_path):
    path = tmp_path / "file"
    WRITERS.get(name, lambda *_: shutil.copy(WRITTEN / name, path))(FRAME, path)
    data, draw = path.read_bytes(), random.Random(0)
    for share in (0.1, 0.5, 0.9):
        path.write_bytes(data[: int(share * len(data))])
        with pytest.raises(InputError, match="damaged or cut short"):
            compare(path)
    for _ in range(25):
        at = draw.randrange(len(data))
        path.write_bytes(data[:at] + draw.randbytes(4) + data[at + 4 :])
        try:
            assert compare(path).verified
        except InputError as refusal:
            assert str(refusal).isprintable() or refusal.readings
