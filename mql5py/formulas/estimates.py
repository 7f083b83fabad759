"""Stand-ins that vectorise, for the terms that call the C library.

Each returns a value and a slack, and the real term lies within the slack of the value. No estimate
reaches a result: `engine.block_sum` uses one only where every number within the slack would move
the running sum to the same bits. NaN means "no estimate".

With u = 2**-53, the three functions here are off by under 4u and the C library's are taken to be
too. A term's own roundings add under 8u, which gives SLACK. Log-cosh squares one call and feeds it
to another, so it gets twice that.
"""

import math

from mql5py.formulas.ieee import bits_of, from_bits
from mql5py.formulas.losses import (
    binary_cross_entropy,
    cross_entropy,
    divergence,
    log_cosh,
    log_loss,
    poisson,
    squared_log_error,
)

SLACK = 16 * 2.0**-53
TINY = 2.0**-1022  # covers a term that underflows

# ln 2 in two parts. The first is short enough that its product with an exponent is exact.
LN_2_HIGH, LN_2_LOW = 0.6931471803691238, 1.9082149292705877e-10
SQRT_HALF_BITS = 0x3FE6A09E667F3BCD
# A least-squares fit of 2 atanh(s) / s - 2 in powers of s*s, for s up to 0.1716.
ATANH_SERIES = (
    0.6666666666658508,
    0.4000000005306895,
    0.28571417024903495,
    0.2222337800147766,
    0.1812346477313902,
    0.16821719724225767,
)
SINH_SERIES = tuple(1 / math.factorial(k) for k in range(3, 15, 2))
COSH_SERIES = tuple(1 / math.factorial(k) for k in range(2, 14, 2))


def polynomial(x: float, c: tuple[float, ...]) -> float:
    """c[0] * x + ... + c[5] * x**6, grouped so that few steps wait for one another."""
    x2 = x * x
    return x * (c[0] + c[1] * x) + (x * x2) * ((c[2] + c[3] * x) + x2 * (c[4] + c[5] * x))


def rough_log(x: float) -> float:
    # x = 2**k * (1 + f) with 1 + f between sqrt(1/2) and sqrt(2), and ln(1 + f) = 2 atanh(s).
    k = (bits_of(x) - SQRT_HALF_BITS) >> 52
    f = from_bits(bits_of(x) - (k << 52)) - 1
    s = f / (2 + f)
    value = (k * LN_2_HIGH + f) + (s * (polynomial(s * s, ATANH_SERIES) - f) + k * LN_2_LOW)
    return value if (x >= TINY) & (x < math.inf) else math.nan


def rough_log1p(x: float) -> float:
    rounded = 1 + x
    return rough_log(rounded) + (x - (rounded - 1)) / rounded


def rough_sinh(x: float) -> float:
    """For x from 0 to 10, by the addition rule around the nearest multiple of ln 2."""
    shifted = x * (1 / LN_2_HIGH) + 2.0**52
    k, exponent = shifted - 2.0**52, bits_of(shifted) << 52
    r = (x - k * LN_2_HIGH) - k * LN_2_LOW
    up, down = from_bits(bits_of(0.5) + exponent), from_bits(bits_of(0.5) - exponent)
    sinh_r = r + r * polynomial(r * r, SINH_SERIES)
    return (up - down) + ((up + down) * sinh_r + (up - down) * polynomial(r * r, COSH_SERIES))


def log_loss_estimate(p: float, t: float) -> tuple[float, float]:
    value = log_loss(p, t, rough_log)
    return value, SLACK * abs(value) + TINY


def cross_entropy_estimate(p: float, t: float) -> tuple[float, float]:
    value = cross_entropy(p, t, rough_log)
    return value, SLACK * abs(value) + TINY


def binary_cross_entropy_estimate(p: float, t: float) -> tuple[float, float]:
    value = binary_cross_entropy(p, t, rough_log)
    # Beyond 0 and 1 the two parts cancel, and each logarithm is below 14 in size.
    size = abs(value) if (t >= 0) & (t <= 1) else 28 * (abs(t) + 1)
    return value, SLACK * size + TINY


def squared_log_error_estimate(p: float, t: float) -> tuple[float, float]:
    a, b = rough_log(p + 1), rough_log(t + 1)
    drift = SLACK * (abs(a) + abs(b))  # how far the difference of the logarithms can be off
    return squared_log_error(p, t, rough_log), drift * (2 * abs(a - b) + drift) + TINY


def divergence_estimate(p: float, t: float) -> tuple[float, float]:
    value = divergence(p, t, rough_log)
    return value, SLACK * abs(value) + TINY


def poisson_estimate(p: float, t: float) -> tuple[float, float]:
    value = poisson(p, t, rough_log)
    return value, SLACK * (abs(value) + abs(p)) + TINY


def log_cosh_estimate(p: float, t: float) -> tuple[float, float]:
    value = log_cosh(p, t, rough_sinh, rough_log1p)
    return value, 2 * SLACK * value + TINY
