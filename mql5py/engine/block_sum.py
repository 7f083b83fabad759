"""A left-to-right sum that vectorises and runs on several threads, with the plain loop's bits.

Between two powers of two, doubles form an even grid. While a running sum stays on one grid, adding
a term moves it by the term rounded to whole steps, wherever on the grid it stands. Steps are
integers, so they add in any order. The one exception is a term that falls halfway between two
steps, where the move depends on whether the sum is odd or even.

So a block of terms is measured from the middle of a grid, giving a mark. If the real sum then turns
out to be on that grid, and too far from its ends to leave it, it takes the mark in one move.
Otherwise the plain loop runs. A wrong guess at the grid costs time, never a bit.
"""

from __future__ import annotations

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from mql5py.engine.compiler import Kernels
from mql5py.engine.threads import get_threads, share
from mql5py.formulas import Doubles, Formula, Parameters, Values
from mql5py.formulas.ieee import bits_of, double, from_bits
from mql5py.formulas.loss_table import ESTIMATES

Marks: TypeAlias = NDArray[np.int64]  # a row for each block: grid, fall, rise, even and odd move

SHORT = 2048  # up to here the plain loop is as fast
BLOCK = 256
ROUND = BLOCK * 32768  # terms marked at a time, which caps the marks at 1.3 MB
GRID_STEPS = 1 << 52
UNMEASURED = -1  # no grid has these bits
NO_MARKS = np.empty((0, 5), np.int64)


def ordered_sum(
    term: Formula, p: Values, t: Values, parameters: Parameters = (), total: float = 0.0
) -> float:
    """`total` plus each `term(p[i], t[i], *parameters)`, in double, from index 0 upward."""
    dtype, size = p.dtype, len(p)
    if size <= SHORT:
        return plain_sum.brief[term, dtype](p, t, parameters, total)
    estimate = ESTIMATES.get(term)
    least = 80_000 if estimate else 200_000  # the fewest terms that repay waking a thread
    if size < 2 * least or get_threads() == 1:
        scratch = np.empty(2 * BLOCK)
        return _blocks[term, estimate, dtype](p, t, parameters, total, scratch, NO_MARKS)
    for start in range(0, size, ROUND):
        part = slice(start, start + ROUND)
        total = _on_threads(term, estimate, p[part], t[part], parameters, total, least)
    return total


def _on_threads(
    term: Formula,
    estimate: Formula | None,
    p: Values,
    t: Values,
    parameters: Parameters,
    total: float,
    least: int,
) -> float:
    marks = np.empty((-(-len(p) // BLOCK), 5), np.int64)
    blocks, plain = _blocks[term, estimate, p.dtype], plain_sum[term, p.dtype]

    def survey(start: int, stop: int) -> None:
        stride = start // 1024 | 1
        sample = plain(p[:start:stride].copy(), t[:start:stride].copy(), parameters, 0.0)
        guess, scratch = total + sample * stride, np.empty(2 * BLOCK)
        blocks(p[start:stop], t[start:stop], parameters, guess, scratch, marks[start // BLOCK :])

    share(survey, len(p), least, BLOCK)
    return _settle[term, p.dtype](p, t, parameters, total, marks)


def add_terms(term: Formula, p: Values, t: Values, parameters: Parameters, total: float) -> float:
    """The plain loop, which defines every sum."""
    for i in range(len(p)):
        total += term(double(p[i]), double(t[i]), *parameters)
    return total


def grid_of(total: float) -> int:
    """The bits of the middle of the grid on which `total` stands."""
    return bits_of(total) & -GRID_STEPS | GRID_STEPS >> 1


def steps(value: float, slack: float, grid: int) -> tuple[int, bool, bool]:
    """The steps that `value` moves a sum away from zero; whether it is small enough to count so;
    and whether everything within `slack` of it moves every sum on the grid alike."""
    middle, edge = from_bits(grid), abs(from_bits(grid & -GRID_STEPS))
    moved = middle + value
    certain = abs(value - (moved - middle)) + slack < edge * 2.0**-53
    return bits_of(moved) - grid, abs(value) < edge / 4, certain


def measure(
    term: Formula,
    estimate: Formula | None,
    p: Values,
    t: Values,
    parameters: Parameters,
    grid: int,
    scratch: Doubles,
) -> tuple[int, int, int, int, int]:
    """A block's mark."""
    if grid == grid_of(0.0):
        return UNMEASURED, 0, 0, 0, 0
    net = rise = 0
    fits = untied = True
    if estimate is None:
        for i in range(len(p)):
            move, small, certain = steps(term(double(p[i]), double(t[i]), *parameters), 0.0, grid)
            net, rise = net + move, rise + max(move, 0)
            fits, untied = fits & small, untied & certain
    else:
        values, slacks = scratch[:BLOCK], scratch[BLOCK:]
        for i in range(len(p)):  # a loop of its own, which the processor overlaps far better
            values[i], slacks[i] = estimate(double(p[i]), double(t[i]))
        first_doubt, last_doubt = BLOCK, -1
        for i in range(len(p)):
            move, small, certain = steps(values[i], slacks[i], grid)
            settled = small & certain
            move, slacks[i] = (move, 0.0) if settled else (0, 1.0)
            net, rise = net + move, rise + max(move, 0)
            first_doubt = min(first_doubt, BLOCK if settled else i)
            last_doubt = max(last_doubt, -1 if settled else i)
        for i in range(first_doubt, last_doubt + 1):
            if slacks[i]:
                move, small, certain = steps(term(double(p[i]), double(t[i])), 0.0, grid)
                net, rise = net + move, rise + max(move, 0)
                fits, untied = fits & small, untied & certain
    fall, rise = rise - net + BLOCK, rise + BLOCK  # a tie can go one step either way
    if not fits or max(fall, rise) >= GRID_STEPS >> 1:
        return UNMEASURED, 0, 0, 0, 0
    if untied:
        return grid, fall, rise, net, net
    even, odd = from_bits(grid), from_bits(grid + 1)
    for i in range(len(p)):
        value = term(double(p[i]), double(t[i]), *parameters)
        even += value
        odd += value
    return grid, fall, rise, bits_of(even) - grid, bits_of(odd) - (grid + 1)


def advance(
    term: Formula, p: Values, t: Values, parameters: Parameters, total: float, mark: Marks
) -> float:
    """`total` after one block."""
    bits = bits_of(total)
    place = bits & (GRID_STEPS - 1)
    if mark[0] == grid_of(total) and mark[1] < place < GRID_STEPS - mark[2]:
        return from_bits(bits + mark[3 + (bits & 1)])
    return add_terms(term, p, t, parameters, total)


@Kernels
def plain_sum(term: Formula) -> Formula:
    def loop(p: Values, t: Values, parameters: Parameters, total: float) -> float:
        return add_terms(term, p, t, parameters, total)

    return loop


@Kernels
def _blocks(term: Formula, estimate: Formula | None) -> Formula:
    """Sums block by block, and keeps each block's mark if there is room in `marks`."""

    def loop(
        p: Values, t: Values, parameters: Parameters, total: float, scratch: Doubles, marks: Marks
    ) -> float:
        tied = 0  # blocks in a row. On such data the plain loop is quicker than measuring
        for start in range(0, len(p), BLOCK):
            x, y = p[start : start + BLOCK], t[start : start + BLOCK]
            if tied > 2 and start % (16 * BLOCK) and not len(marks):
                total = add_terms(term, x, y, parameters, total)
                continue
            mark = measure(term, estimate, x, y, parameters, grid_of(total), scratch)
            tied = tied + 1 if mark[3] != mark[4] else 0
            total = advance(term, x, y, parameters, total, mark)  # type: ignore[arg-type]
            if len(marks):
                for field in range(5):
                    marks[start // BLOCK, field] = mark[field]
        return total

    return loop


@Kernels
def _settle(term: Formula) -> Formula:
    def loop(p: Values, t: Values, parameters: Parameters, total: float, marks: Marks) -> float:
        for start in range(0, len(p), BLOCK):
            x, y = p[start : start + BLOCK], t[start : start + BLOCK]
            total = advance(term, x, y, parameters, total, marks[start // BLOCK])
        return total

    return loop
