"""What the page says of the clues, and then of the marks."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from attrs import evolve

from explainer.analysis import hint_words
from explainer.analysis.closed_loops import finished_loop
from explainer.analysis.mistakes import Check, check_marks
from explainer.analysis.typos import suspects_of
from explainer.browser.cards import Cards
from explainer.language.grammar import MOST_LISTED, area_words, counted, listed
from explainer.language.phrases import Phrases, cell_words
from explainer.model.area import Area
from explainer.model.audit import NONE, ONE, SEVERAL, UNDECIDED
from explainer.model.facts import CornerNote, Fact, Mark, Relation
from explainer.model.geometry import Place
from explainer.model.puzzle import Puzzle
from explainer.model.sentence import joined
from explainer.oracle.truth import holds
from explainer.render.auditing import wording
from explainer.render.player_data import Json
from explainer.render.scene import Clash, Scene
from explainer.render.story import marks_in
from explainer.rulebook.book import Rulebook

FINE, SOLVED, MISTAKE, UNSOUND = "fine", "solved", "mistake", "unsound"

_SECONDS_FOR_TYPOS = 4
_MOST_RINGED = 50
_COMPARE = "Compare them with the original."
_MAY_BE_A_TYPO = (
    "The clues have more than one solution, so one of them may be missing or mistyped: "
    "compare them with the original first."
)


def on_clues(cards: Cards, puzzle: Puzzle) -> Json:
    puzzle = evolve(puzzle, marks=())
    check, scene, outline = check_marks(puzzle), Scene(puzzle), None
    if check.solutions == ONE:
        title = "Ready to solve"
        said = [f"This {puzzle.grid} puzzle has exactly one solution."]
    elif check.solutions == NONE:
        title = "No solution: is there a typo?"
        said, scene = _typos(Puzzle(puzzle.clues), cards.book)
    elif check.solutions == SEVERAL:
        differing = puzzle.grid.cells_inside(check.loops[0] ^ check.loops[1])
        outline = Area.around(differing).grown(1, puzzle.grid)
        title = "More than one solution: is there a typo?"
        said = [
            f"Two solutions differ within {area_words(outline)}. A clue may be missing or "
            "mistyped: compare the outlined cells with the original, and then the rest."
        ]
    else:
        title = "The solutions could not be counted"
        said = [
            "In a browser it could not be told whether this puzzle has one solution, several or "
            "none. Hints are still sound, but a mistake may go unnoticed."
        ]
    status = UNSOUND if check.solutions in (NONE, SEVERAL) else FINE
    card = cards.card(title, said, scene, outline=outline)
    return {"status": status, "solutions": check.solutions, "cards": [card]}


@lru_cache(maxsize=1)
def _typos(puzzle: Puzzle, book: Rulebook) -> tuple[list[str], Scene]:
    suspects = suspects_of(puzzle, book, _SECONDS_FOR_TYPOS)
    said, ringed = ["No loop fits these clues, whatever is marked."], suspects.conflict
    if len(ringed) > _MOST_RINGED:
        ringed = suspects.corrections
        said.append("The fault could not be narrowed down, so compare each clue with the original.")
    elif len(ringed) > MOST_LISTED:
        said.append(f"The {len(ringed)} ringed clues cannot all hold. {_COMPARE}")
    elif ringed:
        said.append(joined([wording.conflict(ringed), _COMPARE], " "))
    changes = [
        joined([cell_words(cell), wording.either(f"a {clue.value}" for clue in clues)], " is ")
        for cell, clues in groupby(suspects.corrections, lambda clue: clue.cell)
    ]
    if changes:
        choices = joined(changes[:MOST_LISTED], ", or if ")
        said.append(joined(["There is exactly one solution if ", choices, "."]))
    return said, Scene(puzzle, clash=Clash(tuple(clue.cell for clue in ringed)))


def on_marks(cards: Cards, puzzle: Puzzle, notes: Sequence[Fact] = ()) -> Json:
    """The first card gives nothing away. For a mistake, a second says where it is."""
    check, scene = check_marks(puzzle), Scene(puzzle, marks_in(puzzle.marks))
    if loop := finished_loop(puzzle):
        said = [f"One loop of {counted(len(loop), 'line')} meets every clue."]
        said += [hint_words.SEVERAL] * (check.solutions == SEVERAL)
        lines = tuple(Mark(edge, True) for edge in sorted(loop) if edge not in scene.marks)
        scene = evolve(scene, inside=puzzle.grid.cells_inside(loop), following=lines)
        said += ["The edges that are not crossed make up the loop."] * bool(lines)
        card = cards.card("Solved", said, scene)
        return {"status": SOLVED, "cards": [card], "add": [str(line) for line in lines]}
    if check.solutions == NONE:
        return on_clues(cards, puzzle)
    caution = _MAY_BE_A_TYPO * (check.solutions == SEVERAL)
    if blamed := check.wrong or check.incompatible or _wrong_notes(check, notes):
        return _mistake(cards, scene, check, blamed, caution)
    status, title, said = FINE, "No mistakes so far", ["Every line and cross is right."]
    if check.completions == NONE:
        status, title, said = UNSOUND, "Something is wrong", [hint_words.NO_COMPLETION]
    elif check.completions == UNDECIDED and not check.loops:
        title = "Your marks could not be checked"
        said = ["No mistake was found, but in a browser it could not be told that there is none."]
    elif not puzzle.marks:
        said = ["There are no lines or crosses to check yet."]
    elif check.solutions != ONE:
        said = ["A solution fits all your lines and crosses."]
    return {"status": status, "cards": [cards.card(title, [caution, *said], scene)]}


def _wrong_notes(check: Check, notes: Sequence[Fact]) -> tuple[Fact, ...]:
    return tuple(
        note for note in notes if check.solutions == ONE and not holds(note, check.loops[0])
    )


def _mistake(
    cards: Cards, scene: Scene, check: Check, blamed: Sequence[Fact], caution: str
) -> Json:
    phrases = Phrases(scene.puzzle.grid)
    names = listed(
        [
            phrases.mark(fact)
            if isinstance(fact, Mark)
            else joined(["the note that ", phrases.fact(fact)])
            for fact in blamed
        ]
    )
    what = "At least one of your lines and crosses is wrong."
    where = "This is wrong: " if len(blamed) == 1 else "These are wrong: "
    if check.incompatible:
        what, where = "No solution fits all your marks.", "No solution has all of these: "
    elif not check.wrong:
        what = "No line or cross is wrong, but a shade or a corner note is."
    ringed = evolve(scene, clash=Clash(tuple(map(_place_of, blamed))))
    return {
        "status": MISTAKE,
        "cards": [
            cards.card("There is a mistake", [caution, what], scene),
            cards.card("There is a mistake", [caution, joined([where, names, "."])], ringed),
        ],
        "erase": [str(fact) for fact in blamed],
        "together": bool(check.incompatible),
        "hasReason": check.has_mistake,
    }


def _place_of(fact: Fact) -> Place:
    if isinstance(fact, CornerNote):
        return fact.corner.dot
    assert isinstance(fact, Mark | Relation)
    return fact.edge if isinstance(fact, Mark) else fact.first
