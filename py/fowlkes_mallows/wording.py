"""How numbers and users' own text are written in sentences."""

import re
import unicodedata
from collections.abc import Sequence

RIGHT_TO_LEFT = {"R", "AL", "AN"}
INVISIBLE = {"Cc", "Cf", "Cs", "Cn", "Zl", "Zp"}
# Names that were cut shorter than this could look alike. They wrap instead.
LONGEST_SHOWN = 160
JOINERS = "\u200c\u200d"


def visible(text: str) -> str:
    """Spell out the characters that could steer a terminal or reorder a line."""
    if text.isprintable():
        return text
    return "".join(
        ascii(char)[1:-1]
        if unicodedata.category(char) in INVISIBLE and char not in JOINERS
        else char
        for char in text
    )


def shown(text: str, width: int = LONGEST_SHOWN) -> str:
    """A user's text, made short and safe to stand among our own."""
    if len(text) > width:
        text = f"{text[: width - width // 3 - 1]}…{text[-(width // 3) :]}"
    text = visible(text)
    if not text.isascii() and any(unicodedata.bidirectional(c) in RIGHT_TO_LEFT for c in text):
        return f"\u2068{text}\u2069"
    return text


def quoted(text: str) -> str:
    return f"“{shown(text)}”"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(phrases: Sequence[str], total: int = 0) -> str:
    """Join as "a, b and c", saying how many of `total` were not named."""
    parts = [*phrases, f"{total - len(phrases):,} more"] if total > len(phrases) else [*phrases]
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def decimal(value: float | None, places: int = 4) -> str:
    """Round for display, but never onto an exact 0 or 1 that the value is not."""
    if value is None:
        return "undefined"
    if 1e-12 < abs(value) < 0.5 * 10**-places:
        return f"{value:.1e}".replace("e-0", "e-").replace("-", "−")
    while 1e-12 < 1 - value <= 0.5 * 10**-places:
        places += 1
    return f"{value:z.{places}f}".replace("-", "−")


def natural_order(text: str) -> list[tuple[int, float, str]]:
    """A sort key that puts −1 before 2, 2 before 10, and 0.25 before 0.5."""
    parts = re.split(r"((?:^-)?[0-9]+(?:\.[0-9]+)?)", text[:200].casefold())
    return [(at % 2, float(part) if at % 2 else 0, part) for at, part in enumerate(parts)]
