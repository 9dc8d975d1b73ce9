"""`explainer solve`."""

from __future__ import annotations

from typing import Any

import click

from explainer.cli.solving import Run, solving_options


@click.command("solve", short_help="Solve puzzles, and explain every step.")
@solving_options
def command(**options: Any) -> None:
    """Solve puzzles from their marks, easiest step first, and explain every step.

    With several puzzles, --html and --markdown write one file each, named after its id.
    The status is 1 if any puzzle is stuck, ambiguous or unsolvable.
    """
    from explainer.analysis.solving import solve

    run = Run(**options)
    batch = run.read()
    run.tell(batch, solve, batch.puzzles)
