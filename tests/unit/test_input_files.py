import pytest

from samples import INPUT_CASES, KINDS, REFUSALS, input_case


@pytest.mark.parametrize("name", INPUT_CASES)
def test_through_the_command(name, command, score_json):
    files, expected = input_case(name)
    if "refuse" in expected:
        code, output, errors = command(*files)
        assert (code, output) == (2, "") and REFUSALS[name] in errors
        return
    report = score_json(*files, *expected.get("options", []))
    assert report["pairs"] == {kind: expected[kind] for kind in KINDS}
    assert (report["n"], report["scores"]["fmi"]) == (expected["n"], expected["fmi"])
    if "options" in expected:
        code, output, errors = command(*files)
        assert "Assumed" in output or code == 2, "the doubt must be named"
    else:
        assert bool(report["notices"]) == ("policy" in expected or "title" in name)
