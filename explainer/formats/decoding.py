"""Bytes to text, as editors and spreadsheets save it."""

from __future__ import annotations

import codecs
import re

from explainer.formats.limits import FILE_TOO_LARGE, MAX_FILE_BYTES
from explainer.model.errors import InputError

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "UTF-32"),
    (codecs.BOM_UTF32_BE, "UTF-32"),
    (codecs.BOM_UTF16_LE, "UTF-16"),
    (codecs.BOM_UTF16_BE, "UTF-16"),
)
_BINARY_KINDS = {
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"): "a workbook or an archive; save the grid as CSV or text",
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF8"): "a picture; type its clues as a grid",
    (b"%PDF-",): "a PDF file; type its clues as a grid",
    (b"{\\rtf",): "rich text; save it as plain text",
}
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\u200e\u200f\xad]")
_CONTROL = re.compile(r"[\x01-\x06\x0e-\x19]")
_SHIFT_JIS_DIGIT = re.compile(rb"\x82[\x4f-\x53]")
_LOOKALIKES = str.maketrans(
    {chr(code + 0xFEE0): chr(code) for code in range(0x21, 0x7F)}
    | dict.fromkeys("\u3000\xa0\u2002\u2003\u2007\u2009\u202f", " ")
    | dict.fromkeys("‐‑‒–—−ー", "-")
    | dict.fromkeys("·•・･。∙⋅□", ".")
    | dict.fromkeys("×✕✗", "x")
    | dict.fromkeys("“”", '"')
    | {"…": "...", "、": ","}
)


def decode(data: str | bytes) -> str:
    """Text whose lines end in a line feed alone."""
    if len(data) > MAX_FILE_BYTES:
        raise InputError(FILE_TOO_LARGE)
    text = data if isinstance(data, str) else _from_bytes(data)
    if "\0" in text or len(_CONTROL.findall(text, 0, 1000)) > 3:
        raise InputError("it is a binary file, not text")
    text = _INVISIBLE.sub("", text).rstrip("\x1a")
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise InputError("it is empty")
    return text.replace("\f", "\n")


def _from_bytes(data: bytes) -> str:
    for signatures, kind in _BINARY_KINDS.items():
        if data.startswith(signatures):
            raise InputError(f"it is {kind}")
    if encoding := _wide_encoding(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            raise InputError(f"it is a binary file, or damaged {encoding} text") from None
    try:
        return data.decode()
    except UnicodeDecodeError:
        # An old code page can spoil a title, but not clues that are plain ASCII.
        japanese = len(_SHIFT_JIS_DIGIT.findall(data, 0, 10_000)) > 1
        return data.decode("cp932" if japanese else "cp1252", errors="replace")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero bytes, which fall on every other place.
    even, odd = data[0:2000:2].count(0), data[1:2000:2].count(0)
    if odd > 2 * even:
        return "UTF-16LE"
    return "UTF-16BE" if even > 2 * odd else None


def to_ascii(text: str) -> str:
    """Full-width forms, and what word processors make of dots and dashes, as typed."""
    return text if text.isascii() else text.translate(_LOOKALIKES)
