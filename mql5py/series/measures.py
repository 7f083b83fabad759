"""Every loss by name, on one series: its value, its value on each bar, and whether it applies."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from mql5py import arrays, constants
from mql5py.conformance.behaviours import behaviours
from mql5py.conformance.model import ARRAY_FUNCTIONS
from mql5py.containers import vector, vectorf
from mql5py.engine.windows import loss_of_windows
from mql5py.extras import rolling_loss
from mql5py.formulas import Doubles
from mql5py.formulas.loss_table import Summed
from mql5py.formulas.losses import log_loss

NAMES = (*constants.ENUM_LOSS_FUNCTION.__members__, *ARRAY_FUNCTIONS)


def grade_of(name: str, is_float: bool) -> str:
    if is_float:
        return behaviours()["float-rounding"].grade
    return next(record.grade for record in behaviours().values() if name in record.names)


@dataclass(frozen=True)
class Measures:
    pred: Doubles
    true: Doubles
    is_float: bool
    delta: float | None

    @cached_property
    def _vectors(self) -> tuple[Any, Any]:
        kind = vectorf if self.is_float else vector
        return kind(self.pred), kind(self.true)

    def _arguments(self, name: str) -> tuple[Any, Any, constants.ENUM_LOSS_FUNCTION, float | None]:
        loss = constants.ENUM_LOSS_FUNCTION[f"LOSS_{name.removeprefix('LOSS_')}"]
        delta = self.delta if loss is constants.LOSS_HUBER else None
        return *self._vectors, loss, delta

    def value(self, name: str) -> float:
        if name in ARRAY_FUNCTIONS:
            return float(getattr(arrays, name)(self.pred, self.true))
        p, t, loss, delta = self._arguments(name)
        return float(p.Loss(t, loss, delta))

    def on_each_bar(self, name: str, window: int) -> Doubles:
        if name == "LogLoss":
            formulas = Summed(log_loss, slope=log_loss, mean=False)  # windows use no slope
            return loss_of_windows(formulas, self.pred, self.true, 1.0, window)
        p, t, loss, delta = self._arguments(name)
        return rolling_loss(p, t, window, loss, delta)

    def objection(self, name: str) -> str | None:
        """Why the loss means nothing on this data. MQL5 computes it all the same."""
        p, t = self.pred, self.true
        lowest = min(p.min(), t.min())
        match name.removeprefix("LOSS_"):
            case _ if self.is_float and name in ARRAY_FUNCTIONS:
                return "the array functions take doubles only"
            case "CCE" | "BCE" | "KLD" | "LogLoss" if lowest < 0 or max(p.max(), t.max()) > 1:
                return "needs probabilities, from 0 to 1"
            case "LogLoss" if not p.all():
                return "a prediction is 0"
            case "MAPE" if not t.all():
                return "a true value is 0"
            case "MSLE" if lowest <= -1:
                return "needs values above -1"
            case "POISSON" if lowest < 0:
                return "needs values that are not negative"
            case "COSINE" if not (p.any() and t.any()):
                return "a column is all zeros"
            case "HINGE" | "SQ_HINGE" if not (np.isin(t, (0, 1)).all() or (abs(t) == 1).all()):
                return "needs true labels of -1 and 1, or 0 and 1"
            case "CAT_HINGE" if not np.isin(t, (0, 1)).all():
                return "needs true labels of 0 and 1"
        return None
