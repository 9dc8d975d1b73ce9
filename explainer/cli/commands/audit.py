"""`explainer audit`."""

from __future__ import annotations

from pathlib import Path

import click

from explainer.cli.console import BAD_INPUT, NEGATIVE, tell
from explainer.cli.inputs import Complaints, input_options, load_puzzles
from explainer.cli.outputs import OUTPUT_FILE, force_option, guard
from explainer.cli.rule_options import (
    ids_option,
    jobs_option,
    load_book,
    rules_option,
    time_limit_option,
)
from explainer.model.tiers import TIERS

_FOLDER = click.Path(file_okay=False, path_type=Path)
_TIER = click.Choice(TIERS)


@click.command("audit", short_help="Grade puzzles, and say which techniques they require.")
@click.argument("sources", metavar="PUZZLE...", nargs=-1, required=True)
@click.option("--spare-clues", is_flag=True, help="Also find the single clues that can go.")
@click.option("--details", is_flag=True, help="Print each audit in full, with its stuck positions.")
@click.option("--json", "as_json", is_flag=True, help="Print each audit as one line of JSON.")
@click.option("--html", type=_FOLDER, metavar="DIR", help="Write the report as pages.")
@click.option("--no-walkthroughs", is_flag=True, help="With --html, leave the walkthroughs out.")
@click.option("--csv", type=OUTPUT_FILE, help="Write the matrix of puzzles and techniques.")
@click.option("--coverage", type=OUTPUT_FILE, help="Write the collection's coverage as JSON.")
@click.option(
    "--order", type=OUTPUT_FILE, help="Write the puzzles in teaching order, as JSON Lines."
)
@click.option(
    "--output", "-o", type=OUTPUT_FILE, help="Save each audit's JSON as soon as it is done."
)
@click.option("--resume", is_flag=True, help="Go on from what --output or --html has saved.")
@force_option
@click.option("--expect-tier", type=_TIER, metavar="TIER", help="Check: the tier is this.")
@click.option(
    "--max-tier",
    type=_TIER,
    metavar="TIER",
    help="Check: the tier is no higher. 'loop' means no guessing.",
)
@ids_option("--must-require", "Check: these techniques are required.")
@ids_option("--must-not-require", "Check: none of these is required.")
@ids_option("--only", "Check: the basics and these finish it.")
@click.option("--difficulty", metavar="MIN..MAX", help="Check: the difficulty is in this range.")
@click.option(
    "--max-what-if",
    type=click.IntRange(min=0),
    metavar="STEPS",
    help="Check: no what-if in the walkthrough is longer.",
)
@rules_option
@time_limit_option("Leave an audit unfinished after S seconds, keeping what it has found.")
@jobs_option
@input_options
def command(
    sources: tuple[str, ...],
    spare_clues: bool,
    details: bool,
    as_json: bool,
    html: Path | None,
    no_walkthroughs: bool,
    csv: Path | None,
    coverage: Path | None,
    order: Path | None,
    output: Path | None,
    resume: bool,
    expect_tier: str | None,
    max_tier: str | None,
    must_require: tuple[str, ...] | None,
    must_not_require: tuple[str, ...] | None,
    only: tuple[str, ...] | None,
    difficulty: str | None,
    max_what_if: int | None,
    rule_folders: tuple[Path, ...],
    time_limit: float | None,
    jobs: int,
    format: str | None,
    size: str | None,
) -> None:
    """Say whether each puzzle is sound, how hard it is, and what a solver must know.

    Several puzzles get a line each, and then a report of the techniques that they cover.
    Marks are ignored. The tiers are basics, patterns, corners, colouring, loop, what-if and search.
    The status is 1 if a puzzle is not sound, a check fails or an audit is not finished.
    """
    from explainer.analysis.auditing import Gates, parse_difficulty
    from explainer.cli.audit_batch import AuditBatch
    from explainer.cli.audit_journal import Journal
    from explainer.cli.audit_outputs import Outputs
    from explainer.cli.audit_work import Work
    from explainer.render.auditing.files import INDEX, JOURNAL

    saved = output or (html / JOURNAL if html else None)
    if resume and not saved:
        raise click.UsageError("--resume goes with --output FILE or --html DIR")
    span = None if difficulty is None else parse_difficulty(difficulty)
    required, not_required = must_require or (), must_not_require or ()
    gates = Gates(expect_tier, max_tier, required, not_required, only, span, max_what_if)
    book = load_book(rule_folders)
    gates.check_ids(book)
    outputs = Outputs(
        _title(sources), as_json, details, html, not no_walkthroughs, saved, csv, coverage, order
    )
    complaints = Complaints()
    batch = load_puzzles(
        sources,
        format,
        size,
        outputs=outputs.places(),
        complaints=complaints,
        has_one_solution=False,
    )
    if not batch.puzzles:
        if html:
            tell(f"Nothing was audited, so nothing in {html} is of this run.")
        raise SystemExit(BAD_INPUT)
    claimed = outputs.claim(guard(), [puzzle.id for puzzle in batch.puzzles])
    journal = None
    if saved and resume:
        journal = Journal.resume(saved, guard(), batch.puzzles, book.digest())
    elif saved:
        journal = Journal.start(saved, guard(), batch.puzzles, html / INDEX if html else None)
    work = Work(book if rule_folders else None, gates, spare_clues, time_limit)
    passed = AuditBatch(batch.puzzles, complaints, work, outputs, claimed, journal).run(jobs)
    if batch.failed or not passed:
        raise SystemExit(BAD_INPUT if batch.failed else NEGATIVE)


def _title(sources: tuple[str, ...]) -> str:
    from os.path import exists

    named = len(sources) == 1 and exists(sources[0]) and Path(sources[0]).stem
    return f"Coverage of {named}" if named else "Coverage"
