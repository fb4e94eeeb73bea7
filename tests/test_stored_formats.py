"""What users stored with a release opens, whole, in this one."""

import json

import pytest

from pagebuild.examples import EXAMPLES
from samples import DATA

STORED = sorted((DATA / "version-1").iterdir())
LINKED = (
    "iris pairs renamed split merge one-cluster singletons random noise columns table counts trees"
)


@pytest.mark.parametrize("folder", STORED, ids=lambda folder: folder.name)
def test_version_1(folder, score_json):
    old = json.loads((folder / "report.json").read_bytes())
    assert score_json(folder / "report.json", "--as", "pairs")["pairs"] == old["pairs"]
    assert score_json(folder / "report.json")["pairs"] == old["pairs"]
    for options in ([], ["--count-column", "count"]):
        new = score_json(folder / "table.csv", *options)
        assert (new["pairs"], new["n"]) == (old["pairs"], old["n"]) and new.keys() >= old.keys()
        assert {key: new["scores"][key] for key in old["scores"]} == pytest.approx(old["scores"])


def test_the_examples_that_links_name():
    assert set(LINKED.split()) <= EXAMPLES.keys()
