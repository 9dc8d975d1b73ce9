"""How hard a move is: the one measure by which steps are chosen, named and graded."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from explainer.model.tiers import height
from explainer.model.trace import Step, Technique, every_step

# So many more facts to look at are worth one more step.
_FACTS_PER_STEP = 8
# A harder tier is worth so many steps, and the last rank of a tier half as many as that.
_STEPS_PER_TIER = 12
_RANKS_PER_STEP = 10
LAST_RANK = 60
_TOLD_SHARE = 4


class Effort(NamedTuple):
    """What must be followed: the steps, those inside what-ifs too, and the facts that they cite."""

    steps: int
    cited: int

    @property
    def total(self) -> int:
        return self.steps + self.cited // _FACTS_PER_STEP


def effort_of(steps: Iterable[Step]) -> Effort:
    cited = [len(step.premises) for step in every_step(steps)]
    return Effort(len(cited), sum(cited))


def learning(tier: str, rank: int) -> float:
    """What it takes to know a technique, in the steps that it must save to be worth using."""
    return height(tier) * _STEPS_PER_TIER + min(rank, LAST_RANK) / _RANKS_PER_STEP


def burden(steps: Sequence[Technique], cited: int) -> float:
    """What a move adds to a walkthrough, in steps. Routine ones are told in a few words.

    Its reader is shown the facts and need not find the technique, so those only settle near ties.
    """
    hardest = max((learning(each.tier, each.rank) for each in steps), default=0)
    told = len(steps) - sum(each.routine for each in steps) / 2
    return told + (cited / _FACTS_PER_STEP + hardest / _STEPS_PER_TIER) / _TOLD_SHARE


def weight(technique: Technique) -> tuple[bool, float]:
    """Any idea outweighs routine steps, which are all alike."""
    return not technique.routine, learning(technique.tier, technique.rank * (not technique.routine))


def idea_of(steps: Sequence[Step], technique_of: Callable[[Step], Technique]) -> Step:
    """The step after which a move is named: the last of its hardest."""
    return max(reversed(steps), key=lambda step: weight(technique_of(step)))
