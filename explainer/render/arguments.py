"""The argument for a move, a thought to a sentence. A chain of notes is one thought."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import IntEnum
from itertools import takewhile

from attrs import field, frozen

from explainer.language.catalogue import say
from explainer.language.grammar import listed
from explainer.language.phrases import Phrases, clues_together
from explainer.model.facts import Fact, is_note
from explainer.model.geometry import Grid
from explainer.model.plain_text import one_line
from explainer.model.sentence import FACT, RESULT, Sentence, cut, joined
from explainer.model.tiers import BASICS, PATTERNS
from explainer.model.trace import Step
from explainer.render import clauses
from explainer.render.chains import disagreement_words
from explainer.render.story import Beat, supposition

# Routine steps that share a sentence.
_CLAUSES = 3


class Detail(IntEnum):
    """`FULL` keeps each rule's own sentence, unless that would repeat the one before it."""

    BARE, SHORT, FULL = range(3)


def thoughts_of(steps: Iterable[Step], grid: Grid, depth: int = 0) -> Iterator[Beat]:
    """For a hint, or any other reason that stands alone."""
    return Arguer(grid).beats(tuple(steps), depth)


@frozen
class Arguer:
    """`recalled` has the number of the earlier move that stated each note."""

    grid: Grid
    detail: Detail = Detail.FULL
    recalled: Mapping[Fact, int] = field(factory=dict)

    def beats(
        self,
        steps: Sequence[Step],
        depth: int = 0,
        earlier: Sequence[Step] = (),
        just_said: Sequence[Fact] = (),
    ) -> Iterator[Beat]:
        """`earlier` steps lie outside the case that these are in."""
        done = 0
        while done < len(steps):
            step = steps[done]
            if step.cases:
                told = list(self._what_if(step, depth, (*earlier, *steps[:done])))
            elif depth and _is_routine(step):
                run = list(takewhile(_is_routine, steps[done:]))
                told = list(self._routine(run, steps[done + len(run) :], depth))
            else:
                *first, last = run = self._thought(steps, done)
                parts = [self._words(run, just_said, depth)]
                if last.is_contradiction:
                    parts.append(disagreement_words(last, (*earlier, *steps[:done]), self.grid))
                if not (depth or done) and _is_groundwork(steps[:-1]) and steps[-1].cases:
                    parts.insert(0, say("argument.groundwork"))
                told = [Beat(one_line(joined(parts, " ")), last, depth, earlier=tuple(first))]
            yield from told
            own = [each for beat in told if beat.depth == depth for each in beat.steps]
            done, just_said = done + len(own), told[-1].facts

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
            words = listed(list(map(clauses.merged, batch)), None)
            said = say("argument.next" if start // _CLAUSES % 2 else "argument.then", clauses=words)
            yield Beat(one_line(said), run[end - 1], depth, earlier=tuple(run[done : end - 1]))
            done = end

    def _thought(self, steps: Sequence[Step], start: int) -> list[Step]:
        """The step, with those after it that belong in the same sentence."""
        run = [steps[start]]
        for index in range(start + 1, len(steps)):
            step, last = steps[index], run[-1]
            if step.chain and step.chain == last.chain and _notes(step) == list(last.conclusions):
                run.append(step)
                # A note on the way that something else needs must be said.
                if any(set(last.conclusions) & set(s.premises) for s in steps[index + 1 :]):
                    return run[:-1]
            elif self._reads_off(last) and self._reads_off(step) and clauses.open_alike(last, step):
                run.append(step)
            else:
                break
        return run

    def _reads_off(self, step: Step) -> bool:
        return self.detail < Detail.FULL and step.is_note and not _notes(step)

    def _words(self, run: list[Step], just_said: Sequence[Fact], depth: int) -> str:
        first, last = run[0], run[-1]
        notes = _notes(first)
        # A short form may point back with "that", which must not be in doubt.
        follows = bool(just_said) and set(just_said) <= set(notes)
        unsaid = [note for note in notes if not (follows and note in just_said)]
        if run[1:] and first.chain:
            clues = clues_together([clue for step in run for clue in step.clues])
            facts = Phrases(self.grid).statement(last.conclusions, result=True)
            key = "argument.chain" if clues else "argument.bare-chain"
            clause = say(key, way=first.chain, clues=clues, facts=facts)
        elif run[1:]:
            clause = clauses.merged(run)
        elif self._is_shortened(first, follows, depth):
            clause = clauses.concluded(first, self.grid)
        else:
            return self._with_recall(first.sentence, notes)
        unsaid = [note for note in unsaid if note not in _named(clause)]
        # It is all conclusion, and gives no reason but the notes.
        is_bare = any(span.kind == FACT and not span.start for span in clause.spans)
        is_bare = is_bare and not (first.clues and clause.spans[0].subjects[0] in first.clues)
        if not unsaid:
            clause = self._with_recall(clause, [note for note in notes if note in _named(clause)])
            return say("argument.so" if is_bare and notes else "account.sentence", clause=clause)
        if is_bare:
            key = "argument.and-since" if follows else "argument.since"
        elif follows:
            key = "argument.and-seen"
        else:
            key = "argument.recalled" if self.recalled.keys() & unsaid else "argument.seen"
        return say(key, facts=listed(list(map(self._cited, unsaid)), None), clause=clause)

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

    def _cited(self, note: Fact) -> str:
        words = Phrases(self.grid, terse=self.detail < Detail.FULL).fact(note)
        move = self.recalled.get(note)
        return say("argument.from-move", fact=words, move=move) if move else words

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
        recall = say("argument.recall", facts=listed(list(map(self._cited, old)), None))
        return joined([recall, sentence], " ")


def _is_routine(step: Step) -> bool:
    """One of the basics whose short form says what it finds."""
    return step.tier == BASICS and any(span.kind == RESULT for span in step.brief.spans)


def _is_groundwork(steps: Sequence[Step]) -> bool:
    return len(steps) > 2 and all(step.is_note and not step.cases for step in steps)


def _notes(step: Step) -> list[Fact]:
    return list(filter(is_note, step.premises))


def _named(words: Sentence) -> set[object]:
    return {subject for span in words.spans if span.kind == FACT for subject in span.subjects}
