"""Every firing that a position has on offer. None of them is made."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import combinations, islice

from attrs import evolve

from explainer.engine.agenda import Pool
from explainer.engine.compile.patterns import Pattern
from explainer.engine.conditions.colouring import colour
from explainer.engine.conditions.walks import Router
from explainer.engine.loop import finish
from explainer.engine.policies import MainLine
from explainer.engine.state.firing import Firing, Supposition
from explainer.engine.state.slots import KIND, LEFT, OUTSIDE, UNRELATED, Literal, pair_slot
from explainer.engine.telling.derivation import effort_of
from explainer.engine.telling.narration import Narrator
from explainer.engine.what_if.nesting import Nester
from explainer.engine.what_if.probing import Option
from explainer.engine.what_if.splitting import every_split, short_splits
from explainer.model.budget import Budget, OutOfWorkError
from explainer.model.tiers import PATTERNS, SEARCH, height
from explainer.model.trace import Chain
from explainer.rulebook.rule import Rule

_SEARCH_WORK = 200_000
# Hundreds of notes may be refuted, so only a few are followed to an edge.
_NOTES_FOLLOWED = 3


def as_it_stands(line: MainLine, rule: Rule) -> Iterator[Chain]:
    """Each use of the rule, with all that it concludes, after the lazy steps that it cites."""
    board, patterns = line.board, _patterns_of(line, rule)
    if line.program.routes and colour(board, line.program) is not None and rule.lazy:
        return
    if rule.lazy:
        firings = [each for each in _walks(line) if each.pattern.rule.id == rule.id]
    else:
        line.top = height(rule.tier)
        splits = every_split(line.prober(), [each for each in patterns if each.shape.split])
        firings = [*_offered(line, patterns), *splits]
        firings += (firing for _, firing in _refutations(line, patterns, notes_too=True))
    for firing in firings:
        line.deriver.derive([firing])
        narrator = Narrator(board, line.given)
        narrator.tell_whole(firing)
        yield narrator.steps()


def direct_moves(line: MainLine, rule: Rule | None = None) -> Iterator[Chain]:
    """Each way to an edge by notes alone. With a rule that makes no notes, those that end in it."""
    own = _patterns_of(line, rule) if rule else ()
    if rule and height(rule.tier) <= height(PATTERNS) and not any(map(_has_notes, own)):
        line.top = height(rule.tier)
    finish(line)
    last = None if not own or any(each.is_note for each in own) else own
    if not line.contradictions:
        yield from (line.told(each) for each in _offered(line, last) if each.decides_an_edge)


def what_ifs(afresh: Callable[[], MainLine], rule: Rule) -> Iterator[Chain]:
    """Each way to an edge by one use of a what-if."""
    finish(line := afresh())
    patterns = _patterns_of(line, rule)
    by_edge: dict[Literal, list[Firing]] = {}
    for firing in short_splits(line.prober(), [each for each in patterns if each.shape.split]):
        by_edge.setdefault(firing.conclusions[0], []).append(firing)
    yield from (line.told(min(firings, key=_total)) for firings in by_edge.values())
    notes = []
    for option, firing in _refutations(line, patterns, notes_too=False):
        if option.pattern.is_note:
            notes.append((_total(firing), option))
        else:
            yield line.told(firing)
    # Each is followed on a board of its own, as a person would make one such note at a time.
    notes.sort(key=lambda each: each[0])
    followed = (list(_after(afresh(), option)) for _, option in notes)
    for chains in islice(filter(None, followed), _NOTES_FOLLOWED):
        yield from chains


def _after(line: MainLine, option: Option) -> Iterator[Chain]:
    finish(line)
    if refuted := line.prober().explained(option, wide=False):
        line.board.add(refuted.conclusions[0], refuted)
        yield from direct_moves(line)


def _has_notes(pattern: Pattern) -> bool:
    return any(slot & KIND > LEFT for slot, _ in pattern.match + pattern.then)


def _total(firing: Firing) -> int:
    return effort_of(firing).total


def _patterns_of(line: MainLine, rule: Rule) -> list[Pattern]:
    stage = next(stage for stage in line.program.stages if stage.tier == rule.tier)
    return [pattern for pattern in stage.patterns if pattern.rule.id == rule.id]


def _offered(line: MainLine, wanted: Sequence[Pattern] | None) -> Iterator[Firing]:
    """Those of these patterns or, if None, of all that decide edges."""
    for pool in line.agenda.pools(line.top):
        if not isinstance(pool, Pool):
            return
        if wanted is None:
            yield from () if pool.level.is_note else pool.all()
        elif any(each in wanted for each in pool.level.patterns):
            yield from (each for each in pool.all() if each.pattern in wanted)


def _refutations(
    line: MainLine, patterns: Sequence[Pattern], notes_too: bool
) -> Iterator[tuple[Option, Firing]]:
    """Searches of the whole board follow a supposed edge, and with `notes_too` a supposed note."""
    prober, patterns = line.prober(), [each for each in patterns if each.shape.refute]
    for option in prober.doubtful(patterns):
        firing = None
        if option.pattern.rule.tier == SEARCH:
            brief = evolve(prober, budget=Budget(_SEARCH_WORK, line.budget.deadline))
            with suppress(OutOfWorkError):
                firing = Nester(line.program.edge_refutations).refutation_of(
                    brief, patterns, option
                )
        else:
            firing = prober.explained(option, wide=notes_too or not option.pattern.is_note)
        if firing:
            yield option, firing


def _walks(line: MainLine) -> Iterator[Firing]:
    board = line.board
    router = Router(board, line.program, len(board.trail))
    for cells in combinations((OUTSIDE, *board.layout.cells), 2):
        if (mask := board.value(slot := pair_slot(*cells))) != UNRELATED:
            firing = router.derive((slot, mask))
            if not isinstance(firing, Supposition):
                yield firing
