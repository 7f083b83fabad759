import subprocess
import sys
from pathlib import Path

import numpy as np

from mql5py import ENUM_LOSS_FUNCTION

ROOT = Path(__file__).parent.parent
LOSSES = list(ENUM_LOSS_FUNCTION)


def name_of(value):
    return getattr(value, "name", getattr(value, "__name__", None))


def assert_same_bits(actual, expected):
    """Signs of zero count. Any NaN equals any NaN."""
    actual, expected = np.asarray(actual, np.float64), np.asarray(expected, np.float64)
    np.testing.assert_array_equal(actual, expected, strict=True)
    zeros = expected == 0
    np.testing.assert_array_equal(np.signbit(actual[zeros]), np.signbit(expected[zeros]))


def in_order(terms, start=0.0):
    """The left-to-right sum, in the type of `start`."""
    for term in terms:
        start = start + term
    return start


def python(*arguments, **options):
    command = [sys.executable, *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, text=True, timeout=300, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout
