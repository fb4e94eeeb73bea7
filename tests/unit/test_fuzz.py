"""Any bytes give a report or an InputError. Pass --fuzz 300000 for a long run."""

import json
import random

import pytest

from forms import KEYED_FORMS, LISTS, REFUSED, TABLES
from fowlkes_mallows.bridge import Bridge
from fowlkes_mallows.reading.options import CHOICES
from samples import DATA, TREE_CASES, tree_text

PIECES = [
    *(bytes([byte]) for byte in b"[](){}\"'`,;:=|#\\\n\t\r .-01a\0\xff"),
    *(
        b"\n\n",
        b"   ",
        b"NA",
        b"...",
        b"c(",
        b"array(",
        b"[1] ",
        b"id",
        b"dtype: int64",
        b"1e+999",
        b"Total",
    ),
    *(
        b"\\u",
        b"\\ud800",
        b"\xc2\xb2",
        b"\xe2\x80\x83",
        b"true,pred\n",
        b"tp=",
        b"[]",
        b"{}",
        b'""',
        b"<-",
        b": ",
    ),
]
EXTRA = [
    b"3 1 0\n0 2 2",
    b",x,y\na,3,1\nb,0,2",
    b"tp=1 fp=2 fn=3",
    b"true,pred,n\na,b,3\na,c,2",
    b"[{1,2},{3}]",
]


def corpus():
    files = sorted(path for path in DATA.glob("inputs/*/*") if path.name != "expected.json")
    trees = [tree_text(TREE_CASES[3]["tree1"], form).encode() for form in ("scipy", "r")]
    pasted = [text.encode() for text in (*LISTS, *KEYED_FORMS, *TABLES, *REFUSED)]
    return [path.read_bytes()[:7000] for path in files] + pasted + (trees + EXTRA) * 8


def mutated(draw, data):
    if draw.random() < 0.2:
        return b"".join(draw.choices(PIECES, k=draw.randint(0, 14)))
    for _ in range(draw.choice([0, 1, 1, 2, 5])):
        at = draw.randint(0, min(len(data), draw.choice([20, 10**6])))
        gap = draw.choice([0, 0, 1, 5, 10**6])
        data = data[:at] + draw.choice([b"", *PIECES]) + data[at + gap :]
    return data


def random_flags(draw):
    flags = {
        flag: draw.choice([*values]) for flag, values in CHOICES.items() if draw.random() < 0.12
    }
    if draw.random() < 0.25:
        flags["as"] = draw.choice([*CHOICES["as"]])
    for flag in ("id-column", "count-column", "reference-column", "predicted-column", "k"):
        if draw.random() < 0.04:
            flags[flag] = draw.choice(["1", "2", "3", "(none)"])
    return flags | ({"all-columns": "yes"} if draw.random() < 0.1 else {})


@pytest.fixture
def score(tmp_path):
    bridge = Bridge(str(tmp_path), lambda *_: None)

    def run(reference, predicted, flags):
        (tmp_path / "reference").write_bytes(reference)
        (tmp_path / "predicted").write_bytes(predicted)
        changed = {"reference": "a.csv", "predicted": "b.csv" if predicted else None}
        return json.loads(
            bridge.handle(json.dumps({"kind": "score", "changed": changed, "flags": flags}))
        )

    return run


def test_fuzz(score, pytestconfig):
    samples, states = corpus(), set()
    for seed in range(pytestconfig.getoption("--fuzz")):
        draw = random.Random(seed)
        original = draw.choice(samples)
        other = draw.choice([b"", b"", original, original, draw.choice(samples)])
        case = mutated(draw, original), other and mutated(draw, other), random_flags(draw)
        try:
            states.add(score(*case)["state"])
        except Exception as error:
            error.add_note(f"seed {seed}: {case!r}")
            raise
    assert states == {"done", "empty", "error"}


def test_an_npy_with_impossible_characters(score):
    data = (DATA / "inputs/numpy-npy/reference.npy").read_bytes()
    reply = score(data[:-4] + b"\xff\xff\xff\x7f", b"", {})
    assert "not valid Unicode" in str(reply["slots"]["headline"])


def test_rows_of_nothing_but_separators_on_their_side(score):
    assert score(b"\n\n,,", b"a\nb", {"layout": "rows", "separator": "comma"})["state"] == "empty"
