"""One report as text, JSON, JUnit XML or Markdown. What a case file says stays text in each."""

import json
import re
import textwrap
from collections.abc import Callable
from typing import Any
from xml.etree import ElementTree

from mql5py.conformance.exchange import json_number
from mql5py.conformance.report import STATUSES, Report, Tally
from mql5py.conformance.snippets import mql5_snippet, python_snippet
from mql5py.conformance.verdicts import Verdict
from mql5py.tables import markdown_table, text_table

FAILURES_SHOWN = 10  # in text and Markdown


def _printable(text: str) -> str:
    """One line without control characters, which XML forbids and terminals obey."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def explanation(verdict: Verdict) -> str:
    case, behaviour = verdict.case, verdict.case.behaviour
    lines = [
        f"{case.id}: {'different bits' if verdict.bits_differ else verdict.status}",
        f"  {verdict.detail}",
        f"  Evidence ({behaviour.grade}): {behaviour.rule}",
        f"  Source: {case.source or behaviour.source}",
    ]
    if case.catches:
        lines.append(f"  Catches: {case.catches}")
    parts = list(map(_printable, lines))
    for language, snippet in (("Python", python_snippet), ("MQL5", mql5_snippet)):
        parts += [f"  In {language}:", textwrap.indent(snippet(case.call), "    ")]
    return "\n".join(parts)


def _summary(report: Report) -> str:
    if not report.checked:
        return "FAILED: nothing was checked."
    failed, skipped = len(report.failures), len(report.verdicts) - report.checked
    counts = f"{report.checked - failed} passed, {failed} failed, {skipped} skipped"
    return f"{'PASSED' if report.passed else 'FAILED'}: {counts}"


def _row(name: str, tally: Tally) -> list[object]:
    worst = "-" if tally.worst_ulps is None else f"{tally.worst_ulps:.3g}"
    return [name, sum(tally.counts.values()), *tally.counts.values(), worst]


def _blocks(report: Report, table: Callable[..., str], verbatim: Callable[[str], str]) -> list[str]:
    blocks = [verbatim("\n".join(map(_printable, [f"Checked: {report.subject}", *report.notes])))]
    blocks += [verbatim(explanation(verdict)) for verdict in report.failures[:FAILURES_SHOWN]]
    if (hidden := len(report.failures) - FAILURES_SHOWN) > 0:
        blocks.append(
            f"{hidden} more failures. Narrow the run with --id or --loss, or use --format json."
        )
    for title, tallies in (("loss", report.by_loss()), ("grade", report.by_grade())):
        rows = [_row(*item) for item in tallies.items()]
        blocks.append(table([title, "cases", *STATUSES, "worst ULPs"], rows))
    if report.findings:
        findings = [[f.behaviour.id, f.behaviour.grade, f.state, f.detail] for f in report.findings]
        blocks.append(table(["behaviour", "grade", "recording", "detail"], findings))
    return [*blocks, _summary(report)]


def as_text(report: Report) -> str:
    return "\n\n".join(_blocks(report, text_table, str))


def _fenced(text: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}text\n{text}\n{fence}"


def as_markdown(report: Report) -> str:
    return "\n\n".join(_blocks(report, markdown_table, _fenced))


def as_json(report: Report) -> str:
    def ulps(value: float | None) -> Any:
        return None if value is None else json_number(value)

    def tallies(groups: dict[str, Tally]) -> Any:
        return {name: {**t.counts, "worst_ulps": ulps(t.worst_ulps)} for name, t in groups.items()}

    def entry(verdict: Verdict) -> Any:
        case, failed = verdict.case, verdict.fails(report.exact)
        fields = {
            "id": case.id,
            "function": case.call.function,
            "loss": case.group,
            "behaviour": case.behaviour.id,
            "grade": case.behaviour.grade,
            "status": verdict.status,
            "failed": failed,
            "ulps": ulps(verdict.ulps),
            "detail": verdict.detail,
        }
        if failed:
            fields |= {"catches": case.catches, "source": case.source or case.behaviour.source}
            fields |= {"python": python_snippet(case.call), "mql5": mql5_snippet(case.call)}
        return fields

    document = {
        "format": 1,
        "subject": report.subject,
        "passed": report.passed,
        "exact": report.exact,
        "notes": report.notes,
        "counts": {**Tally.of(report.verdicts).counts, "failed": len(report.failures)},
        "by_loss": tallies(report.by_loss()),
        "by_grade": tallies(report.by_grade()),
        "behaviours": [
            {"id": f.behaviour.id, "grade": f.behaviour.grade, "state": f.state, "detail": f.detail}
            for f in report.findings
        ],
        "cases": list(map(entry, report.verdicts)),
    }
    return json.dumps(document, indent=1, allow_nan=False)


def as_junit(report: Report) -> str:
    root = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(root, "testsuite", name=_printable(report.subject))

    def add(group: str, name: str, tag: str | None, message: str, text: str = "") -> None:
        test = ElementTree.SubElement(suite, "testcase", classname=group, name=_printable(name))
        if tag:
            ElementTree.SubElement(test, tag, message=_printable(message)).text = text

    for verdict in report.verdicts:
        case, failed = verdict.case, verdict.fails(report.exact)
        tag = (
            verdict.status
            if verdict.status in ("error", "skipped")
            else "failure"
            if failed
            else None
        )
        add(case.group, case.id, tag, verdict.detail, explanation(verdict) if failed else "")
    for finding in report.findings:
        state = {"refuted": "failure", "untested": "skipped"}.get(finding.state)
        add("behaviours", finding.behaviour.id, state, finding.detail)
    if not report.checked:
        add("run", "something was checked", "failure", _summary(report))
    paths = {"tests": "*", "failures": "*/failure", "errors": "*/error", "skipped": "*/skipped"}
    for attribute, path in paths.items():
        suite.set(attribute, str(len(suite.findall(path))))
    ElementTree.SubElement(suite, "system-out").text = "\n".join(map(_printable, report.notes))
    ElementTree.indent(root)
    return str(ElementTree.tostring(root, "us-ascii"), "ascii")


RENDERERS = {"text": as_text, "json": as_json, "junit": as_junit, "markdown": as_markdown}
