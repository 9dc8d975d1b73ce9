"""`explainer why`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from explainer.cli.console import NEGATIVE, print_json, tell
from explainer.cli.inputs import input_options, load_one, warn
from explainer.cli.outputs import OUTPUT_FILE, force_option, guard
from explainer.cli.rule_options import chosen_rules, time_limit_option
from explainer.model.errors import InputError

if TYPE_CHECKING:
    from explainer.rulebook.book import Rulebook


@click.command("why", short_help="Give only the steps that one edge depends on.")
@click.argument("source", metavar="PUZZLE")
@click.argument("edge_name", metavar="EDGE")
@click.option(
    "--graph",
    type=OUTPUT_FILE,
    help="Also write the proof as a graph: SVG or DOT, by the file's ending.",
)
@click.option("--from-clues", is_flag=True, help="Start from the clues alone, not from the marks.")
@click.option("--json", "as_json", is_flag=True, help="Print the trace as one line of JSON.")
@force_option
@chosen_rules
@time_limit_option("Stop looking for steps after S seconds.")
@input_options
def command(
    source: str,
    edge_name: str,
    graph: Path | None,
    from_clues: bool,
    as_json: bool,
    rules: Rulebook,
    assume_unique: bool,
    time_limit: float | None,
    format: str | None,
    size: str | None,
) -> None:
    """Say why EDGE is a line or a cross. Hr3c4 is the top of r3c4, and Vr3c4 its left.

    The proof starts from the puzzle's marks, less the edge's own and any mistakes.
    The status is 1 if the edge is not decided.
    """
    from attrs import evolve

    from explainer.analysis.why import answer_in, why
    from explainer.cli.walkthroughs import terminal_width
    from explainer.formats.file_kinds import GRAPH, SVG, kind_named
    from explainer.formats.trace_json import trace_to_json
    from explainer.model.geometry import parse_edge
    from explainer.render.hint_text import why_text

    edge = parse_edge(edge_name)
    kind = kind_named(graph) if graph else None
    if graph and kind not in (SVG, GRAPH):
        raise InputError(f"--graph {graph}: the file's name must end in .svg, .dot or .gv")
    puzzle = load_one(source, format, size, outputs=[(graph, kind)] if graph else [])
    drawing = guard().claim(graph, kind) if graph else None
    puzzle = evolve(puzzle, marks=()) if from_clues else puzzle
    trace = why(puzzle, edge, rules=rules, time_limit=time_limit, assume_unique=assume_unique)
    answer = answer_in(trace, edge)
    unused = {mark for mark in puzzle.marks if mark.edge != edge} - {*trace.puzzle.marks}
    if answer and (unused or answer.flipped() in puzzle.marks):
        warn("the marks hold a mistake, which this proof does not use; 'explainer hint' shows it")
    if drawing and trace.steps:
        from explainer.render.proof_graph import proof_dot, proof_svg

        drawing.write((proof_svg if kind == SVG else proof_dot)(trace))
    elif graph:
        tell(f"There are no steps to draw, so {graph} was not written.")
    if as_json:
        print_json({**trace_to_json(trace), "edge": str(edge), "answer": answer and str(answer)})
    else:
        click.echo(why_text(trace, answer, width=terminal_width()))
    if not answer:
        raise SystemExit(NEGATIVE)
