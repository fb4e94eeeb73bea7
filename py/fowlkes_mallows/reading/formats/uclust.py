"""The .uc file of USEARCH and VSEARCH: ten fields a line, of which the ninth is the id."""

import re

from ...errors import InputError
from ..columns import Columns
from ..payloads import Text
from ..values import from_list

RECORD = re.compile(r"[SHCN]\t(?:\d+|\*)(?:\t[^\t]*){8}$")
# Abundance, which differs from run to run and is no part of the id.
SIZE = re.compile(r";size=\d+;?$")


def claims(text: Text) -> bool:
    return bool(text.lines) and RECORD.match(text.lines[0]) is not None


def read(text: Text) -> Columns:
    ids, clusters = [], []
    for number, line in text.numbered_lines():
        if not RECORD.match(line):
            raise InputError(f"Line {number:,} lacks the ten fields of .uc. It may be cut short.")
        kind, cluster, *_, query, _ = line.split("\t")
        # S is a centroid, H a hit and N a query with no hit. C only sums up a cluster.
        if kind != "C":
            ids.append(SIZE.sub("", query))
            clusters.append(f"no hit {number}" if kind == "N" else cluster)
    return Columns.labelled(from_list(ids), from_list(clusters), "clusters")
