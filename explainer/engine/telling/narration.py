"""Firings to steps. A note is stated only when a step cites it, and just before that step."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import count

from attrs import define, evolve, field

from explainer.engine.state.board import Board
from explainer.engine.state.firing import Branch, Firing, Need
from explainer.engine.state.slots import (
    KIND,
    LEFT,
    Literal,
    fact_of,
    is_corner,
    is_edge,
    is_relation,
)
from explainer.engine.telling.stencils import told
from explainer.engine.telling.wording import Narrowing
from explainer.model.facts import CONTRADICTION, UNIQUE
from explainer.model.trace import Case, Step, assumptions_of

# Work that must be done first is yielded, not called: a chain can outgrow Python's stack.
_Work = Iterator["_Work"]


@define(eq=False)
class _Draft:
    firing: Firing
    premises: dict[Literal, None] = field(factory=dict)
    stated: list[Literal] = field(factory=list)
    conclusions: list[Literal] = field(factory=list)
    narrowing: Narrowing | None = None
    cases: list[_Scope] = field(factory=list)


@define(eq=False)
class _Scope:
    """The main line, or a case. `shown` is what its steps have said of each slot."""

    assumed: Literal | None = None
    drafts: list[_Draft] = field(factory=list)
    shown: dict[int, int] = field(factory=dict)
    told: dict[Firing, _Draft] = field(factory=dict)
    borrowed: dict[Literal, None] = field(factory=dict)


class Narrator:
    def __init__(self, board: Board, given: Iterable[Literal] = ()) -> None:
        self._board = board
        self._scopes = [_Scope(shown=dict(given))]

    def is_shown(self, literal: Literal) -> bool:
        return self._is_shown(literal, 0)

    def tell(self, firing: Firing) -> None:
        """Add a derived firing of the main line, unless it makes only notes."""
        edges = [literal for literal in firing.conclusions if is_edge(literal[0])]
        main = self._scopes[0]
        if firing.is_contradiction or firing.branches or not _needs_no_telling(firing, main):
            if edges or firing.is_contradiction:
                self._tell(firing, edges)
        elif edges:
            premises = {literal: None for literal, _ in firing.needs}
            main.drafts.append(_Draft(firing, premises, edges, edges))
            main.shown.update(edges)

    def tell_whole(self, firing: Firing) -> None:
        """Add a derived firing with all its conclusions, notes included."""
        self._tell(firing, list(dict.fromkeys(self._stated_by(firing))))

    def _tell(self, firing: Firing, conclusions: list[Literal]) -> None:
        stack = [self._draft(firing, [] if firing.is_contradiction else conclusions)]
        while stack:
            if (work := next(stack[-1], None)) is None:
                stack.pop()
            else:
                stack.append(work)

    def steps(self) -> tuple[Step, ...]:
        return self._steps(self._scopes[0], count(1))

    def _known(self, slot: int, depth: int) -> Iterator[tuple[int, int]]:
        """What each scope says of a slot, from the innermost out, with the scope's depth."""
        for level in range(depth, -1, -1):
            if slot in self._scopes[level].shown:
                yield self._scopes[level].shown[slot], level

    def _is_shown(self, literal: Literal, depth: int) -> bool:
        slot, mask = literal
        value = self._board.layout.blank[slot] if is_corner(slot) else -1
        for known, _ in self._known(slot, depth):
            # In a contradiction both relations may have been shown, and only the last is kept.
            value = known if is_relation(slot) else value & known
            if not value & ~mask:
                return True
        return False

    def _establish(self, need: Need, depth: int) -> _Work:
        for source in need.sources:
            if self._is_shown(need.literal, depth):
                return
            literal = next(each for each in self._stated_by(source) if each[0] == need.literal[0])
            if self._is_shown(literal, source.depth):
                continue
            earlier = self._scopes[source.depth].told.get(source)
            if earlier and is_edge(literal[0]):
                self._conclude(earlier, literal)
            else:
                yield self._draft(source, [literal])

    def _stated_by(self, firing: Firing) -> Iterator[Literal]:
        return map(self._board.stated, firing.conclusions)

    def _draft(self, firing: Firing, conclusions: list[Literal]) -> _Work:
        draft, depth = _Draft(firing), firing.depth
        for need in sorted(firing.needs, key=_age):
            yield self._establish(need, depth)
        for need in firing.needs:
            self._cite(draft.premises, need, depth)
        for branch in firing.branches:
            yield self._case(draft, branch)
        for literal in conclusions:
            self._conclude(draft, literal)
        self._scopes[depth].drafts.append(draft)
        self._scopes[depth].told[firing] = draft

    def _case(self, draft: _Draft, branch: Branch) -> _Work:
        depth = draft.firing.depth
        assumed = next(self._stated_by(branch.supposition))
        scope = _Scope(assumed, shown=dict([assumed]))
        # An outer what-if may be told in the middle of a case, which must then stand aside.
        aside, self._scopes[depth + 1 :] = self._scopes[depth + 1 :], [scope]
        if branch.contradiction:
            yield self._draft(branch.contradiction, [])
        for need in branch.reaches:
            yield self._establish(need, depth + 1)
        self._scopes[depth + 1 :] = aside
        draft.cases.append(scope)
        draft.premises.update(scope.borrowed)

    def _cite(self, premises: dict[Literal, None], need: Need, depth: int) -> None:
        slot, mask = need.literal
        found = [(mask, 0)]
        if need.sources:
            known = list(self._known(slot, depth))
            enough = [each for each in known if not each[0] & ~mask]
            if is_corner(slot):
                found = enough[:1] or known
            else:
                found = [(mask, enough[0][1] if enough else need.sources[0].depth)]
        for shown, level in found:
            premises[slot, shown] = None
            for scope in self._scopes[level + 1 : depth + 1]:
                scope.borrowed[slot, shown] = None

    def _conclude(self, draft: _Draft, literal: Literal) -> None:
        slot, mask = literal
        depth = draft.firing.depth
        draft.stated.append(literal)
        before = next(self._known(slot, depth), (mask, 0))[0] if is_corner(slot) else mask
        if mask & ~before:
            self._cite(draft.premises, Need((slot, before), (draft.firing,)), depth)
            mask &= before
            draft.narrowing = Narrowing(slot, before, mask)
        draft.conclusions.append((slot, mask))
        self._scopes[depth].shown[slot] = mask

    def _steps(self, scope: _Scope, ids: Iterator[int]) -> tuple[Step, ...]:
        return tuple(self._step(draft, ids) for draft in scope.drafts)

    def _step(self, draft: _Draft, ids: Iterator[int]) -> Step:
        firing = draft.firing
        rule, shape = firing.pattern.rule, firing.pattern.shape
        text, worded, place, brief, name = told(self._board, firing, draft.stated, draft.narrowing)
        step = Step(
            next(ids),
            rule.id,
            rule.tier,
            text,
            tuple(map(fact_of, draft.premises)),
            (CONTRADICTION,) if firing.is_contradiction else tuple(map(fact_of, draft.conclusions)),
            self._cases(draft, ids) if draft.cases else (),
            place,
            worded=worded,
            shortened=brief,
            name=name,
            chain="" if firing.clash or draft.narrowing else shape.chain,
            fillings=firing.fillings if firing.witnesses else (),
        )
        if shape.unique or (step.cases and _assume_unique(step.cases)):
            return evolve(step, premises=(*step.premises, UNIQUE), twins=firing.twins)
        return step

    def _cases(self, draft: _Draft, ids: Iterator[int]) -> tuple[Case, ...]:
        return tuple(
            Case((fact_of(case.assumed),), self._steps(case, ids))
            for case in draft.cases
            if case.assumed
        )


def told_alone(board: Board, firing: Firing, given: Iterable[Literal] = ()) -> tuple[Step, ...]:
    """A derived firing, after just those conclusions of earlier firings that it needs."""
    narrator = Narrator(board, given)
    narrator.tell(firing)
    return narrator.steps()


def _needs_no_telling(firing: Firing, scope: _Scope) -> bool:
    """True of most steps: they cite only clues, and edges that are already shown."""
    for (slot, _), sources in firing.needs:
        if sources and (slot & KIND > LEFT or slot not in scope.shown):
            return False
    return True


def _assume_unique(cases: Iterable[Case]) -> bool:
    return any(assumptions_of(case.steps) for case in cases)


def _age(need: Need) -> int:
    return max((source.time for source in need.sources), default=0)
