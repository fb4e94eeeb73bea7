"""What the text of one label says: a number, a missing value, or just itself."""

import re

MISSING = frozenset(
    [
        *("NA", "N/A", "n/a", "#N/A", "<NA>", "NaN", "nan", "NAN", "NaT", "\\N"),
        *("None", "null", "NULL", "pd.NA", "np.nan", "NA_integer_", "NA_character_", "NA_real_"),
    ]
)
ELLIPSES = ("...", "..", "…", "⋮")
NUMBER = re.compile(r"[-+−]?(?:[0-9]+(?:[.,][0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?\Z")
DECIMAL = re.compile(r"(-?)(0|[1-9][0-9]*)(?:\.([0-9]*))?(?:[eE]([-+][0-9]{1,3}))?\Z")


def is_number(text: str) -> bool:
    return NUMBER.match(text) is not None


def is_blank(text: str) -> bool:
    return not text or text in MISSING


def is_fraction(text: str) -> bool:
    if text.isalnum() or not is_number(text):
        return False
    return any(mark in plain_integer(text) for mark in (".", ",", "e-", "E-"))


def plain_integer(text: str) -> str:
    """ "1" for 1., 1.0 and 1.000e+00. Any other text, 01 and 1e3 among it, stays as it is."""
    match = DECIMAL.match(text)
    if not match:
        return text
    sign, whole, fraction, exponent = match.groups("")
    point = max(0, len(whole) + int(exponent or 0))
    digits = (whole + fraction).ljust(point, "0")
    if digits[point:].strip("0"):
        return text
    integer = digits[:point].lstrip("0")
    return sign + integer if integer else "0"
