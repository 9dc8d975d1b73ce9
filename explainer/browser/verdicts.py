"""What the page says of the clues, and then of the marks."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from attrs import evolve

from explainer.analysis import hint_words
from explainer.analysis.closed_loops import finished_loop
from explainer.analysis.mistakes import Check, check_marks, place_of, wrong_notes
from explainer.browser.cards import Cards
from explainer.language.catalogue import say
from explainer.language.grammar import MOST_LISTED, area_words, counted, listed
from explainer.language.phrases import Phrases, cell_words
from explainer.model.area import Area
from explainer.model.audit import NONE, ONE, SEVERAL, UNDECIDED
from explainer.model.facts import Fact, Mark
from explainer.model.geometry import Cell, Grid
from explainer.model.puzzle import Puzzle
from explainer.model.sentence import joined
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
    check, outline, ringed = check_marks(puzzle), None, list[Cell]()
    if check.solutions == ONE:
        title = "Ready to solve"
        said = [f"This {puzzle.grid} puzzle has exactly one solution."]
    elif check.solutions == NONE:
        title = "No solution: is there a typo?"
        said, ringed = _typos(Puzzle(puzzle.clues), cards.book)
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
        said = [say("solving.uncounted")]
    status = UNSOUND if check.solutions in (NONE, SEVERAL) else FINE
    card = cards.card(title, said, Scene(puzzle), outline=outline, ringed=ringed)
    return {"status": status, "solutions": check.solutions, "cards": [card]}


@lru_cache(maxsize=1)
def _typos(puzzle: Puzzle, book: Rulebook) -> tuple[list[str], list[Cell]]:
    """What is said, and the clues that it speaks of."""
    from explainer.analysis.typos import suspects_of
    from explainer.render.auditing import wording

    suspects = suspects_of(puzzle, book, _SECONDS_FOR_TYPOS)
    by_cell = groupby(suspects.corrections, lambda clue: clue.cell)
    changes = {cell: [f"a {clue.value}" for clue in clues] for cell, clues in by_cell}
    named = list(changes)[:MOST_LISTED]
    said = ["No loop fits these clues, whatever is marked."]
    ringed = [clue.cell for clue in suspects.conflict]
    if len(ringed) > _MOST_RINGED:
        ringed = named
        said.append("The fault could not be narrowed down, so compare each clue with the original.")
    elif len(ringed) > MOST_LISTED:
        said.append(f"The {len(ringed)} ringed clues cannot all hold. {_COMPARE}")
    elif ringed:
        said.append(joined([wording.conflict(suspects.conflict), _COMPARE], " "))
    if named:
        choices = [joined([cell_words(c), wording.either(changes[c])], " is ") for c in named]
        said.append(joined(["There is exactly one solution if ", joined(choices, ", or if "), "."]))
    return said, ringed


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
    # Where one loop fits the clues, a note can be judged even beside a wrong line.
    judged = check_marks(evolve(puzzle, marks=())) if check.solutions == ONE else check
    if blamed := (*check.wrong, *check.incompatible, *wrong_notes(judged, notes)):
        return _mistake(cards, scene, check, blamed, caution)
    status, title, said = FINE, "No mistakes so far", ["Every line and cross is right."]
    if check.completions == NONE:
        status, title, said = UNSOUND, "Something is wrong", [hint_words.NO_COMPLETION]
    elif check.completions == UNDECIDED and not check.loops:
        title = "Your marks could not be checked"
        said = [say("solving.unchecked")]
    elif not puzzle.marks:
        said = ["There are no lines or crosses to check yet."]
    elif check.solutions != ONE:
        said = ["A solution fits all your lines and crosses."]
    return {"status": status, "cards": [cards.card(title, [caution, *said], scene)]}


def _mistake(
    cards: Cards, scene: Scene, check: Check, blamed: Sequence[Fact], caution: str
) -> Json:
    grid = scene.puzzle.grid
    what, which = "At least one of your lines and crosses is wrong.", which_are_wrong(blamed, grid)
    if check.incompatible:
        what, which = (
            "No solution fits all your marks.",
            which_are_wrong(blamed, grid, together=True),
        )
    elif not check.wrong:
        what = say("solving.wrong-note")
    ringed = evolve(scene, clash=Clash(tuple(map(place_of, blamed))))
    return {
        "status": MISTAKE,
        "cards": [
            cards.card("There is a mistake", [caution, what], scene),
            cards.card("There is a mistake", [caution, which], ringed),
        ],
        "erase": [str(fact) for fact in blamed],
    }


def which_are_wrong(facts: Sequence[Fact], grid: Grid, together: bool = False) -> str:
    names = listed([name_of(fact, Phrases(grid)) for fact in facts])
    if together:
        return say("solving.wrong-together", facts=names)
    return say("solving.wrong-many" if facts[1:] else "solving.wrong-one", facts=names)


def name_of(fact: Fact, phrases: Phrases) -> str:
    if isinstance(fact, Mark):
        return phrases.mark(fact)
    return say("solving.note", fact=phrases.fact(fact))
