"""Reads a prediction and its truth from a file, and drops no row in silence."""

import csv
import io
import re
from array import array
from dataclasses import dataclass
from pathlib import Path

from mql5py.files import BadInput, read_text
from mql5py.formulas import Doubles
from mql5py.series.layout import Layout, filled_width, find_layout, rows_of
from mql5py.series.numerals import BadCell, parse_columns

MAX_BYTES = 2 << 30
_SUMMARY = re.compile(
    r"((grand |sub)?totals?|sum|summe|gesamt|average|mean|итого):?", re.IGNORECASE
)


@dataclass(frozen=True)
class Series:
    pred: Doubles
    true: Doubles
    names: list[str]
    lines: "array[int]"  # of each row
    hollow_lines: list[int]  # skipped because they hold nothing but delimiters


def read_series(
    path: Path,
    pred: str,
    true: str,
    encoding: str | None = None,
    decimal: str | None = None,
    header_line: int | None = None,
) -> Series:
    content = read_text(path, MAX_BYTES, encoding).encode(errors="replace")
    try:
        layout = find_layout(content, (pred, true), header_line)
        columns, lines, hollow_lines = _cells(content, layout)
    except (ValueError, csv.Error) as error:
        raise BadInput(f"{path}, {error}") from None
    try:
        p, t = parse_columns(columns, decimal, layout.sample, layout.delimiter)
    except BadCell as error:
        place = f"column {layout.columns[error.column] + 1} ({layout.names[error.column]!r})"
        raise BadInput(f"{path}, line {lines[error.row]}, {place}: {error}") from None
    return Series(p, t, layout.names, lines, hollow_lines)


def _cells(content: bytes, layout: Layout) -> tuple[list[str], "array[int]", list[int]]:
    reader, (i, j) = rows_of(content, layout.delimiter), layout.columns
    width = max(layout.width, i + 1, j + 1)
    pred, true, lines, hollow_lines = io.StringIO(), io.StringIO(), array("q"), []
    end, last = 0, [""]
    try:
        for row in reader:
            line, end = end + 1, reader.line_num
            if end <= layout.header_line:
                continue
            if len(row) != width or not row[i] or line != end:
                if not "".join(row).strip():
                    hollow_lines += [line] * (len(row) > 1)
                    continue
                _check_row(row, line, end, width, layout)
            pred.write(row[i].strip() + "\n")
            true.write(row[j].strip() + "\n")
            lines.append(line)
            last = row
    except csv.Error as error:
        raise ValueError(f"line {end + 1}: {error}") from None
    label = next((cell.strip() for cell in last if cell.strip()), "")
    if _SUMMARY.fullmatch(label):
        raise ValueError(f"line {lines[-1]}, column 1: {label!r} marks a summary row: remove it")
    return [pred.getvalue(), true.getvalue()], lines, hollow_lines


def _check_row(row: list[str], line: int, end: int, width: int, layout: Layout) -> None:
    if len(row) < width or filled_width(row) > width:
        column = min(len(row), width) + 1
        raise ValueError(f"line {line}, column {column}: expected {width} cells, not {len(row)}")
    for column, cell in enumerate(row if line != end else ()):
        parts = cell.splitlines()
        # A stray quote would swallow the rows below it as one cell's text.
        has_rows = len(parts) > 1 and any(p.count(layout.delimiter) >= width - 1 for p in parts[1:])
        if has_rows or (column in layout.columns and len(cell.strip().splitlines()) > 1):
            raise ValueError(f"line {line}, column {column + 1}: a quote runs on to line {end}")
