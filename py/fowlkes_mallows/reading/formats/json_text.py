"""JSON, and JSON Lines."""

import gc
import json
import re
from typing import Any

from ... import limits
from ...errors import InputError
from ...wording import quoted
from ..columns import Columns
from ..payloads import Text
from ..rows import Rows
from .objects import content_of

OPENING = re.compile(rb"\s*([\[{])")
BETWEEN_RECORDS = re.compile(rb"\}[ \t]*\n\s*\{")


def claims(text: Text) -> bool:
    return parsed(text) is not None


def read(text: Text) -> Rows | Columns:
    return content_of(parsed(text))


def parsed(text: Text) -> Any:
    """The value, or None if the text is not JSON."""
    return text.remember("json", lambda: _parse(text.data))


def _parse(data: bytes) -> Any:
    opening = OPENING.match(data)
    if not opening:
        return None
    limits.enforce(data.count(b","), limits.JSON_VALUES, "values in JSON", "Save it as CSV.")
    is_object = opening[1] == b"{"
    if is_object and BETWEEN_RECORDS.search(data[:65_536]):
        data, is_object = b"[%b]" % BETWEEN_RECORDS.sub(b"},{", data), False
    # Nothing here is garbage, and looking for it would take longer than the parsing.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        # Fractions stay as they were written, since 1.1 and 1.10 may name two clusters.
        return json.loads(data, parse_float=str, object_pairs_hook=_unique if is_object else None)
    except InputError:
        raise
    except (ValueError, RecursionError):
        return None
    finally:
        if was_collecting:
            gc.enable()


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        last = {key: at for at, (key, _) in enumerate(pairs)}
        key = next(key for at, (key, _) in enumerate(pairs) if last[key] != at)
        raise InputError(f"A dictionary has the duplicate key {quoted(key)}. Give each id once.")
    return mapping
