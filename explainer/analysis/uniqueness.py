"""The rules that assume one solution are woken only for a puzzle that is known to have one."""

from __future__ import annotations

from explainer.analysis.mistakes import Check
from explainer.language.catalogue import say
from explainer.model.audit import ONE
from explainer.rulebook.book import Rulebook


def rules_for(check: Check, book: Rulebook, assume_unique: bool) -> tuple[Rulebook, str]:
    """The rules to use on a checked position, and why uniqueness is not assumed as was asked."""
    if not assume_unique:
        return book, ""
    if check.solutions == check.completions == ONE:
        return book.assuming_unique(), ""
    return book, say(f"not-assumed.{check.solutions}")
