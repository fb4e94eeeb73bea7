"""What the text of one label says: a number, a missing value, or just itself."""

import re

from ... import limits

MISSING = frozenset(
    [
        *("NA", "N/A", "n/a", "#N/A", "<NA>", "NaN", "nan", "NAN", "NaT", "\\N"),
        *("None", "null", "NULL", "pd.NA", "np.nan", "NA_integer_", "NA_character_", "NA_real_"),
        # A spreadsheet's errors, in English and in some other languages.
        *("#VALUE!", "#DIV/0!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#CALC!"),
        *("#ERROR!", "#NV", "#WERT!", "#BEZUG!", "#ZAHL!", "#VALEUR!", "#NOM?", "#N/D", "#VALOR!"),
        *("#¡VALOR!", "#¡DIV/0!", "#¡REF!", "#VALORE!", "#N/B", "#WAARDE!"),
        *(f"Err:{number}" for number in range(501, 540)),
    ]
)
ELLIPSES = ("...", "..", "…", "⋮", "⋱")
NUMBER = re.compile(r"[-+−]?(?:[0-9]+(?:[.,][0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?\Z")
# As in 1,234,567, with one of the marks that group digits.
GROUPED = r"[0-9]{1,3}([,_' \xa0\u202f])[0-9]{3}(?:\1[0-9]{3})*"
DECIMAL = re.compile(r"(-?)(0|[1-9][0-9]*)(?:\.([0-9]*))?(?:[eE]([-+][0-9]{1,3}))?\Z")


def is_number(text: str) -> bool:
    return NUMBER.match(text) is not None


def has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def is_blank(text: str) -> bool:
    return not text or text in MISSING


def is_fraction(text: str) -> bool:
    if text.isalnum() or not is_number(text):
        return False
    text = text.removesuffix(",0")  # a whole number, written with a decimal comma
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


def parse_count(text: str) -> int | None:
    """A whole number from 0 up, which may have its thousands grouped."""
    if not text.isdigit():
        text = re.sub(r"\D", "", text) if re.fullmatch(GROUPED, text) else plain_integer(text)
    if not (text.isascii() and text.isdigit()):
        return None
    limits.enforce(len(text), limits.DIGITS, "digits in a count", "Check for a lost separator.")
    return int(text)
