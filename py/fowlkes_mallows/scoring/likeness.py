"""Orders many clusterings so that those that are alike stand together."""

import numpy as np
from numpy.typing import NDArray


def by_likeness(similarity: NDArray[np.float64]) -> list[int]:
    """The leaves of an average-linkage tree, each join made at the groups' most alike ends."""
    groups = {at: [at] for at in range(len(similarity))}
    between = similarity.copy()
    np.fill_diagonal(between, -np.inf)
    while len(groups) > 1:
        kept, gone = sorted(divmod(int(between.argmax()), len(between)))
        first, second = groups[kept], groups.pop(gone)
        joins = [(a, b) for a in (first, first[::-1]) for b in (second, second[::-1])]
        start, end = max(joins, key=lambda join: similarity[join[0][-1], join[1][0]])
        groups[kept] = start + end
        mean = (len(first) * between[kept] + len(second) * between[gone]) / len(groups[kept])
        between[kept] = between[:, kept] = mean
        between[gone] = between[:, gone] = -np.inf
    return next(iter(groups.values()))
