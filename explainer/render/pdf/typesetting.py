"""Runs a template of this folder. All that it shows reaches it as data, never as markup."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from types import ModuleType

from explainer.model.errors import InputError
from explainer.render.palette import LIGHT

_FOLDER = Path(__file__).parent
# The archival standard makes typst refuse a character that it would print as an empty box.
_STANDARD = "a-2b"
# The standard demands a date. A fixed one lets the same input give the same file.
_DATE = 0
_NO_GLYPH = re.compile(r'the text `"(.*)"` could not be displayed')
_ESCAPE = re.compile(r"\\u\{([0-9a-f]+)\}")


class NoFontError(InputError):
    """One document has a character that no font here can show."""


def typesetter() -> ModuleType:
    """Call it before any long work, to learn early that the extra is missing."""
    try:
        return import_module("typst")
    except ImportError:
        raise InputError("PDF needs an extra: pip install 'slitherlink-explainer[pdf]'") from None


def typeset(template: str, data: object, name: Callable[[str], str]) -> bytes:
    """The template finds `data` in common.typ. `name` says where a text that fails came from."""
    typst = typesetter()
    inputs = {"data": json.dumps(data), "colours": json.dumps(LIGHT)}
    try:
        return bytes(
            typst.compile(
                _FOLDER / template, sys_inputs=inputs, pdf_standards=_STANDARD, timestamp=_DATE
            )
        )
    except typst.TypstError as error:
        if not (found := _NO_GLYPH.search(error.message)):
            raise
        text = _ESCAPE.sub(lambda code: chr(int(code[1], 16)), found[1])
        cause = f"no font here has '{found[1]}', so the PDF cannot show it"
        raise NoFontError(f"{name(text)}: {cause}; install one that does, such as Noto") from None
