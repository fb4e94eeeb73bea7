"""Compare two clusterings with the Fowlkes–Mallows index."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .errors import AmbiguousInput, InputError, VerificationError

if TYPE_CHECKING:
    from .drop_in import fowlkes_mallows_score
    from .library import compare, compare_all, compare_columns, compare_trees
    from .presenting.many_reports import ColumnsReport, MatrixReport, TreeReport
    from .presenting.reports import Report

__version__ = "0.2.0"
__all__ = [
    "AmbiguousInput",
    "ColumnsReport",
    "InputError",
    "MatrixReport",
    "Report",
    "TreeReport",
    "VerificationError",
    "compare",
    "compare_all",
    "compare_columns",
    "compare_trees",
    "fowlkes_mallows_score",
]
_MODULES = (".drop_in", ".library", ".presenting.many_reports")


def __getattr__(name: str) -> Any:
    # Loaded on first use, because the page needs none of these to start.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    modules = (import_module(each, __name__) for each in _MODULES)
    globals()[name] = value = next(getattr(each, name) for each in modules if hasattr(each, name))
    return value


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
