"""The conformance suite as a library: load cases, check a port, or run inside pytest."""

from collections.abc import Iterable

from mql5py.conformance.adapters.port import adapter_for
from mql5py.conformance.loading import load_cases, select
from mql5py.conformance.model import Case
from mql5py.conformance.recipes import recipe
from mql5py.conformance.report import Report, run_cases
from mql5py.conformance.testing import assert_conforms, pytest_cases
from mql5py.files import BadInput

__all__ = [
    "BadInput",
    "Case",
    "Report",
    "assert_conforms",
    "check",
    "load_cases",
    "pytest_cases",
    "recipe",
    "select",
]


def check(
    port: object = None, cases: Iterable[Case] | None = None, *, exact: bool = False
) -> Report:
    """Check `port`, or mql5py itself, on `cases` or the whole suite.

    A port is a module or other object, the path of a file, or the name of a module or library.
    """
    adapter = adapter_for(port)
    subject = "mql5py" if port is None else str(getattr(port, "__name__", port))
    return run_cases(load_cases() if cases is None else cases, adapter, subject, exact)
