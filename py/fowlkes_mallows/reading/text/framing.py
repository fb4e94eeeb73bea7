"""Takes off what a console prints around data, and refuses output that it cut short."""

import re
from typing import NamedTuple, NoReturn

from ...errors import InputError

# Framing shows within this many bytes of either end.
EDGE = 2_048


class Frame(NamedTuple):
    name: str
    # The pattern is tried only if this stands near an end, which spares compiling it.
    hint: str
    pattern: str
    # Text in which the pattern finds something.
    example: str


# Patterns match UTF-8, in which every box-drawing character is \xe2, \x94 or \x95, and one more.
# fmt: off
FRAMES = (
    Frame("a Markdown fence", "```", r"\A\s*```\w*\n|^```\s*\Z", "```python\n"),
    Frame("knitr's output mark", "## ", r"^## (?= *\[\d|  |Levels: |\$)", "## [1] 0 1"),
    Frame("reprex's output mark", "#> ", r"^#> ", "#> [1] 0 1"),
    Frame("IPython's input", "In [", r"\A\s*In \[\d*\]:(?s:.*?)\n(?=Out ?\[)", "In [3]: y\nOut[3]"),
    Frame("IPython's output prompt", "Out", r"^Out ?\[\d+\]: ?\n?", "Out[3]: "),
    Frame("JupyterLab's prompt", "]:", r"\A\s*(?:\[\d+\]:(?s:.*?)\n)?\[\d+\]: ?\n?", "[12]:\n"),
    Frame("Python's prompt", ">>> ",
          r"^>>> (?=[\w.]+ *= *[\w.]*[\[({].*[,\])}]$)|^>>> .*\n", ">>> km.labels_\n"),
    Frame("R's command", "> ", r"\A(?:> [A-Za-z].*\n)+(?= *\[1\] |  )|\A> \w+[($\[].*\n",
          "> km$cluster\n"),
    Frame("a shell's command", "$ ", r"\A(?:\(\w+\) )?(?:[\w.-]+@[\w.-]+:\S*)?\$ [a-z].*\n",
          "me@lab:~$ cat labels.txt\n"),
    Frame("Stata's command", ". list", r"\A\. list.*\n", ". list truth pred\n"),
    Frame("Stata's row numbers", ". |", r"^ *(?:\d+\.)? (?=\|)", "  1. | 0 |"),
    Frame("OSLOM's headings", "#module ", r"^#module \d+ size: .*\n", "#module 0 size: 4\n"),
    Frame("PyCharm's last line", "exit code", r"^Process finished with exit code \d+\s*\Z",
          "Process finished with exit code 0\n"),
    Frame("Windows' prompt", ":\\", r"^(?:PS )?[A-Z]:\\[^>\n]*>\s*\Z", "PS C:\\data> \n"),
    Frame("an SQL client's query", "> ", r"\A(?:mysql|sqlite|MariaDB \S+|\w+=)> .*\n",
          "sqlite> SELECT * FROM runs;\n"),
    Frame("psql's query", "=# ", r"\A\w+=# .*\n", "lab=# SELECT * FROM runs;\n"),
    Frame("the prompt that follows the output", "",
          r"^(?:>{1,3}|julia>|mysql>|sqlite>|\w+=[#>]|(?:In )?\[ ?\d*\]:|\S*@\S+\$|\$ )\s*\Z",
          "> \n"),
    Frame("the name above an R vector", "[1] ", r"\A.*:\n(?= *\[1\] )|^\$.*\n(?= *\[1\] )",
          "$cluster\n[1] 0"),
    Frame("the name above a named R vector", " \n",
          r"\A(?:.*:|\$\S+|\[\[1\]\])\n(?=.*\S \n.*\S \n)",
          "Clustering vector:\na b \n1 2 \n"),
    Frame("R's str()", " [1:", r"\A ?(?:int|num|chr|logi) \[1:\d+\] ", " int [1:6] 0"),
    Frame("R's levels", "Levels: ", r"^(?:\d+ )?Levels: (?s:.*)", "Levels: a b\n"),
    Frame("an R matrix's column numbers", "[,1]", r"\A\s*(?:\[,\d+\] *)+\n", "  [,1] [,2]\n"),
    Frame("an R matrix's row numbers", "[1,]", r"^ *\[\d+,\]", "[1,] 0"),
    Frame("a tibble's size and types", "A tibble", r"\A# A tibble.*\n|^ *(?:<\w+> *)+\n",
          "# A tibble: 6 × 2\n"),
    Frame("data.table's types", ">\n", r"^ *(?:<(?:int|num|char|fctr|lgcl|ord|Date)> *)+\n",
          "  <char> <int>\n"),
    Frame("Julia's array type", "}:\n", r"\A\d+(?:-element|\xc3\x97\d+) \w+\{.*\n",
          "6-element Vector{Int64}:\n"),
    Frame("the type or length before a bracket", "[",
          r"\A(?:(?:U?Int|Float)\d+|Any|Bool|String|\(\d+\) )(?=\[)", "Int32[0"),
    Frame("a pandas array's type", "Array>\n",
          r"\A<\w+Array>\n|(?<=\]\n)Length: \d+, dtype: .*\s*\Z", "<StringArray>\n"),
    Frame("pandas' categories", "Categories (", r"^(?:Length: \d+\n)?Categories \(\d+, (?s:.*)",
          "Categories (2, object): ['a', 'b']\n"),
    Frame("pandas' size", " columns]", r"^\n?\[\d+ rows x \d+ columns\]\s*\Z",
          "[6 rows x 2 columns]\n"),
    Frame("a printed shape", ",)", r"(?<=\]\n)\(\d+,\)\s*\Z", "]\n(6,)\n"),
    Frame("TensorFlow's wrapper", "<tf.", r"\A<tf\.\w+.*?numpy=\s*|(?<=\))>(?=\s*\Z)",
          "<tf.Tensor: numpy=array("),
    Frame("a defaultdict's type", "<class ", r"(?<=defaultdict\()<class '\w+'>,\s*",
          "defaultdict(<class 'list'>, {"),
    Frame("Python's imports", "import ", r"^(?:from [\w.]+ )?import [\w.]+(?: as \w+|(?:, \w+)*)\n",
          "import numpy as np\n"),
    Frame("Excel's separator line", "sep=", r'\A"?sep=."?\n', "sep=;\n"),
    Frame("an SQL client's time", "Time: ", r"^(?:Run )?Time: .*\d.*\s*\Z", "Time: 0.4 ms\n"),
    Frame("an SQL client's row count", " row",
          r"^(?:\(\d+ rows?(?: affected)?\)|\d+ rows? (?:in set|selected).*)\s*\Z", "(6 rows)\n"),
    Frame("DuckDB's size", " row", r"^(?:\xe2\x94\x82)? *\d+ rows +\d+ columns.*\n",
          "│ 20 rows  2 columns │\n"),
    Frame("DuckDB's types", "│",
          r"^\xe2\x94\x82(?: *(?:u?int\d+|varchar|double|float|boolean) *\xe2\x94\x82)+\n",
          "│ varchar │ int64 │\n"),
    Frame("polars' shape and types", "shape: (",
          r"\Ashape: \(.*\n(?:Series: .*\n)?|^\xe2\x94\x82 ---.*\n.*\n", "shape: (6, 2)\n"),
    Frame("MATLAB's name and size", " =", r"\A\s*\w+ = ?\n+(?: *\d+[x\xc3\x97]+\d+ .*\n+)?(?= )",
          "ans =\n\n  1"),
    Frame("a rule of a box", "─", r"^(?:\xe2[\x94\x95][^\x82\x86])+\n", "┌──┬──┐\n"),
    Frame("a rule between columns", "--", r"^(?=.*--)(?=.*[|+]|.*- +-)[-|+:= ]+\n", "+----+--+\n"),
    Frame("a rule at the top or the end", "----", r"\A-{4,}\n|^-{4,}\s*\Z", "-----\n"),
    Frame("a rule of equals signs", "===", r"^ *={3,}(?: +=+)* *\n", "===== ====\n"),
    Frame("MATLAB's rule", "___", r"^ *_{3,}(?: +_+)* *\n", "  _____  ____\n"),
)
CUTS = (
    Frame("pandas' dots", "..", r"^[ ]*\.\.\.?(?: +\.\.\.?)+ *$|^ +\.\.\.? *$", "..  ...\n"),
    Frame("data.table's dashes", " ---", r"^ +--- *$(?=\n *\d+:)", " ---  \n136:"),
    Frame("R's limit", "omitted", r"^ \[ reached .*omitted.*", " [ reached max -- omitted 3 ]"),
    Frame("a tibble's limit", "more row", r"^# .*\d more rows?", "# ℹ 140 more rows"),
    Frame("DuckDB's limit", " shown)", r"\(\d+ shown\)", "(40 shown)"),
    Frame("Spark's limit", "only showing", r"^only showing top \d+ rows?",
          "only showing top 2 rows"),
)
# fmt: on
SERIES_FOOTER = rb"^(?:Freq: [\w-]+, )?(?:Name: .*, )?(?:Length: \d+, )?dtype: [\w\[\], ]+\s*\Z"
MATLAB_HEADING = rb"^ *Columns? \d+(?: (?:through|to|and) \d+)?:?\n"
UNDERLINED_HEADING = re.compile(rb"\A(.*\n) *-{3,} *\n")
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
    ends, first_line = data[:EDGE] + data[-EDGE:], 1
    _check_whole(data, ends)
    for frame in FRAMES:
        if frame.hint.encode() in ends:
            data, lines_lost = _without(frame.pattern.encode(), data)
            first_line += lines_lost
    if b"---" in ends and (underlined := UNDERLINED_HEADING.match(data[:EDGE])):
        data, first_line = underlined[1] + data[underlined.end() :], first_line + 1
    data, comments = _without_comments(data)
    if data.startswith(BOX_BARS):
        data = data.replace(BOX_BARS[0], b"|").replace(BOX_BARS[1], b"|")
    if WIDE_COMMA in ends and b"\n" not in data.strip():
        data = data.replace(WIDE_COMMA, b",")
    if len(data) < EDGE and data.count(b"\n") == 1:
        data = _without_prose(data)
    if b"[," in ends and re.search(rb"^ +\[,(?!1\])\d+\]", data[: 8 * EDGE], re.M):
        raise InputError("This matrix was wrapped to fit a screen. Paste write.csv(t(x)) instead.")
    if b" Column" in ends and re.match(rb"\s*Columns? 1\b", data):
        data = b" ".join(re.sub(MATLAB_HEADING, b"", data, flags=re.M).split()) + b"\n"
    footer = b"dtype: " in ends and re.search(SERIES_FOOTER, data[-EDGE:], re.M)
    if footer:
        data = data[: len(data) - len(footer[0])]
    data = data if data.endswith(b"\n") else data + b"\n"
    return Unframed(data, first_line + comments, bool(footer))


def _without(pattern: bytes, data: bytes) -> tuple[bytes, int]:
    """The text without a frame, and how many of its first lines that took."""
    compiled = re.compile(pattern, re.M)
    at_top = list(compiled.finditer(data[:EDGE]))
    # A large file is searched whole only if the pattern shows at one of its ends.
    if not (at_top or compiled.search(data, max(0, len(data) - EDGE))):
        return data, 0
    above = [m for m in at_top if data.count(b"\n", 0, m.start()) < 4 and m.end() < len(data)]
    return compiled.sub(b"", data), sum(match[0].count(b"\n") for match in above)


def _without_prose(line: bytes) -> bytes:
    """A list that is written as a sentence: "a, a, b and c."."""
    if line.count(b".") == 1 and line.count(b" ") > 1:
        line = re.sub(rb"(?<=\w)\.\s*\Z", b"\n", line)
    if line.count(b" and ") == 1:
        line = re.sub(rb"(, \w+),? and (?=\w+\s*\Z)", rb"\1, ", line)
    return line


def _without_comments(data: bytes) -> tuple[bytes, int]:
    """Drop "# " lines at the top, but keep the header that NumPy's savetxt writes as one."""
    top = re.match(rb"(?:#(?: .*)?\n)+", data)
    if not top or b"\n# " in data[top.end() : top.end() + EDGE] or top.end() == len(data):
        return data, 0
    lines = top[0].splitlines(keepends=True)
    header, first = lines[-1][2:], data[top.end() : top.end() + EDGE].partition(b"\n")[0]
    header_cells, first_cells = (len(re.split(rb"[,;\t ]", line)) for line in (header, first))
    if first.startswith(b"[") or header_cells != first_cells:
        return data[top.end() :], len(lines)
    return header + data[top.end() :], len(lines) - 1


def _check_whole(data: bytes, ends: bytes) -> None:
    for cut in CUTS:
        for offset in {0, max(0, len(data) - 4 * EDGE)} if cut.hint.encode() in ends else ():
            if match := re.search(cut.pattern.encode(), data[offset : offset + 4 * EDGE], re.M):
                line = 1 + data.count(b"\n", 0, offset + match.start())
                evidence = " ".join(match[0].decode(errors="ignore").split())
                refuse_truncated(f"line {line:,}", evidence[:70] if evidence.isprintable() else "…")
