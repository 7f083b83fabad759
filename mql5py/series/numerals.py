"""Reads columns of numbers whose decimal mark may be a point or a comma.

A column is one text with a line for each cell, so that a regular expression scans it in one go.
"""

import io
import re
from collections.abc import Sequence

import numpy as np

from mql5py.formulas import Doubles

SPACERS = " \u00a0\u202f'\u2019"  # these only ever group thousands
_OTHER = {".": ",", ",": "."}


class BadCell(ValueError):
    def __init__(self, column: int, text: str, position: int, problem: str) -> None:
        self.column, self.row = column, text.count("\n", 0, position)
        cell = text[position : text.index("\n", position)]
        super().__init__(f"{cell[:40]!r} {problem}" if cell else "the cell is empty")


def _pattern(mark: str) -> str:
    grouped = f"[1-9][0-9]{{0,2}}(?:[{_OTHER[mark]}{SPACERS}][0-9]{{3}})+"
    fraction = f"[{mark}][0-9]"
    return (
        f"[-+\u2212]?(?:(?:[0-9]++|{grouped})(?:{fraction}*+)?|{fraction}++)(?:[eE][-+]?[0-9]++)?"
    )


_NUMBER = {mark: re.compile(_pattern(mark)) for mark in _OTHER}
_INVALID = {mark: re.compile(f"^(?!{_pattern(mark)}$)(?=.*\n)", re.MULTILINE) for mark in _OTHER}
_NEITHER = re.compile(f"^(?!(?:{_pattern('.')}|{_pattern(',')})$)(?=.*\n)", re.MULTILINE)


def is_numeral(cell: str) -> bool:
    return any(pattern.fullmatch(cell) for pattern in _NUMBER.values())


def _refuse_lines(columns: Sequence[str], pattern: re.Pattern[str], problem: str) -> None:
    for i, text in enumerate(columns):
        if found := pattern.search(text):
            raise BadCell(i, text, found.start(), problem)


def _lines_with(character: str) -> re.Pattern[str]:
    return re.compile(f"^(?=.*[{character}])", re.MULTILINE)


def _decimal_mark(columns: Sequence[str], sample: Sequence[str], delimiter: str) -> str:
    """The mark that the cells show. A cell such as 1,234 alone shows nothing."""
    ambiguous = "is ambiguous: pass --decimal . or --decimal ,"
    fitting = [mark for mark in _OTHER if not any(map(_INVALID[mark].search, columns))]
    if not fitting:
        _refuse_lines(columns, _NEITHER, "is not a number")
        first = max(_OTHER, key=lambda mark: _first_misfit(mark, columns))
        _refuse_lines(columns, _INVALID[first], "has another decimal mark than the cells before it")
    if len(fitting) == 2:
        numerals = list(filter(is_numeral, sample))
        shown = [mark for mark in _OTHER if all(map(_NUMBER[mark].fullmatch, numerals))]
        if len(shown) == 1:
            fitting = shown
        else:  # only semicolons suggest that a point could group thousands
            _refuse_lines(columns, _lines_with(".," if delimiter == ";" else ","), ambiguous)
    mark = fitting[0]
    if any(_OTHER[mark] in text for text in columns):
        both = re.compile(f"[{_OTHER[mark]}][0-9]{{3}}[.,]")
        if not any(map(both.search, columns)):  # then nothing shows that thousands are grouped
            _refuse_lines(columns, _lines_with(_OTHER[mark]), ambiguous)
    return mark


def _first_misfit(mark: str, columns: Sequence[str]) -> tuple[int, int]:
    misfits = ((i, _INVALID[mark].search(text), text) for i, text in enumerate(columns))
    return min((text.count("\n", 0, found.start()), i) for i, found, text in misfits if found)


def parse_columns(
    columns: Sequence[str], mark: str | None, sample: Sequence[str], delimiter: str
) -> list[Doubles]:
    """Each number as its nearest double. Raises BadCell."""
    if mark is None:
        mark = _decimal_mark(columns, sample, delimiter)
    else:
        _refuse_lines(columns, _INVALID[mark], f"is not a number with the decimal mark {mark!r}")
    spelling = str.maketrans(f"{mark}\u2212", ".-", _OTHER[mark] + SPACERS)
    arrays = []
    for i, text in enumerate(columns):
        values = np.fromiter(map(float, io.BytesIO(text.translate(spelling).encode())), np.float64)
        if not (finite := np.isfinite(values)).all():
            start = sum(len(cell) + 1 for cell in text.split("\n")[: finite.argmin()])
            raise BadCell(i, text, start, "is too large for a double")
        arrays.append(values)
    return arrays
