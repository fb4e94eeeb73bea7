"""Infomap's .tree and .ftree. A node's label is its top module: the first step of its path."""

import re

from ...errors import InputError
from ..columns import Column, Columns
from ..findings import Notice
from ..payloads import Text
from ..values import from_list

# As in: 1:2:1 0.015 "name" 7
NODE = re.compile(r'(\d+)(?::\d+)+ [-+.e\d]+ "(.*)" (\d+)(?: \d+)*\s*$')


def claims(text: Text) -> bool:
    return any(NODE.match(line) for line in text.lines[:2])


def read(text: Text) -> Columns:
    nodes = []
    for number, line in text.numbered_lines():
        if line.startswith("*Links"):
            break
        if node := NODE.match(line):
            nodes.append(node.groups())
        elif not line.startswith(("#", "path ")):
            raise InputError(f"Line {number:,} is not Infomap's. The file may be cut short.")
    modules, names, ids = (from_list(each) for each in zip(*nodes, strict=True))
    columns = [Column.of("name", names, "id"), Column.of("node_id", ids, "id")]
    table = Columns([*columns, Column.of("module", modules, "label")], "clusters")
    table.notes.append(Notice("Each node of the {} tree is labelled with its top module."))
    return table
