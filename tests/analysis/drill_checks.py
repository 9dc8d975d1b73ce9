"""What must hold of every drill. The oracle and a solve with the easier rules are the judges."""

from explainer import engine
from explainer.analysis.solutions import solutions
from explainer.analysis.teaching.drills.positions import rules_for
from explainer.model.facts import UNIQUE, Blank
from explainer.model.tiers import LOOP
from explainer.model.trace import every_step, marks_of
from explainer.oracle.truth import holds
from explainer.oracle.verifying import StepChecker


def faults_of(drill, book):
    puzzle, rules = drill.puzzle, rules_for(drill.technique.id, book)
    if solutions(type(puzzle)(puzzle.clues))[1] != (drill.solution,):
        yield "its solution is not the puzzle's only one"
    if not all(holds(mark, drill.solution) for mark in (*puzzle.marks, *drill.answers)):
        yield "a mark or an answer is untrue"
    if not drill.answers or {*drill.answers} & {*puzzle.marks}:
        yield "it has no answer, or one is given"
    if {*marks_of(drill.steps)} != {*drill.answers}:
        yield "its steps do not make its answers"
    known = {*puzzle.clue_facts(), *puzzle.marks, *[UNIQUE] * drill.assumes_unique}
    known.update(Blank(cell) for cell in puzzle.grid.cells() if puzzle.clue_at(cell) is None)
    yield from (each.reason for each in StepChecker(puzzle.grid).faults(drill.steps, known))
    for chain in drill.uses:
        if all(step.rule != drill.technique.id for step in every_step(chain)):
            yield "a move does without the technique"
    level = max(rules[step.rule].order[:2] for step in drill.steps)
    easier = {rule.id for rule in rules if rule.order[:2] < level and not rule.is_trial}
    if {*engine.reach(puzzle, rules.keeping(easier)).to(LOOP).marks()} != {*puzzle.marks}:
        yield "an easier technique has a move"
