"""The answers that come with steps: a hint, and why an edge is what it is."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from attrs import evolve

from explainer.analysis.blame import reason_against_note
from explainer.analysis.closed_loops import finished_loop
from explainer.analysis.hint_places import roughly_around
from explainer.analysis.hints import hint
from explainer.analysis.mistakes import check_marks, place_of, wrong_notes
from explainer.browser import verdicts
from explainer.browser.cards import Cards
from explainer.language.catalogue import capitalised, say
from explainer.language.grammar import area_words
from explainer.language.phrases import Phrases
from explainer.model import hint as hints
from explainer.model.area import Area
from explainer.model.audit import NONE
from explainer.model.facts import Fact, Mark
from explainer.model.geometry import parse_edge
from explainer.model.puzzle import Puzzle
from explainer.model.trace import Step
from explainer.render.hint_scene import hint_scene
from explainer.render.player_data import Json
from explainer.render.scene import Scene
from explainer.render.step_scenes import ending_scenes, steps_scene
from explainer.render.story import marks_in, why_opening


class Reasons:
    def __init__(self, cards: Cards) -> None:
        self._cards = cards

    def hint(self, puzzle: Puzzle, notes: Sequence[Fact] = (), assume_unique: bool = False) -> Json:
        """A card for each stage, and what to `add` or `erase` after the last."""
        return self.before_any_move(puzzle, notes) or self.told(
            hint(
                puzzle, rules=self._cards.book, want=wanted_in(puzzle), assume_unique=assume_unique
            )
        )

    def before_any_move(self, puzzle: Puzzle, notes: Sequence[Fact]) -> Json | None:
        """What comes first: the end, a typo, or a mistake in the marks or else in the notes."""
        if finished_loop(puzzle) or _has_no_solution(puzzle):
            return verdicts.on_marks(self._cards, puzzle)
        check = check_marks(puzzle)
        if check.completions == NONE:
            return self.told(hint(puzzle, rules=self._cards.book))
        wrong = wrong_notes(check, notes)
        return self._note_mistake(puzzle, wrong) if wrong else None

    def _note_mistake(self, puzzle: Puzzle, wrong: Sequence[Fact]) -> Json:
        grid, marks = puzzle.grid, marks_in(puzzle.marks)
        note, steps = reason_against_note(puzzle, wrong, self._cards.book)
        self._cards.follow(puzzle, steps)
        area = roughly_around(grid.nearest_cell(place_of(note)), grid)
        where = say("mistake.within", area=area_words(area))
        if area == Area.whole(grid):
            where = say("mistake.somewhere")
        named = verdicts.name_of(note, Phrases(grid))
        clashes = say("mistake.one-clashes", mark=named) if wrong[1:] else say("mistake.it-clashes")
        title, plain = "There is a mistake", Scene(puzzle, marks)
        cards = [
            self._cards.card(title, [where], plain, outline=area),
            self._cards.card(title, [where, say("solving.wrong-note")], plain, outline=area),
            self._cards.card(
                title,
                [
                    verdicts.which_are_wrong(wrong, grid),
                    clashes if steps else say("mistake.no-reason"),
                ],
                plain,
                ringed=map(place_of, wrong),
                steps=steps,
                techniques=self._cards.book.techniques_in(steps),
            ),
        ]
        return {"status": hints.MISTAKE, "cards": cards, "erase": [str(each) for each in wrong]}

    def told(self, found: hints.Hint) -> Json:
        puzzle = found.puzzle
        self._cards.follow(puzzle, found.steps)
        if found.status not in (hints.HINT, hints.MISTAKE):
            said = [found.caution, found.text]
            card = self._cards.card("No move from here", said, hint_scene(found), steps=found.steps)
            return {"status": found.status, "cards": [card]}
        is_move = found.status == hints.HINT
        return {
            "status": found.status,
            "cards": [self._stage(found.at_level(level)) for level in hints.LEVELS],
            "add": _concluded(found.steps) if is_move else [],
            "erase": [str(mark) for mark in found.mistakes + found.incompatible],
            "technique": found.technique and found.technique.id,
        }

    def _stage(self, found: hints.Hint) -> Json:
        title = found.technique.name if found.technique else "Where to look"
        return self._cards.card(
            title if found.status == hints.HINT else "There is a mistake",
            [found.caution, found.text],
            hint_scene(found),
            outline=None if found.level == hints.WHOLE_REASON else found.area,
            steps=found.steps,
            idea=found.technique,
            techniques=found.techniques,
        )

    def why(self, puzzle: Puzzle, edge: str, assume_unique: bool = False) -> Json:
        from explainer.analysis.why import answer_in, why

        if _has_no_solution(puzzle):
            return verdicts.on_clues(self._cards, puzzle)
        asked = parse_edge(edge)
        trace = why(puzzle, asked, rules=self._cards.book, assume_unique=assume_unique)
        self._cards.follow(trace.puzzle, trace.steps)
        if not (mark := answer_in(trace, asked)):
            card = self._cards.card(
                "Not decided", [trace.caution, trace.reason], ending_scenes(trace)[0]
            )
            return {"status": trace.status, "cards": [card]}
        title = Phrases(puzzle.grid, echo=trace.steps[-1].sentence).fact(mark)
        left_out = {*puzzle.marks} - {*trace.puzzle.marks, mark, mark.flipped()}
        said = [
            "Your mark there is wrong." * (mark.flipped() in puzzle.marks),
            trace.caution,
            why_opening(trace),
            "Other marks that are or may be wrong are left out of this." * bool(left_out),
        ]
        scene = steps_scene(trace.puzzle, marks_in(trace.puzzle.marks), trace.steps[-1:])
        earlier = (f for step in trace.steps[:-1] for f in step.conclusions if isinstance(f, Mark))
        card = self._cards.card(
            capitalised(title),
            said,
            evolve(scene, following=tuple(earlier)),
            steps=trace.steps,
            techniques=trace.techniques,
        )
        return {"status": "decided", "cards": [card], "add": _concluded(trace.steps)}


def wanted_in(puzzle: Puzzle) -> str | None:
    """Someone who has only crosses so far is still after lines."""
    return None if any(mark.line for mark in puzzle.marks) else hints.EITHER


def _has_no_solution(puzzle: Puzzle) -> bool:
    return check_marks(evolve(puzzle, marks=())).solutions == NONE


def _concluded(steps: Iterable[Step]) -> list[str]:
    return [str(fact) for step in steps for fact in step.conclusions]
