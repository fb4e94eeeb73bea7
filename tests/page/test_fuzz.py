"""Any bytes give a report or an InputError. Pass --fuzz 300000 for a long run."""

import random

from bridged import Page
from forms import KEYED_FORMS, LISTS, REFUSED, TABLES
from fowlkes_mallows.options import OPTIONS
from samples import DATA, TREE_CASES, tree_text

CHOICES = {flag: option.choices for flag, option in OPTIONS.items() if option.choices}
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
    b"((a:1,'b c':1)90:2,[note](d:2,e:2,f:1):1);",
    b"((a,b),((c,d),(e,f)));",
    b"a,b\nb,c\nd,e",
    b"id,truth,k_s1,k_s2,x,y\na,0,0,1,0.5,1.5\nb,0,1,1,0.25,2.5\nc,1,1,0,0.75,1\nd,1,0,0,1,0.1",
]


def corpus():
    files = sorted(path for path in DATA.glob("*/*/*") if path.name != "expected.json")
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
    many = ("all-columns", "all-pairs", "group-runs")
    return flags | {flag: "yes" for flag in many if draw.random() < 0.06}


def score(reference, predicted, flags):
    return Page().give(("a.csv", reference), ("b.csv", predicted) if predicted else "", flags=flags)


def test_fuzz(pytestconfig):
    samples, states = corpus(), set()
    for seed in range(pytestconfig.getoption("--fuzz")):
        draw = random.Random(seed)
        original = draw.choice(samples)
        other = draw.choice([b"", b"", original, original, draw.choice(samples)])
        case = mutated(draw, original), other and mutated(draw, other), random_flags(draw)
        try:
            page = score(*case)
            states.add(page.state)
            if page.state == "done" and seed % 5 == 0:
                page.visit_everything()
        except Exception as error:
            error.add_note(f"seed {seed}: {case!r}")
            raise
    assert states == {"done", "empty", "error", "question"}


def test_an_npy_with_impossible_characters():
    data = (DATA / "inputs/numpy-npy/reference.npy").read_bytes()
    reply = score(data[:-4] + b"\xff\xff\xff\x7f", b"", {})
    assert "not valid Unicode" in reply.text("headline")


def test_rows_of_nothing_but_separators_on_their_side():
    assert score(b"\n\n,,", b"a\nb", {"layout": "rows", "separator": "comma"}).state == "empty"
