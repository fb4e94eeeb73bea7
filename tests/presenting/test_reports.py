"""What the library returns, and report.html."""

import pickle
import re
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

from calculator import ROOT
from fowlkes_mallows import InputError, compare, compare_all, compare_columns, compare_trees

AT = np.arange(90)
IDS = [f"SECRET{at}" for at in AT]
TABLE = pd.DataFrame({"truth": AT % 3, **{f"k{k}": AT % 3 + AT // k for k in range(40, 51)}}, IDS)
REPORTS = {
    "pair": lambda: compare(TABLE["truth"], TABLE["k40"][5:]),
    "columns": lambda: compare_columns(TABLE.assign(x=AT / 7, y=AT / 9)),
    "all pairs": lambda: compare_all(TABLE),
    "trees": lambda: compare_trees(
        "((SECRET1,SECRET2),(SECRET3,(SECRET4,SECRET5)));", "((SECRET1,SECRET3),(SECRET2,SECRET4));"
    ),
    "counts": lambda: compare("2 1 4", read_as="pairs"),
}


@pytest.mark.parametrize("kind", REPORTS)
def test_every_report(kind):
    report = REPORTS[kind]()
    assert len(repr(report)) < 600 and len(report.to_frame()) > 0
    assert pickle.loads(pickle.dumps(report)) == report
    page = report.export("report.html")
    assert len(page) < 300_000 and not re.search("<script|<button|<input|<select|https?:", page)
    assert "SECRET" not in page + report._repr_html_() and "nothing about single items" in page
    assert report._repr_html_().partition("</style>")[2] in page


def test_items_are_named_only_when_asked_for():
    page = REPORTS["pair"]().export("report.html", with_items=True)
    assert "SECRET89" in page and "It names single items" in page


def test_no_style_leaks_into_a_notebook():
    styles = REPORTS["pair"]()._repr_html_().partition("</style>")[0].removeprefix("<style>")
    selectors = re.findall(r"(?:^|[{}])\s*([^{}@\s][^{}]*)\{", styles)
    parts = [part for each in selectors for part in re.split(r",(?![^(]*\))", each)]
    assert len(parts) > 50 and all(".fowlkes-mallows" in part for part in parts)


def test_exports_follow_what_is_open_and_name_it():
    report = REPORTS["columns"]()
    assert "“k44”" in report.export("flow.svg", open="k44") and "“k44”" not in report.export(
        "flow.svg"
    )
    with pytest.raises(InputError, match="needs a tree"):
        report.export("curve.svg")


def test_the_library_imports_no_page_code_and_no_pandas():
    code = "import sys, fowlkes_mallows as f; f.compare('a a b', 'x y y').export('report.html'); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], cwd=ROOT / "py", capture_output=True, text=True
    ).stdout.split()
    assert "fowlkes_mallows.library" in loaded and not {"pandas", "fowlkes_mallows.page"} & set(
        loaded
    )
