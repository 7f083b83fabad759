"""Counts where each library agrees with MQL5, and writes the table in docs/checking.md.

python -m tools.compare_libraries
"""

from importlib.metadata import version

from mql5py.conformance import check, load_cases
from mql5py.tables import markdown_table
from tools.pages import DOCS, replace_section

LIBRARIES = {"numpy": "numpy", "sklearn": "scikit-learn", "torch": "torch", "keras": "keras"}
APART = {
    "Bad or unequal sizes": ("bad-sizes", "unequal-shapes", "array-sizes"),
    "NaN and infinity": ("non-finite",),
    "Float types": ("float-rounding",),
}


def row_of(case):
    return next((row for row, ids in APART.items() if case.behaviour.id in ids), f"`{case.group}`")


def main():
    cases = [
        case
        for case in load_cases()
        if case.call.as_loss() and case.call.function != "LossGradient"
    ]
    rows = {row: [] for row in [*sorted({row_of(case) for case in cases} - set(APART)), *APART]}
    for library in LIBRARIES:
        verdicts = [v for v in check(library, cases).verdicts if v.status != "skipped"]
        for row, cells in rows.items():
            fails = [verdict.fails(False) for verdict in verdicts if row_of(verdict.case) == row]
            cells.append(f"{sum(fails)} of {len(fails)}" if fails else "none")
    header = ["Cases that depart", *(f"{name} {version(name)}" for name in LIBRARIES.values())]
    replace_section(
        DOCS / "checking.md",
        "libraries",
        markdown_table(header, [[row, *cells] for row, cells in rows.items()]),
    )


if __name__ == "__main__":
    main()
