"""One input, and everything worked out from it so far. Changing a switch reuses that work."""

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any, TypeVar

from .. import limits
from ..wording import quoted, shown, visible
from . import printed
from .arrays import read_indexed, read_values
from .bracketed import is_bracketed, read_bracketed
from .captions import as_assignments, read_captioned
from .cells import Dialect
from .containers import open_file
from .delimited import split_grid
from .findings import Findings, Switch, side_switch
from .framing import Unframed, unframe
from .options import CHOICES, SideOptions
from .rows import Rows
from .separators import guess_separator, quote_mark, sample_lines
from .workbook import Workbook

T = TypeVar("T")
PREVIEW_LINES = 12


class Source:
    def __init__(self, opener: Callable[[], bytes | Rows | Workbook], name: str = "") -> None:
        self._opener: Callable[[], bytes | Rows | Workbook] | None = opener
        self.name = name
        self._remembered: dict[Hashable, Any] = {}

    @classmethod
    def from_text(cls, utf8: bytes) -> "Source":
        return cls(lambda: utf8)

    @classmethod
    def from_file(cls, data: bytes, name: str = "") -> "Source":
        return cls(lambda: open_file(data), name)

    @classmethod
    def from_values(cls, values: object, with_index: bool = False) -> "Source":
        return cls(lambda: read_indexed(values) if with_index else read_values(values))

    def remember(self, key: Hashable, compute: Callable[[], T]) -> T:
        if key not in self._remembered:
            self._remembered[key] = compute()
        result: T = self._remembered[key]
        return result

    def remember_latest(self, topic: str, key: object, compute: Callable[[], T]) -> T:
        """For work that involves the other input, which this one must not keep alive for ever."""
        if topic not in self._remembered or self._remembered[topic][0] != key:
            self._remembered.pop(topic, None)
            self._remembered[topic] = key, compute()
        result: T = self._remembered[topic][1]
        return result

    @cached_property
    def _content(self) -> Unframed | Rows | Workbook:
        assert self._opener
        content = self._opener()
        if not isinstance(content, bytes):
            return content
        limits.enforce(len(content), limits.BYTES, "bytes")
        content = content.removeprefix(b"\xef\xbb\xbf")
        if b"\r" in content:
            content = content.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        unframed = unframe(content if content.endswith(b"\n") else content + b"\n")
        self._opener = None  # lets go of the file's bytes
        return unframed

    def is_empty(self) -> bool:
        return isinstance(self._content, Unframed) and self._content.data.isspace()

    def opening(self, size: int) -> str:
        """The start of the text, or nothing if the input is not text."""
        content = self._content
        return content.data[:size].decode(errors="ignore") if isinstance(content, Unframed) else ""

    def preview(self) -> str:
        """The first lines, for a box that holds a file. Empty until it has been opened."""
        content = self.__dict__.get("_content")
        if isinstance(content, Unframed):
            lines = self.opening(4096).expandtabs().split("\n")
            return "\n".join(visible(line[:200]) for line in lines[:PREVIEW_LINES])
        rows = self._remembered.get("latest rows")
        lines = rows.head(PREVIEW_LINES) if rows and rows.width <= limits.COLUMNS else []
        return "\n".join("  ".join(map(shown, line[:12])) for line in lines)

    def rows(self, options: SideOptions, needs_columns: bool, findings: Findings) -> Rows:
        content = self._content
        if isinstance(content, Unframed):
            return self._text_rows(content, options, needs_columns, findings)
        if isinstance(content, Workbook):
            content = _sheet_rows(content, options, findings)
        self._remembered["latest rows"] = content
        return content

    def _text_rows(
        self, text: Unframed, options: SideOptions, needs_columns: bool, findings: Findings
    ) -> Rows:
        side, separator = options.side, options.separator
        quote = quote_mark(text.data)
        declined = None
        if separator is None:
            rows = self.remember("framed", lambda: _self_describing_rows(text))
            if rows is not None:
                return rows
            separator, declined = guess_separator(text.data, quote, needs_columns)
        findings.offer(side_switch(side, "separator", "is split on", separator))
        if declined:
            findings.notice(
                f"Each line of the {side} input is one label, although the lines hold "
                f"{CHOICES['separator'][declined]}.",
                f"{side}-separator",
            )
        return self.remember(separator, lambda: _grid_rows(text, separator, quote))


def _sheet_rows(book: Workbook, options: SideOptions, findings: Findings) -> Rows:
    sheet = book.first_table if options.sheet is None else options.sheet
    flag = f"{options.side}-sheet"
    if len(book.sheets) > 1:
        choices = {name: shown(name) for name in book.sheets}
        findings.offer(Switch(flag, f"{options.side.capitalize()} sheet", choices, sheet))
        findings.notice(f"The {options.side} workbook's sheet {quoted(sheet)} is used.", flag)
    return book.rows(sheet)


def _self_describing_rows(text: Unframed) -> Rows | None:
    """Rows for the forms that say how they are laid out, and so need no separator."""
    lines = sample_lines(text.data)
    if text.series:
        return printed.read_series(text.data.decode(), text.first_line)
    if printed.is_r_vector(lines):
        return printed.read_r_vector(text.data.decode(), text.first_line)
    if is_bracketed(assigned := as_assignments(text.data)):
        return read_bracketed(assigned, text.first_line)
    if printed.is_named_vector(lines):
        return printed.read_named_vector(text.data.decode())
    return read_captioned(lines, text.data)


def _grid_rows(text: Unframed, separator: str, quote: bytes) -> Rows:
    if separator == "aligned":
        return printed.read_aligned(text.data.decode(), text.first_line)
    data = text.data
    if separator == "space" and quote not in data:
        data = data.replace("\xa0".encode(), b" ")
        if not data.translate(None, b"-0123456789, \n"):
            data = data.replace(b",", b" ")
    return split_grid(data, separator, Dialect(quote, first_line=text.first_line))
