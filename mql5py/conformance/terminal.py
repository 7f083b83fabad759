"""Works out which behaviours a terminal's recording confirms, and which rival readings fit it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from mql5py.conformance import oracle
from mql5py.conformance.behaviours import behaviours, formula_of
from mql5py.conformance.model import Behaviour, Case, Result
from mql5py.conformance.probe import RECORDED_CONSTANTS, is_probed, key_of
from mql5py.conformance.recording import Recording, read_recording
from mql5py.conformance.report import Finding, Report
from mql5py.conformance.verdicts import Verdict, judge

Rivals = frozenset[str]


def check_recording(path: Path, cases: Sequence[Case], exact: bool) -> Report:
    recording = read_recording(path)
    keyed = [(case, key_of(case.call)) for case in cases if is_probed(case)]
    answered = [(case, recording.results[key]) for case, key in keyed if key in recording.results]
    verdicts = [
        judge(case, recording.results[key])
        if key in recording.results
        else Verdict(case, "skipped", "not in the recording")
        for case, key in keyed
    ]
    notes = []
    if recording.is_synthetic:
        notes.append("This recording is synthetic. It is no evidence, and it raises no grade.")
    if not recording.is_complete:
        notes.append("The recording is truncated: the script stopped early, or the file was cut.")
    if unmatched := len(set(recording.results) - {key for _, key in keyed}):
        notes.append(f"{unmatched} recorded calls belong to none of the chosen cases.")
    subject = f"{path.name}, build {recording.facts.get('build', 'unknown')}"
    return Report(subject, verdicts, exact, _findings(answered, recording), notes)


def _fits(case: Case, result: Result, rivals: Rivals) -> bool:
    behaviour = case.behaviour
    if rivals:
        try:
            case = replace(case, numbers=oracle.evaluate(case.call, rivals), printed=None)
        except ValueError:
            return False
    # Rivals whose names end so claim no more than that the last bits differ.
    is_excused = any(name.endswith("-last-bits") for name in rivals & set(behaviour.rivals))
    if not behaviour.about_bits or is_excused:
        return not judge(case, result).fails(False)
    if case.call.function == "MathLog" and case.numbers:  # held to the correctly rounded value
        case = replace(case, numbers=replace(case.numbers, bits=case.numbers.values))
    return not judge(case, result).fails(True)


def _explain(answered: list[tuple[Case, Result]]) -> tuple[Rivals, list[Case]]:
    """Adopts, one by one, the rival that explains the most misfits and spoils no fit."""
    adopted: Rivals = frozenset()
    rivals = [name for behaviour in behaviours().values() for name in behaviour.rivals]
    fits = [_fits(case, result, adopted) for case, result in answered]
    while not all(fits):
        misfits = [i for i, fit in enumerate(fits) if not fit]
        gains = {
            name: [i for i in misfits if _fits(*answered[i], adopted | {name})]
            for name in rivals
            if name not in adopted
        }
        for name in sorted(filter(gains.get, gains), key=lambda name: -len(gains[name])):
            fitting = (pair for pair, fit in zip(answered, fits, strict=True) if fit)
            if all(_fits(*pair, adopted | {name}) for pair in fitting):
                adopted |= {name}
                for i in gains[name]:
                    fits[i] = True
                break
        else:
            break
    return adopted, [case for (case, _), fit in zip(answered, fits, strict=True) if not fit]


def _findings(answered: list[tuple[Case, Result]], recording: Recording) -> list[Finding]:
    adopted, misfits = _explain(answered)
    # A case on NaN, say, tells nothing about NaN if its loss is wrong on ordinary input too.
    broken = [case.behaviour for case in misfits if case.behaviour is formula_of(case.call)]
    misfit_ids = {case.id for case in misfits}
    tried: dict[str, list[bool]] = {name: [] for name in behaviours()}
    for case, _ in answered:
        if case.behaviour in broken or formula_of(case.call) not in broken:
            tried[case.behaviour.id].append(case.id not in misfit_ids)
    return [
        _of_enums(behaviour, recording)
        if behaviour.id == "enum-integers"
        else _of_cases(behaviour, tried[behaviour.id], adopted)
        for behaviour in behaviours().values()
    ]


def _of_cases(behaviour: Behaviour, fits: list[bool], adopted: Rivals) -> Finding:
    details = [f"{name} fits: {text}" for name, text in behaviour.rivals.items() if name in adopted]
    if not all(fits):
        details.append(f"No known rival fits {fits.count(False)} of {len(fits)} cases.")
    if details:
        return Finding(behaviour, "refuted", " ".join(details))
    return (
        Finding(behaviour, "confirmed", f"{len(fits)} cases")
        if fits
        else Finding(behaviour, "untested")
    )


def _of_enums(behaviour: Behaviour, recording: Recording) -> Finding:
    seen = {name: recording.facts.get(f"enum {name}") for name in RECORDED_CONSTANTS}
    others = [
        f"{name} = {value}"
        for name, value in seen.items()
        if value not in (None, RECORDED_CONSTANTS[name])
    ]
    if others:
        return Finding(behaviour, "refuted", f"The terminal has {', '.join(others)}.")
    return Finding(behaviour, "untested" if None in seen.values() else "confirmed")
