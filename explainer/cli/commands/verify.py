"""`explainer verify`."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from explainer.cli.console import BAD_INPUT, NEGATIVE, print_json
from explainer.cli.inputs import STANDARD_INPUT, Complaints
from explainer.model.errors import InputError

if TYPE_CHECKING:
    from explainer.model.trace import Trace
    from explainer.oracle.verifying import Finding


@click.command("verify", short_help="Re-check a saved trace, step by step.")
@click.argument("sources", metavar="TRACE...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print one object a line.")
def command(sources: tuple[str, ...], as_json: bool) -> None:
    """Re-check the traces that 'solve' or 'why' wrote with --json, using none of the solver's code.

    Each premise must be established, each step must follow from its own premises, and the
    status, tier, moves and any answer must fit the steps. TRACE is a file, or - for standard input.
    The exit status is 1 if a trace is invalid or undecided, and 2 if one cannot be read.
    """
    from explainer.oracle.verifying import VALID, verify

    complaints, failed = Complaints(), False
    for source in sources:
        try:
            for trace in _traces(source, complaints):
                finding = verify(trace)
                failed |= finding.verdict != VALID
                if as_json:
                    print_json(_finding_json(trace, finding))
                else:
                    click.echo("\n".join(_finding_lines(trace, finding)))
        except InputError as error:
            complaints.report(error)
    if complaints.made or failed:
        raise SystemExit(BAD_INPUT if complaints.made else NEGATIVE)


def _traces(source: str, complaints: Complaints) -> Iterator[Trace]:
    from explainer.formats.decoding import text_of
    from explainer.formats.trace_json import read_traces

    name = "standard input" if source == STANDARD_INPUT else source
    try:
        if source == STANDARD_INPUT:
            data = sys.stdin.buffer.read() if sys.stdin else b""
        else:
            data = Path(source).read_bytes()
    except OSError as error:
        raise InputError(f"cannot read {name}: {error.strerror}") from None
    return read_traces(text_of(data, name), name, on_error=complaints.report)


def _finding_lines(trace: Trace, finding: Finding) -> Iterator[str]:
    from explainer.language.catalogue import say
    from explainer.language.grammar import counted
    from explainer.language.phrases import puzzle_name
    from explainer.model.plain_text import one_line
    from explainer.model.trace import assumptions_of, every_step
    from explainer.render.rule_text import counter_example_text

    opening, step = f"{puzzle_name(trace.puzzle)}: {finding.verdict}", finding.step
    if step:
        yield one_line(f"{opening} at step {step.id} ({step.rule}): {finding.reason}.")
    elif finding.reason:
        yield one_line(f"{opening}: {finding.reason}.")
    else:
        steps = counted(sum(1 for _ in every_step(trace.steps)), "step")
        yield f"{opening}: {steps} checked, and the status is '{trace.status}'."
        if assumptions_of(trace.steps):
            yield say("unique.assumed")
    if finding.counter_example:
        yield f"\n{counter_example_text(finding.counter_example)}\n"


def _finding_json(trace: Trace, finding: Finding) -> dict[str, object]:
    from explainer.formats.trace_json import assumptions_to_json

    value: dict[str, object] = {
        "id": trace.puzzle.id,
        "status": trace.status,
        "verdict": finding.verdict,
        "step": finding.step.id if finding.step else None,
        "reason": finding.reason,
        **assumptions_to_json(trace.steps),
    }
    if finding.counter_example:
        value["counter_example"] = finding.counter_example.to_json()
    return value
