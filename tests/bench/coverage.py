"""Simulations: how often the 95% intervals hold the truth, and how often ordinary files are read right."""

from collections import Counter

import numpy as np

import ordinary
from fowlkes_mallows.scoring.scorecard import Scorecard
from fowlkes_mallows.scoring.table import Partition, tabulate

SAMPLES, LEAST_COVERAGE = 1_500, 0.9
# A share of fewer intervals than this says little.
FEWEST_SHOWN = 100
KEYS = ("fmi", "ari", "precision", "recall")


def classes(n, shares, wrong):
    """Items are drawn from fixed classes, and each errs on its own."""
    shares = np.array(shares) / sum(shares)

    def sample(draw, n=n):
        reference = draw.choice(len(shares), n, p=shares)
        return reference, np.where(
            draw.random(n) < wrong, draw.integers(0, len(shares), n), reference
        )

    return sample, lambda draw: sample(draw, 3_000_000)


def entities(count, sizes, merged, split, strays=0.0):
    """Entities are drawn, and errors strike whole ones: two are merged, or one is halved."""

    def sample(draw, count=count):
        reference = np.arange(count).repeat(sizes(draw, count))
        is_merged = (draw.random(count) < 2 * merged) & (np.arange(count) % 2 == 1)
        predicted = (np.arange(count) - is_merged)[reference]
        halved = (draw.random(count) < split)[reference] & (draw.random(len(reference)) < 0.5)
        predicted = np.where(halved, count + reference, predicted)
        alone = 2 * count + np.arange(len(reference))
        return reference, np.where(draw.random(len(reference)) < strays, alone, predicted)

    return sample, lambda draw: sample(draw, 600_000)


def geometric(mean):
    return lambda draw, count: draw.geometric(1 / mean, count)


def heavy_tailed(draw, count):
    return np.minimum(draw.zipf(2.2, count), 60)


REGIMES = {
    "30 items, 3 classes": classes(30, [1] * 3, 0.2),
    "30 items, 3 classes, few errors": classes(30, [1] * 3, 0.07),
    "60 items, 2 uneven classes": classes(60, [5, 1], 0.2),
    "150 items, 3 classes": classes(150, [1] * 3, 0.15),
    "150 items, near chance": classes(150, [1] * 3, 0.8),
    "500 items, rare errors": classes(500, [1] * 5, 0.005),
    "1,000 items, 10 uneven classes": classes(1_000, [0.6**at for at in range(10)], 0.2),
    "600 items, 100 classes": classes(600, [1] * 100, 0.2),
    "5,000 items, 30 classes": classes(5_000, [1] * 30, 0.3),
    "700 entities of 3, merged": entities(700, geometric(3), 0.08, 0),
    "400 entities of 12, merged": entities(400, geometric(12), 0.08, 0),
    "400 entities of 5, merged and split": entities(400, geometric(5), 0.05, 0.1),
    "150 entities of 4, rare errors": entities(150, geometric(4), 0.02, 0.02),
    "2,000 entities of 2, stray items": entities(2_000, geometric(2), 0.01, 0, 0.1),
    "1,500 entities, heavy-tailed": entities(1_500, heavy_tailed, 0.05, 0.05),
}


def card(sides):
    return Scorecard(tabulate(*(Partition(side, int(side.max()) + 1) for side in sides)))


def coverage(bench):
    print(f"  {'':<38}{'shown':>7}{''.join(f'{key:>11}' for key in KEYS)}")
    too_low = []
    for title, (sample, population) in REGIMES.items():
        truth = card(population(bench.draw))
        found = [card(sample(bench.draw)).intervals.bounds for _ in range(SAMPLES)]
        line = f"  {title:<38}{sum('fmi' in each for each in found) / SAMPLES:7.0%}"
        for key in KEYS:
            held = [
                each[key][0] <= truth.score(key) <= each[key][1] for each in found if key in each
            ]
            line += f"{np.mean(held):11.1%}" if len(held) >= FEWEST_SHOWN else f"{'withheld':>11}"
            if len(held) >= FEWEST_SHOWN and np.mean(held) < LEAST_COVERAGE:
                too_low.append((title, key))
        print(line, flush=True)
    assert not too_low, too_low


def ordinary_files(bench):
    cases = map(ordinary.case, bench.draw.integers(10**9, size=10_000).tolist())
    shares = Counter(
        ordinary.outcome(ordinary.sources(each.contents, at % 2), each.counts)
        for at, each in enumerate(cases)
    )
    print(
        "  "
        + ", ".join(f"{name} {count / shares.total():.2%}" for name, count in shares.most_common())
    )
