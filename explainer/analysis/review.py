"""A finished solve, mark by mark: what forced each when it was made, and what to practise."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Sequence, Set
from itertools import compress

from attrs import evolve, frozen

from explainer import engine
from explainer.analysis.blame import SHORT_CHAIN, shortest_clash
from explainer.analysis.mistakes import Change
from explainer.model.area import Area
from explainer.model.budget import UNLIMITED
from explainer.model.effort import idea_of
from explainer.model.facts import Fact, Mark
from explainer.model.geometry import Cell, Edge
from explainer.model.puzzle import BLANK, Puzzle
from explainer.model.tiers import BASICS, COLOURING, WHAT_IF
from explainer.model.trace import Chain, Technique, marks_of
from explainer.rulebook.book import Rulebook

KINDS = ("forced", "guessed", "hint", "asked", "skipped", "wrong")
FORCED, GUESSED, HINTED, ASKED, SKIPPED, WRONG = KINDS

# A solver sees this many steps ahead without marking them.
_IN_THE_HEAD = 4
# And may find a move that is this much longer than the easiest.
_DETOUR = 7
# In cells.
_GLANCE = 2


@frozen
class Help:
    """Marks that the page gave away before they were made. `technique` is a rule's id."""

    kind: str
    marks: tuple[Mark, ...]
    technique: str | None = None


@frozen
class Judged:
    """A mark, made in change `number` on a board whose right marks were those `before`.

    If it was forced, the `steps` lead to it or, if it is `supposed` away, to a contradiction. If
    it was wrong, they do so for its opposite. If it was guessed, they are a move that was open.
    """

    mark: Mark
    number: int
    before: tuple[Mark, ...]
    kind: str
    technique: Technique | None = None
    steps: Chain = ()
    supposed: bool = False
    help: Help | None = None


def review(
    puzzle: Puzzle, loop: Set[Edge], course: Sequence[Change], helps: Sequence[Help], book: Rulebook
) -> tuple[Judged, ...]:
    """The marks of the `course` that are still on the board, and the first of each wrong turn.

    A mark is forced if it follows from the right marks before it, with no other line drawn first.
    Crosses may go unmarked, since many solvers mark none. A few steps in the head count too.
    """
    # The fullest help for a mark is the one that counts.
    ranked = sorted(helps, key=lambda each: -KINDS.index(each.kind))
    helped = {mark: each for each in ranked for mark in each.marks}
    techniques = {rule.id: rule.technique for rule in book.assuming_unique()}
    found = []
    for made, together in _makings(puzzle, loop, course):
        position = evolve(puzzle, marks=made.before)
        if made.kind == WRONG:
            found.append(_forced(made, made.mark.flipped(), position, loop, book) or made)
        elif given := helped.get(made.mark):
            technique = techniques.get(given.technique or "")
            found.append(evolve(made, kind=given.kind, technique=technique, help=given))
        else:
            rest = loop - {mark.edge for mark in together}
            forced = _forced(made, made.mark, position, rest, book)
            found.append(forced or _guessed(made, position, book))
    return tuple(found)


def to_practise(judged: Sequence[Judged]) -> dict[Technique, Counter[str]]:
    """The techniques behind hints, guesses and mistakes, with how many of each; most first."""
    missed: dict[Technique, Counter[str]] = {}
    for each in occasions(judged, (HINTED, GUESSED, WRONG)):
        if each.technique and not each.technique.routine:
            missed.setdefault(each.technique, Counter())[each.kind] += 1
    return dict(sorted(missed.items(), key=lambda item: -item[1].total()))


def occasions(judged: Sequence[Judged], kinds: Collection[str]) -> list[Judged]:
    """One for each piece of help, or for each change and technique: a drag makes several marks."""
    first: dict[object, Judged] = {}
    for each in judged:
        if each.kind in kinds:
            first.setdefault(each.help or (each.number, each.kind, each.technique), each)
    return list(first.values())


def _makings(
    puzzle: Puzzle, loop: Set[Edge], course: Sequence[Change]
) -> Iterator[tuple[Judged, list[Mark]]]:
    """Each mark to be judged, with the right marks of the same change."""

    def is_right(mark: Mark) -> bool:
        return mark.edge in puzzle.grid and (mark.edge in loop) == mark.line

    start: dict[Fact, None] = dict.fromkeys(puzzle.marks)
    for change in reversed(course):
        change.undo(start)
    # Each mark on the board, and whether it is right.
    board = {fact: is_right(fact) for fact in sorted(start, key=str) if isinstance(fact, Mark)}
    last_made = {fact: number for number, change in enumerate(course, 1) for fact in change.added}
    standing = set(puzzle.marks)
    for number, change in enumerate(course, 1):
        for fact in change.removed:
            if isinstance(fact, Mark):
                board.pop(fact, None)
        added = [fact for fact in change.added if isinstance(fact, Mark)]
        before, right = [*compress(board, board.values())], [*filter(is_right, added)]
        # A tap passes through a line on its way to a cross.
        passing = course[number].removed if number < len(course) else ()
        wrong = [m for m in added if m.edge in puzzle.grid and m not in (*right, *passing)]
        if wrong and len(before) == len(board):
            yield Judged(wrong[0], number, tuple(before), WRONG), []
        for mark in right:
            if mark in standing and last_made[mark] == number:
                yield Judged(mark, number, tuple(before), FORCED), right
            before.append(mark)
        board.update({mark: is_right(mark) for mark in added})


def _forced(
    made: Judged, mark: Mark, position: Puzzle, undrawn: Set[Edge], book: Rulebook
) -> Judged | None:
    near = position.grid.nearest_cell(mark.edge)
    if mark in position.marks:
        return None
    if plain := _at_a_glance(mark, position, undrawn, book):
        return _shown_by(made, plain, book)
    # With the lines held back, searches of the whole board are slow, and go a long way round.
    local = book.restricted(max_tier=COLOURING)
    direct = engine.decide(position, mark, local, near=near, supposing=False, sparing=undrawn)
    if direct and _told(direct, book) <= _DETOUR:
        return _shown_by(made, direct, book)
    easiest = _open_move(position, near, book)
    ahead = engine.decide(position, mark, book, near=near, supposing=False)
    longest = _told(easiest, book) + _DETOUR if easiest else UNLIMITED
    for steps in sorted(filter(None, (direct, ahead)), key=lambda each: _told(each, book)):
        skips_lines = any(each.edge in undrawn for each in marks_of(steps[:-1]))
        if _told(steps, book) <= (_IN_THE_HEAD if skips_lines else longest):
            return _shown_by(made, steps, book)
    clash = shortest_clash(position, mark.flipped(), book, None)
    # A longer what-if is the way on only when nothing else is.
    if clash and _told(clash, book) <= (_IN_THE_HEAD if easiest else SHORT_CHAIN):
        return evolve(made, technique=_what_if(book), steps=clash, supposed=True)
    return None


def _at_a_glance(mark: Mark, position: Puzzle, undrawn: Set[Edge], book: Rulebook) -> Chain:
    """Most marks follow by the basics from what is beside them. That is far quicker to ask."""
    near = position.grid.nearest_cell(mark.edge)
    area = Area.around([near]).grown(_GLANCE, position.grid)

    def is_close(edge: Edge) -> bool:
        return area.top <= edge.row <= area.bottom + 1 and area.left <= edge.col <= area.right + 1

    clues = [
        "".join(
            clue if area.left <= col <= area.right else BLANK for col, clue in enumerate(text, 1)
        )
        if area.top <= row <= area.bottom
        else BLANK * position.cols
        for row, text in enumerate(position.clues, 1)
    ]
    nearby = Puzzle(clues, [each for each in position.marks if is_close(each.edge)])
    basics, spared = book.restricted(max_tier=BASICS), filter(is_close, undrawn)
    steps = engine.decide(nearby, mark, basics, near=near, supposing=False, sparing=spared)
    return steps if len(steps) < _IN_THE_HEAD else ()


def _shown_by(made: Judged, steps: Chain, book: Rulebook) -> Judged:
    return evolve(made, technique=book.technique_of(idea_of(steps, book.technique_of)), steps=steps)


def _guessed(made: Judged, position: Puzzle, book: Rulebook) -> Judged:
    steps = _open_move(position, position.grid.nearest_cell(made.mark.edge), book)
    guessed = evolve(made, kind=GUESSED, technique=_what_if(book))
    return _shown_by(guessed, steps, book) if steps else guessed


def _open_move(position: Puzzle, near: Cell, book: Rulebook) -> Chain:
    return engine.decide(position, {True}, book, near=near, supposing=False)


def _told(steps: Chain, book: Rulebook) -> int:
    """Routine crosses are seen at a glance."""
    return sum(
        step.is_contradiction
        or not book[step.rule].routine
        or any(m.line for m in marks_of([step]))
        for step in steps
    )


def _what_if(book: Rulebook) -> Technique | None:
    return next((rule.technique for rule in book if rule.tier == WHAT_IF), None)
