"""Links and game IDs among the lines of a file: bare, in a sentence, or wrapped by a mailer."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from urllib.parse import quote

from explainer.formats import flat, loopy, penpa, puzzlink
from explainer.formats.context import Context, Outcome
from explainer.formats.decoding import to_ascii
from explainer.formats.grid_lines import COMMENT
from explainer.model.puzzle import Puzzle

Reader = Callable[[str, Context], Puzzle]

_WORD = re.compile(r"""[^\s<>()\[\]"'`,|]+""")
_MAY_HOLD_LINK = re.compile(r"[/:=]|%2[Ff]|[0-9][td#]")
_KEY = re.compile(r"^\w+=(?=https?:)")
# An address bar may show a position link with its spaces unescaped.
_SPACED_POSITION = re.compile(
    r"[?&/]pzprv3[.0-9]*/\w+/[0-9]+/[0-9]+/\S+ [-0-9./ f]*(?:(?:info|history):.*)?"
)
_CONTINUATION = re.compile(r"[\w%+/=&.:#?-]+")


def reader_for(word: str, *, alone: bool = False) -> Reader | None:
    if penpa.is_penpa(word):
        return penpa.read_penpa
    if loopy.is_loopy(word, alone=alone):
        return loopy.read_loopy
    return puzzlink.read_puzzlink if puzzlink.is_puzzlink(word) else None


def find_links(
    lines: Sequence[str], context: Context, *, in_comments: bool = False
) -> Iterator[tuple[range, Outcome]]:
    """Each puzzle that is written on one line, with the lines that it takes up."""
    alone = sum(1 for line in lines if line.strip()) == 1
    start = 0
    while start < len(lines):
        line, end = to_ascii(lines[start]).strip(), start + 1
        if not line or (COMMENT.match(line) and not in_comments):
            pass
        elif flat.has_size(line):
            yield range(start, end), context.at(start).attempt(flat.read_flat, line)
        elif _MAY_HOLD_LINK.search(line):
            words = _words(line)
            for index, word in enumerate(words):
                if index == len(words) - 1:
                    word, end = _rejoined(word, lines, start + 1)
                if read := reader_for(word, alone=alone and not index and " " not in line):
                    if len(words) > 1 and word.endswith(".") and _is_whole(word[:-1]):
                        word = word[:-1]  # the full stop of a sentence
                    yield range(start, end), context.at(start).attempt(read, word)
        start = end


def _words(line: str) -> list[str]:
    line = _SPACED_POSITION.sub(lambda found: quote(found[0], safe="/?&%", errors="replace"), line)
    words = _WORD.findall(line.replace("&amp;", "&").replace(";", " "))
    return [_KEY.sub("", word).rstrip("!*") for word in words]


def _is_whole(word: str) -> bool:
    doubts: list[str] = []
    read = reader_for(word)
    outcome = Context(on_warning=doubts.append).attempt(read, word) if read else None
    return isinstance(outcome, Puzzle) and not (doubts and read is puzzlink.read_puzzlink)


def _rejoined(word: str, lines: Sequence[str], start: int) -> tuple[str, int]:
    """A link with the lines that it was wrapped onto, if only they make it whole."""
    if not word.startswith("http") and not reader_for(word):
        return word, start
    pieces: list[str] = []
    while start + len(pieces) < len(lines):
        piece = lines[start + len(pieces)].strip()
        if not _CONTINUATION.fullmatch(piece) or piece.startswith("http") or reader_for(piece):
            break
        pieces.append(piece)
    if pieces and not _is_whole(word):
        # The last piece may be the title of the next link.
        for count in (len(pieces), len(pieces) - 1):
            if _is_whole(joined := word + "".join(pieces[:count])):
                return joined, start + count
    return word, start
