"""What set.html says of a draft."""

from __future__ import annotations

from collections.abc import Sequence

from explainer.analysis.setting.effects import Effect
from explainer.analysis.setting.surveys import Survey
from explainer.language.catalogue import say
from explainer.language.grammar import counted, listed
from explainer.language.phrases import cell_words
from explainer.model.audit import NONE, ONE, SEVERAL, UNDECIDED, Grade, band_of
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import BASICS, SEARCH
from explainer.render.player_data import Json
from explainer.rulebook.book import Rulebook

_VERDICTS = {
    NONE: "solutions.none",
    ONE: "solutions.one",
    SEVERAL: "solutions.several",
    UNDECIDED: "solutions.undecided",
}
_EFFECTS = {
    "clash": ("effect.clash", "effect.clash-brief"),
    "nothing": ("effect.nothing", "effect.nothing-brief"),
    "opens": ("effect.opens", "effect.opens-brief"),
}
# By whether it is met: for a draft, and for a sound puzzle.
_REQUIREMENTS = {
    True: ("requirement.met-so-far", "requirement.met"),
    False: ("requirement.unmet-so-far", "requirement.unmet"),
    None: ("requirement.untold", "requirement.untold"),
}


def verdict(found: Survey, draft: Puzzle) -> Json:
    forced, edges = len(found.marks), draft.grid.edge_count
    is_counting = found.solutions == UNDECIDED and found.has_more
    said = [found.clashing.told(draft.grid)] if found.clashing else []
    if found.solutions == ONE and forced < edges and not found.has_more:
        said.append(say("bench.beyond", edges=counted(edges - forced, "edge")))
    tally = say("bench.tally", forced=f"{forced:,}", edges=f"{edges:,}")
    return {
        "title": say("solutions.counting" if is_counting else _VERDICTS[found.solutions]),
        "tally": "" if found.solutions == NONE else tally,
        "said": said,
    }


def effect(found: Effect, book: Rulebook) -> Json:
    """`brief` fits on a key."""
    kind = "clash" if found.solutions == NONE else "opens" if found.by else "nothing"
    rule = book[found.by] if found.by else None
    by = rule and (say("effect.basics") if rule.tier == BASICS else f"“{rule.name}”")
    whole, brief = _EFFECTS[kind]
    said = [say(whole, edges=counted(found.opens, "edge"), by=by)]
    said += [say("effect.sound")] * (found.solutions == ONE)
    return {
        "kind": kind,
        "isSound": found.solutions == ONE,
        "brief": say(brief, edges=found.opens),
        "said": ", ".join(said),
        "tier": rule and rule.tier,
    }


def grade(found: Grade, draft: Puzzle, book: Rulebook, *, is_final: bool) -> Json:
    figure = say(
        "bench.grade" if is_final else "bench.grade-so-far",
        difficulty=f"{found.difficulty:.2f}",
        band=band_of(found.difficulty),
    )
    crux = found.crux
    told = say("bench.crux-search")
    if found.tier != SEARCH:
        told = say(
            "bench.crux",
            techniques=listed([f"“{book[rule].name}”" for rule in crux.rules], 3, conjunction="or"),
            cell=cell_words(draft.grid.nearest_cell(crux.finds[0].edge)),
            share=f"{1 - crux.position.undecided / draft.grid.edge_count:.0%}",
        )
    return {"figure": figure, "tier": found.tier, "crux": told}


def requirement(name: str, is_met: bool | None, *, is_final: bool) -> Json:
    return {"isMet": is_met, "said": say(_REQUIREMENTS[is_met][is_final], name=name)}


def outdone(name: str, tier: str, others: Sequence[str]) -> str:
    named = listed([f"“{other}”" for other in others]) or say("effect.basics")
    return say("requirement.outdone", name=name, tier=tier, others=named)
