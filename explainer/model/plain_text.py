"""Users' text, made safe to print."""

import re
import unicodedata

_REORDERING = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufffe\uffff")


def one_line(text: str) -> str:
    """Replace by a space whatever would break the line, steer a terminal or spoil XML.

    Text with none of that comes back as it is, so a sentence keeps its spans.
    """
    if text.isprintable():
        return text
    return "".join(
        " "
        if char in _REORDERING or unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp")
        else char
        for char in text
    )


def paragraphs_in(text: str) -> list[str]:
    """Each on one line. A blank line parts them."""
    lines = (" ".join(one_line(part).split()) for part in re.split(r"\n\s*\n", text))
    return list(filter(None, lines))


def with_article(words: object) -> str:
    """By its sound, for words that open with a number: "a 7x7", "an 8x8", "an 11x11"."""
    is_vowel = re.match(r"8|1[18](\d{3})*(?!\d)", str(words))
    return f"{'an' if is_vowel else 'a'} {words}"
