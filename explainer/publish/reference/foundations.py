"""What a technique builds on: the earlier ones that prove its example, or make its notes."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack

from explainer.engine.compile.program import Program, program_of
from explainer.engine.state.board import Board
from explainer.engine.state.slots import literal_of
from explainer.engine.waves import Waves
from explainer.engine.what_if.probing import Option, Prober
from explainer.model.budget import UNLIMITED, Budget
from explainer.model.facts import Fact, Relation, is_note
from explainer.model.tiers import BASICS, height
from explainer.oracle.truth import Deniable, denial
from explainer.publish.teaching.uses import Chain, is_trial
from explainer.rulebook.book import Rulebook
from explainer.rulebook.rule import Example, Rule, Template

# In steps, with the supposition: what the basics prove so soon builds on nothing else.
_PLAIN_PROOF = 4


def foundations_of(
    rule: Rule, chain: Chain, earlier: Sequence[Rule], book: Rulebook
) -> frozenset[str]:
    """`chain` is what the rule makes of its example. The basics go without saying."""
    found = {step.rule for step in chain}
    if is_trial(rule):
        found.update(next(([each.id] for each in earlier if is_trial(each)), []))
    elif example := rule.example:
        basics = [each.id for each in book if each.tier == BASICS and each.id != rule.id]
        lower = [each.id for each in earlier if height(each.tier) <= height(rule.tier)]
        programs = [program_of(book).only(ids) for ids in (basics, basics + lower)]
        for fact in (fact for fact in example.then if isinstance(fact, Deniable)):
            if _refuting(denial(fact), example, programs[0])[0] > _PLAIN_PROOF:
                found.update(_refuting(denial(fact), example, programs[1])[1])
        for kind in {type(fact) for step in chain for fact in step.premises if is_note(fact)}:
            found.update(next(([each.id] for each in earlier if kind in _notes_made(each)), []))
    return frozenset(each.id for each in earlier if each.id in found and each.tier != BASICS)


def without_short_cuts(bases: Mapping[str, frozenset[str]]) -> dict[str, frozenset[str]]:
    """Drops each link that a longer way round implies. A technique comes after its bases."""
    below: dict[str, set[str]] = {}
    direct = {}
    for rule_id, own in bases.items():
        further = {each for base in own for each in below[base]}
        below[rule_id], direct[rule_id] = further | own, own - further
    return direct


def _notes_made(rule: Rule) -> Iterator[type]:
    for fact in (fact for shape in rule.shapes for fact in shape.then):
        if not isinstance(fact, Template):
            yield type(fact)
        elif fact.kind in ("same", "opposite"):
            yield Relation


def _refuting(supposed: Fact, example: Example, program: Program) -> tuple[float, set[str]]:
    """The length of the shortest way from the supposition to a contradiction, and its rules."""
    board, anywhere = Board(example.puzzle), Option(program.stages[0].patterns[0], 0)
    prober = Prober(board, program, Budget(), [], lambda _: False)
    with ExitStack() as suppositions:
        for slot, mask in map(literal_of, (*example.notes, supposed)):
            if board.value(slot) & ~mask and board.value(slot) & mask:
                suppositions.enter_context(prober.supposing(anywhere, (slot, mask), wide=True))
        if not (found := Waves(board, program, Budget(), 0, [], wide=True).contradictions()):
            return UNLIMITED, set()
        way = [prober.shortest(found)]
    for firing in way:
        way += (source for need in firing.needs for source in need.sources if source not in way)
    return len(way), {firing.pattern.rule.id for firing in way}
