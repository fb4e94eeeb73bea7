"""The manual's examples, names and links are true."""

import doctest
import re
from dataclasses import fields

import pytest

from calculator import ROOT
from fowlkes_mallows import Report, compare
from fowlkes_mallows.options import OPTIONS
from fowlkes_mallows.presenting.exports import PUBLIC
from pagebuild.examples import EXAMPLES

PAGES = {path.stem: path for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}
SIX = (2, 1, 4, 8)


def text(page):
    return PAGES[page].read_text("utf-8")


def examples(heading):
    """The code in each table row, and each text block, of one section of the input page."""
    section = text("input").split(f"## {heading}\n")[1].split("\n## ")[0]
    rows = [re.findall(r"(?<=\| )`([^`]+)`(?= \|)", line) for line in section.splitlines()]
    blocks = [[block] for block in re.findall(r"```text\n(.*?)```", section, re.S)]
    found = [row for row in rows if row] + blocks
    assert found
    return found


@pytest.mark.parametrize("example", examples("One list of labels"))
def test_each_list(example):
    assert compare(*example, "x x y y z z").pairs == SIX


@pytest.mark.parametrize("example", examples("One table with both sides") + examples("Ids"))
def test_each_table_and_join(example):
    assert compare(*example).pairs == SIX


@pytest.mark.parametrize(("option", "counts"), examples("Counts without labels"))
def test_each_kind_of_counts(option, counts):
    assert compare(counts, read_as=option.removeprefix("--as ")).pairs == SIX


@pytest.mark.parametrize("page", ["README", "reference"])
def test_python_sessions(page):
    failed, tried = doctest.testfile(str(PAGES[page]), module_relative=False, encoding="utf-8")
    assert tried and not failed


def test_every_public_name_is_in_the_manual():
    names = [*(f"--{flag}" for flag in OPTIONS), *PUBLIC, *(each.name for each in fields(Report))]
    assert [name for name in names if f"`{name}" not in text("reference")] == []
    assert [name for name in EXAMPLES if f"`{name}`" not in text("lesson")] == []


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\(([^)#]+)#?([^)]*)\)", text(page)):
        target = PAGES[page].parent / file
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower())
            assert anchor in [each.replace(" ", "-") for each in headings]
