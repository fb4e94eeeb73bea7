"""Each folder in data/inputs and data/misread, through the command."""

import json

import pytest

from samples import INPUT_CASES, KINDS, REFUSALS, input_case

# Where the bytes do not decide and no question is due, the report must say what was taken.
TOLD = {
    "pandas-csv-header-zero": "may be the header that pandas writes",
    "single-cell-resolutions": "“cell_type” against “leiden_0.2”",
}


@pytest.mark.parametrize("name", INPUT_CASES)
def test_right_or_asked(name, command, score_json):
    files, expected = input_case(name)
    arguments = [*files, *expected.get("given", [])]
    code, output, errors = command("--json", *arguments)
    if name in REFUSALS:
        assert "refuse" in expected or expected["may_refuse"]
        assert (code, output) == (2, "") and REFUSALS[name] in errors
        return
    if "trees" in expected:
        assert len(json.loads(output)["curve"]) == expected["trees"] - 2
        return
    counts = {kind: expected[kind] for kind in KINDS}
    if "options" in expected:
        assert score_json(*arguments, *expected["options"])["pairs"] == counts
    if name in TOLD:
        assert TOLD[name] in " ".join(command(*arguments)[1].split())
    elif code:
        assert "options" in expected or expected["may_refuse"]
        readings = json.loads(output)["readings"]
        assert counts in [score_json(*arguments, *each["options"])["pairs"] for each in readings]
    else:
        report = json.loads(output)
        assert (report["pairs"], report["n"]) == (counts, expected["n"])
        assert report["scores"]["fmi"] == expected["fmi"]
