"""The shipped positions, and how they are topped up when the rules change."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import chain
from pathlib import Path
from random import Random

from attrs import evolve

from explainer.analysis.teaching.drills.positions import drill_at, is_later_what_if, rules_for
from explainer.analysis.teaching.drills.search import Search
from explainer.formats.drill_bank import Banked, bank_from_text
from explainer.model.drill import Position
from explainer.resources import data_folder
from explainer.rulebook.book import Rulebook

POSITIONS_EACH = 20


def bank_file() -> Path:
    return data_folder("lessons") / "puzzles" / "drills.jsonl"


@cache
def shipped_bank() -> tuple[Banked, ...]:
    return tuple(bank_from_text(bank_file().read_text(encoding="utf-8"), str(bank_file())))


def positions_for(rule_id: str, bank: Sequence[Banked]) -> Iterator[Position]:
    return (each.position(rule_id) for each in bank if rule_id in each.decided)


def worth_banking(book: Rulebook) -> list[str]:
    return [rule.id for rule in book.assuming_unique() if not is_later_what_if(rule, book)]


def pruned(bank: Sequence[Banked], book: Rulebook) -> list[Banked]:
    """Without the positions that are no longer drills, as when a new rule has an easier move."""

    def stands(each: Banked, rule_id: str) -> bool:
        if rule_id not in book.assuming_unique().ids:
            return False
        rules = rules_for(rule_id, book)
        return bool(drill_at(each.position(rule_id), rules[rule_id], rules))

    return [
        evolve(each, decided={r: bits for r, bits in each.decided.items() if stands(each, r)})
        for each in bank
    ]


def additions(
    bank: Sequence[Banked], book: Rulebook, rule_ids: Collection[str], *, seed: int, tries: int
) -> Iterator[Banked]:
    """For those of the techniques that lack positions. The bank's own puzzles are tried first."""
    for rules in dict.fromkeys(rules_for(rule_id, book) for rule_id in rule_ids):
        own = [rule_id for rule_id in rule_ids if rules_for(rule_id, book) == rules]
        yield from _additions(bank, rules, own, seed, tries)


def _additions(
    bank: Sequence[Banked], book: Rulebook, rule_ids: Collection[str], seed: int, tries: int
) -> Iterator[Banked]:
    lacking = Counter(dict.fromkeys(rule_ids, POSITIONS_EACH))
    search = Search(lacking, book, Random(seed), tries)
    for each in bank:
        for rule_id in lacking.keys() & each.decided.keys():
            search.note(rule_id, each.start)
            lacking[rule_id] -= 1
    for drill in chain(search.among(each.start for each in bank), search.afresh()):
        yield Banked.of(drill.technique.id, drill.position)
