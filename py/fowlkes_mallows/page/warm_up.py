"""Runs the code that files need once, since the first run imports and compiles it."""

from ..evaluation import evaluate
from ..options import Options
from ..reading.findings import Findings
from ..reading.source import Source

TABLE = b"id,label\na,1\nb,1\nc,2\n"


def warm_up() -> None:
    evaluate([Source.of_bytes(TABLE, name) for name in "ab"], Options({}), Findings())
