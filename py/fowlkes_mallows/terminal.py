"""Writing to a terminal, a pipe, or a console that is not UTF-8."""

import codecs
import io
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from . import progress

# Work that ends sooner than this shows no progress.
PATIENCE, BETWEEN_UPDATES = 0.7, 0.1
# Our own typography, for a console that lacks it. Users' text is escaped instead.
PLAIN = {
    **dict.fromkeys("“”", '"'),
    **dict.fromkeys("−–", "-"),
    **dict.fromkeys("\u2068\u2069", ""),
    **{"…": "...", "≤": "<=", "≈": "~", "±": "+/-", "→": "->", "←": "<-", "↔": "<->", "×": "x"},
}


def _plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end]
    return "".join(PLAIN.get(char, ascii(char)[1:-1]) for char in text), error.end


def prepare(is_export: bool) -> None:
    """An export is a file, and always UTF-8. A report is for the console, in its encoding."""
    codecs.register_error("plainly", _plainly)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_file = is_export and stream is sys.stdout
            stream.reconfigure(encoding="utf-8" if is_file else None, errors="plainly")


def drop_output() -> None:
    """The reader, such as `head`, has all that it wants. Python would complain as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@contextmanager
def showing_progress() -> Iterator[None]:
    due, width = time.monotonic() + PATIENCE, 0

    def show(activity: str, share: float) -> None:
        nonlocal due, width
        if time.monotonic() > due:
            line = f"{activity}... {share:.0%}" if share else f"{activity}..."
            print(f"\r{line:{width}}", end="", file=sys.stderr, flush=True)
            due, width = time.monotonic() + BETWEEN_UPDATES, len(line)

    token = progress.listener.set(show if sys.stderr.isatty() else None)
    try:
        yield
    finally:
        progress.listener.reset(token)
        if width:
            print(f"\r{'':{width}}\r", end="", file=sys.stderr, flush=True)
