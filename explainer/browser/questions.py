"""Answers the page's questions, in its worker. Questions and answers are JSON."""

from __future__ import annotations

import json
from base64 import b64decode
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from importlib import import_module
from pathlib import Path

from explainer.analysis.mistakes import Change, last_right
from explainer.analysis.solving import skipped_to, solve
from explainer.analysis.user_rules import guarded
from explainer.browser import verdicts
from explainer.browser.cards import Cards
from explainer.browser.reasons import Reasons
from explainer.compiled import ADDED_RULES
from explainer.formats.puzzle_json import puzzle_from_json, puzzle_to_json
from explainer.language.catalogue import say
from explainer.language.grammar import counted
from explainer.model.errors import InputError
from explainer.model.facts import Fact, parse_fact
from explainer.model.moves import Move
from explainer.model.puzzle import Puzzle
from explainer.model.trace import Trace
from explainer.render.board import board_svg
from explainer.render.player_data import Json
from explainer.render.scene import Scene
from explainer.render.story import marks_in
from explainer.rulebook.book import Rulebook, rules_in, shipped_rules

Facts = Sequence[Fact]


def start_answering(folder: str, lessons: str) -> Callable[..., str]:
    """`folder` is where the archive was unpacked. The builder checked the rules added there."""
    added = Path(folder, ADDED_RULES)
    book = shipped_rules().plus(rules_in(added)) if added.is_dir() else shipped_rules()
    return Answerer(guarded(book), json.loads(lessons)).answer


class Answerer:
    """A question names an `on_` method in `ask`, and gives its arguments.

    `topic.name` asks the `Questions` of the module `topic` beside this one. Whatever a first hint
    does not need is imported late, since each import delays the start.
    """

    def __init__(self, book: Rulebook, lessons: Mapping[str, str]) -> None:
        self._book, self._cards = book, Cards(book, lessons)
        self._reasons = Reasons(self._cards)
        self._topics: dict[str, object] = {"": self}

    def answer(self, question: str, **buffers: bytes) -> str:
        asked = json.loads(question) | buffers
        try:
            if "puzzle" in asked:
                asked["puzzle"] = puzzle_from_json(asked["puzzle"])
            if "notes" in asked:
                asked["notes"] = tuple(map(parse_fact, asked["notes"]))
            if "course" in asked:
                asked["course"] = [_change(**change) for change in asked["course"]]
            topic, _, name = asked.pop("ask").rpartition(".")
            if topic not in self._topics:
                self._topics[topic] = import_module(f"{__package__}.{topic}").Questions(self._cards)
            return json.dumps(getattr(self._topics[topic], f"on_{name}")(**asked))
        except InputError as error:
            return json.dumps({"refusal": str(error)})

    def on_read(
        self,
        text: str,
        file: str | None = None,
        size: str = "",
        format: str = "",
        draft: bool = False,
    ) -> Json:
        """The text of a `file` comes in base 64, since its encoding is the reader's to find."""
        from explainer.formats.reading import read_text

        warnings: list[str] = []
        errors: list[InputError] = []
        puzzles = read_text(
            b64decode(text) if file else text,
            source=file,
            size=size.strip() or None,
            format=format or None,
            warn=warnings.append,
            on_error=errors.append,
            draft=draft,
        )
        if not puzzles:
            raise errors[0]
        found = [puzzle_to_json(puzzle) for puzzle in puzzles]
        return {"puzzles": found, "warnings": [*map(str, errors), *warnings]}

    def on_write(self, puzzle: Puzzle, format: str) -> Json:
        from explainer.formats.writing import write

        warnings: list[str] = []
        return {"text": write(puzzle, format, warn=warnings.append), "warnings": warnings}

    def on_clues(self, puzzle: Puzzle) -> Json:
        return verdicts.on_clues(self._cards, puzzle)

    def on_check(self, puzzle: Puzzle, notes: Facts = ()) -> Json:
        return verdicts.on_marks(self._cards, puzzle, notes)

    def on_rewind(self, puzzle: Puzzle, notes: Facts, course: Sequence[Change]) -> Json:
        if found := last_right(puzzle, notes, course):
            return {"undone": found[0], "facts": [str(fact) for fact in found[1]]}
        return {}

    def on_hint(self, puzzle: Puzzle, notes: Facts = (), assume_unique: bool = False) -> Json:
        return self._reasons.hint(puzzle, notes, assume_unique)

    def on_why(self, puzzle: Puzzle, edge: str, assume_unique: bool = False) -> Json:
        return self._reasons.why(puzzle, edge, assume_unique)

    def on_frame(self, index: int) -> Json:
        return self._cards.frame(index)

    def on_skip(self, puzzle: Puzzle, tier: str) -> Json:
        if (verdict := self.on_check(puzzle))["status"] != verdicts.FINE:
            return verdict
        reached, is_cut_short = skipped_to(puzzle, self._book, tier)
        ending = f"Nothing up to the {tier} tier goes further."
        if is_cut_short:
            ending = "The budget for what-ifs ran out there."
        marks = marks_in(puzzle.marks)
        new = tuple(mark for mark in reached.marks() if mark.edge not in marks)
        title, left = "The hard part", f"{reached.undecided:,} to decide"
        said = [f"Marked {counted(len(new), 'edge')}, which leaves {left}." * bool(new), ending]
        if reached.is_broken:
            title, said, new = "Something is wrong", ["No loop fits the clues and your marks."], ()
        add = [str(mark) for mark in new]
        if reached.is_solved:
            # Neither the words nor the board give the solution away.
            said = [say("solving.no-hard-part", tier=tier)]
            card = self._cards.card("There is no hard part", said, Scene(puzzle, marks))
            return {"status": "easy", "cards": [card], "add": add}
        card = self._cards.card(title, said, Scene(puzzle, marks, following=new))
        return {"status": "skipped", "cards": [card], "add": add}

    def on_walkthrough(self, puzzle: Puzzle, assume_unique: bool = False) -> Json:
        from explainer.analysis.planning import walkthrough
        from explainer.render.player import Link, player_html

        def links(move: Move) -> Iterator[Link]:
            if url := self._cards.lessons.get(move.technique.id):
                yield Link("Learn this technique", url)
            yield Link("Continue from here", "#puzzle={position}")

        if (verdict := self.on_check(puzzle))["status"] == verdicts.MISTAKE:
            return verdict
        log = _trace(puzzle, self._book, assume_unique)
        told = walkthrough(puzzle, rules=self._book, log=log, assume_unique=assume_unique)
        return {"status": "told", "player": player_html(told, links=links, stills=False)}

    def on_trace(self, puzzle: Puzzle, assume_unique: bool = False) -> Json:
        from explainer.formats.trace_json import trace_to_json

        return {"trace": trace_to_json(_trace(puzzle, self._book, assume_unique))}

    def on_audit(self, puzzle: Puzzle) -> Json:
        from explainer.analysis.auditing import audit

        card = self._cards.audit_card(audit(puzzle, rules=self._book))
        return {"status": "audited", "cards": [card]}

    def on_picture(self, puzzle: Puzzle, notes: Facts = ()) -> Json:
        return {"svg": board_svg(Scene(puzzle, marks_in(puzzle.marks), tuple(notes)))}


def _change(added: Sequence[str], removed: Sequence[str]) -> Change:
    return Change(tuple(map(parse_fact, added)), tuple(map(parse_fact, removed)))


@lru_cache(maxsize=1)
def _trace(puzzle: Puzzle, book: Rulebook, assume_unique: bool) -> Trace:
    return solve(puzzle, rules=book, assume_unique=assume_unique)
