"""What one technique makes of a position, and where a wrong mark soon leads."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import partial

from explainer import engine
from explainer.analysis.solving import SEARCH_BUDGET
from explainer.model.budget import Budget, OutOfWorkError
from explainer.model.effort import effort_of
from explainer.model.facts import CONTRADICTION, Fact, Mark, is_note
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import PATTERNS, SEARCH, height
from explainer.model.trace import Chain, every_step, marks_of
from explainer.rulebook.book import Rulebook, shipped_rules
from explainer.rulebook.rule import Rule

# In units of work: the first wave alone, and about what a learner follows by eye.
AT_ONCE, SOON = 12, 24


def uses_as_it_stands(
    rule: Rule, position: Puzzle, notes: Collection[Fact] = (), book: Rulebook | None = None
) -> Iterator[Chain]:
    """Each ends in a step of the rule. The book relates cells, and is what a what-if runs."""
    book = book or shipped_rules()
    if rule not in book.rules:
        book = Rulebook((rule, *(other for other in book if other.id != rule.id)))
    uses = partial(engine.moves, position, by=rule.id, notes=notes, as_it_stands=True)
    if not any(shape.when and CONTRADICTION in shape.then for shape in rule.shapes):
        return uses(book)
    # A clash of colours ends the listing, and may be the very contradiction that the rule names.
    uncoloured = book.restricted(without=[each.id for each in book if each.lazy])
    return iter(list(uses(book)) or uses(uncoloured))


def uses_of(rule: Rule, position: Puzzle, rules: Rulebook) -> list[Chain]:
    """The plainest first. Each chain holds a step of the rule, and ends in a line or a cross."""
    if rule.tier == SEARCH:
        found = [_first_move(position, rules)]
    else:
        found = list(engine.moves(position, rules, by=rule.id))
    return plainest_of(chain for chain in found if any(step.rule == rule.id for step in chain))


def plainest_of(chains: Iterable[Chain]) -> list[Chain]:
    """One for each set of marks, the plainest first."""
    kept: dict[frozenset[Mark], Chain] = {}
    for chain in sorted(chains, key=plainness):
        kept.setdefault(frozenset(marks_of(chain)), chain)
    return list(kept.values())


def has_untold_uses(rule: Rule) -> bool:
    """Whether `uses_of` gives only the plainest few, because nearly any true mark would follow."""
    refuted = (shape.refute for shape in rule.shapes if shape.refute)
    splits = any(shape.split for shape in rule.shapes)
    return rule.tier == SEARCH or splits or any(map(is_note, refuted))


def plainness(chain: Chain) -> tuple[bool, int, int, int]:
    """The order for teaching. A split with a case that fails is a refutation in disguise.

    A step above the patterns counts double.
    """
    splits = (step.cases for step in chain if len(step.cases) > 1)
    ends = (case.steps[-1] for cases in splits for case in cases if case.steps)
    cited = sum(len(step.premises) for step in chain)
    disguised = any(step.is_contradiction for step in ends)
    hard = sum(height(step.tier) > height(PATTERNS) for step in every_step(chain))
    return disguised, effort_of(chain).steps + hard, -len(marks_of(chain)), cited


def clashes_of(position: Puzzle, wrong: Mark, rules: Rulebook, work: int) -> list[Chain]:
    """The shortest first, if the work finds any. Those that a rule names are preferred."""
    with suppress(OutOfWorkError):
        found = list(engine.refute(position, wrong, rules, Budget(work), directly=True))
        return [chain for chain in found if rules[chain[-1].rule].only_refutes] or found
    return []


def _first_move(position: Puzzle, rules: Rulebook) -> Chain:
    solving = engine.explain(position, rules, Budget(SEARCH_BUDGET))
    with suppress(OutOfWorkError):
        any(gain.marks for gain in solving.gains(SEARCH))
    return solving.steps()
