"""A set of rules, in the order in which they are tried."""

from __future__ import annotations

from collections.abc import Collection, Container, Iterable, Iterator
from difflib import get_close_matches
from functools import cache, cached_property
from pathlib import Path

from attrs import field, frozen

from explainer.compiled import compiled
from explainer.model.errors import InputError, located
from explainer.model.tiers import BASICS, height
from explainer.model.trace import Step, Technique, every_step
from explainer.resources import data_folder
from explainer.rulebook.rule import Rule


def _ordered(rules: Iterable[Rule]) -> tuple[Rule, ...]:
    return tuple(sorted(rules, key=lambda rule: rule.order))


@frozen(cache_hash=True)
class Rulebook:
    """A book that was cut down from a `whole` one shares the work of compiling it.

    Its `dormant` rules assume that the puzzle has one solution. Only `assuming_unique` wakes them.
    """

    rules: tuple[Rule, ...] = field(converter=_ordered, hash=False)
    whole: Rulebook | None = field(default=None, kw_only=True, eq=False, repr=False)
    dormant: tuple[Rule, ...] = field(default=(), converter=_ordered, kw_only=True, hash=False)
    ids: tuple[str, ...] = field(init=False)

    @ids.default
    def _unique_ids(self) -> tuple[str, ...]:
        seen: dict[str, Rule] = {}
        for rule in (*self.rules, *self.dormant):
            if (first := seen.get(rule.id)) is not None:
                cause = f"the id '{rule.id}' is also that of {first.source}; rename one of them"
                raise InputError(located(rule.source, None, cause))
            seen[rule.id] = rule
        return tuple(seen)[: len(self.rules)]

    def __iter__(self) -> Iterator[Rule]:
        return iter(self.rules)

    def __len__(self) -> int:
        return len(self.rules)

    def __getitem__(self, rule_id: str) -> Rule:
        if rule_id not in self.ids:
            if any(rule.id == rule_id for rule in self.dormant):
                raise InputError(f"'{rule_id}' assumes one solution, which is not done here")
            nearest = get_close_matches(rule_id, self.ids, n=1, cutoff=0.4)
            advice = f"did you mean {nearest[0]!r}?" if nearest else "'rules list' shows them all"
            raise InputError(f"there is no rule {rule_id!r}; {advice}")
        return self.rules[self.ids.index(rule_id)]

    def plus(self, rules: Iterable[Rule]) -> Rulebook:
        """The added rules are trusted as they are: `load_rules` is what checks them."""
        added = tuple(rules)
        return Rulebook(
            (*self.rules, *(rule for rule in added if not rule.assumes_unique)),
            dormant=(*self.dormant, *(rule for rule in added if rule.assumes_unique)),
        )

    def assuming_unique(self) -> Rulebook:
        """Every rule. To run them on a puzzle that has not just one solution gives wrong steps."""
        return self._every

    @cached_property
    def _every(self) -> Rulebook:
        whole = self.whole and self.whole.assuming_unique()
        return Rulebook((*self.rules, *self.dormant), whole=whole) if self.dormant else self

    def restricted(
        self,
        *,
        max_tier: str | None = None,
        only: Collection[str] | None = None,
        without: Collection[str] = (),
    ) -> Rulebook:
        """`only` keeps the basics and the listed rules. Basics cannot be switched off."""
        if max_tier is None and only is None and not without:
            return self
        every = self._every
        kept = {every[rule_id].id for rule_id in (every.ids if only is None else only)}
        for rule_id in without:
            if every[rule_id].tier == BASICS:
                raise InputError(f"'{rule_id}' is one of the basics, which cannot be switched off")
            kept.discard(rule_id)
        top = None if max_tier is None else height(max_tier)
        kept -= {rule.id for rule in every if top is not None and height(rule.tier) > top}
        return self.keeping(kept.union(rule.id for rule in self.rules if rule.tier == BASICS))

    def keeping(self, ids: Container[str]) -> Rulebook:
        """Just these, as for a learner who has not met all the basics yet."""
        return Rulebook(
            (rule for rule in self.rules if rule.id in ids),
            whole=self.whole or self,
            dormant=(rule for rule in self.dormant if rule.id in ids),
        )

    def without_last_resorts(self) -> Rulebook:
        """Less the rules that do the work of a short what-if."""
        return self.keeping({rule.id for rule in self._every if not rule.technique.last_resort})

    def technique_of(self, step: Step) -> Technique:
        return self[step.rule].technique

    def techniques_in(self, steps: Iterable[Step]) -> tuple[Technique, ...]:
        used = {step.rule for step in every_step(steps)}
        return tuple(rule.technique for rule in self.rules if rule.id in used)

    def digest(self) -> str:
        """A short hash of what the rules do. Wording is left out: it cannot change a grade."""
        import hashlib

        logic = [
            (rule.order, [(s.match, s.when, s.then, s.refute, s.split) for s in rule.shapes])
            for rule in self.rules
        ]
        return hashlib.sha256(repr(logic).encode()).hexdigest()[:12]


def rules_in(folder: Path) -> list[Rule]:
    """Every rule in a folder and those below it, or the one rule of a file."""
    # Slow to import, and the shipped rules come compiled.
    from explainer.rulebook.loading import load_rule

    if folder.is_file():
        return [load_rule(folder)]
    if not folder.is_dir():
        raise InputError(f"{folder}: there is no such folder of rules")
    paths = sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith(".")
    )
    if not paths:
        raise InputError(f"{folder}: it holds no rules; a rule is a file that ends in .yaml")
    return [load_rule(path) for path in paths]


@cache
def shipped_rules() -> Rulebook:
    folder, package = data_folder("rules"), Path(__file__).parents[1]
    # A rule is read by this package and those below it.
    code = (package / name for name in ("rulebook", "formats", "language", "model"))
    return Rulebook(()).plus(compiled("rules", lambda: rules_in(folder), [folder, *code]))
