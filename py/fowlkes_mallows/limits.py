"""The sizes past which input is refused. docs/limits.md explains them."""

from .errors import InputError

BYTES = 300_000_000
ITEMS = 20_000_000
CELLS = 150_000_000
COLUMNS = 10_000
TOKENS = 50_000_000
JSON_VALUES = 25_000_000
TABLE_BYTES = 1_000_000_000
CLUSTERINGS = 200
WORKBOOK_CELLS = 10_000_000
UNFOLDED = 2_000_000
NESTING = 16
DIGITS = 1_000
LEAVES = 200_000


def enforce(amount: int, limit: int, unit: str, remedy: str = "") -> None:
    if amount > limit:
        remedy = remedy or "Count the rows of each label pair first, and score the counts."
        raise InputError(f"This is past the limit of {limit:,} {unit}. {remedy}")
