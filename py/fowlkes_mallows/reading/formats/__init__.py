"""Every format, in the order in which they are asked whether an input is theirs.

A format is a module with `claims(payload)` and `read(payload)`. It returns content, or another
payload to be opened in turn, as gzip does.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from ..columns import Columns
from ..payloads import File, Held, Request, Text
from ..rows import Rows

if TYPE_CHECKING:
    from .newick import Phylogeny
    from .report import StoredCounts

Payload: TypeAlias = File | Text | Held
Content: TypeAlias = "Rows | Columns | Phylogeny | StoredCounts"


class Format(NamedTuple):
    module: str
    opens: type[Payload]
    # Whether `read` also takes the request, and so must keep its own results.
    steered: bool = False


FORMATS = (
    Format("compressed", File),
    Format("npy", File),
    Format("parquet", File),
    Format("h5ad", File),
    Format("workbook", File, steered=True),
    Format("foreign", File),
    Format("encoded", File, steered=True),
    Format("table_export", Text),
    Format("report", Text),
    Format("arff", Text),
    Format("cdhit", Text),
    Format("uclust", Text),
    Format("gmt", Text),
    Format("infomap", Text),
    Format("igraph", Text),
    Format("stata", Text),
    Format("newick", Text),
    Format("json_text", Text),
    Format("series", Text),
    Format("r_vector", Text),
    Format("bracketed", Text),
    Format("r_named_vector", Text),
    Format("outline", Text),
    Format("captioned", Text),
    Format("tagged", Text),
    Format("member_cells", Text),
    Format("delimited", Text, steered=True),
    Format("anndata", Held),
    Format("pandas", Held, steered=True),
    Format("arrow", Held),
    Format("arrays", Held),
    Format("objects", Held, steered=True),
)


def unwrap(payload: Payload, request: Request) -> Any:
    """The text in a file, or the content of one that holds no text."""
    opened: Any = payload
    while isinstance(opened, File):
        opened = _open_once(opened, request)
    return opened


def content_of(unwrapped: Any, request: Request) -> Content:
    while isinstance(unwrapped, Payload):
        unwrapped = _open_once(unwrapped, request)
    content: Content = unwrapped
    return content


def _open_once(payload: Payload, request: Request) -> Any:
    if isinstance(payload, Text) and request.options.given("separator", request.scope):
        found = next(each for each in FORMATS if each.module == "delimited")
    else:
        found = payload.remember("format", lambda: _claimant(payload))
    if found.steered:
        return _module(found).read(payload, request)
    return payload.remember("content", lambda: _module(found).read(payload))


def _claimant(payload: Payload) -> Format:
    return next(f for f in FORMATS if isinstance(payload, f.opens) and _module(f).claims(payload))


def _module(entry: Format) -> Any:
    return import_module(f"{__name__}.{entry.module}")
