"""Adapters: each gives a case's result from one implementation, or raises NotImplementedError."""

from collections.abc import Callable
from typing import TypeAlias

from mql5py.conformance.model import Case, Result

Adapter: TypeAlias = Callable[[Case], Result]
