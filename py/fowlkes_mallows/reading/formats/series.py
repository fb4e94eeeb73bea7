"""A pandas Series as it is printed, which its footer gives away."""

from ...errors import InputError
from ..payloads import Text
from ..rows import Rows
from ..text.aligned import check_uncut


def claims(text: Text) -> bool:
    return text.had_series_footer


def read(text: Text) -> Rows:
    """pandas leaves at least three spaces between the index and the value."""
    items: list[str] = []
    index_name = ""
    for number, line in text.numbered_lines():
        key, gap, value = line.strip().partition("   ")
        if not gap and not items and not line.endswith("   "):
            index_name = key
        else:
            if line.startswith(" ") or "   " in value.strip():
                raise InputError(
                    f"Line {number:,} has an index of several levels. "
                    "Paste print(x.to_csv()) instead."
                )
            check_uncut([key, value.strip()], number)
            items += [key, value]
    return Rows.labelled(items, (index_name, "label"))
