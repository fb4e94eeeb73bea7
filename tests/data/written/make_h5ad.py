"""Writes the h5ad samples. Run it with anndata 0.7 for the old layout, and with a current one."""

from importlib.metadata import version

import anndata
import numpy as np
import pandas as pd

at = np.arange(60)
obs = pd.DataFrame(
    {
        "n_genes": 500 + 37 * at % 1000,
        "cell_type": pd.Categorical(np.array(["B cell", "NK", "Müller glia"])[at % 3]),
        "leiden": pd.Categorical([None if i == 7 else str(i % 3 + (i > 44)) for i in at]),
    },
    index=[f"AAAC{i:02}-1" for i in at],
)
data = anndata.AnnData(np.zeros((60, 2), np.float32), obs=obs)
data.obsm["X_umap"] = np.column_stack([at % 3 + at / 100, at / 7]).astype(np.float32)
layout = "old" if version("anndata").startswith("0.7") else "current"
data.write(f"{layout}.h5ad")
data.write(f"{layout}-gzip.h5ad", compression="gzip")
