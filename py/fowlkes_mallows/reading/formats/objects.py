"""Python's own lists and dictionaries, and so also what JSON holds."""

from collections.abc import Iterable, Mapping, Sequence, Set
from functools import partial
from itertools import chain
from operator import itemgetter
from typing import Any, NoReturn

import numpy as np

from ...codebook import Ints
from ...errors import InputError
from ...wording import listed, quoted
from ..columns import Column, Columns, sampled
from ..labeling import SAMPLE
from ..payloads import Held, Request
from ..rows import Rows
from ..values import Values, from_list, text_of

NESTED = (list, tuple, Set, np.ndarray, range)
DEEPEST_FIELD = 3
SPLIT_KEYS = {"data", "columns", "index", "name", "index_names", "column_names"}


def claims(_: Held) -> bool:
    return True


def read(held: Held, request: Request) -> Rows | Columns:
    if not isinstance(held.value, Iterable):
        remedy = "Call collect() on it" if hasattr(held.value, "collect") else "Give a sequence"
        raise InputError(f"A {type(held.value).__name__} holds no labels. {remedy}.")
    if not isinstance(held.value, Mapping | list):
        held.value = list(held.value)  # an iterator can be read only once
    if isinstance(held.value, list) and holds_tuple_labels(held.value, request):
        return held.remember("labels", lambda: Columns([Column.of("", from_list(held.value))]))
    return held.remember("content", lambda: content_of(held.value))


def holds_tuple_labels(items: list[Any], request: Request) -> bool:
    """Neither rows with ids nor clusters ever come twice, but labels do."""
    if request.needs_columns or not items or not isinstance(items[0], tuple):
        return False
    return len(set(map(text_of, items))) < len(items)


def content_of(value: Mapping[Any, Any] | list[Any]) -> Rows | Columns:
    if isinstance(value, Mapping):
        return _mapping(value)
    types = set(map(type, value))
    if types and all(issubclass(each, Mapping) for each in types):
        return Columns(_fields(value))
    if any(issubclass(each, (*NESTED, Mapping)) for each in types):
        return _lists(value, None)
    return Rows.regular(from_list(value), 1, header=())


def _refuse_nesting() -> NoReturn:
    raise InputError(
        "The values nest too deeply or unevenly. Give a list of labels, a dictionary from id to "
        "label, a list of records, or a list of clusters."
    )


def _is_list(value: Any) -> bool:
    return isinstance(value, NESTED) or (hasattr(value, "__array__") and np.ndim(value) == 1)


def _lists(lists: list[Any], names: Values | None) -> Rows:
    if not all(map(_is_list, lists)):
        raise InputError("This mixes lists with single labels. Give one kind or the other.")
    members = list(chain.from_iterable(lists))
    if any(issubclass(each, list | Mapping) for each in set(map(type, members))):
        _refuse_nesting()
    bounds = np.cumsum([0, *map(len, lists)])
    return Rows(from_list(members), bounds, header=(), names=names, sets=isinstance(lists[0], Set))


def _fields(records: Sequence[Any], prefix: str = "", depth: int = 0) -> list[Column]:
    """A column for each key. A nested field is named by its path, as in "params.k"."""
    columns = []
    keys = dict.fromkeys(chain.from_iterable(records[at] for at in sampled(len(records)).tolist()))
    if set(map(len, records)) != {len(keys)}:
        keys = dict.fromkeys(chain.from_iterable(records))
    for key in keys:
        first = next((each[key] for each in records if each.get(key) is not None), None)
        if not isinstance(first, Mapping):
            columns.append(Column(f"{prefix}{key}", len(records), partial(_field, records, key)))
        elif depth < DEEPEST_FIELD:
            inner = [v if isinstance(v := each.get(key), Mapping) else {} for each in records]
            columns += _fields(inner, f"{prefix}{key}.", depth + 1)
        if len(columns) > len(records) + SAMPLE:
            raise InputError("These records have few keys in common. Give each the same keys.")
    return columns


def _field(records: Sequence[Any], key: Any, rows: Ints | None) -> Values:
    chosen = records if rows is None else list(map(records.__getitem__, rows.tolist()))
    try:
        return from_list(list(map(itemgetter(key), chosen)))  # twice as fast as get()
    except KeyError:
        return from_list([record.get(key) for record in chosen])


def _mapping(mapping: Mapping[Any, Any]) -> Rows | Columns:
    if isinstance(mapping.get("data"), list) and (table := _pandas_orient(mapping)):
        return table
    types = set(map(type, mapping.values()))
    if all(issubclass(each, str | int | float | np.generic | None) for each in types):
        return Columns.labelled(from_list(list(mapping)), from_list(list(mapping.values())))
    lists = {key: value for key, value in mapping.items() if _is_list(value)}
    inner = {key: value for key, value in mapping.items() if isinstance(value, Mapping)}
    if len(inner) == len(mapping):
        return _by_row_or_column(inner)
    if any(map(_repeats, lists.values())):
        return _named_lists(lists)
    if len(lists) == len(mapping):
        return _lists(list(lists.values()), from_list(list(lists)))
    if not lists and not inner:
        return Columns.labelled(from_list(list(mapping)), from_list(list(mapping.values())))
    # What is left is data beside a description of it, as in {"k": 3, "clusters": [[…], […]]}.
    body = max([*lists.values(), *inner.values()], key=len)
    is_flat_list = _is_list(body) and not any(isinstance(v, (*NESTED, Mapping)) for v in body)
    if is_flat_list or len(body) < 2:
        _refuse_nesting()
    return content_of(body if isinstance(body, Mapping) else list(body))


def _repeats(values: Any) -> bool:
    """A list in which a value comes twice is a column of labels, and not a cluster's members."""
    if any(isinstance(each, (*NESTED, Mapping)) for each in list(values)[:SAMPLE]):
        return False
    return len(set(map(text_of, list(values)[:SAMPLE]))) < min(len(values), SAMPLE)


def _named_lists(lists: Mapping[Any, Any]) -> Columns:
    if len(set(map(len, lists.values()))) > 1:
        sizes = [f"{quoted(text_of(name))} has {len(each):,}" for name, each in lists.items()]
        raise InputError(
            f"The lists have unequal lengths: {listed(sizes[:4], len(sizes))}. "
            "Give every item a label in each."
        )
    return Columns([Column.of(text_of(k), from_list(list(each))) for k, each in lists.items()])


def _by_row_or_column(outer: Mapping[Any, Mapping[Any, Any]]) -> Rows | Columns:
    """A table has more rows than columns, which tells pandas' orients apart."""
    keys = list(dict.fromkeys(chain.from_iterable(outer.values())))
    if len(outer) == 1:
        return _mapping(next(iter(outer.values())))
    if len(outer) >= len(keys):
        ids, columns = list(outer), _fields(list(outer.values()))
    else:
        ids = keys
        columns = [
            Column.of(text_of(name), from_list([each.get(key) for key in keys]))
            for name, each in outer.items()
        ]
    return Columns([Column.of("", from_list(ids), "id"), *columns])


def _pandas_orient(mapping: Mapping[Any, Any]) -> Columns | None:
    """The orients "split" and "table"."""
    data, index = mapping["data"], mapping.get("index")
    if "schema" in mapping and all(isinstance(record, Mapping) for record in data):
        return Columns(_fields(data))
    if not {"columns", "index"} & mapping.keys() or mapping.keys() - SPLIT_KEYS:
        return None
    names = mapping.get("columns", [mapping.get("name")])
    rows = data if "columns" in mapping else [[value] for value in data]
    if not isinstance(names, list) or any(not _is_list(r) or len(r) != len(names) for r in rows):
        _refuse_nesting()
    columns = [
        Column.of(text_of(name), from_list([row[at] for row in rows]))
        for at, name in enumerate(names)
    ]
    if isinstance(index, list) and len(index) == len(rows):
        columns.insert(0, Column.of("", from_list(index), "index"))
    return Columns(columns)
