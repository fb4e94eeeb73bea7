import re

import pytest

from fowlkes_mallows import InputError, compare
from fowlkes_mallows.reading.text.framing import CUTS, FRAMES


@pytest.mark.parametrize("frame", FRAMES + CUTS, ids=lambda frame: frame.name)
def test_each_pattern_finds_its_example(frame):
    assert frame.hint in frame.example
    assert re.search(frame.pattern.encode(), frame.example.encode(), re.M)


@pytest.mark.parametrize(
    "unit", ["x", "x ", " ", "1", "1,", "-", '"', "(", "[", ":", "a|", "> ", "\t", "#", "x="]
)
@pytest.mark.parametrize("lines", [1, 3])
def test_no_pattern_is_slow_on_one_long_line(unit, lines):
    """A pattern that is quadratic in the line would run for hours."""
    text = "\n".join([unit * 200_000] * lines + ["a", "b"] * 5)
    try:
        assert compare(text, text).pairs.fp == 0
    except InputError as refusal:
        assert len(str(refusal)) < 1_000
