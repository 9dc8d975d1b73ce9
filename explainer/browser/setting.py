"""Answers set.html. Each question brings the draft, and the page's fields as `bench`."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache

from attrs import evolve, frozen

from explainer.analysis.setting.effects import effect_of
from explainer.analysis.setting.surveys import Survey, survey
from explainer.browser import setting_words as words
from explainer.browser.cards import Cards
from explainer.browser.reasons import Reasons
from explainer.formats.drafts import with_open
from explainer.formats.puzzle_json import texts_of
from explainer.language.catalogue import say
from explainer.model.audit import NONE, ONE, SEVERAL
from explainer.model.drafts import NO_SYMMETRY, open_cells
from explainer.model.facts import Clue
from explainer.model.geometry import Cell, Place, parse_cell
from explainer.model.puzzle import UNKNOWN_CLUE, Puzzle
from explainer.model.tiers import LOOP
from explainer.render.board import board_svg
from explainer.render.playable import highlight_of
from explainer.render.player_data import Json
from explainer.render.scene import Clash, Scene
from explainer.render.setting import forced_svg, in_place_of_marks, rival_scenes
from explainer.render.story import marks_in
from explainer.rulebook.book import Rulebook

Fields = Mapping[str, str]

_PROFILE_COLUMNS = 60


@frozen
class _Bench:
    """The fields, read. An address may name a rule that this site lacks, which is passed over."""

    draft: Puzzle
    rules: Rulebook
    tier: str
    symmetry: str
    locked: frozenset[Cell]
    without: tuple[str, ...]
    requires: str | None


class Questions:
    def __init__(self, cards: Cards) -> None:
        self._cards, self._book = cards, cards.book
        self._surveyed: dict[tuple[Puzzle, Rulebook], Survey] = {}

    def on_survey(self, puzzle: Puzzle, bench: Fields, patient: bool = False) -> Json:
        read = self._read(puzzle, bench)
        found = survey(puzzle, read.rules, patient=patient)
        self._surveyed = {(puzzle, read.rules): found}
        clashing, loop = found.clashing, found.loops[0] if found.solutions == ONE else None
        places: list[Place] = [clue.cell for clue in clashing.clues] if clashing else []
        places += [mark.edge for mark in clashing.marks] if clashing else []
        unfilled = puzzle.cells_with(UNKNOWN_CLUE)
        return {
            "solutions": found.solutions,
            "hasMore": found.has_more,
            **words.verdict(found, puzzle),
            "forced": {tier: texts_of(m.edge for m in ms) for tier, ms in found.forced.items()},
            "svg": forced_svg(found.forced),
            "highlight": highlight_of(Scene(puzzle, clash=Clash(tuple(places))))
            if places
            else None,
            "clashing": clashing and texts_of([*clashing.clues, *clashing.marks]),
            "filling": loop
            and texts_of(Clue(cell, len(loop.intersection(cell.sides))) for cell in unfilled),
        }

    def on_effect(self, puzzle: Puzzle, bench: Fields, cell: str, value: int) -> Json:
        found = effect_of(Clue(parse_cell(cell), value), puzzle, self._read(puzzle, bench).rules)
        return words.effect(found, self._book)

    def on_rivals(self, puzzle: Puzzle, bench: Fields) -> Json:
        from explainer.render.auditing.wording import enclosed

        found = self._survey(puzzle, self._read(puzzle, bench))
        if found.solutions != SEVERAL:
            return {"rivals": []}
        rivals = [
            {"svg": board_svg(scene, standalone=False), "highlight": in_place_of_marks(scene)}
            for scene in rival_scenes(puzzle, found.loops)
        ]
        differing = puzzle.grid.cells_inside(found.loops[0] ^ found.loops[1])
        return {"rivals": rivals, "said": say("bench.rivals", cells=enclosed(differing))}

    def on_profile(self, puzzle: Puzzle, bench: Fields) -> Json:
        from explainer.analysis.setting.advice import grade_so_far, leans_on
        from explainer.render.auditing.profile import crux_column, profile

        read = self._read(puzzle, bench)
        found = self._survey(puzzle, read)
        book = self._book if found.solutions == ONE else read.rules
        grade, is_final = grade_so_far(puzzle, found, book)
        decided = sum(wave.edges for wave in grade.waves)
        if found.solutions == NONE or not decided:
            return {"columns": []}
        share = decided / puzzle.grid.edge_count
        columns = profile(grade.waves, max(round(share * _PROFILE_COLUMNS), 1))
        said = words.grade(grade, puzzle, self._book, is_final=is_final)
        if read.requires:
            rule = self._book[read.requires]
            leans = leans_on(puzzle, rule.id, self._book, grade.tier)
            said["requirement"] = words.requirement(rule.name, leans, is_final=is_final)
        crux = Scene(puzzle, marks_in(grade.crux.position.marks()), found=grade.crux.finds)
        return {
            **said,
            "columns": [[wave.tier, wave.difficulty] for wave in columns],
            "share": share,
            "cruxColumn": crux_column(grade, columns),
            "highlight": in_place_of_marks(crux),
        }

    def on_repairs(self, puzzle: Puzzle, bench: Fields) -> Json:
        from explainer.analysis.auditing.faults import NEARLY_SOUND
        from explainer.analysis.setting.advice import repairs_for
        from explainer.render.auditing.wording import edit

        read = self._read(puzzle, bench)
        found = self._survey(puzzle, read)
        repairs = [
            {"said": edit(each, puzzle), "tier": each.tier, "add": texts_of(each.clues)}
            for each in repairs_for(read.draft, found, self._book, read.symmetry, read.locked)
        ]
        said = "repair.any" if repairs else "bench.no-repair"
        if repairs and len(repairs[0]["add"]) > NEARLY_SOUND:
            said = "bench.far-from-sound"
        return {"repairs": repairs, "said": say(said)}

    def on_finish(self, puzzle: Puzzle, bench: Fields, seed: int) -> Json:
        from explainer.analysis.generating import GaveUpError, generate
        from explainer.analysis.generating.stand_ins import stand_ins

        read = self._read(puzzle, bench)
        if clashing := self._survey(puzzle, read).clashing:
            return {"refusal": clashing.told(puzzle.grid)}
        exact = read.tier if bench.get("exact") else None
        if read.requires:
            rule = self._book[read.requires]
            tier = exact or rule.tier
            if (others := stand_ins(rule, self._book.restricted(max_tier=tier))) is not None:
                names = [self._book[other].name for other in others]
                return {"refusal": words.outdone(rule.name, tier, names)}
        puzzles = generate(
            draft=read.draft,
            tier=exact,
            # Harder rules would stand in for the one that is required.
            max_tier=None if read.requires else read.tier,
            requires=[read.requires] if read.requires else [],
            without=read.without,
            symmetry=read.symmetry,
            seed=seed,
            rules=self._book,
        )
        try:
            return {"clues": list(next(puzzles).clues)}
        except GaveUpError:
            return {"refusal": say("bench.gave-up")}

    def on_why(self, puzzle: Puzzle, bench: Fields, edge: str) -> Json:
        self._cards = evolve(self._cards, book=self._read(puzzle, bench).rules)
        return Reasons(self._cards).why(evolve(puzzle, marks=()), edge)

    def on_frame(self, index: int) -> Json:
        return self._cards.frame(index)

    def on_export(self, puzzle: Puzzle, bench: Fields, format: str, as_draft: bool) -> Json:
        from explainer.formats.writing import write

        chosen = self._read(puzzle, bench).draft if as_draft else evolve(puzzle, marks=())
        credited = evolve(chosen, title=bench.get("title"), author=bench.get("author"))
        warnings: list[str] = []
        return {"text": write(credited, format, warn=warnings.append), "warnings": warnings}

    def _read(self, puzzle: Puzzle, bench: Fields) -> _Bench:
        def listed(name: str) -> list[str]:
            return [each for each in bench.get(name, "").split(".") if each]

        tier, ids = bench.get("tier", LOOP), self._book.ids
        without = tuple(rule for rule in listed("without") if rule in ids)
        # On the page a ? does not close the other blanks, so that may have to be said.
        draft = with_open(puzzle, listed("open") or "all")
        return _Bench(
            draft=puzzle if open_cells(puzzle) == open_cells(draft) else draft,
            rules=_allowed(self._book, tier, without),
            tier=tier,
            symmetry=bench.get("symmetry", NO_SYMMETRY),
            locked=frozenset(map(parse_cell, listed("locks"))),
            without=without,
            requires=next((rule for rule in listed("requires") if rule in ids), None),
        )

    def _survey(self, puzzle: Puzzle, read: _Bench) -> Survey:
        return self._surveyed.get((puzzle, read.rules)) or survey(puzzle, read.rules)


@lru_cache(maxsize=4)
def _allowed(book: Rulebook, tier: str, without: tuple[str, ...]) -> Rulebook:
    return book.restricted(max_tier=tier, without=without)
