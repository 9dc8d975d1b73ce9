"""A puzzle's walkthrough, its audit, and the proof graph of each key move."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from urllib.parse import quote

from attrs import frozen
from markupsafe import Markup

from explainer.analysis.auditing import audit_and_trace
from explainer.analysis.counting.loop import Loop
from explainer.analysis.planning import walkthrough
from explainer.language.phrases import puzzle_name
from explainer.model.audit import Audit
from explainer.model.moves import Move, moves_of
from explainer.model.trace import SOLVED, Trace, every_step
from explainer.publish import addresses, figures, frame
from explainer.publish.move_links import move_links
from explainer.publish.plan import Entry
from explainer.render import step_scenes
from explainer.render.loop_sheet import outline_of
from explainer.render.page import player_html, walkthrough_heading
from explainer.render.proof_graph import MOST_STEPS, proof_dot
from explainer.render.story import beats_of, passages_of
from explainer.rulebook.book import Rulebook

# A longer move would be slow to lay out, so its proof graph has only the end of its idea.
_MOST_STEPS = 120


@frozen
class Walkthrough:
    """`first_moves` gives the move in which each technique that it uses is first used."""

    entry: Entry
    audit: Audit
    moves: int
    status: str
    first_moves: Mapping[str, int]
    outline: str

    @property
    def path(self) -> str:
        return addresses.walkthrough(self.entry.stem)


def walkthrough_of(entry: Entry, book: Rulebook) -> tuple[Walkthrough, list[tuple[str, str]]]:
    """With its pages. A puzzle that is not sound has one too, which shows what is wrong."""
    audit, log = audit_and_trace(entry.puzzle, rules=book)
    trace = walkthrough(audit.puzzle, rules=book, log=log)
    moves, puzzle = moves_of(trace), trace.puzzle
    first_moves: dict[str, int] = {}
    # A use that is hidden in a what-if's case is the last resort.
    for steps_of in (iter, every_step):
        for move in moves:
            for step in steps_of(move.steps):
                first_moves.setdefault(step.rule, move.number)
    is_solved = trace.status == SOLVED
    outline = outline_of(Loop.from_edges(puzzle.grid, trace.lines()), 10) if is_solved else ""
    found = Walkthrough(entry, audit, len(moves), trace.status, first_moves, outline)

    links = move_links("../", lambda move: addresses.proof(entry.stem, move.number))
    page = frame.page_html(
        found.path,
        puzzle_name(puzzle),
        player_html(trace, links=links, fill_page=True),
        section="walkthroughs",
        layout=frame.BOARD,
        heading=walkthrough_heading(trace, "../" + quote(entry.report)),
    )
    return found, [(found.path, page), *_proof_pages(found, trace)]


def _proof_pages(found: Walkthrough, trace: Trace) -> Iterator[tuple[str, str]]:
    keys = [passage for passage in passages_of(trace) if passage.moves[0].key]
    walks = step_scenes.walks_in(trace.steps, trace.puzzle.grid)
    for passage in keys:
        (move,) = passage.moves
        path = addresses.proof(found.entry.stem, move.number)
        scene = step_scenes.move_scene(trace.puzzle, passage.before, move, walks)
        body = frame.rendered(
            "proof",
            root=addresses.root_of(path),
            walkthrough=found,
            move=move,
            board=figures.svg_of(step_scenes.cropped(scene), width=340),
            key=figures.key_html([scene], always=True),
            graph=_graph(trace, move, addresses.root_of(path) + quote(found.path)),
        )
        title = f"{puzzle_name(trace.puzzle)}, move {move.number}: proof graph"
        yield path, frame.page_html(path, title, body, section="walkthroughs", layout=frame.WIDE)


def _graph(trace: Trace, move: Move, page: str) -> Markup:
    """Each box leads to its step in the walkthrough's `page`, and so to its premises."""
    steps, most = move.steps, None
    if sum(1 for _ in every_step(steps)) > _MOST_STEPS:
        steps, most = move.lead, MOST_STEPS
    beats = enumerate(beats_of(move.steps, trace.puzzle.grid), 1)
    frames = {id(beat.step): frame for frame, beat in beats}
    dot = proof_dot(
        steps,
        trace=trace,
        most_steps=most,
        address_of=lambda step: f"{page}#move-{move.number}&step={frames[id(step)]}",
    )
    return figures.graph_html(dot, f"The proof of move {move.number}")
