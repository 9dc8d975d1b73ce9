"""Bytes to text, as editors and spreadsheets save it."""

from __future__ import annotations

import math
import re
from typing import TYPE_CHECKING

from explainer.formats.limits import FILE_TOO_LARGE, MAX_FILE_BYTES
from explainer.model.errors import InputError, located

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

# The first that fits is taken: a puzzle has too little prose for the library's own choice, which
# misreads even UTF-8. Latin-1 takes any bytes, so another code page spoils a title but no clue.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp932", "cp1252", "latin_1", "utf_16_le", "utf_16_be"]
# Western accents can pass for kanji in Shift JIS, but not for kana or full-width digits.
_JAPANESE = re.compile("(?s)[\u3000-\u30ff\uff01-\uff5e].*[\u3000-\u30ff\uff01-\uff5e]")
_NOT_TEXT = "it is not text, but a binary or damaged file"
_BINARY_KINDS = {
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"): "a workbook or an archive; save the grid as CSV or text",
    (b"%PDF-",): "a PDF file; give a screenshot of the puzzle, or type its clues as a grid",
    (b"{\\rtf",): "rich text; save it as plain text",
}
_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP", re.DOTALL)
_UNREAD_PICTURES = {
    rb"\0...ftypavi[fs]": "an AVIF",
    rb"\0...ftyp(?:he[iv]|m[is]f1)": "a HEIC",
    rb"II\*\0|MM\0\*": "a TIFF",
    rb"BM....\0\0\0\0": "a BMP",
}
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\u200e\u200f\xad]")
_CONTROL = re.compile(r"[\x01-\x06\x0e-\x19]")
_LOOKALIKES = str.maketrans(
    {chr(code + 0xFEE0): chr(code) for code in range(0x21, 0x7F)}
    | dict.fromkeys("\u3000\xa0\u2002\u2003\u2007\u2009\u202f", " ")
    | dict.fromkeys("‐‑‒–—−ー", "-")
    | dict.fromkeys("·•・･。∙⋅□", ".")
    | dict.fromkeys("×✕✗", "x")
    | dict.fromkeys("“”", '"')
    | {"…": "...", "、": ","}
)


def text_of(data: bytes, source: str | None = None) -> str:
    """Any file of a user's as text, with lines that end in a line feed alone."""
    # Slow to import in the page, where pasted text does not need it.
    from charset_normalizer import from_bytes

    # A grid is mostly punctuation, which the library's own threshold takes for garbage.
    readings = from_bytes(
        data, threshold=math.inf, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    )
    return _plain(str(min(readings, key=_unlikeliness)), source)


def _unlikeliness(reading: CharsetMatch) -> tuple[bool, float, int]:
    text, encoding = str(reading), reading.encoding
    is_unfit = "\0" in text or (encoding == "cp932" and not _JAPANESE.search(text))
    # Without a mark, only its disorder tells UTF-16 from the same with its bytes swapped.
    disorder = reading.chaos if encoding.startswith("utf_16_") else 0
    return is_unfit, disorder, _ENCODINGS.index(encoding)


def _plain(text: str, source: str | None = None) -> str:
    if "\0" in text or len(_CONTROL.findall(text, 0, 1000)) > 3:
        raise InputError(located(source, None, _NOT_TEXT))
    return re.sub(r"\r\r?\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a"))


def is_picture(data: str | bytes) -> bool:
    """Whether it starts as a PNG, JPEG, GIF or WebP file does."""
    return isinstance(data, bytes) and bool(_PICTURE.match(data))


def decode(data: str | bytes) -> str:
    """The text of puzzles, without the characters that nobody can see."""
    if len(data) > MAX_FILE_BYTES:
        raise InputError(FILE_TOO_LARGE)
    for signatures, kind in _BINARY_KINDS.items():
        if isinstance(data, bytes) and data.startswith(signatures):
            raise InputError(f"it is {kind}")
    if is_picture(data):
        raise InputError("it is a picture, where only text is read")
    for signature, kind in _UNREAD_PICTURES.items():
        if isinstance(data, bytes) and re.match(signature, data, re.DOTALL):
            raise InputError(f"it is {kind} picture, which is not read; save it as JPEG or PNG")
    text = _INVISIBLE.sub("", _plain(data) if isinstance(data, str) else text_of(data))
    if not text.strip():
        raise InputError("it is empty")
    return text.replace("\f", "\n")


def to_ascii(text: str) -> str:
    """Full-width forms, and what word processors make of dots and dashes, as typed."""
    return text if text.isascii() else text.translate(_LOOKALIKES)
