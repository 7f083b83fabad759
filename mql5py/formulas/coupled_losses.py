"""The two losses that are no sum of terms: each reads a whole vector."""

import math

from mql5py.formulas import Values
from mql5py.formulas.ieee import double, maximum

SAFE_SQUARES = 2.0**200
RUN = 64  # elements that the categorical hinge can skip at once


def are_safe(pp: float, tt: float) -> bool:
    """Whether two sums of squares are far from overflow and from underflow."""
    return 1 / SAFE_SQUARES < pp < SAFE_SQUARES and 1 / SAFE_SQUARES < tt < SAFE_SQUARES


def inner_products(p: Values, t: Values, p_unit: float, t_unit: float) -> tuple[float, ...]:
    pt = pp = tt = 0.0
    for i in range(len(p)):
        x, y = double(p[i]) * p_unit, double(t[i]) * t_unit
        pt += x * y
        pp += x * x
        tt += y * y
    return pt, pp, tt


def unit_of(x: Values) -> float:
    """A power of two that brings the largest element near 1, and so changes no bit."""
    largest = 0.0
    for i in range(len(x)):
        largest = max(largest, abs(double(x[i])))
    return math.ldexp(1.0, min(-math.frexp(largest)[1], 1023))


def scaled_products(p: Values, t: Values) -> tuple[float, ...]:
    pt, pp, tt = inner_products(p, t, 1.0, 1.0)
    if are_safe(pp, tt):
        return pt, pp, tt, 1.0, 1.0
    p_unit, t_unit = unit_of(p), unit_of(t)
    pt, pp, tt = inner_products(p, t, p_unit, t_unit)
    return pt, pp, tt, p_unit, t_unit


def has_zero_norm(pp: float, tt: float) -> bool:
    return (pp == 0 or tt == 0) and not math.isnan(pp + tt)


def product_of_norms(pp: float, tt: float) -> float:
    return math.sqrt(pp) * math.sqrt(tt)


def norms_if_safe(pp: float, tt: float) -> float:
    return product_of_norms(pp, tt) if are_safe(pp, tt) else math.nan


def opposition(pt: float, norms: float) -> float:
    return -pt / norms


def cosine(p: Values, t: Values) -> float:
    pt, pp, tt, _, _ = scaled_products(p, t)
    return 0.0 if has_zero_norm(pp, tt) else opposition(pt, product_of_norms(pp, tt))


def cosine_gradient(p: Values, t: Values, out: Values) -> None:
    pt, pp, tt, p_unit, t_unit = scaled_products(p, t)
    if has_zero_norm(pp, tt):
        out[:] = 0.0
        return
    projection, norms = pt / pp, product_of_norms(pp, tt)
    for i in range(len(p)):
        out[i] = (projection * (p[i] * p_unit) - t[i] * t_unit) / norms * p_unit


def rival_score(p: float, t: float) -> float:
    return (1 - t) * p


def hinge_of_scores(rival: float, own: float) -> float:
    return maximum(1 + rival - own, 0.0)


def categorical_hinge_at(p: Values, t: Values) -> tuple[float, int]:
    """The loss, and where the first best rival stands."""
    own, rival, at = 0.0, -math.inf, 0
    for start in range(0, len(p), RUN):
        ps, ts = p[start : start + RUN], t[start : start + RUN]
        matters = False  # with a one-hot truth few runs do, and this test vectorises
        for i in range(len(ps)):
            x, y = double(ps[i]), double(ts[i])
            matters |= (y * x != 0) | (rival_score(x, y) > rival)
        for i in range(len(ps) if matters else 0):
            x, y = double(ps[i]), double(ts[i])
            own += y * x
            score = rival_score(x, y)
            if math.isnan(score):
                return score, at
            if score > rival:
                rival, at = score, start + i
    return hinge_of_scores(rival, own), at


def categorical_hinge(p: Values, t: Values) -> float:
    return categorical_hinge_at(p, t)[0]


def categorical_hinge_gradient(p: Values, t: Values, out: Values) -> None:
    loss, at = categorical_hinge_at(p, t)
    if not loss > 0:
        out[:] = loss
        return
    for i in range(len(p)):
        out[i] = 0.0 - t[i]
    out[at] = (1 - double(t[at])) - t[at]
