"""Compare two clusterings with the Fowlkes–Mallows index."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .errors import InputError, VerificationError

if TYPE_CHECKING:
    from .drop_in import fowlkes_mallows_score
    from .library import compare, compare_columns, compare_trees
    from .presenting.report import ColumnsReport, Report, TreeReport

__version__ = "0.1.0"
__all__ = [
    "ColumnsReport",
    "InputError",
    "Report",
    "TreeReport",
    "VerificationError",
    "compare",
    "compare_columns",
    "compare_trees",
    "fowlkes_mallows_score",
]


def __getattr__(name: str) -> Any:
    # Loaded on first use, because the page needs none of these to start.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    module = ".drop_in" if name == "fowlkes_mallows_score" else ".library"
    globals()[name] = value = getattr(import_module(module, __name__), name)
    return value
