"""The block sum keeps the plain loop's bits only if each estimate keeps its promise."""

import mpmath
import numpy as np
import pytest

from mql5py.engine.elementwise import apply, apply_to_pairs
from mql5py.formulas import estimates
from mql5py.formulas.loss_table import ESTIMATES
from tests.support import name_of


def mixed(random, size):
    magnitudes = np.exp(random.uniform(-720, 700, size))
    near_one = 1 + random.normal(size=size) * 10.0 ** random.uniform(-16, 0, size)
    specials = random.choice([0, 1, -1, np.inf, np.nan, 1e-6, 20, 5e-324], size)
    pools = [random.random(size), random.normal(size=size) * 8, magnitudes, near_one, specials]
    return random.permutation(np.concatenate(pools))


@pytest.mark.parametrize(
    ("rough", "exact", "low", "high"),
    [
        (estimates.rough_log, mpmath.log, 0.5, 2),
        (estimates.rough_log, mpmath.log, 1e-300, 1e300),
        (estimates.rough_log1p, mpmath.log1p, 1e-30, 1e9),
        (estimates.rough_log1p, mpmath.log1p, 0.2, 2),
        (estimates.rough_sinh, mpmath.sinh, 1e-30, 10),
        (estimates.rough_sinh, mpmath.sinh, 0.2, 10),
    ],
)
def test_a_rough_function_is_off_by_under_four_roundings(rough, exact, low, high, random):
    x = np.exp(random.uniform(np.log(low), np.log(high), 3000))
    with mpmath.workprec(100):
        worst = max(abs(y / exact(value) - 1) for value, y in zip(x, apply(rough, x), strict=True))
    assert worst < 4 * 2**-53


@pytest.mark.parametrize("term", ESTIMATES, ids=name_of)
def test_the_real_term_lies_within_the_slack(term, random):
    p, t = mixed(random, 4000), mixed(random, 4000)
    with np.errstate(all="ignore"):
        values, slacks = np.array(list(map(ESTIMATES[term], p, t))).T
        promised = np.isfinite(values) & np.isfinite(slacks)
        assert (abs(apply_to_pairs(term, p, t) - values) <= slacks)[promised].all()
    assert promised.mean() > 0.4
