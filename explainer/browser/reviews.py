"""The review of a finished solve, and any one moment of it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from attrs import astuple, evolve
from markupsafe import Markup

from explainer.analysis.closed_loops import finished_loop
from explainer.analysis.mistakes import Change, check_marks
from explainer.analysis.review import (
    ASKED,
    FORCED,
    GUESSED,
    HINTED,
    SKIPPED,
    WRONG,
    Help,
    Judged,
    occasions,
    review,
    to_practise,
)
from explainer.analysis.uniqueness import rules_for
from explainer.analysis.why import why
from explainer.browser.cards import Cards
from explainer.language.catalogue import say
from explainer.language.grammar import counted, listed
from explainer.language.phrases import Phrases, technique_words
from explainer.model.area import Area
from explainer.model.errors import InputError
from explainer.model.facts import Mark, parse_fact
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import height
from explainer.render.icons import KEY
from explainer.render.playable import highlight_of
from explainer.render.player_data import Json
from explainer.render.scene import Scene
from explainer.render.step_scenes import steps_scene
from explainer.render.story import marks_in
from explainer.rulebook.book import Rulebook

Journal = Sequence[Mapping[str, Any]]

_HELPED = (HINTED, ASKED, SKIPPED)
_NOUNS = {HINTED: ("hint",), GUESSED: ("guess", "guesses"), WRONG: ("mistake",)}
_MOST_TO_PRACTISE = 3
_TITLES = {
    FORCED: "Forced",
    GUESSED: "A lucky guess",
    HINTED: "A hint",
    ASKED: "A question",
    SKIPPED: "Skipped",
    WRONG: "A wrong turn",
}
# For one mark, and for more.
_SHARES = {
    (FORCED,): ("review.forced-one", "review.forced-many"),
    _HELPED: ("review.helped", "review.helped"),
    (GUESSED,): ("review.guessed-one", "review.guessed-many"),
}
_HELPS = {HINTED: "review.hint", ASKED: "review.asked", SKIPPED: "review.skipped"}
_LOOKS = {"moves": "review.moves", "walkthrough": "review.walkthrough"}


class Questions:
    def __init__(self, cards: Cards) -> None:
        self._cards = cards

    def on_review(
        self,
        puzzle: Puzzle,
        course: Sequence[Change],
        journal: Journal,
        assume_unique: bool = False,
    ) -> Json:
        judged = _judged(puzzle, tuple(course), _helps(journal), self._book(puzzle, assume_unique))
        numbers = {id(each): number for number, each in enumerate(judged)}

        def moments(*kinds: str, of: Sequence[Judged] = judged) -> list[tuple[int, str]]:
            return [
                (numbers[id(each)], str(puzzle.grid.nearest_cell(each.mark.edge)))
                for each in occasions(of, kinds)
            ]

        def marks(*kinds: str) -> tuple[Mark, ...]:
            return tuple(each.mark for each in judged if each.kind in kinds)

        used = Counter(each.technique for each in judged if each.kind == FORCED and each.technique)
        scene = Scene(puzzle, marks_in(puzzle.marks), used=marks(*_HELPED), assumed=marks(GUESSED))
        card = self._cards.page(
            "Review",
            # The card has its own key.
            highlight_of(scene) | {"key": [], "areas": [astuple(Area.whole(puzzle.grid))]},
            summary=_summary(judged, journal),
            practise=[
                (technique.id, listed([counted(n, *_NOUNS[kind]) for kind, n in kinds.items()]))
                for technique, kinds in to_practise(judged).items()
            ][:_MOST_TO_PRACTISE],
            sections=[
                ("Lucky guesses", Markup(KEY["supposed"]), moments(GUESSED)),
                ("Help taken", Markup(KEY["used"]), moments(*_HELPED)),
                ("Wrong turns", Markup(KEY["clash"]), moments(WRONG)),
            ],
            forced=[
                (
                    it,
                    used[it],
                    moments(FORCED, of=[each for each in judged if each.technique == it]),
                )
                for it in sorted(used, key=lambda it: (it.routine, -height(it.tier), -used[it]))
            ],
        )
        return {"status": "reviewed", "cards": [card]}

    def on_moment(
        self,
        puzzle: Puzzle,
        course: Sequence[Change],
        journal: Journal,
        number: int,
        assume_unique: bool = False,
    ) -> Json:
        """The board as it was before one mark, with the reason that there was."""
        book = self._book(puzzle, assume_unique)
        judged = _judged(puzzle, tuple(course), _helps(journal), book)[number]
        position, steps = evolve(puzzle, marks=judged.before), judged.steps
        if judged.kind in _HELPED:
            steps = why(position, judged.mark.edge, rules=book).steps
        if judged.supposed:
            supposed = judged.mark if judged.kind == WRONG else judged.mark.flipped()
            position = evolve(puzzle, marks=(*judged.before, supposed))
        self._cards.follow(position, steps)
        scene = steps_scene(position, marks_in(judged.before), steps)
        if judged.supposed:
            scene = evolve(scene, assumed=position.marks[-1:])
        elif judged.kind == GUESSED:
            scene = evolve(scene, following=(judged.mark,))
        card = self._cards.card(
            _TITLES[judged.kind],
            _said(judged, position),
            scene,
            outline=Area.around([puzzle.grid.nearest_cell(judged.mark.edge)])
            if not steps
            else None,
            steps=steps,
            techniques=book.techniques_in(steps),
            facts=judged.before,
        )
        return {"status": "moment", "cards": [card]}

    def _book(self, puzzle: Puzzle, assume_unique: bool) -> Rulebook:
        return rules_for(check_marks(puzzle), self._cards.book, assume_unique)[0]


@lru_cache(maxsize=1)
def _judged(
    puzzle: Puzzle, course: tuple[Change, ...], helps: tuple[Help, ...], book: Rulebook
) -> tuple[Judged, ...]:
    if not (loop := finished_loop(puzzle)):
        raise InputError(say("review.unfinished"))
    return review(puzzle, loop, course, helps, book)


def _helps(journal: Journal) -> tuple[Help, ...]:
    return tuple(
        Help(
            entry["kind"],
            tuple(mark for mark in map(parse_fact, entry["marks"]) if isinstance(mark, Mark)),
            entry.get("technique"),
        )
        for entry in journal
        if entry["kind"] in _HELPED
    )


def _summary(judged: Sequence[Judged], journal: Journal) -> Sequence[str]:
    kinds = Counter(each.kind for each in judged)
    shares = ((keys, sum(kinds[kind] for kind in group)) for group, keys in _SHARES.items())
    parts = [say(keys[count > 1], number=f"{count:,}") for keys, count in shares if count]
    total = kinds.total() - kinds[WRONG]
    said = say("review.summary", marks=counted(total, "mark"), parts=listed(parts))
    if not total:
        said = say("review.none")
    elif total == kinds[FORCED] > 1:
        said = say("review.all-forced", marks=counted(total, "mark"))
    opened = {entry["kind"] for entry in journal}
    return [said, *(say(key) for kind, key in _LOOKS.items() if kind in opened)]


def _said(judged: Judged, position: Puzzle) -> list[str]:
    mark = Phrases(position.grid).mark(judged.mark)
    technique = technique_words(judged.technique) if judged.technique else ""
    if judged.kind == GUESSED:
        instead = say("review.open" if judged.steps else "review.stuck", technique=technique)
        return [say("review.guessed", mark=mark), instead]
    if judged.kind in _HELPS:
        key = _HELPS[judged.kind]
    elif judged.kind == FORCED:
        key = "review.forced-supposed" if judged.supposed else "review.forced-shown"
    elif judged.steps:
        key = "review.wrong-supposed" if judged.supposed else "review.wrong-shown"
    else:
        key = "review.wrong-unshown"
    return [say(key, mark=mark, technique=technique)]
