"""What does not change the clusterings must not change the score. It may raise a question."""

import random
from collections import Counter

import pytest

from fowlkes_mallows.evaluation import evaluate
from fowlkes_mallows.options import Options
from fowlkes_mallows.reading.findings import Findings
from ordinary import (
    NEVER_CLUSTERINGS,
    TYPED,
    WRITERS,
    case,
    extra_column,
    inserted,
    outcome,
    sources,
)

SEEDS = range(12)
FRAMING = [
    (">>> print(df)\n", "\n>>> "),
    ("> print(results)\n", "\n> "),
    ("In [7]: df\nOut[7]:\n", ""),
    ("me@lab:~$ cat labels.txt\n", "\nme@lab:~$ "),
    ("```\n", "\n```"),
]


def shuffled(draw, original):
    """Rows with no ids to hold them can only be shuffled alike."""
    seeds = [draw.randrange(99), draw.randrange(99)] if original.names[2] else [7, 7]
    frames = zip(original.frames, seeds, strict=False)
    return original._replace(frames=[f.sample(frac=1, random_state=seed) for f, seed in frames])


def with_a_column(draw, original):
    frames = [
        inserted(draw, frame, *extra_column(draw, len(frame), draw.choice(NEVER_CLUSTERINGS)))
        for frame in original.frames
    ]
    return original._replace(frames=frames)


def renamed(draw, original):
    names = dict(
        zip(original.names, draw.sample(["foo", "Spalte", "wert", "zz", "q"], 3), strict=True)
    )
    return original._replace(frames=[frame.rename(columns=names) for frame in original.frames])


@pytest.mark.parametrize("writer", WRITERS)
@pytest.mark.parametrize("change", [shuffled, with_a_column, renamed])
def test_changes_to_a_table(change, writer):
    for seed in SEEDS:
        changed = change(random.Random(seed), case(f"{writer}{seed}", writer))
        assert outcome(sources(changed.contents), changed.counts) in ("right", "asked"), seed


@pytest.mark.parametrize("writer", [name for name in (*WRITERS, *TYPED) if name != "xlsx"])
def test_pasted_with_or_without_a_prompt(writer):
    for seed in SEEDS:
        original = case(f"{writer}{seed}", writer)
        before, after = FRAMING[seed % len(FRAMING)]
        framed = [before + text.lstrip("\ufeff").rstrip() + after for text in original.contents]
        for contents in (original.contents, framed):
            found = outcome(sources(contents, pasted=True), original.counts)
            assert found in ("right", "asked"), (seed, contents[0])


@pytest.mark.parametrize("writer", [*WRITERS, *TYPED])
def test_an_input_against_itself_scores_one(writer):
    for seed in SEEDS:
        content = case(f"{writer}{seed}", writer).contents[0]
        pairs = evaluate(sources([content] * 2), Options({}), Findings()).opened.pairs
        assert (pairs.fp, pairs.fn) == (0, 0), seed


def test_the_shares_of_ordinary_files():
    cases = map(case, range(600))
    shares = Counter(outcome(sources(each.contents), each.counts) for each in cases)
    assert shares["right"] >= 0.9 * 600 and shares["wrong"] <= 0.005 * 600
    assert shares["refused"] + shares["asked amiss"] <= 0.005 * 600
