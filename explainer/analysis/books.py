"""Works out all that a book says of its puzzles: solutions, grades, hints and techniques."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import partial

from attrs import evolve

from explainer.analysis import hint_words
from explainer.analysis.auditing import audit
from explainer.analysis.auditing.ordering import teaching_order
from explainer.analysis.batches import in_order
from explainer.analysis.hints import hint
from explainer.analysis.solutions import solutions
from explainer.analysis.teaching.examples import chain_in
from explainer.language.catalogue import say
from explainer.model import book as model
from explainer.model.area import Area
from explainer.model.audit import NONE, ONE, SEVERAL, Audit
from explainer.model.book import Article, Book, Entry, Illustration
from explainer.model.errors import InputError
from explainer.model.facts import CONTRADICTION
from explainer.model.hint import EITHER, HINT, Hint
from explainer.model.puzzle import Puzzle
from explainer.model.tiers import BASICS, SEARCH, WHAT_IF
from explainer.rulebook.book import Rulebook, shipped_rules
from explainer.rulebook.families import families
from explainer.rulebook.rule import Rule

# The puzzles that illustrate the rules and the cover.
_SAMPLE = "3332 2.1. 2... 0..3"
_EMBLEM = """
    3..2.222.3. ..2.12..132 2.1.230...2 ..21..111.. 1.2.3.1.... 132..3..223
    ..3..2....3 .......1... 3..1....323 32..1.23..2 .2.1.2.....
"""

Study = tuple[Audit, Hint | None]


class UnsoundError(InputError):
    """Some puzzles lack a single solution. `faults` has a line for each."""

    def __init__(self, faults: Sequence[str]) -> None:
        super().__init__("; ".join(faults))
        self.faults = faults


def book(
    puzzles: Iterable[Puzzle],
    *,
    title: str = model.DEFAULT_TITLE,
    sort: str = model.GIVEN,
    without: Collection[str] = (),
    rules: Rulebook | None = None,
    jobs: int = 1,
    watch: Callable[[Iterator[Study]], Iterable[Study]] = iter,
) -> Book:
    """The puzzles' marks are ignored. It refuses any that does not have exactly one solution.

    `sort` is `given`, `difficulty` or `teaching`. `without` names the parts to leave out.
    `watch` passes on the slow part of the work, a puzzle at a time.
    """
    without = {without} if isinstance(without, str) else set(without)
    if strays := sorted(without.difference(model.PARTS)):
        raise InputError(f"a book has no part {strays[0]!r}; it has {', '.join(model.PARTS)}")
    if sort not in model.SORTS:
        raise InputError(f"a book cannot be sorted by {sort!r}; use {', '.join(model.SORTS)}")
    if not (entries := list(map(answered, puzzles))):
        raise InputError("a book needs at least one puzzle")
    if faults := faults_of(entries):
        raise UnsoundError(faults)
    parts, known = frozenset(model.PARTS) - without, rules or shipped_rules()
    if sort != model.GIVEN or parts & {model.GRADES, model.HINTS, model.TECHNIQUES}:
        work = partial(_study, rules=rules, with_hint=model.HINTS in parts)
        studies = list(watch(in_order(work, [each.puzzle for each in entries], jobs=jobs)))
        entries = [_studied(*each, known) for each in zip(entries, studies, strict=True)]
        entries = _sorted(entries, [found for found, _ in studies], sort, known)
    needed = {rule for each in entries for rule in each.needs if model.TECHNIQUES in parts}
    articles = (
        _article(rule, family, known)
        for family, members in families(known).items()
        for rule in members
        if rule.id in needed
    )
    emblem, sample = (answered(Puzzle(rows.split())) for rows in (_EMBLEM, _SAMPLE))
    return Book(title, parts, tuple(entries), tuple(articles), emblem, sample)


def answered(puzzle: Puzzle) -> Entry:
    """Print is of the clues alone, so a learner's wrong mark cannot spoil the answer."""
    plain = evolve(puzzle, marks=())
    verdict, loops = solutions(plain)
    return Entry(plain, verdict, tuple(sorted(loops[0])) if loops else ())


def fault_of(entry: Entry) -> str:
    """Why there is no single answer, to follow the puzzle's name."""
    faults = {ONE: "", NONE: say("unsound.none"), SEVERAL: say("unsound.several")}
    return faults.get(entry.verdict, say("unsound.undecided"))


def faults_of(entries: Iterable[Entry]) -> list[str]:
    """Each puzzle with no single answer, by its place and its names."""
    return [
        f"number {number}, {each.puzzle.id}{title}, {fault}"
        for number, each in enumerate(entries, 1)
        for title in [f' ("{each.puzzle.title}")' if each.puzzle.title else ""]
        if (fault := fault_of(each))
    ]


def _study(puzzle: Puzzle, rules: Rulebook | None, with_hint: bool) -> Study:
    found = audit(puzzle, rules=rules)
    return found, _crux_hint(found, rules or shipped_rules()) if with_hint else None


def _crux_hint(found: Audit, rules: Rulebook) -> Hint | None:
    if not found.grade:
        return None
    crux, grid = found.grade.crux, found.puzzle.grid
    position = evolve(found.puzzle, marks=crux.position.marks())
    if crux.finds:
        near = grid.nearest_cell(crux.finds[0].edge)
        given = hint(position, rules=rules, want=EITHER, near=near)
        return given if given.status == HINT else None
    # No one place gives way to a search, so the hint is the heart of what is left.
    decided = {mark.edge for mark in position.marks}
    left = sorted(grid.nearest_cell(edge) for edge in grid.edges() if edge not in decided)
    technique = next((rule.technique for rule in rules if rule.tier == SEARCH), None)
    if not (left and technique):
        return None
    at = left[len(left) // 2]
    area = Area.around([at]).grown(1, grid)
    given = Hint(position, HINT, (), at, area, technique)
    return evolve(given, words=(hint_words.where_to_look(given, None),))


def _studied(entry: Entry, study: Study, rules: Rulebook) -> Entry:
    found, given = study
    needs = set(found.sufficient or ())
    if found.sufficient is None:
        needs = {rule for rule in found.used if rules[rule].tier in (found.tier, WHAT_IF)}
    if given and given.technique:
        needs.add(given.technique.id)
    return evolve(entry, grade=found.grade, hint=given, needs=frozenset(needs))


def _sorted(entries: list[Entry], audits: list[Audit], sort: str, rules: Rulebook) -> list[Entry]:
    """Puzzles too hard to grade come last."""
    if sort == model.GIVEN:
        return entries
    ungraded = [each for each in entries if not each.grade]
    if sort == model.DIFFICULTY:
        graded = ((each.grade.difficulty, n) for n, each in enumerate(entries) if each.grade)
        return [entries[n] for _, n in sorted(graded)] + ungraded
    techniques = [rule.technique for rule in rules if rule.tier != BASICS]
    return [
        evolve(entries[each.index], new=tuple(rules[rule].technique for rule in each.new))
        for each in teaching_order(audits, techniques, ())
    ] + ungraded


def _article(rule: Rule, family: str, rules: Rulebook) -> Article:
    example = near_miss = None
    if (shown := rule.example) and (steps := chain_in(rule, shown, rules)):
        example = Illustration(shown.puzzle, shown.notes, shown.comment, steps)
    if shown := rule.near_miss:
        claim = tuple(fact for fact in shown.then if fact != CONTRADICTION)[:1]
        near_miss = Illustration(shown.puzzle, shown.notes, shown.comment, claim=claim)
    return Article(rule.technique, family, rule.aka, rule.spot, example, near_miss)
