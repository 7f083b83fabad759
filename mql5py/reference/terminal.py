"""Entries as plain ASCII text."""

import textwrap
from collections.abc import Iterable

from mql5py.reference.entries import TOPICS, Entry, entries

WIDTH = 88


def _filled(text: str, indent: str = "  ", hanging: str = "") -> str:
    wrapper = textwrap.TextWrapper(
        WIDTH, indent, indent + hanging, break_long_words=False, break_on_hyphens=False
    )
    return "\n\n".join(wrapper.fill(" ".join(part.split())) for part in text.split("\n\n"))


def _listed(lines: Iterable[str]) -> str:
    return "\n".join(_filled(line, hanging="    ") for line in lines)


def full_text(entry: Entry) -> str:
    formulas = (f"{name} = {text.replace('**', '^')}" for name, text in entry.formulas.items())
    sections = {
        entry.name: _filled(entry.text),
        "MQL5": _listed(entry.mql5),
        "Python": _listed(entry.python),
        "Formula (p is the prediction, t the truth, x the input, n the count)": _listed(formulas),
        "Edge cases": _filled(entry.edges),
        "Example": textwrap.indent(entry.example.strip(), "  "),
        "Evidence": _listed(f"{b.grade}: {b.rule} Source: {b.source}" for b in entry.evidence),
        "Errata in MetaQuotes' pages": _filled(entry.errata),
        "In other libraries": _listed(f"{name}: {text}" for name, text in entry.peers.items()),
        "On mql5.com": _filled(entry.link),
    }
    return "\n\n".join(f"{title}\n{body}" for title, body in sections.items() if body)


def summaries(found: Iterable[Entry]) -> str:
    return "\n".join(
        f"{entry.name:<33} {textwrap.shorten(entry.summary, 65, placeholder='...')}"
        for entry in found
    )


def topic_list() -> str:
    parts = ["Give a name, a topic or some words: mql5py doc LOSS_HUBER"]
    for topic in TOPICS:
        names = ", ".join(entry.name for entry in entries().values() if entry.topic == topic)
        parts.append(f"{topic}\n{_filled(names)}")
    return "\n\n".join(parts)
