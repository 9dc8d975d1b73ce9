"""Users' text, made safe to print."""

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
