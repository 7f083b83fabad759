"""A number as the terminal spells it."""

import math


def real_text(value: float, spec: str = "") -> str:
    """By a format `spec`, or without one in the shortest digits that read back."""
    if math.isnan(value):
        return "-nan(ind)" if math.copysign(1, value) < 0 else "nan"
    return format(value, spec)
