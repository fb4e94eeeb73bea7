"""CD-HIT's .clstr: a ">Cluster 0" line, then a line for each member."""

import re

from ...errors import InputError
from ..columns import Columns
from ..payloads import Text
from ..values import from_list

HEADING = re.compile(r">Cluster (\d+)\s*$")
# As in "1	652aa, >prot8791... at 92.54%".
MEMBER = re.compile(r"\d+\s+\d+(?:aa|nt), >(.*)\.\.\. (?:\*|at .*%)\s*$")


def claims(text: Text) -> bool:
    return text.data.lstrip()[:12].startswith(b">Cluster 0")


def read(text: Text) -> Columns:
    ids: list[str] = []
    clusters: list[str | None] = []
    cluster = None
    for number, line in text.numbered_lines():
        if member := MEMBER.match(line):
            ids.append(member[1])
            clusters.append(cluster)
        elif heading := HEADING.match(line):
            cluster = heading[1]
        else:
            raise InputError(f"Line {number:,} is not CD-HIT's. The file may be cut short.")
    if clusters[-1:] != [cluster]:
        raise InputError("The last cluster has no members. The CD-HIT file may be cut short.")
    if len(set(ids)) < len(ids):
        raise InputError(
            "Some sequences have one name, as CD-HIT cuts names short. Run it with -d 0."
        )
    return Columns.labelled(from_list(ids), from_list(clusters), "clusters")
