"""Runs cases through an adapter, and holds what came of it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Literal, get_args

from mql5py.conformance.adapters import Adapter
from mql5py.conformance.behaviours import GRADES
from mql5py.conformance.model import Behaviour, Case
from mql5py.conformance.verdicts import Status, Verdict, judge

STATUSES: tuple[Status, ...] = get_args(Status)


@dataclass(frozen=True)
class Finding:
    """What a terminal's recording says of one behaviour."""

    behaviour: Behaviour
    state: Literal["confirmed", "refuted", "untested"]
    detail: str = ""


@dataclass(frozen=True)
class Tally:
    counts: dict[str, int]
    worst_ulps: float | None

    @staticmethod
    def of(verdicts: list[Verdict]) -> "Tally":
        counts = Counter(verdict.status for verdict in verdicts)
        ulps = (verdict.ulps for verdict in verdicts if verdict.ulps is not None)
        return Tally({status: counts[status] for status in STATUSES}, max(ulps, default=None))


@dataclass(frozen=True)
class Report:
    """What a check found: its `verdicts`, its `failures`, and whether it `passed`."""

    subject: str
    verdicts: list[Verdict]
    exact: bool = False
    findings: list[Finding] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def failures(self) -> list[Verdict]:
        return [verdict for verdict in self.verdicts if verdict.fails(self.exact)]

    @property
    def checked(self) -> int:
        return sum(verdict.status != "skipped" for verdict in self.verdicts)

    @property
    def passed(self) -> bool:
        is_refuted = any(finding.state == "refuted" for finding in self.findings)
        return self.checked > 0 and not self.failures and not is_refuted

    def by_loss(self) -> dict[str, Tally]:
        return self._tallies(lambda case: case.group, lambda name: (name.islower(), name))

    def by_grade(self) -> dict[str, Tally]:
        return self._tallies(
            lambda case: case.behaviour.grade, lambda name: (GRADES.index(name), "")
        )

    def _tallies(
        self, key: Callable[[Case], str], order: Callable[[str], tuple[int, str]]
    ) -> dict[str, Tally]:
        groups = defaultdict(list)
        for verdict in self.verdicts:
            groups[key(verdict.case)].append(verdict)
        return {name: Tally.of(groups[name]) for name in sorted(groups, key=order)}


def run_case(case: Case, adapter: Adapter) -> Verdict:
    try:
        return judge(case, adapter(case))
    except NotImplementedError as reason:
        return Verdict(case, "skipped", str(reason))
    except (Exception, SystemExit) as error:
        return Verdict(case, "error", f"{type(error).__name__}: {error}")


def run_cases(cases: Iterable[Case], adapter: Adapter, subject: str, exact: bool) -> Report:
    return Report(subject, [run_case(case, adapter) for case in cases], exact)
