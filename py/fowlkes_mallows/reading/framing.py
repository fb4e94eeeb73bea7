"""Takes off what a console prints around data, and refuses output that it cut short."""

import re
from typing import NamedTuple, NoReturn

from ..errors import InputError

EDGE = 2_048

# (a text that must be near either end for the pattern to be tried, the pattern)
FRAMES = (
    (b"```", rb"\A\s*```\w*\n|^```\s*\Z"),
    (b"## ", rb"^## (?= *\[\d|  |Levels: |\$)"),
    (b"#> ", rb"^#> "),
    (b"In [", rb"\A\s*In \[\d*\]:(?s:.*?)\n(?=Out ?\[)"),
    (b"Out", rb"^Out ?\[\d+\]: ?\n?"),
    (b">>> ", rb"^>>> (?=[\w.]+ *= *[\w.]*[\[({].*[,\])}]$)|^>>> .*\n"),
    (b"> ", rb"\A(?:> [A-Za-z].*\n)+(?= *\[1\] |  )|\A> \w+[($].*\n"),
    (b"[1] ", rb"\A.*:\n(?= *\[1\] )|^\$.*\n(?= *\[1\] )"),
    (b" [1:", rb"\A ?(?:int|num|chr|logi) \[1:\d+\] "),
    (b"}:\n", rb"\A\d+(?:-element|\xc3\x97\d+) \w+\{.*\n"),
    (b"[", rb"\A(?:(?:U?Int|Float)\d+|Any|Bool|String|\(\d+\) )(?=\[)"),
    (b"Array>\n", rb"\A<\w+Array>\n|(?<=\]\n)Length: \d+, dtype: .*\s*\Z"),
    (b"<tf.", rb"\A<tf\.\w+.*?numpy=\s*|(?<=\))>(?=\s*\Z)"),
    (b"<class ", rb"(?<=defaultdict\()<class '\w+'>,\s*"),
    (b"import ", rb"^(?:from [\w.]+ )?import [\w.]+(?: as \w+|(?:, \w+)*)\n"),
    (b"sep=", rb'\A"?sep=."?\n'),
    (b"Categories (", rb"^(?:Length: \d+\n)?Categories \(\d+, (?s:.*)"),
    (b"Levels: ", rb"^(?:\d+ )?Levels: (?s:.*)"),
    (b" columns]", rb"^\n?\[\d+ rows x \d+ columns\]\s*\Z"),
    (b" row", rb"^\(\d+ rows?(?: affected)?\)\s*\Z|^\xe2\x94\x82 \d+ rows +\d+ columns .*\n"),
    (b" =", rb"\A\s*\w+ = ?\n+(?: *\d+[x\xc3\x97]+\d+ .*\n+)?(?= )"),
    (b"[,1]", rb"\A\s*(?:\[,\d+\] *)+\n"),
    (b"[1,]", rb"^ *\[\d+,\]"),
    (b"A tibble", rb"\A# A tibble.*\n|^ *(?:<\w+> *)+\n"),
    (b">\n", rb"^ *(?:<(?:int|num|char|fctr|lgcl|ord|Date)> *)+\n"),
    (
        b"\xe2\x94\x82",
        rb"^\xe2\x94\x82(?: *(?:u?int\d+|varchar|double|float|boolean) *\xe2\x94\x82)+\n",
    ),
    (b"shape: (", rb"\Ashape: \(.*\n(?:Series: .*\n)?|^\xe2\x94\x82 ---.*\n.*\n"),
    (b"\xe2\x94", rb"^(?:\xe2[\x94\x95][^\x82\x86])+\n"),
    (b"--", rb"^(?=.*--)(?=.*[|+]|.*- +-|-{4,}$)[-|+:= ]+\n"),
    (b"===", rb"^ *={3,}(?: +=+)* *\n"),
    (b"___", rb"^ *_{3,}(?: +_+)* *\n"),
)
SERIES_FOOTER = rb"^(?:Freq: [\w-]+, )?(?:Name: .*, )?(?:Length: \d+, )?dtype: [\w\[\], ]+\s*\Z"
COLUMNS_HEADING = rb"^ *Columns? \d+(?: (?:through|to|and) \d+)?:?\n"
CUTS = (
    (b"..", rb"^[ ]*\.\.\.?(?: +\.\.\.?)+ *$|^ +\.\.\.? *$"),
    (b"omitted", rb"^ \[ reached .*omitted.*"),
    (b"more row", rb"^# .*\d more rows?"),
    (b" shown)", rb"\(\d+ shown\)"),
    (b"only showing", rb"^only showing top \d+ rows?"),
)
WIDE_COMMA = "，".encode()
BOX_BARS = ("│".encode(), "┆".encode())


class Unframed(NamedTuple):
    data: bytes
    first_line: int
    # The footer of a pandas Series says that lines are an id and a label.
    series: bool


def refuse_truncated(where: str, evidence: str) -> NoReturn:
    raise InputError(
        f"The output is truncated: {where} has “{evidence}” in place of labels. Print it whole, "
        "with print(x.tolist()) for NumPy or torch, print(x.to_csv()) for pandas, "
        "or write.csv(x) for R."
    )


def unframe(data: bytes) -> Unframed:
    """`data` ends in a line break, and so does the result."""
    ends = data[:EDGE] + data[-EDGE:]
    first_line = 1
    for hint, pattern in FRAMES:
        if hint in ends:
            first_line += sum(
                match[0].count(b"\n")
                for match in re.finditer(pattern, data[:EDGE], re.M)
                if data.count(b"\n", 0, match.start()) < 4 and match.end() < len(data)
            )
            data = _remove(pattern, data)
    data, comments = _without_comments(data)
    first_line += comments
    if data.startswith(BOX_BARS):
        data = data.replace(BOX_BARS[0], b"|").replace(BOX_BARS[1], b"|")
    if WIDE_COMMA in ends and b"\n" not in data.strip():
        data = data.replace(WIDE_COMMA, b",")
    if b"[," in ends and re.search(rb"^ +\[,(?!1\])\d+\]", data[: 8 * EDGE], re.M):
        raise InputError("This matrix was wrapped to fit a screen. Paste write.csv(t(x)) instead.")
    if b" Column" in ends and re.match(rb"\s*Columns? 1\b", data):
        data = b" ".join(re.sub(COLUMNS_HEADING, b"", data, flags=re.M).split()) + b"\n"
    footer = b"dtype: " in ends and re.search(SERIES_FOOTER, data[-EDGE:], re.M)
    if footer:
        data = data[: len(data) - len(footer[0])]
    _check_whole(data, ends, first_line)
    return Unframed(data if data.endswith(b"\n") else data + b"\n", first_line, bool(footer))


def _remove(pattern: bytes, data: bytes) -> bytes:
    # A large file is searched whole only if the pattern shows at one of its ends.
    found = re.search(pattern, data[:EDGE], re.M) or re.search(pattern, data[-EDGE:], re.M)
    return re.sub(pattern, b"", data, flags=re.M) if found else data


def _without_comments(data: bytes) -> tuple[bytes, int]:
    """Drop "# " lines at the top, but keep the header that NumPy's savetxt writes as one."""
    top = re.match(rb"(?:#(?: .*)?\n)+", data)
    if not top or b"\n# " in data[top.end() : top.end() + EDGE] or top.end() == len(data):
        return data, 0
    lines = top[0].splitlines(keepends=True)
    header, first = lines[-1][2:], data[top.end() : top.end() + EDGE].partition(b"\n")[0]
    if first.startswith(b"[") or len(re.split(rb"[,;\t ]", header)) != len(
        re.split(rb"[,;\t ]", first)
    ):
        return data[top.end() :], len(lines)
    return header + data[top.end() :], len(lines) - 1


def _check_whole(data: bytes, ends: bytes, first_line: int) -> None:
    for hint, pattern in CUTS:
        for offset in {0, max(0, len(data) - 4 * EDGE)} if hint in ends else ():
            if match := re.search(pattern, data[offset : offset + 4 * EDGE], re.M):
                line = first_line + data.count(b"\n", 0, offset + match.start())
                evidence = " ".join(match[0].decode(errors="ignore").split())
                refuse_truncated(f"line {line:,}", evidence[:70] if evidence.isprintable() else "…")
