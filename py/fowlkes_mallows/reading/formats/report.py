"""Our own report.json, which reads back as its pair counts."""

from typing import NamedTuple

from ..payloads import Text
from .json_text import parsed

KINDS = ("tp", "fp", "fn", "tn")


class StoredCounts(NamedTuple):
    # Each count as text, by its name.
    named: list[tuple[str, str]]


def claims(text: Text) -> bool:
    if b'"pairs"' not in text.data[:4_096] or not isinstance(report := parsed(text), dict):
        return False
    return isinstance(report.get("pairs"), dict) and "tp" in report["pairs"]


def read(text: Text) -> StoredCounts:
    pairs = parsed(text)["pairs"]
    return StoredCounts([(kind, str(pairs[kind])) for kind in KINDS if pairs.get(kind) is not None])
