"""Finds a table's delimiter, its header and the wanted columns, from its first rows."""

import csv
import io
import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from mql5py.series.numerals import is_numeral

DELIMITERS = "\t;|, "  # a comma or a space can also stand inside a number, so they come last
HEAD_ROWS = 200  # the header must be among these
MISSING = {"-", "na", "n/a", "#n/a", "nan", "-nan(ind)", "none", "null"}

Rows = list[tuple[int, list[str]]]  # each with the line on which it ends


@dataclass(frozen=True)
class Layout:
    delimiter: str
    header_line: int  # 0 if there is none
    width: int
    columns: list[int]
    names: list[str]
    sample: list[str]  # cells of the first rows, which help to tell the decimal mark


def rows_of(content: bytes, delimiter: str) -> Any:
    """A csv reader over UTF-8. A StringIO would hold four bytes for each character."""
    lines = io.TextIOWrapper(io.BytesIO(content), "utf-8", newline="")
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True)


def _head(content: bytes, delimiter: str) -> Rows:
    reader = rows_of(content, delimiter)
    rows = ((reader.line_num, [cell.strip() for cell in row]) for row in reader)
    return list(itertools.islice((row for row in rows if any(row[1])), HEAD_ROWS))


def filled_width(row: Sequence[str]) -> int:
    return max((i + 1 for i, cell in enumerate(row) if cell.strip()), default=0)


def _plain(name: str) -> str:
    return " ".join(name.strip().strip("<>").split()).casefold()


def _places(name: str, row: list[str]) -> list[int]:
    if name.isdecimal():
        return [int(name) - 1]
    exact = [i for i, cell in enumerate(row) if cell == name]
    return exact or [i for i, cell in enumerate(row) if _plain(cell) == _plain(name)]


def find_layout(content: bytes, wanted: Sequence[str], header_line: int | None) -> Layout:
    """Raises ValueError, with the line and the cause."""
    heads = {delimiter: _head(content, delimiter) for delimiter in DELIMITERS}
    split = {key: sum(len(row) > 1 for _, row in rows) for key, rows in heads.items()}
    most = max(split[delimiter] for delimiter in DELIMITERS[:-1]) or split[" "]
    candidates = [key for key in DELIMITERS if 2 * split[key] > most] or [","]
    for delimiter in candidates:
        for line, row in heads[delimiter]:
            is_named = all(_places(name, row) for name in wanted)
            if is_named and header_line in (None, line) and not all(map(str.isdecimal, wanted)):
                return _layout(delimiter, heads[delimiter], line, wanted)
    delimiter = candidates[0]
    if not heads[delimiter]:
        raise ValueError("line 1: the file holds no cells")
    if header_line is None:
        header_line = _guess_header(heads[delimiter], wanted)
    return _layout(delimiter, heads[delimiter], header_line, wanted)


def _looks_like_data(cell: str) -> bool:
    is_all_figures = any(map(str.isdecimal, cell)) and not any(map(str.isalpha, cell))
    return is_all_figures or is_numeral(cell) or cell.casefold() in MISSING


def _guess_header(head: Rows, wanted: Sequence[str]) -> int:
    """The first full row of words, or else the last title. Any later text is a bad cell."""
    columns = [int(name) - 1 for name in wanted if name.isdecimal()]
    widths = [filled_width(row) for _, row in head]
    usual_width, last_title = max(widths, key=widths.count), 0
    for (line, row), width in zip(head, widths, strict=True):
        if row in ([str(i) for i in range(len(row))], ["", *map(str, range(len(row) - 1))]):
            if row[0]:
                raise ValueError(
                    f"line {line}: this could be data or pandas' column numbers: "
                    f"pass --header-line {line}, or --header-line 0 for no header"
                )
            return line
        cells = [row[i] for i in columns if 0 <= i < len(row)] if columns else row
        if any(map(_looks_like_data, cells)):
            break
        if width >= usual_width:
            return line
        if any(map(is_numeral, row)) or (row[0][:1].isdecimal() and len(row) >= usual_width):
            break  # a row of data with empty cells
        last_title = line
    return last_title


def _layout(delimiter: str, head: Rows, header_line: int, wanted: Sequence[str]) -> Layout:
    header = dict(head).get(header_line, [])
    body = [row for line, row in head if line > header_line]
    if not body:
        raise ValueError(f"line {header_line}: no rows follow the header")
    if filled_width(header) < 2:  # only a title
        header = []
    width, columns = filled_width(header or body[0]), []
    line = header_line or head[0][0]
    for name in wanted:
        places = _places(name, header)
        if len(places) > 1:
            numbers = " and ".join(str(place + 1) for place in places)
            raise ValueError(f"line {line}: columns {numbers} are both {name!r}: give a number")
        if not places or not 0 <= places[0] < max(width, len(body[0])):
            known = (
                f"The columns are {', '.join(map(repr, header))[:300]}"
                if header
                else "It has no header"
            )
            hint = (
                ""
                if "".join([*header, name]).isascii()
                else ". If they look garbled, pass --encoding"
            )
            raise ValueError(
                f"line {line}: no column {name!r}. {known}; numbers run from 1 to {width}{hint}"
            )
        columns.append(places[0])
    names = [header[i] if i < len(header) and header[i] else f"column {i + 1}" for i in columns]
    return Layout(delimiter, header_line, width, columns, names, [c for row in body for c in row])
