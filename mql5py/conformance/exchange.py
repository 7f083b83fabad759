"""For ports in other languages: the cases out as JSON, and a file of their results back in."""

import json
import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mql5py.conformance.adapters import Adapter
from mql5py.conformance.calls import shape_and_values
from mql5py.conformance.model import Case, Result, nearest_float, nested
from mql5py.conformance.schema import read_valid
from mql5py.files import BadInput


def json_number(value: float) -> float | str:
    """JSON has no NaN or infinity, so those are text."""
    return value if math.isfinite(value) else repr(value)


def _data(shape: tuple[int, ...], values: Sequence[float]) -> Any:
    return nested(shape, list(map(json_number, values)))


def export_cases(cases: Sequence[Case]) -> str:
    """The cases that are asked of a port, with recipes written out."""
    entries = []
    for case in cases:
        if (loss := case.call.as_loss()) is None:
            continue
        entry = {
            "id": case.id,
            "function": case.call.function,
            "dtype": "float32" if case.call.is_float else "float64",
            "loss": loss.loss,
            "axis": loss.axis,
            "delta": json_number(loss.delta),
            "pred_shape": loss.pred.shape,
            "true_shape": loss.true.shape,
            "pred": _data(loss.pred.shape, loss.pred.values),
            "true": _data(loss.true.shape, loss.true.values),
            "grade": case.behaviour.grade,
        }
        if expected := case.numbers:
            entry["value"] = _data(expected.shape, expected.values)
            entry["bound"] = _data(expected.shape, expected.bounds)
        entries.append(json.dumps(entry))
    return '{"format": 1, "cases": [\n' + ",\n".join(entries) + "\n]}\n"


def results_adapter(path: Path, cases: Sequence[Case]) -> Adapter:
    """Answers from a file. A case that it leaves out, or gives as null, is skipped."""
    answers, known = read_valid(path, "results")["results"], {case.id: case for case in cases}
    results: dict[str, Result | str] = {}
    for name, answer in answers.items():
        try:
            if name not in known:
                raise ValueError("there is no case of this id")
            if answer is not None:
                results[name] = (
                    answer["error"] if isinstance(answer, dict) else _result(answer, known[name])
                )
        except ValueError as error:
            raise BadInput(f"{path}, line {answers.lines[name]}: {name!r}: {error}") from None

    def run(case: Case) -> Result:
        if case.id not in results:
            raise NotImplementedError("no result was given")
        if isinstance(result := results[case.id], str):
            raise RuntimeError(result)
        return result

    return run


def _result(answer: Any, case: Case) -> Result:
    shape, values = shape_and_values(answer)
    if case.call.is_float:  # other languages print a float in digits that read back as a float
        values = tuple(nearest_float(x) if abs(x) < 2.0**128 else x for x in values)
    return Result(shape, values)
