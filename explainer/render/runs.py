"""Runs of easy moves in words: patterns by name and place, and routine steps by where they go."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle

from attrs import define, field

from explainer.language.catalogue import messages, say
from explainer.language.grammar import listed
from explainer.language.headings import part_of, where_words
from explainer.language.phrases import cell_words, clues_together
from explainer.model.facts import Clue
from explainer.model.geometry import Cell, Grid
from explainer.model.moves import is_one_pattern, name_in, place_of, plainest
from explainer.model.plain_text import one_line
from explainer.model.sentence import CELL, FACT, TECHNIQUE, Sentence, cut, joined, naming, pieces
from explainer.model.tiers import PATTERNS
from explainer.model.trace import Step, Technique, marks_of
from explainer.render import clauses
from explainer.render.story import Beat, marks_words

# Fewer routine lines than this are taken in with the move that leads to them.
_WORTH_A_CLAUSE = 4
# In cells. A reader must be told of a longer jump.
_JUMP = 3
_MOST_ALIKE = 4


def is_worth_a_clause(routine: Sequence[Step]) -> bool:
    return _lines(routine) >= _WORTH_A_CLAUSE


def _wordings(prefix: str) -> Iterator[str]:
    """Ways to say one thing, taken in turn."""
    return cycle([key for key in messages() if key.startswith(prefix)])


@define
class _Item:
    """Uses of one idea, and all the steps that are told with them. It may have no idea."""

    ideas: list[Step] = field(factory=list)
    steps: list[Step] = field(factory=list)

    @property
    def routine(self) -> list[Step]:
        """What follows the last of its ideas."""
        return self.steps[self.steps.index(self.ideas[-1]) + 1 :] if self.ideas else self.steps


@define
class RunTeller:
    """It tells one walkthrough's runs in order, and remembers what it has `argued`."""

    grid: Grid
    technique_of: Callable[[Step], Technique]
    argued: set[str] = field(factory=set)
    _links: Iterator[str] = field(factory=lambda: _wordings("link."))
    _run_ons: Iterator[str] = field(factory=lambda: _wordings("run-on."))
    _routines: Iterator[str] = field(factory=lambda: _wordings("routine."))

    def for_learner(self, steps: Sequence[Step]) -> Iterator[Beat]:
        """A pattern is argued the first time, and named after that."""
        for item in self._items(steps, lambda item, step: self._repeats(item, step, 1)):
            told = item.steps[: len(item.steps) - len(item.routine)]
            if any(step.rule not in self.argued for step in item.ideas):
                yield from self._argued(told)
            elif told:
                yield _beat(clauses.as_sentence(self._named(item, results=True)), told)
            if item.routine:
                yield _beat(self._routine_line(item.routine), item.routine)

    def for_solver(self, steps: Sequence[Step]) -> Iterator[Beat]:
        items = list(self._items(steps, lambda i, step: self._repeats(i, step, _WORTH_A_CLAUSE)))
        here: Cell | None = None
        while items:
            item = items.pop(0)
            if not item.ideas:
                yield _beat(self._routine_alone(item.steps), item.steps)
                continue
            words, told, at = self._named(item), item.steps, self._at(item.ideas[0])
            if is_worth_a_clause(item.routine):
                key = "run.then" if "," in words else "run.and"
                words = say(key, first=words, second=self._run_on(item.routine))
            elif items and self._pairs(item, items[0]):
                second = items.pop(0)
                words = _both(words, self._named(second), item.ideas[0].clues)
                told = told + second.steps
            if here and _distance(here, at) > _JUMP and self._differ(here, at):
                words = say("run.elsewhere", where=where_words(at, self.grid), clause=words)
            elif here:
                words = say(next(self._links), clause=words)
            here = self._at(told[-1])
            yield _beat(clauses.as_sentence(words), told)

    def _items(
        self, steps: Sequence[Step], joins: Callable[[_Item, Step], bool]
    ) -> Iterator[_Item]:
        item = _Item()
        for step in steps:
            if not self.technique_of(step).routine:
                if item.steps and not joins(item, step):
                    yield item
                    item = _Item()
                item.ideas.append(step)
            item.steps.append(step)
        if item.steps:
            yield item

    def _repeats(self, item: _Item, step: Step, lines_between: int) -> bool:
        if not item.ideas or _lines(item.routine) >= lines_between:
            return False
        if len(_heads([*item.ideas, step])) == len(_heads(item.ideas)):
            return True
        last = _heads(item.ideas)[-1]
        is_alike = clauses.open_alike(last, step) or _frame(last) == _frame(step) != ""
        return is_alike and len(_heads(item.ideas)) < _MOST_ALIKE

    def _pairs(self, item: _Item, following: _Item) -> bool:
        """Two short clauses about one area share a sentence."""
        is_near = _distance(self._at(item.ideas[-1]), self._at(following.ideas[0])) <= _JUMP
        named = [self._named(each) for each in (item, following)]
        is_short = not any(" and " in words or "," in words for words in named)
        return is_near and is_short and not is_worth_a_clause(following.routine)

    def _named(self, item: _Item, *, results: bool = False) -> Sentence:
        first, *others = heads = _heads(item.ideas)
        if others and clauses.open_alike(first, others[0]):
            return clauses.merged(heads)
        if not first.brief:
            technique = self.technique_of(first)
            name = naming(one_line(name_in([first], technique)), TECHNIQUE, technique.id)
            place = clues_together(first.clues[:_MOST_ALIKE]) or cell_words(self._at(first))
            return say("run.applies", technique=name, place=place)
        if not others:
            is_whole = results and len(item.ideas) == 1 and len(first.conclusions) < 3
            return clauses.concluded(first, self.grid) if is_whole else first.brief
        return say("run.likewise", first=first.brief, places=self._places(others))

    def _argued(self, steps: Sequence[Step]) -> Iterator[Beat]:
        """The first use of each technique in its own words, and then the rest by their places."""
        new = [step for step in steps if not self.technique_of(step).routine]
        whole = [step for step in new if step is new[0] or is_one_pattern(new[0], step)]
        cuts = [steps.index(step) + 1 for step in whole]
        for start, end, step in zip([0, *cuts], cuts, whole, strict=False):
            technique, said = self.technique_of(step), one_line(step.sentence)
            if step is new[0]:
                name = naming(one_line(name_in([step], technique)), TECHNIQUE, technique.id)
                said = joined([say("run.new", technique=name), said], " ")
            self.argued.add(step.rule)
            yield _beat(said, steps[start:end])
        if rest := steps[cuts[-1] :]:
            places = self._places(_heads(new)[1:])
            yield _beat(say("run.again", places=places) if places else say("run.twice"), rest)

    def _places(self, steps: Sequence[Step]) -> Sentence:
        """The cells that each one's short form names."""
        cells = [[s.subjects[0] for s in step.brief.spans if s.kind == CELL] for step in steps]
        names = [
            listed(
                [cell_words(cell) for cell in each if isinstance(cell, Cell)],
                None,
                conjunction="with",
            )
            or cell_words(self._at(step))
            for step, each in zip(steps, cells, strict=True)
        ]
        return listed(names, None)

    def _routine_line(self, steps: Sequence[Step]) -> Sentence:
        if len(steps) == 1:
            (step,) = steps
            return clauses.as_sentence(step.brief) if step.brief else step.sentence
        first, last = (cell_words(self._at(step)) for step in (steps[0], steps[-1]))
        key = "run.round" if first == last else next(self._routines)
        return say(key, first=first, last=last, marks=marks_words(steps))

    def _routine_alone(self, steps: Sequence[Step]) -> Sentence:
        if all(step.premises == step.clues for step in steps[:1]) and steps[0].clues:
            given = [clue for step in steps if step.premises == step.clues for clue in step.clues]
            counts = Counter(clue.value for clue in given)
            names = [
                say("run.all-clues", value=value)
                if count > 1
                else clues_together([clue for clue in given if clue.value == value])
                for value, count in counts.items()
            ]
            return say("run.start-with", clues=listed(names))
        if is_worth_a_clause(steps):
            return say("run.onward", clause=self._run_on(steps))
        return say("run.few", cell=cell_words(self._at(steps[-1])))

    def _run_on(self, steps: Sequence[Step]) -> Sentence:
        last = [mark for mark in marks_of(steps) if mark.line][-1]
        return say(next(self._run_ons), cell=cell_words(self.grid.nearest_cell(last.edge)))

    def _at(self, step: Step) -> Cell:
        return place_of(step, self.grid)

    def _differ(self, one: Cell, other: Cell) -> bool:
        return part_of(one, self.grid) != part_of(other, self.grid)


def _beat(words: str, steps: Sequence[Step]) -> Beat:
    return Beat(one_line(words), steps[-1], earlier=tuple(steps[:-1]))


def _both(first: Sentence, second: Sentence, clues: Sequence[Clue]) -> Sentence:
    """A clue that both are about is named once."""
    subjects = [words.spans[0] for words in (first, second) if words.spans]
    if subjects[1:] and subjects[0] == subjects[1] and not subjects[0].start:
        return say("run.both", first=first, second=cut(second, subjects[0].end, len(second)))
    return say("run.and", first=first, second=_as_it(second, clues))


def _as_it(words: Sentence, clues: Sequence[Clue]) -> Sentence:
    """A lone clue that has just been named is "it"."""
    for span in words.spans:
        if len(clues) == 1 and span.kind == FACT and span.subjects == tuple(clues):
            before, after = cut(words, 0, span.start), cut(words, span.end, len(words))
            return joined([before, naming(say("run.it"), FACT, *clues), after])
    return words


def _heads(ideas: Sequence[Step]) -> list[Step]:
    """One step for each pattern, however many parts it has or times it serves at one place."""
    patterns: list[list[Step]] = []
    for step in ideas:
        same = (p for p in patterns if is_one_pattern(p[0], step) or _is_again(p[0], step))
        if parts := next(same, None):
            parts.append(step)
        else:
            patterns.append([step])
    return [plainest(parts) for parts in patterns]


def _is_again(first: Step, second: Step) -> bool:
    is_alike = first.rule == second.rule and first.tier == PATTERNS
    return is_alike and bool(first.clues) and first.clues == second.clues


def _frame(step: Step) -> str:
    """The same for steps whose short forms differ only in their cells."""
    return "".join("$" if kind else words for kind, words in pieces(step.brief, (CELL,)))


def _lines(steps: Sequence[Step]) -> int:
    return sum(mark.line for mark in marks_of(steps))


def _distance(one: Cell, other: Cell) -> int:
    return max(abs(one.row - other.row), abs(one.col - other.col))
