"""A vector as R prints it: padded to one width, with an [index] at the start of each line."""

import re
from itertools import pairwise

from ...errors import InputError
from ...wording import quoted
from ..payloads import Text
from ..rows import Rows
from ..text.aligned import equal_fields
from ..text.cells import Cells, Dialect
from ..text.splitting import split_grid

R_INDEX = re.compile(r"^ *\[(\d{1,9})\] ", re.M)


def claims(text: Text) -> bool:
    return bool(text.lines) and text.lines[0].lstrip().startswith("[1] ")


def read(printed: Text) -> Rows:
    text, first_line = printed.data.decode(), printed.first_line
    lines = [line for line in text.split("\n") if line.strip()]
    indices = [int(index) for index in R_INDEX.findall(text)]
    bodies = [R_INDEX.sub("", line) for line in lines]
    counts = [after - index for index, after in pairwise(indices)]
    for stray in [line for line in lines if not R_INDEX.match(line)][:1]:
        raise InputError(f"The line {quoted(stray)} is no part of this R vector. Remove it.")
    if min(counts, default=1) <= 0:
        raise InputError(
            "This holds more than one R vector. Put one in each box, or paste dput(x)."
        )
    if '"' in text:
        data = "\n".join([*bodies, ""]).encode()
        rows = split_grid(data, "space", Dialect(b'"', code=True, first_line=first_line))
        cells, found = rows.cells, rows.widths.tolist()
    else:
        fields = equal_fields(bodies, counts[0] if counts else None) or list(map(str.split, bodies))
        cells = Cells.of([cell for row in fields for cell in row], Dialect(first_line=None))
        found = list(map(len, fields))
    for line, (count, expected) in enumerate(zip(found, counts, strict=False), first_line):
        if count != expected:
            raise InputError(
                f"Line {line:,} has {count:,} labels where R's indices call for {expected:,}. "
                "Paste the output of dput(x) instead."
            )
    return Rows.regular(cells, 1, header=())
