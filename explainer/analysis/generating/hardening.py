"""The way to puzzles that defeat plain what-ifs: reshape the loop until suppositions lead nowhere.

To show that what-ifs fail takes seconds. How far wrong suppositions lead takes a moment to
measure, and goes with it, so that is what the climb brings down.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from random import Random

from explainer import engine
from explainer.analysis.generating.candidates import Candidate, shuffled
from explainer.analysis.generating.clue_choice import shuffled_spare, thinned
from explainer.analysis.generating.layouts import Shown
from explainer.analysis.generating.winding import flipped, shortfall
from explainer.model.budget import UNLIMITED
from explainer.model.facts import Mark
from explainer.model.geometry import Cell
from explainer.model.tiers import LOOP

# The steps after which the best candidate so far is offered.
_MILESTONES = (1, 8, 32, 256, 1024)
_MOST_FLIPS = 6
_SETBACK = 0.25
_RESTORED = 2
# These give the most away, so they are the first to go and the last to come back.
_TELLING = (0, 3)


def climb(
    candidate: Candidate, random: Random, frozen: Collection[Cell] = (), leeway: float = 0
) -> Iterator[tuple[Candidate, Shown]]:
    """Ever harder candidates, each with one solution. See `Theme` for the last two arguments."""
    shown, level = candidate.everything, UNLIMITED
    best, record = None, UNLIMITED
    cells = [cell for cell in candidate.loop.grid.cells() if cell not in frozen]
    for step in range(1, _MILESTONES[-1] + 1):
        flips = random.choices(cells, k=random.randint(0, _MOST_FLIPS) if cells else 0)
        loop = flipped(candidate.loop, flips, 1, random)
        reshaped = Candidate(candidate.plan, loop) if shortfall(loop) <= leeway else candidate
        fewest = _fewest(reshaped, shown, random)
        if fewest is not None and (fewest, reshaped.loop) != (shown, candidate.loop):
            luck = random.random()
            bearable = level * (1 + _SETBACK * luck * luck)
            if (found := leverage(reshaped, fewest, bearable)) <= bearable:
                candidate, shown, level = reshaped, fewest, found
                if level < record:
                    best, record = (candidate, shown), level
        if best and step in _MILESTONES:
            yield best
            best = None


def _fewest(candidate: Candidate, shown: Shown, random: Random) -> Shown | None:
    """Clues near to those shown that have one solution, and none to spare."""

    def is_telling(group: int) -> bool:
        return any(clue.value in _TELLING for clue in candidate.clues[group])

    hidden = sorted(shuffled(candidate.everything - shown, random), key=is_telling)
    while not candidate.is_unique(shown := shown.union(hidden[:_RESTORED])):
        if not (hidden := hidden[_RESTORED:]):
            return None
    order = sorted(shuffled_spare(candidate, shown, random), key=is_telling, reverse=True)
    return thinned(shown, order, candidate.is_unique)


def leverage(candidate: Candidate, shown: Shown, most: float = UNLIMITED) -> float:
    """The edges that follow from each wrong supposition, summed; counting stops past `most`.

    A refuted supposition counts for all the edges, and so does an edge that needs none.
    """
    grid, reached = (
        candidate.loop.grid,
        engine.reach(candidate.puzzle(shown), candidate.plan.rules).to(LOOP),
    )
    edges, undecided = grid.edge_count, reached.undecided
    total = (edges - undecided) * edges
    for edge in sorted(reached.open_edges()):
        if total <= most:
            left = reached.left_after([Mark(edge, edge not in candidate.lines)])
            total += edges if left is None else undecided - left
    return total
