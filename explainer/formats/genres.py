"""Words that show a grid of small numbers to be another kind of puzzle, or a variant."""

from __future__ import annotations

import re

# The patterns are slow to compile, so that waits until there is a title.
_SLITHERLINK = r"(?i)slither|\b(?:fences|loopy|rundweg|takegaki)\b|スリザーリンク|数回"
_OTHER_GENRES = (
    r"akari|light[ -]?up|nuri\w+|shakashaka|hashi(?:wokakero)?|minesweeper|\w*sudoku|fillomino"
    r"|shikaku|tapa|masyu|yaji(?:lin|rin|kazu|san)|heyawake|hitori|kakuro|kuro(?:masu|doko|tto)"
    r"|canal view|castle wall|numberlink|arukone|skyscrapers|battleships|star battle|suguru"
    r"|ripple effect|shimaguni|choco(?:na| banana)|mochi(?:koro|nyoro)|tasquare|tatamibari|araf"
    r"|sashigane|fivecells|fourcells|four winds|gokigen|shingoki|geradeweg|balance loop"
    r"|country road|statue park|fill-?a-?pix|nanro|aqre|cojun|futoshiki|kenken|hidato|litherslink"
    r"|sukoro|lookair|ぬりかべ|美術館|ましゅ|数独"
)
_VARIANTS = (
    r"liars?|variants?|sheep\W+(?:and\W+)?wol(?:f|ves)|wol(?:f|ves)\W+(?:and\W+)?sheep"
    r"|knapp daneben|off[ -]by[ -]one|toroidal|myopia|(?:sw|v|t)slither\w*"
)
_ANYWHERE = rf"(?i)\b(?:{_OTHER_GENRES}|{_VARIANTS})\b"
# These are everyday words too, so each counts only where it stands as a name.
_EVERYDAY_GENRES = (
    r"cave|corral|bag|snake|tents|bridges|islands|mosaic|mines|range|filling|palisade|slant|creek"
    r"|view|compass|lits|coral|rectangles|towers|lighthouses?|pentominous|simple loop"
)
_KINDS_OF_LOOP = (
    r"full|touch(?:ing)?|vertex|double|two loops|multi(?:ple)?|cross(?:ing)?|cipher(?:ed)?|coded"
    r"|encrypted|cryptic|lying|sheep|wolves|hex(?:agonal)?|torus|\w*omino(?:es)?|domino|knight"
    r"|diagonal|outside|inside|regional|regions?|sums?|odd|even|parity|hybrid|all or one|kropki"
    r"|variations?"
)
_AS_A_NAME = (
    rf"(?i)^[\W\dx]*({_EVERYDAY_GENRES})(?:[\W\dx]*$| ?[(#\d])|\b({_EVERYDAY_GENRES}) rules\b"
)
_BESIDE_SLITHERLINK = (
    rf"(?i)\b({_KINDS_OF_LOOP})(?:[ -]loop)?[ -]slither"
    rf"|slither ?link\W+({_KINDS_OF_LOOP})(?: loop)?\W*(?:$|[)/#\d])"
)


def names_slitherlink(text: str) -> bool:
    return bool(re.search(_SLITHERLINK, text))


def other_genre(text: str, *, everyday: bool = True) -> str | None:
    """The words of a title, or of a puzzle's rules, that name another genre or a variant."""
    for pattern in (_ANYWHERE, _BESIDE_SLITHERLINK, *[_AS_A_NAME] * everyday):
        if text and (found := re.search(pattern, text[:2000])):
            return found[found.lastindex or 0]
    return None
