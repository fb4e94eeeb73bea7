"""Strips calls such as array(…, dtype=int8) down to their data. Nothing is ever evaluated."""

from typing import NoReturn

import numpy as np

from ...codebook import Ints
from ...errors import InputError
from ...wording import quoted
from .distinct import distinct_cells
from .tokens import CLOSE, COMMA, KEY, OPEN, WORD, Tokens

# Calls whose arguments are the data, and calls whose first argument is.
BUILDERS = {"c", "list", "dict", "frame", "tibble"}
WRAPPERS = {
    *("array", "asarray", "tensor", "Tensor", "LongTensor", "Array", "Series", "DataFrame"),
    *("Index", "Categorical", "tuple", "set", "frozenset"),
    *("OrderedDict", "defaultdict", "dict_values"),
    *("structure", "factor", "integer", "numeric", "character", "categorical"),
    *("int", "float", "str", "str_", "bool", "bool_", "intp", "intc", "longlong"),
    *(f"{kind}{bits}" for kind in ("int", "uint", "float") for bits in (8, 16, 32, 64)),
}
ID_ARGUMENTS = {"index", "names", ".Names"}


def is_data_call(name: str) -> bool:
    return name.rpartition(".")[2] in BUILDERS | WRAPPERS


def refuse_code(tokens: Tokens, index: int) -> NoReturn:
    raise InputError(
        f"{quoted(tokens.cells.text(index))} on {tokens.cells.where(index)} is code, and code is "
        "never run here. Run it yourself and paste the labels that it prints."
    )


def unwrap_calls(tokens: Tokens) -> Tokens:
    opens, closes = tokens.brackets()
    cells, kinds = tokens.cells, tokens.kinds
    is_call = (kinds[opens - 1] == WORD) & (cells.after[opens - 1] == cells.before[opens] + 1)
    opens, closes = opens[is_call], closes[is_call]
    if not opens.size:
        return tokens
    codes, distinct = distinct_cells(cells[opens - 1])
    names = distinct.texts()
    for code, name in enumerate(names):
        if not is_data_call(name):
            refuse_code(tokens, int(opens[np.argmax(codes == code)]) - 1)
    builds = np.array([name.rpartition(".")[2] in BUILDERS for name in names])[codes]
    keep = np.ones(len(kinds), bool)
    keep[opens - 1] = False
    # A wrapper's brackets go. Only the rare one with more than a word inside needs a closer look.
    keep[opens[~builds]] = keep[closes[~builds]] = False
    involved = ~builds & (closes - opens > 2)
    for start, end in zip(opens[involved].tolist(), closes[involved].tolist(), strict=True):
        first, last = _first_argument(Tokens(cells[start + 1 : end], kinds[start + 1 : end]))
        keep[start + 1 : start + 1 + first] = keep[start + 1 + last : end] = False
    return tokens.keep(keep)


def _first_argument(arguments: Tokens) -> tuple[int, int]:
    kinds = arguments.kinds
    outermost = (arguments.depths() == 0) & (kinds != CLOSE) & (kinds != OPEN)
    keys: Ints = np.flatnonzero(outermost & (kinds == KEY))
    if keys.size and (named := ID_ARGUMENTS.intersection(arguments.cells[keys - 1].texts())):
        raise InputError(
            f"The ids in “{min(named)}=” on {arguments.cells.where(int(keys[0]))} cannot be read "
            "from code. Paste print(x.to_csv()) from pandas, or write.csv(x) from R."
        )
    commas = np.flatnonzero(outermost & (kinds == COMMA))
    return 2 if keys.size and keys[0] == 1 else 0, int(commas[0]) if commas.size else len(kinds)
