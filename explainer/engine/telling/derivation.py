"""What each firing rests on. Worked out only for the firings that will be explained."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from attrs import frozen

from explainer.engine.compile.program import Program
from explainer.engine.conditions.walks import Router
from explainer.engine.state.board import Board
from explainer.engine.state.firing import Firing, Need, Supposition
from explainer.engine.state.slots import CLUE, KIND, LEFT, TO_OUTSIDE, Literal, is_edge, pair_slot
from explainer.model.effort import Effort

IsShown = Callable[[Literal], bool]


@frozen
class Deriver:
    """A firing inside a what-if must be derived before the supposition is undone.

    While the board only grows, the first route to each relation may be kept in `routes`.
    """

    board: Board
    program: Program
    routes: dict[Literal, Firing] | None = None

    def derive(self, roots: Iterable[Firing]) -> None:
        """Fill in `needs` on these firings, and on all that they rest on."""
        waiting = list(roots)
        while waiting:
            firing = waiting.pop()
            if firing.derived:
                continue
            firing.take_witnesses(self.board)
            anchor, time = firing.anchor, firing.time
            premises = [(anchor + slot, mask) for slot, mask in firing.pattern.match]
            if firing.witnesses or firing.clash:
                premises += [fact for witness in firing.witnesses for fact in witness.facts]
                premises += [firing.clash] if firing.clash else []
                premises = list(dict.fromkeys(premises))
            firing.needs += tuple([need for each in premises if (need := self.need(each, time))])
            firing.derived = True
            for _, sources in firing.needs:
                waiting += sources

    def need(self, literal: Literal, time: int) -> Need | None:
        """How a literal was known before this time. What the border settles is not cited."""
        board = self.board
        slot, mask = literal
        kind = slot & KIND
        if kind == CLUE:
            return Need(literal) if slot in board.layout.on_grid else None
        if kind <= LEFT:
            if slot not in board.latest:
                return None
            reason = board.trail[board.latest[slot]][3]
            return Need(literal, (reason,) if reason else ())
        if kind >= TO_OUTSIDE:
            one, other = board.pair(slot)
            if one == other:
                return None
            stated = pair_slot(one, other), mask
            routes = {} if self.routes is None else self.routes
            if stated not in routes or routes[stated].time > time:
                routes[stated] = Router(board, self.program, time).derive(stated)
            return Need(stated, (routes[stated],))
        start = board.layout.blank[slot]
        if not start & ~mask:
            return None
        history = []
        index = board.latest[slot]
        while index >= 0:
            _, _, put, reason, index = board.trail[index]
            history.append((start & put, reason))
        history.reverse()
        # A corner narrows at most twice, so what no one note gives, the two give together.
        enough = [[reason] for value, reason in history if not value & ~mask]
        reasons = enough[0] if enough else [reason for _, reason in history]
        return Need(literal, tuple(reason for reason in reasons if reason))


def effort_of(firing: Firing, is_shown: IsShown = lambda _: False) -> Effort:
    """What a derived firing asks of a reader who has been shown some facts already."""
    seen: set[object] = set()
    steps = cited = 0
    waiting = [firing]
    while waiting:
        current = waiting.pop()
        steps += not isinstance(current, Supposition)
        needs = list(current.needs)
        for branch in current.branches:
            needs += branch.reaches
            if branch.contradiction:
                waiting.append(branch.contradiction)
        cited += len(needs)
        for need in needs:
            for source in need.sources:
                key = need.literal if source.pattern.rule.lazy else source
                if key not in seen and (source.depth or not is_shown(need.literal)):
                    seen.add(key)
                    waiting.append(source)
    return Effort(steps, cited)


def steps_of(move: Firing) -> dict[object, tuple[Firing, Firing]]:
    """Each step that tells a derived firing, with the step of the main line that holds it.

    A note has the same key in any move that makes it.
    """
    steps: dict[object, tuple[Firing, Firing]] = {}
    waiting: list[tuple[object, Firing, Firing]] = [(move, move, move)]
    while waiting:
        key, firing, holder = waiting.pop()
        if key in steps or isinstance(firing, Supposition):
            continue
        holder = holder if firing.depth else firing
        steps[key] = firing, holder
        waiting += [
            (last, last, holder) for case in firing.branches if (last := case.contradiction)
        ]
        for (slot, mask), sources in needs_of(firing):
            for source in sources:
                note = next((each for each in source.conclusions if each[0] == slot), (slot, mask))
                key = source if is_edge(slot) else (note, holder if source.depth else None)
                waiting.append((key, source, holder))
    return steps


def supposed_steps(what_if: Firing) -> set[Firing]:
    """Those of a derived refutation that rest on its supposition, which is one of them."""
    waiting = [case.contradiction for case in what_if.branches if case.contradiction]
    found = set(waiting)
    for step in waiting:
        for _, sources in step.needs:
            fresh = [each for each in sources if each.depth > what_if.depth and each not in found]
            found.update(fresh)
            waiting += fresh
    return found


def needs_of(firing: Firing) -> list[Need]:
    return [*firing.needs, *(need for case in firing.branches for need in case.reaches)]
