"""Techniques that share an idea, and are best learnt together."""

from __future__ import annotations

from collections.abc import Iterable

from explainer.rulebook.rule import Rule


def family_of(rule: Rule) -> str:
    """A rule that names no family is one by itself."""
    return rule.family or rule.name


def families(rules: Iterable[Rule]) -> dict[str, tuple[Rule, ...]]:
    """Each family's rules, easiest first. The families come in the order of their easiest rules."""
    members: dict[str, list[Rule]] = {}
    spellings: dict[str, str] = {}
    for rule in sorted(rules, key=lambda rule: rule.order):
        name = family_of(rule)
        members.setdefault(spellings.setdefault(name.casefold(), name), []).append(rule)
    return {name: tuple(group) for name, group in members.items()}
