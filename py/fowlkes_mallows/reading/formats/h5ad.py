"""AnnData's h5ad file. Only `obs` and an embedding are read, never the expression matrix."""

import io
import math
import zlib
from contextlib import AbstractContextManager
from functools import cache
from typing import Any

import numpy as np

from ... import limits, progress
from ...codebook import Ints
from ...errors import InputError
from ..columns import Column, Columns, Declared
from ..payloads import File, unless_damaged
from ..values import Array, Values, from_numpy, text_of
from .anndata import EMBEDDINGS, axis_names

EXPORT = 'Export the labels with adata.obs.to_csv("obs.csv").'
# A string in a dataset is a reference into a heap.
REFERENCE = np.dtype([("length", "<u4"), ("heap", "<u8"), ("index", "<u4")])


def claims(file: File) -> bool:
    return file.head.startswith(b"\x89HDF\r\n")


class _Metered(io.RawIOBase):
    """Holds what is read of a file, not its size, to the limit."""

    def __init__(self, file: File) -> None:
        self._file, self._position, self._read = file, 0, 0

    def seek(self, offset: int, whence: int = 0) -> int:
        self._position = int(offset) + (0, self._position, self._file.size)[whence]
        return self._position

    def tell(self) -> int:
        return self._position

    def read(self, size: int = -1) -> bytes:
        self._read += max(size, 0)
        limits.enforce(self._read, limits.BYTES, "bytes read from a file", EXPORT)
        with self._file.open() as stream:
            stream.seek(self._position)
            data = stream.read(max(size, 0))
        self._position += len(data)
        return data


def _readable() -> AbstractContextManager[None]:
    return unless_damaged("h5ad file", f"Or it has HDF5's newest layout. {EXPORT}")


@cache
def _pyfive() -> Any:
    """pyfive, which is seldom needed, with a fault of 1.1 mended.

    It reads past the end of a heap of strings that has 8 bytes to spare, as many have. Version 1.2
    does not, but needs fsspec, which is of no use in the page.
    """
    import pyfive

    original = pyfive.dataobjects.GlobalHeap

    def padded(stream: Any, address: int) -> Any:
        heap = original(stream, address)
        heap.heap_data += bytes(REFERENCE.itemsize)  # an empty entry ends the heap
        return heap

    pyfive.dataobjects.GlobalHeap = padded
    return pyfive


def read(file: File) -> Columns:
    pyfive = _pyfive()
    stream = _Metered(file)
    with _readable():
        _check_whole(file)
        root = pyfive.File(stream)
        if "obs" not in root or not isinstance(root["obs"], pyfive.Group):
            raise InputError(
                f"This HDF5 file has no obs table, as AnnData writes it since 0.7. {EXPORT}"
            )
        obs = root["obs"]
        index = text_of(obs.attrs["_index"])
        names = [text_of(name) for name in np.atleast_1d(obs.attrs["column-order"])]
        ids = obs[index]
        length = int((ids if hasattr(ids, "shape") else _stored(ids)).shape[0])
        columns = [_column(obs, index, length, stream, "id")]
        columns += [_column(obs, name, length, stream) for name in names if name != index]
        embeddings = root.get("obsm", ())
        for name in [name for name in EMBEDDINGS if name in embeddings][:1]:
            columns += _coordinates(root["obsm"][name], name, length, stream)
        return Columns(columns)


def _check_whole(file: File) -> None:
    """The superblock says where the file ends."""
    at = {0: 40, 1: 44}.get(file.head[8], 28)
    if int.from_bytes(file.head[at : at + 8], "little") > file.size:
        raise EOFError


def _stored(group: Any) -> Any:
    return group["codes" if "codes" in group else "values"]


def _column(obs: Any, name: str, length: int, stream: _Metered, declared: Declared = "") -> Column:
    @cache
    def whole() -> Values:
        with _readable():
            values = _values(obs, name, stream)
            if len(values) != length:
                raise ValueError("the columns differ in length")
            return values

    def load(rows: Ints | None) -> Values:
        if rows is not None and declared:
            # A million ids take seconds, and a look at the table needs a few.
            with _readable():
                node = obs[name]
                node = node if hasattr(node, "shape") or "categories" in node else node["values"]
                if hasattr(node, "shape") and node.dtype.kind == "O":
                    return from_numpy(_strings(_checked(node), stream, rows))
        return whole() if rows is None else whole()[rows]

    return Column("" if name == "_index" else name, length, load, declared)


def _values(parent: Any, name: str, stream: _Metered) -> Values:
    node = parent[name]
    if hasattr(node, "shape"):
        data = _dataset(node, stream)
        if "TRUE" in (node.dtype.metadata or {}).get("enum", ()):  # how h5py stores booleans
            data = data.astype(bool)
        if "__categories" in parent and name in parent["__categories"]:  # AnnData 0.7
            return _categorical(data, _values(parent["__categories"], name, stream))
        return from_numpy(data)
    if "categories" in node:
        return _categorical(_dataset(node["codes"], stream), _values(node, "categories", stream))
    data, missing = _dataset(node["values"], stream), _dataset(node["mask"], stream).astype(bool)
    return Array(data, missing) if missing.any() else from_numpy(data)


def _categorical(codes: Any, categories: Values) -> Array:
    if codes.max(initial=-1) >= len(categories):
        raise ValueError("a code has no category")
    return Array.coded(codes.astype(np.int32), categories)


def _coordinates(node: Any, name: str, length: int, stream: _Metered) -> list[Column]:
    if len(getattr(node, "shape", ())) != 2 or node.shape[0] != length or node.shape[1] < 2:
        return []

    @cache
    def points() -> Any:
        with _readable():
            return _dataset(node, stream)

    def axis(at: int, heading: str) -> Column:
        def load(rows: Any) -> Values:
            return Array(points()[slice(None) if rows is None else rows, at])

        return Column(heading, length, load, "coordinate")

    return [axis(*each) for each in enumerate(axis_names(name))]


def _checked(node: Any) -> Any:
    size = max(math.prod(node.shape), math.prod(node.chunks or ()))
    limits.enforce(size * max(node.dtype.itemsize, 1), limits.BYTES, "bytes in a column", EXPORT)
    if node.compression not in (None, "gzip"):
        raise InputError(
            f"This h5ad file is compressed with {node.compression}, which cannot be read here. "
            'Save it with adata.write(path, compression="gzip").'
        )
    return node


def _dataset(node: Any, stream: _Metered) -> Any:
    if _checked(node).dtype.kind == "O":
        return _strings(node, stream)
    if node.chunks is None and hasattr(node.id, "data_offset"):
        return _contiguous(node, node.dtype, stream)
    return np.asarray(node[:])


def _contiguous(node: Any, kind: Any, stream: _Metered) -> Any:
    """In the page, pyfive's own offsets overflow past 2 GB."""
    size = math.prod(node.shape)
    stream.seek(node.id.data_offset if size else 0)
    return np.frombuffer(stream.read(size * kind.itemsize), kind, size).reshape(node.shape)


def _strings(node: Any, stream: _Metered, rows: Ints | None = None) -> Any:
    """pyfive does not inflate the references to strings, so they are looked up here."""
    length = int(node.shape[0])
    if node.chunks is None:
        references = _contiguous(node, REFERENCE, stream)
    else:
        size, parts = node.chunks[0] * REFERENCE.itemsize, []
        for start in range(0, length, node.chunks[0]):
            skipped, part = node.id.read_direct_chunk((start,))
            # A bit of `skipped` for each filter. HDF5 never shuffles references.
            is_packed = node.compression and not skipped >> bool(node.shuffle) & 1
            parts.append(zlib.decompressobj().decompress(part, size) if is_packed else part)
        references = np.frombuffer(b"".join(parts), REFERENCE, length)
    references = references if rows is None else references[rows]
    limits.enforce(int(references["length"].sum(dtype=np.int64)), limits.BYTES, "bytes", EXPORT)
    heap = cache(lambda address: _pyfive().dataobjects.GlobalHeap(stream, address).objects)
    texts = np.empty(len(references), object)
    for part in progress.chunks(len(references), 50_000, "Reading names"):
        found = references[part].tolist()
        texts[part] = [heap(at)[index][:size].decode() if size else "" for size, at, index in found]
    return texts
