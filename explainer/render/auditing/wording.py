"""What an audit says, in sentences that the terminal and the pages share."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from attrs import evolve

from explainer.language.catalogue import say
from explainer.language.grammar import area_words, counted, listed
from explainer.language.phrases import Phrases, cell_words, clues_words
from explainer.model.area import Area
from explainer.model.audit import (
    NONE,
    ONE,
    SEVERAL,
    Ambiguity,
    Audit,
    Grade,
    Needs,
    Position,
    Repair,
)
from explainer.model.drafts import turns_of
from explainer.model.facts import Clue, Mark
from explainer.model.geometry import Cell, Grid
from explainer.model.puzzle import Puzzle
from explainer.model.sentence import Sentence, joined
from explainer.model.tiers import SEARCH, TIERS, WHAT_IF

# From a technique's id to what it is called in a sentence.
Names = Mapping[str, str]

AT_SEARCH = (
    "Single what-ifs do not finish this puzzle. An audit never nests them, so it does not say "
    "which techniques are required or sufficient."
)
_VERDICTS = {NONE: "no solution", ONE: "one solution", SEVERAL: "several solutions"}


def verdict(audit: Audit) -> str:
    return _VERDICTS.get(audit.solutions, "solutions not counted")


def tier_meaning(tier: str) -> str:
    meanings = {WHAT_IF: "it takes trial and error", SEARCH: "it takes what-ifs within what-ifs"}
    return meanings.get(tier, "no guessing is needed")


def unfinished(audit: Audit) -> str:
    return f"The audit is not finished: {audit.unfinished}." if audit.unfinished else ""


def either(items: Iterable[str]) -> str:
    choices = list(items)
    return listed(choices, None, conjunction="or")


def none_required(needs: Needs) -> str:
    if not needs.sufficient:
        return "None: the basics finish it."
    return "No one technique is required, because others can stand in for each."


def crux(audit: Audit, grade: Grade, names: Names) -> str:
    spot, grid = grade.crux, audit.puzzle.grid
    done = 1 - spot.position.undecided / grid.edge_count
    when = f"With {min(done, 0.99):.0%} of the edges decided" if done else "At the start"
    if grade.tier == SEARCH:
        return f"{when}, no single what-if gives anything more."
    # Notes are made wholesale, so a wave may hold rules whose notes lead nowhere.
    rules = [rule for rule in spot.rules if rule in audit.used] or spot.rules
    way = either(names.get(rule, rule) for rule in rules)
    return f"{when}, the easiest way on is {way}. It {_shows(spot.finds, grid)}."


def stuck(position: Position) -> str:
    left = position.undecided
    return f"{counted(left, 'edge')} {'stays' if left == 1 else 'stay'} undecided"


def opening(finds: Sequence[Mark], grid: Grid) -> str:
    return f"Allowing it {_shows(finds, grid)}."


def _shows(finds: Sequence[Mark], grid: Grid) -> str:
    if len(finds) > 2:
        return f"decides {len(finds)} edges: for one, {Phrases(grid).fact(finds[0])}"
    return f"shows that {listed(list(map(Phrases(grid).fact, finds)))}"


def enclosed(cells: Sequence[Cell]) -> str:
    if len(cells) > 4:
        return f"{counted(len(cells), 'cell')} within {area_words(Area.around(cells))}"
    return listed(list(map(cell_words, cells)))


def ambiguity(found: Ambiguity, *, has_repairs: bool = False) -> list[str]:
    said: list[str] = [
        joined(["Two of them differ in whether the loop encloses ", enclosed(found.differing), "."])
    ]
    if found.fix:
        added = clues_words(found.fix, new=True)
        said.append(joined(["Add ", added, ", and the first is the only solution."]))
    elif not has_repairs:
        said.append("No added clues were found that leave only one; try changing a clue there.")
    return said


def offered(audit: Audit, found: Ambiguity) -> Ambiguity:
    """A fix that would spoil the clues' symmetry gives way to the repairs, which keep it."""
    fixed = audit.puzzle.with_clues(found.fix)
    spoils = not {*turns_of(audit.puzzle)} <= {*turns_of(fixed)}
    return evolve(found, fix=()) if spoils and audit.repairs else found


def edit(repair: Repair, puzzle: Puzzle) -> Sentence:
    if repair.added:
        return say("repair.add", clues=clues_words(repair.added, new=True))
    (new,) = repair.changed
    old = puzzle.clue_at(new.cell)
    return say("repair.change", old=old, cell=cell_words(new.cell), new=new.value)


def repairs(audit: Audit) -> list[str]:
    """What they are for, and then each of them."""
    if not audit.repairs:
        return []
    told = (
        say("repair.with-tier", edit=edit(each, audit.puzzle), tier=each.tier)
        for each in audit.repairs
    )
    return [say("repair.symmetric" if turns_of(audit.puzzle) else "repair.any"), *told]


def conflict(clues: tuple[Clue, ...]) -> str:
    named = clues_words(clues)
    if len(clues) == 1:
        return joined(["No loop fits ", named, "."])
    return joined([f"These {len(clues)} clues cannot all hold: ", named, "."])


def least_conflict(audit: Audit) -> str:
    is_least = len(audit.conflict) > 1 and not audit.unfinished
    return conflict(audit.conflict) + " Without any one of them, the others can." * is_least


def spare_clues(audit: Audit) -> list[str]:
    spare = audit.spare_clues or ()
    if not spare:
        return ["None: without any one clue, the puzzle has several solutions."]
    total = sum(1 for _ in audit.puzzle.clue_facts())
    lines = [f"{len(spare)} of {counted(total, 'clue')} can go, one at a time."]
    for tier in TIERS:
        if cells := [each.clue.cell for each in spare if each.tier == tier]:
            change = "stays" if tier == audit.tier else "becomes"
            named = listed([str(cell) for cell in cells], conjunction="or", cells=cells)
            lines.append(f"The tier {change} {tier} without {named}.")
    return lines
