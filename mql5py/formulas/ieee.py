"""Comparisons that keep a NaN, casts, and access to a double's bits."""

import numpy as np


def double(x: float) -> float:
    # Compiled, float(x) would leave a float32 as it is.
    return np.float64(x)


def single(x: float) -> float:
    return np.float32(x)  # type: ignore[return-value]


def maximum(a: float, b: float) -> float:
    return a if (a > b) | (a != a) else b


def minimum(a: float, b: float) -> float:
    return a if (a < b) | (a != a) else b


def clip(x: float, low: float, high: float) -> float:
    return minimum(maximum(x, low), high)


def sign(x: float) -> float:
    return x if x != x else double(x > 0) - double(x < 0)


def bits_of(x: float) -> int:
    return np.float64(x).view(np.int64)  # type: ignore[return-value]


def from_bits(bits: int) -> float:
    return np.int64(bits).view(np.float64)
