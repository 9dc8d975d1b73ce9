"""What a hint says at each level. The steps carry their own sentences."""

from __future__ import annotations

from collections.abc import Sequence

from explainer.analysis.blame import SHORT_CHAIN
from explainer.language.grammar import area_words, counted, listed
from explainer.language.phrases import Phrases, clues_words
from explainer.model.area import Area
from explainer.model.facts import Clue, Mark
from explainer.model.geometry import Cell, Dot, Grid, Place
from explainer.model.hint import LEVELS, Hint
from explainer.model.trace import every_step

Words = tuple[str, ...]

SOLVED = "Solved: one loop meets every clue."
SEVERAL = "This puzzle has more than one solution."
UNCHECKED = "Your marks could not be checked, so this holds only if they are right."
AMBIGUOUS = "More than one solution fits from here, so at some point you will have to choose."
NO_SOLUTION = "This puzzle has no solution, whatever is marked. Check the clues for a typo."
NO_COMPLETION = (
    "No loop fits the clues and your marks. Which of them is at fault could not be told."
)

# An area with sides no longer than this is taken in at a glance.
_GLANCE = 3


def at_every_level(sentence: str) -> Words:
    return (sentence,) * len(LEVELS)


def for_move(hint: Hint, place: Place | None, wanted: Sequence[Mark]) -> Words:
    """`place` is where the idea applies, and `wanted` the marks that the hint is for."""
    assert hint.technique
    where = where_to_look(hint, place)
    steps = sum(1 for _ in every_step(hint.steps))
    length = f" It takes {counted(steps, 'step', spelled=True)}." if steps > 1 else ""
    idea = f'{where} The idea is "{hint.technique.name}" ({hint.technique.tier}).'
    result = f" It shows that {_phrases(hint).statement(wanted)}." if steps > 1 else ""
    return where, idea + length, idea + result


def for_mistake(hint: Hint) -> Words:
    assert hint.area
    where = f"There is a mistake{_within(hint.area, hint.puzzle.grid)}."
    count = len(hint.mistakes)
    if hint.incompatible:
        kind = "Some of your marks cannot all hold together, though each is in some solution."
        which = (
            f"These marks cannot all hold together: {_marks(hint, hint.incompatible)}. "
            "Each is in some solution, but no solution has them all."
        )
    else:
        marks = counted(count, "mark", spelled=True).capitalize()
        kind = f"{marks} {'is' if count == 1 else 'are'} wrong"
        which = f"{kind}: {_marks(hint, hint.mistakes)}."
        kind += "." if count == 1 else " in all."
    if hint.technique and hint.steps[-1].is_contradiction:
        kind += f' Look for this: "{hint.technique.name}".'
    elif hint.technique:
        kind += f' It takes "{hint.technique.name}" ({hint.technique.tier}) to see why.'
    unmet = clues_words(hint.unmet)
    loop = f"Your lines close a loop, but leave {unmet} unmet." if unmet else ""
    return where, _joined(where, loop, kind), _joined(loop, which, _lead_in(hint))


def for_no_solution(hint: Hint, verdict: str) -> Words:
    clues = f"No loop fits {clues_words(hint.conflict)}." if hint.conflict else ""
    return verdict, verdict, _joined(verdict, clues)


def _lead_in(hint: Hint) -> str:
    """The sentence that the steps follow."""
    if not hint.steps:
        return "No short reason was found."
    if not hint.explained:
        return "Together they lead to a contradiction."
    mark = _marks(hint, [hint.explained])
    if hint.steps[-1].is_contradiction:
        return f"{'It' if len(hint.mistakes) == 1 else _sentence(mark)} leads to a contradiction."
    other_way = _phrases(hint).statement([hint.explained.flipped()])
    if len(hint.steps) > SHORT_CHAIN or any(step.cases for step in hint.steps):
        return f"Nothing breaks soon, but {other_way}, as these steps show."
    return f"These steps show that {other_way}."


def where_to_look(hint: Hint, place: Place | None) -> str:
    """An edge is never named: that would be half of the answer."""
    assert hint.at
    assert hint.area
    clue = hint.puzzle.clue_at(hint.at)
    if isinstance(place, Dot):
        spot = f"at the dot at {_phrases(hint).place(place)}"
    elif isinstance(place, Cell) and clue is not None:
        spot = f"at the {clue} at {hint.at}"
    else:
        spot = f"around {hint.at}"
    within = _within(hint.area, hint.puzzle.grid)
    if not within or max(hint.area.rows, hint.area.cols) <= _GLANCE:
        return f"Look {spot}."
    return f"Look{within}, and above all {spot}."


def _within(area: Area, grid: Grid) -> str:
    return "" if area == Area.whole(grid) else f" in {area_words(area)}"


def _phrases(hint: Hint) -> Phrases:
    """Edges are named after the cells that the last step names them after."""
    last = hint.steps[-1].premises if hint.steps else ()
    clues = [fact.cell for fact in last if isinstance(fact, Clue)]
    return Phrases(hint.puzzle.grid, [*clues, *filter(None, [hint.at])])


def _marks(hint: Hint, marks: Sequence[Mark]) -> str:
    edges = _phrases(hint).edges
    return listed([f"the {'line' if m.line else 'cross'} on {edges([m.edge])}" for m in marks])


def _sentence(text: str) -> str:
    return text[0].upper() + text[1:]


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
