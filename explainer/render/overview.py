"""What a walkthrough says of the whole: the kind of puzzle, its break-in and crux, and progress."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from explainer.language.catalogue import say
from explainer.language.grammar import counted
from explainer.language.headings import idea_words, part_of, part_of_move
from explainer.language.phrases import cell_words
from explainer.model.effort import effort_of, learning
from explainer.model.geometry import Grid
from explainer.model.moves import Move
from explainer.model.plain_text import one_line, with_article
from explainer.model.sentence import Sentence
from explainer.model.tiers import LOOP, PATTERNS, height
from explainer.model.trace import SOLVED, Trace, marks_of
from explainer.render.story import on_uniqueness
from explainer.render.themes import recurring_in, theme_of

# A step that takes in several clues at once is as hard as so many others.
_LATE_STEPS = 8
# Nobody follows a what-if of more steps, and the reader should know before starting.
_PAST_FOLLOWING = 100


def opening_of(trace: Trace, moves: Sequence[Move]) -> Iterator[Sentence]:
    puzzle, grid = trace.puzzle, trace.puzzle.grid
    what = with_article(grid)
    if author := one_line(puzzle.author or "").strip():
        what = say("overview.by", puzzle=what, author=author)
    kind = trace.tier if trace.status == SOLVED else trace.status
    keys = [move for move in moves if move.key and move.lead]
    crux = max(keys, key=_hardness, default=None)
    if kind == LOOP and crux and crux.technique.last_resort:
        kind = "together"
    yield say(
        "overview.kind",
        puzzle=what,
        kind=say(f"kind.{kind if moves or trace.status != SOLVED else 'done'}"),
    )
    yield from (theme := list(theme_of(puzzle, moves)))
    if caveat := on_uniqueness(trace):
        yield Sentence(caveat)
    if puzzle.marks:
        yield say("overview.marks", marks=counted(len(puzzle.marks), "mark"))
    if moves and moves[-1].steps[-1].is_contradiction:
        yield say("overview.clash", **_about(moves[-1], grid))
        return
    if not crux:
        if moves:
            yield say("overview.start", **_about(moves[0], grid))
        return
    if height(crux.technique.tier) <= height(PATTERNS):
        if crux is not moves[0]:
            yield say("overview.start", **_about(moves[0], grid))
        yield say("overview.hardest", **_about(crux, grid))
        return
    easy = len(marks_of(step for move in moves[: keys[0].number - 1] for step in move.steps))
    count = counted(len(keys), "key move", spelled=True)
    key = "overview.easy" if trace.status == SOLVED else "overview.further"
    edges = f"{grid.edge_count:,}"
    yield say(key if easy else "overview.no-easy", easy=f"{easy:,}", edges=edges, keys=count)
    if (what_ifs := sum(any(step.cases for step in move.lead) for move in keys)) > 1:
        key = "overview.what-ifs" if what_ifs < len(keys) else "overview.all-what-ifs"
        yield say(key, count=counted(what_ifs, "what-if", spelled=True))
    if crux is keys[0]:
        yield say(
            "overview.break-in-is-crux" if keys[1:] else "overview.only", **_about(crux, grid)
        )
    else:
        yield say("overview.break-in", **_about(keys[0], grid))
        yield say("overview.crux", **_about(crux, grid))
    if (steps := crux.lead[-1].inner_step_count) > _PAST_FOLLOWING:
        yield say("overview.long", steps=f"{steps:,}")
    if theme or what_ifs > 1:
        yield from recurring_in(trace, keys)


def _hardness(move: Move) -> float:
    technique, late = move.technique, _LATE_STEPS * move.technique.last_resort
    return learning(technique.tier, technique.rank) + effort_of(move.lead).total + late


def _about(move: Move, grid: Grid) -> dict[str, object]:
    return {
        "where": say(f"where.{part_of_move(move, grid)}"),
        "cell": cell_words(move.at),
        "move": move.number,
        "idea": idea_words(move),
    }


def parts_settled(trace: Trace, moves: Sequence[Move]) -> dict[str, int]:
    """For each ninth of the board that the moves complete, the number of the one that does."""
    grid, given = trace.puzzle.grid, {mark.edge for mark in trace.puzzle.marks}
    left = Counter(part_of(grid.nearest_cell(e), grid) for e in grid.edges() if e not in given)
    settled = {}
    for move in moves:
        for mark in marks_of(move.steps):
            left[part := part_of(grid.nearest_cell(mark.edge), grid)] -= 1
            if not left[part]:
                settled[part] = move.number
    return settled
