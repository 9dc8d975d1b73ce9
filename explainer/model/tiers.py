"""The ladder of techniques, easiest first."""

from explainer.model.errors import InputError

TIERS = ("basics", "patterns", "corners", "colouring", "loop", "what-if", "search")
BASICS, PATTERNS, CORNERS, COLOURING, LOOP, WHAT_IF, SEARCH = TIERS


def height(tier: str) -> int:
    """A tier's place on the ladder, from 0."""
    if tier not in TIERS:
        raise InputError(f"there is no tier {tier!r}; the tiers are {', '.join(TIERS)}")
    return TIERS.index(tier)
