"""An AnnData object, which is read as its `obs` table and an embedding."""

import numpy as np

from ..columns import Column, Columns
from ..payloads import Held
from ..values import Array
from .pandas import frame_columns

# The keys of `obsm` that can be drawn, best first.
EMBEDDINGS = ("X_umap", "X_tsne", "spatial", "X_pca")


def axis_names(embedding: str) -> list[str]:
    return [f"{embedding.removeprefix('X_')}_{axis}" for axis in (1, 2)]


def claims(held: Held) -> bool:
    return hasattr(type(held.value), "obsm") and hasattr(held.value, "obs")


def read(held: Held) -> Columns:
    columns = frame_columns(held.value.obs)
    for name in [name for name in EMBEDDINGS if name in held.value.obsm][:1]:
        axes = zip(axis_names(name), np.asarray(held.value.obsm[name]).T, strict=False)
        columns += [Column.of(heading, Array(axis), "coordinate") for heading, axis in axes]
    return Columns(columns)
