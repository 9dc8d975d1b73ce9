"""Answers the page's questions, in its worker. Questions and answers are JSON."""

from __future__ import annotations

import json
from base64 import b64decode
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path

from attrs import evolve

from explainer.analysis.hints import hint
from explainer.analysis.solving import WHAT_IF_BUDGET, solve
from explainer.analysis.why import answer_in, why
from explainer.engine.budget import Budget, OutOfWorkError
from explainer.engine.program import program_of
from explainer.engine.solver import Solver
from explainer.formats.puzzle_json import puzzle_from_json, puzzle_to_json
from explainer.formats.reading import read_text
from explainer.formats.trace_json import trace_to_json
from explainer.model import hint as hints
from explainer.model.area import Area
from explainer.model.errors import InputError
from explainer.model.facts import Fact, Mark, parse_fact
from explainer.model.geometry import parse_edge
from explainer.model.moves import Move
from explainer.model.puzzle import Puzzle
from explainer.model.trace import Step, Trace
from explainer.publish.runtime import verdicts
from explainer.publish.runtime.cards import Cards
from explainer.publish.runtime.packing import ADDED_RULES
from explainer.render.board import board_svg
from explainer.render.hint_scene import hint_scene
from explainer.render.playable import highlight_of
from explainer.render.player import Link, player_html
from explainer.render.player_data import Json
from explainer.render.scene import Clash, Scene
from explainer.render.scenes import beat_scenes, ending_scenes, steps_scene
from explainer.render.story import marks_in
from explainer.render.words import counted, fact_words
from explainer.rulebook.book import Rulebook, rules_in, shipped_rules

Facts = Sequence[Fact]


def open_desk(folder: str, lessons: str) -> Callable[[str], str]:
    """`folder` is where the archive was unpacked. The builder checked the rules added there."""
    added = Path(folder, ADDED_RULES)
    book = shipped_rules().plus(rules_in(added)) if added.is_dir() else shipped_rules()
    program_of(book)
    return Desk(book, json.loads(lessons)).answer


class Desk:
    """A question names an `on_` method in `ask`, and gives its arguments."""

    def __init__(self, book: Rulebook, lessons: Mapping[str, str]) -> None:
        self._book, self._cards = book, Cards(book, lessons)
        self._frames: Callable[[], list[Scene]] = list

    def answer(self, question: str) -> str:
        asked = json.loads(question)
        try:
            if "puzzle" in asked:
                asked["puzzle"] = puzzle_from_json(asked["puzzle"])
            if "notes" in asked:
                asked["notes"] = tuple(map(parse_fact, asked["notes"]))
            return json.dumps(getattr(self, f"on_{asked.pop('ask')}")(**asked))
        except InputError as error:
            return json.dumps({"refusal": str(error)})

    def on_read(self, text: str, file: str | None = None, size: str = "", format: str = "") -> Json:
        """The text of a `file` comes in base 64, since its encoding is the reader's to find."""
        warnings: list[str] = []
        errors: list[InputError] = []
        puzzles = read_text(
            b64decode(text) if file else text,
            source=file,
            size=size.strip() or None,
            format=format or None,
            warn=warnings.append,
            on_error=errors.append,
        )
        if not puzzles:
            raise errors[0]
        found = [puzzle_to_json(puzzle) for puzzle in puzzles]
        return {"puzzles": found, "warnings": [*map(str, errors), *warnings]}

    def on_clues(self, puzzle: Puzzle) -> Json:
        return verdicts.on_clues(self._cards, puzzle)

    def on_check(self, puzzle: Puzzle, notes: Facts = ()) -> Json:
        return verdicts.on_marks(self._cards, puzzle, notes)

    def on_hint(self, puzzle: Puzzle) -> Json:
        """A card for each stage, and what to `add` or `erase` after the last."""
        if (verdict := self.on_check(puzzle))["status"] in (verdicts.SOLVED, verdicts.UNSOUND):
            return verdict
        # Someone who has only crosses so far is still after lines.
        want = None if any(mark.line for mark in puzzle.marks) else hints.EITHER
        found = hint(puzzle, rules=self._book, want=want)
        self._tell(puzzle, found.steps)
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
            "together": bool(found.incompatible),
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

    def on_skip(self, puzzle: Puzzle, tier: str) -> Json:
        if (verdict := self.on_check(puzzle))["status"] != verdicts.FINE:
            return verdict
        solver = Solver(puzzle, program_of(self._book), Budget(work_left=WHAT_IF_BUDGET))
        ending = f"Nothing up to the {tier} tier goes further."
        try:
            for _ in solver.waves(tier):
                pass
        except OutOfWorkError:
            ending = "The budget for what-ifs ran out there."
        marks = marks_in(puzzle.marks)
        new = tuple(mark for mark in solver.marks() if mark.edge not in marks)
        title, left = "The hard part", counted(solver.board.undecided, "edge")
        said = [f"Marked {counted(len(new), 'edge')}, which leaves {left}." * bool(new), ending]
        if solver.contradiction:
            title, said, new = "Something is wrong", ["No loop fits the clues and your marks."], ()
        elif solver.is_solved:
            title, said = "Solved", [f"The tiers up to {tier} finish it. Undo takes this back."]
        card = self._cards.card(title, said, Scene(puzzle, marks, following=new))
        return {"status": "skipped", "cards": [card], "add": [str(mark) for mark in new]}

    def on_why(self, puzzle: Puzzle, edge: str) -> Json:
        if (verdict := self.on_check(puzzle))["status"] == verdicts.UNSOUND:
            return verdict
        trace = why(puzzle, asked := parse_edge(edge), rules=self._book)
        self._tell(trace.puzzle, trace.steps)
        if not (mark := answer_in(trace, asked)):
            card = self._cards.card("Not decided", [trace.reason], ending_scenes(trace)[0])
            return {"status": trace.status, "cards": [card]}
        title = fact_words(mark, puzzle.grid, trace.steps[-1].text)
        start = "the clues and your marks" if trace.puzzle.marks else "the clues"
        said = [
            "Your mark there is wrong." * (mark.flipped() in puzzle.marks),
            f"That follows from {start} in {counted(len(trace.steps), 'step')}.",
            "Wrong marks are left out of this." * (verdict["status"] == verdicts.MISTAKE),
        ]
        scene = steps_scene(trace.puzzle, marks_in(trace.puzzle.marks), trace.steps[-1:])
        earlier = (f for step in trace.steps[:-1] for f in step.conclusions if isinstance(f, Mark))
        card = self._cards.card(
            title[0].upper() + title[1:],
            said,
            evolve(scene, following=tuple(earlier)),
            steps=trace.steps,
            techniques=trace.techniques,
        )
        return {"status": "decided", "cards": [card], "add": _concluded(trace.steps)}

    def _tell(self, puzzle: Puzzle, steps: Sequence[Step]) -> None:
        """A long reason has many frames, so each is drawn only when it is asked for."""
        marks = marks_in(puzzle.marks)
        self._frames = cache(lambda: [scene for _, scene in beat_scenes(puzzle, marks, steps)])

    def on_frame(self, index: int) -> Json:
        """The highlight for one sentence of the last reason given."""
        frames = self._frames()
        return {"highlight": highlight_of(frames[index]) if index < len(frames) else None}

    def on_walkthrough(self, puzzle: Puzzle) -> Json:
        if (verdict := self.on_check(puzzle))["status"] == verdicts.MISTAKE:
            return verdict
        player = player_html(_trace(puzzle, self._book), links=self._links, stills=False)
        return {"status": "told", "player": player}

    def _links(self, move: Move) -> Iterator[Link]:
        if url := self._cards.lessons.get(move.technique.id):
            yield Link("Learn this technique", url)
        yield Link("Continue from here", "#puzzle={position}")

    def on_trace(self, puzzle: Puzzle) -> Json:
        return {"trace": trace_to_json(_trace(puzzle, self._book))}

    def on_audit(self, puzzle: Puzzle) -> Json:
        from explainer.analysis.auditing import audit

        found = audit(puzzle, rules=self._book)
        cells = tuple(clue.cell for clue in found.conflict)
        scene = Scene(puzzle, clash=Clash(cells) if cells else None)
        outline = Area.around(found.ambiguity.differing) if found.ambiguity else None
        return {"status": "audited", "cards": [self._cards.audit_card(found, scene, outline)]}

    def on_picture(self, puzzle: Puzzle, notes: Facts = ()) -> Json:
        return {"svg": board_svg(Scene(puzzle, marks_in(puzzle.marks), tuple(notes)))}


@lru_cache(maxsize=1)
def _trace(puzzle: Puzzle, book: Rulebook) -> Trace:
    return solve(puzzle, rules=book)


def _concluded(steps: Iterable[Step]) -> list[str]:
    return [str(fact) for step in steps for fact in step.conclusions]
