"""A puzzle's walkthrough, its audit, and the proof graph of each key move."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from attrs import frozen
from markupsafe import Markup

from explainer.analysis.auditing import audit_and_trace
from explainer.analysis.counting.loop import Loop
from explainer.analysis.solving import solve
from explainer.language.phrases import puzzle_name
from explainer.model.audit import Audit
from explainer.model.moves import moves_of
from explainer.model.trace import SOLVED, Trace, every_step
from explainer.publish import addresses, figures, frame
from explainer.publish.move_links import move_links
from explainer.publish.plan import Entry
from explainer.render import step_scenes
from explainer.render.loop_sheet import outline_of
from explainer.render.page import player_html, walkthrough_heading
from explainer.render.proof_graph import proof_dot
from explainer.render.story import Passage, passages_of
from explainer.rulebook.book import Rulebook

# A proof graph shows the move's own steps, up to what can be read. If they are few, it is
# made up to this many with the latest steps that they rest on.
_FEW_STEPS, _MOST_STEPS = 4, 24


@frozen
class Walkthrough:
    """`first_moves` gives the move in which each technique is first used."""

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
    audit, trace = audit_and_trace(entry.puzzle, rules=book)
    trace = trace or solve(audit.puzzle, rules=book)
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
        heading=walkthrough_heading(puzzle, len(moves)),
    )
    return found, [(found.path, page), *_proof_pages(found, trace)]


def _proof_pages(walkthrough: Walkthrough, trace: Trace) -> Iterator[tuple[str, str]]:
    keys = [passage for passage in passages_of(trace) if passage.moves[0].key]
    walks = step_scenes.walks_in(trace.steps, trace.puzzle.grid)
    for passage in keys:
        (move,) = passage.moves
        path = addresses.proof(walkthrough.entry.stem, move.number)
        scene = step_scenes.steps_scene(
            trace.puzzle, passage.before, move.lead or move.steps, walks=walks
        )
        body = frame.rendered(
            "proof",
            root=addresses.root_of(path),
            walkthrough=walkthrough,
            move=move,
            board=figures.svg_of(step_scenes.cropped(scene), width=340),
            key=figures.key_html([scene], always=True),
            graph=_graph(trace, passage),
        )
        title = f"{puzzle_name(trace.puzzle)}, move {move.number}: proof graph"
        yield path, frame.page_html(path, title, body, section="walkthroughs", layout=frame.WIDE)


def _graph(trace: Trace, passage: Passage) -> Markup:
    (move,) = passage.moves
    idea = move.lead or move.steps
    cited = {fact for step in idea for fact in step.premises}
    earlier = (step for step in trace.steps if step.id < idea[0].id and not step.cases)
    behind = [step for step in earlier if not cited.isdisjoint(step.conclusions)]
    room = _FEW_STEPS - sum(1 for _ in every_step(idea))
    steps = (*(behind[-room:] if room > 0 else ()), *idea)
    dot = proof_dot(steps, trace=trace, most_steps=_MOST_STEPS)
    return figures.graph_html(dot, f"The proof of move {move.number}")
