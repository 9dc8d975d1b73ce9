"""The argument for a move, a thought to a sentence. A chain of notes is one thought."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from enum import IntEnum
from itertools import takewhile

from attrs import field, frozen

from explainer.language.catalogue import say
from explainer.language.grammar import listed
from explainer.language.phrases import Phrases, cell_words, clues_together
from explainer.model.facts import Clue, CornerNote, Fact, Relation, is_note
from explainer.model.geometry import Grid
from explainer.model.plain_text import one_line
from explainer.model.sentence import FACT, RESULT, Sentence, cut, joined, naming
from explainer.model.tiers import BASICS, PATTERNS
from explainer.model.trace import Step
from explainer.render import clauses
from explainer.render.chains import disagreement_words
from explainer.render.story import Beat, supposition

# Routine steps that share a sentence.
_CLAUSES = 3
# An argument of more steps than this says first where it is going.
_LONG_CHAIN = 7


class Detail(IntEnum):
    """`FULL` keeps each rule's own sentence, unless that would repeat the one before it."""

    BARE, SHORT, FULL = range(3)


def thoughts_of(steps: Iterable[Step], grid: Grid, depth: int = 0) -> Iterator[Beat]:
    """For a hint, or any other reason that stands alone."""
    return Arguer(grid).beats(tuple(steps), depth)


@frozen
class Arguer:
    """`recalled` has the number of the earlier move that stated each note.

    Those that are `kept` will be recalled in their turn, so they may not go unsaid.
    """

    grid: Grid
    detail: Detail = Detail.FULL
    recalled: Mapping[Fact, int] = field(factory=dict)
    kept: Set[Fact] = frozenset()

    def beats(
        self,
        steps: Sequence[Step],
        depth: int = 0,
        earlier: Sequence[Step] = (),
        just_said: Sequence[Fact] = (),
    ) -> Iterator[Beat]:
        """`earlier` steps lie outside the case that these are in."""
        done, before = 0, list[Sequence[Fact]]()
        while done < len(steps):
            step = steps[done]
            if step.cases:
                told = list(self._what_if(step, depth, (*earlier, *steps[:done])))
            elif depth and _is_routine(step):
                run = list(takewhile(_is_routine, steps[done:]))
                told = list(self._routine(run, steps[done + len(run) :], depth))
            else:
                *first, last = run = self._thought(steps, done)
                parts = [self._words(run, _run_up(before, step) or just_said, depth)]
                if last.is_contradiction:
                    parts.append(disagreement_words(last, (*earlier, *steps[:done]), self.grid))
                if not (depth or done) and _is_groundwork(steps[:-1]) and steps[-1].cases:
                    parts.insert(0, say("argument.groundwork"))
                elif not (depth or done) and steps[_LONG_CHAIN:] and _is_groundwork(steps[:-1]):
                    parts.insert(0, self._aim(steps[-1]))
                told = [Beat(one_line(joined(parts, " ")), last, depth, earlier=tuple(first))]
            yield from told
            own = [each for beat in told if beat.depth == depth for each in beat.steps]
            done, just_said = done + len(own), told[-1].facts
            before = [] if step.cases else [*before, just_said]

    def _aim(self, step: Step) -> str:
        facts = Phrases(self.grid, echo=step.sentence).statement(step.conclusions)
        return "" if step.is_contradiction else say("argument.aim", facts=facts)

    def _what_if(self, step: Step, depth: int, earlier: Sequence[Step]) -> Iterator[Beat]:
        for index, case in enumerate(step.cases):
            said = supposition(step, index, self.grid, terse=self.detail < Detail.FULL)
            yield Beat(said, step, depth, case)
            yield from self.beats(case.steps, depth + 1, earlier, case.assume)
        verdict = step.brief and clauses.as_sentence(clauses.concluded(step, self.grid))
        yield Beat(one_line(verdict or step.sentence), step, depth)

    def _routine(self, run: list[Step], later: Sequence[Step], depth: int) -> Iterator[Beat]:
        """Run together. Short of full detail, what the picture makes plain is left to it."""
        cited = {fact for step in later for fact in step.premises}
        needed = [step for step in run if not later or cited.intersection(step.conclusions)]
        if self.detail == Detail.BARE and len(run) > _CLAUSES:
            facts = [f for step in needed for f in step.conclusions if f in cited]
            clues = clues_together([clue for step in run for clue in step.clues])
            words = Phrases(self.grid).statement(facts or run[-1].conclusions, result=True)
            said = say(
                "argument.forced-by" if clues else "argument.forced", clues=clues, facts=words
            )
            yield Beat(said, run[-1], depth, earlier=tuple(run[:-1]))
            return
        kept = [
            step
            for step in run
            if self.detail == Detail.FULL
            or not clauses.only_fills_a_dot(step)
            or (self.detail == Detail.SHORT and step in needed)
        ]
        groups, done = list(clauses.alike_runs(kept or run)), 0
        for start in range(0, len(groups), _CLAUSES):
            batch = groups[start : start + _CLAUSES]
            end = run.index(batch[-1][-1]) + 1 if groups[start + _CLAUSES :] else len(run)
            *most, final = map(clauses.merged, batch)
            words = say("run.and", first=joined(most, ", "), second=final) if most else final
            said = say("argument.next" if start // _CLAUSES % 2 else "argument.then", clauses=words)
            yield Beat(one_line(said), run[end - 1], depth, earlier=tuple(run[done : end - 1]))
            done = end

    def _thought(self, steps: Sequence[Step], start: int) -> list[Step]:
        """The step, with those after it that belong in the same sentence."""
        run = [steps[start]]
        for index in range(start + 1, len(steps)):
            step, last = steps[index], run[-1]
            if self._hands_on(last, step):
                # A note on the way goes unsaid, unless something else needs it.
                needs = (self.kept, *(each.premises for each in steps[index + 1 :]))
                if any(not set(last.conclusions).isdisjoint(each) for each in needs):
                    break
            elif not (self._reads_off(last, step) and clauses.open_alike(last, step)):
                break
            run.append(step)
        return run

    def _hands_on(self, last: Step, step: Step) -> bool:
        if step.chain:
            return step.chain == last.chain and _notes(step) == list(last.conclusions)
        is_link = _is_bare(last) and _is_bare(step) and set(last.conclusions) <= set(_notes(step))
        return self.detail < Detail.FULL and is_link and not step.is_contradiction

    def _reads_off(self, *steps: Step) -> bool:
        """Notes that rest on marks alone."""
        return self.detail < Detail.FULL and all(s.is_note and not _notes(s) for s in steps)

    def _words(self, run: list[Step], just_said: Sequence[Fact], depth: int) -> str:
        first, last = run[0], run[-1]
        made = {fact for step in run for fact in step.conclusions}
        notes = list(dict.fromkeys(f for step in run for f in _notes(step) if f not in made))
        # A short form may point back with "that", which must not be in doubt.
        follows = bool(just_said) and set(just_said) <= set(notes)
        if run[1:] and first.chain:
            clues = clues_together([clue for step in run for clue in step.clues])
            facts = Phrases(self.grid).statement(last.conclusions, result=True)
            key = "argument.chain" if clues else "argument.bare-chain"
            clause = say(key, way=first.chain, clues=clues, facts=facts)
        elif run[1:]:
            clause = last.brief if _is_bare(last) else clauses.merged(run)
        elif self._is_shortened(first, follows, depth):
            clause = clauses.concluded(first, self.grid)
        else:
            return self._with_recall(first.sentence, notes)
        said = {*_named(clause), *_narrowed(last), *(just_said if follows else ())}
        if _is_bare(last):
            said.update(just_said)
        if unsaid := [note for note in notes if note not in said]:
            key = self._lead_in(
                unsaid, is_bare=_is_bare(last), follows=bool(said & {*just_said} & {*notes})
            )
            return say(key, facts=self._cited(unsaid), clause=clause)
        clause = self._with_recall(clause, [note for note in notes if note in _named(clause)])
        return say("argument.so" if _is_bare(last) else "account.sentence", clause=clause)

    def _lead_in(self, unsaid: Sequence[Fact], *, is_bare: bool, follows: bool) -> str:
        if is_bare:
            return "argument.and-since" if follows else "argument.since"
        if unsaid[1:]:
            return "argument.and-seen-all" if follows else "argument.seen-all"
        if follows:
            return "argument.and-seen"
        return "argument.recalled" if unsaid[0] in self.recalled else "argument.seen"

    def _is_shortened(self, step: Step, follows: bool, depth: int) -> bool:
        if not step.brief:
            return False
        if self.detail == Detail.FULL:
            ends_a_case = depth > 0 and step.is_contradiction and step.tier == BASICS
            return follows or ends_a_case or any(note in self.recalled for note in _notes(step))
        if step.tier == PATTERNS and self.detail == Detail.SHORT:
            # A pattern's name is reason enough only where the pattern is a plain one.
            return len(step.clues) < 2
        return True

    def _cited(self, notes: Sequence[Fact]) -> str:
        """First the notes from earlier moves, with those moves' numbers, and then the rest."""
        phrases = Phrases(self.grid, terse=self.detail < Detail.FULL)
        compact = phrases.terse and len(notes) > 1
        words = {note: (compact and _compared(note)) or phrases.fact(note) for note in notes}
        old = [words.pop(note) for note in notes if note in self.recalled]
        if moves := sorted({self.recalled[note] for note in notes if note in self.recalled}):
            key = "argument.from-moves" if moves[1:] else "argument.from-move"
            old = [say(key, fact=listed(old, None), move=listed(list(map(str, moves)), None))]
        return listed([*old, *words.values()], None)

    def _with_recall(self, sentence: Sentence, notes: Sequence[Fact]) -> Sentence:
        """A note from an earlier move is given that move's number, or else is said again first."""
        old = [note for note in notes if note in self.recalled]
        for span in reversed(sentence.spans):
            if span.kind == FACT and (note := span.subjects[0]) in old:
                old.remove(note)
                head, tail = cut(sentence, 0, span.end), cut(sentence, span.end, len(sentence))
                sentence = joined(
                    [say("argument.from-move", fact=head, move=self.recalled[note]), tail]
                )
        if not old:
            return sentence
        recall = say("argument.recall", facts=self._cited(old))
        return joined([recall, sentence], " ")


def _run_up(said: Sequence[Sequence[Fact]], step: Step) -> list[Fact]:
    """The notes of the last few sentences, if those are just the ones that this step cites."""
    cited = set(_notes(step))
    last = takewhile(lambda facts: bool(facts) and cited.issuperset(facts), reversed(said))
    notes = [fact for facts in last for fact in facts]
    return notes if cited.issubset(notes) else []


def _is_routine(step: Step) -> bool:
    """One of the basics whose short form says what it finds."""
    return step.tier == BASICS and any(span.kind == RESULT for span in step.brief.spans)


def _is_groundwork(steps: Sequence[Step]) -> bool:
    return len(steps) > 2 and all(step.is_note and not step.cases for step in steps)


def _is_bare(step: Step) -> bool:
    """Its short form is all conclusion: it has no reason but the notes that it joins."""
    opening = (span for span in step.brief.spans if span.kind == FACT and not span.start)
    return bool(_notes(step)) and any(not isinstance(span.subjects[0], Clue) for span in opening)


def _narrowed(step: Step) -> list[Fact]:
    """An older note on the corner that the step concludes about, which its own words give."""
    corners = {fact.corner for fact in step.conclusions if isinstance(fact, CornerNote)}
    return [f for f in step.premises if isinstance(f, CornerNote) and f.corner in corners]


def _compared(note: Fact) -> Sentence | None:
    """In a list, "r1c1 and r2c2 are ..." would run into its neighbours."""
    if not (isinstance(note, Relation) and note.second):
        return None
    first, second = cell_words(note.first), cell_words(note.second)
    key = "argument.matches" if note.same else "argument.differs"
    return naming(say(key, first=first, second=second), FACT, note)


def _notes(step: Step) -> list[Fact]:
    return list(filter(is_note, step.premises))


def _named(words: Sentence) -> set[object]:
    return {subject for span in words.spans if span.kind == FACT for subject in span.subjects}
