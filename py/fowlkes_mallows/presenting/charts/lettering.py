"""Measures and wraps text for charts, where no browser does that for us."""

import re

from ...wording import LONGEST_SHOWN, shown

SIZE, LINE = 12, 15
# In ems, for a wide sans-serif, so that text fits in any usual one.
WIDTHS = {
    **dict.fromkeys(" .,:;'|!ijlI", 0.32),
    **dict.fromkeys("()[]-/frt", 0.42),
    **dict.fromkeys("mwMW@%", 0.95),
    **dict.fromkeys("ABCDGHNOQRUVXZ+=<>#&", 0.78),
}
USUAL, IDEOGRAPH = 0.64, 1.05
# A line may end after one of these marks, but not within a number such as 1,200.
PIECE = re.compile(r"(?:[^ _/,-]|,(?=\d{3}))*[ _/,-]*")


def text_width(text: str) -> float:
    return SIZE * sum(WIDTHS.get(char, USUAL if char < "\u1100" else IDEOGRAPH) for char in text)


def wrap(text: str, width: float, longest: int = LONGEST_SHOWN) -> list[str]:
    """A user's text in lines. Names are wrapped, not cut, since cut names can look alike."""
    text = shown(text, longest)
    if text_width(text) <= width:
        return [text]
    rows, used = [""], 0.0
    for piece in PIECE.findall(text):
        for part in [piece] if text_width(piece.rstrip()) <= width else piece:
            if used and used + text_width(part.rstrip()) > width:
                rows.append("")
                used = 0
            rows[-1] += part
            used += text_width(part)
    return [row.rstrip() for row in rows]


def widest(blocks: list[list[str]]) -> float:
    return max((text_width(row) for rows in blocks for row in rows), default=0)


def compact(count: int) -> str:
    if count < 10**7:
        return f"{count:,}"
    digits = str(count)
    return f"{digits[0]}.{digits[1]}e{len(digits) - 1}"
