"""Any other text: lines of cells with a separator between them, or aligned in columns."""

import re

from ...options import OPTIONS
from ..payloads import Request, Text
from ..questions import Doubt, Rival
from ..rows import Rows
from ..text.aligned import read_aligned
from ..text.cells import Dialect
from ..text.separators import guess_separator, quote_mark
from ..text.splitting import split_grid

NOT_THOUSANDS = re.compile(rb",(?![0-9]{3}\b)")


def claims(_: Text) -> bool:
    return True


def read(text: Text, request: Request) -> Rows:
    scope, words = request.scope, OPTIONS["separator"].choices
    quote = text.remember("quote", lambda: quote_mark(text.lines))
    separator, declined = request.options.given("separator", scope), None
    if separator is None:
        separator, declined, rival = text.remember(
            ("guess", request.needs_columns),
            lambda: guess_separator(text.lines, quote, request.needs_columns),
        )
        if rival:
            rivals = [
                Rival(f"Split the {scope} input on {words[each]}.", {f"{scope}-separator": each})
                for each in (separator, rival)
            ]
            raise Doubt(f"What separates the cells of the {scope} input?", rivals)
    flag = request.findings.offer("separator", separator, scope)
    if declined:
        request.findings.notice(
            f"Each line of the {scope} input is one label, although the lines hold "
            f"{words[declined]}.",
            flag,
        )
    return text.remember(separator, lambda: _split(text, separator, quote))


def _split(text: Text, separator: str, quote: bytes) -> Rows:
    data = text.data
    if separator == "aligned":
        return read_aligned(data.decode(), text.first_line)
    if separator == "space" and quote not in data:
        data = data.replace("\xa0".encode(), b" ")
        # Between numbers, commas and spaces may be mixed. In 1,230 the comma groups digits.
        if not data.translate(None, b"-0123456789, \n") and NOT_THOUSANDS.search(data):
            data = data.replace(b",", b" ")
    return split_grid(data, separator, Dialect(quote, first_line=text.first_line))
