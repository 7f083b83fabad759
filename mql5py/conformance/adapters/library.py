"""Makes a port out of a library's functions on single vectors."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

Functions = Mapping[str, Callable[[Any, Any, float], Any]]  # of pred, true and delta, by loss


def _function(functions: Functions, loss: str) -> Callable[[Any, Any, float], Any]:
    if loss not in functions:
        raise NotImplementedError(f"the library has nothing like {loss}")
    return functions[loss]


def _lanes(x: Any, axis: int | None) -> Any:
    return x.reshape(1, x.size) if axis is None else x.T if axis == 0 else x


def _of_each_lane(
    functions: Functions, pred: Any, true: Any, loss: str, axis: int | None, delta: float
) -> Any:
    function, pairs = (
        _function(functions, loss),
        zip(_lanes(pred, axis), _lanes(true, axis), strict=True),
    )
    return np.array([np.asarray(function(p, t, delta)) for p, t in pairs])


def loss_by(
    functions: Functions,
    pred: Any,
    true: Any,
    loss: str,
    axis: int | None = None,
    delta: float = 1.0,
) -> Any:
    return _of_each_lane(functions, pred, true, loss, axis, delta).mean()


def gradient_by(
    functions: Functions,
    pred: Any,
    true: Any,
    loss: str,
    axis: int | None = None,
    delta: float = 1.0,
) -> Any:
    gradients = _of_each_lane(functions, pred, true, loss, axis, delta)
    return gradients.T if axis == 0 else gradients.reshape(pred.shape)
