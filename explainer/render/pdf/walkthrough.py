"""A walkthrough's account as a PDF. walkthrough.typ lays it out."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator
from typing import TypedDict

from attrs import define, field

from explainer.language.catalogue import say
from explainer.model.plain_text import one_line, paragraphs_in
from explainer.model.sentence import CELL, RESULT, TECHNIQUE, joined, pieces
from explainer.model.trace import Trace
from explainer.render import step_scenes, story
from explainer.render.account import SOLVER, Account, Block, Paragraph, account_of, blocks_of
from explainer.render.icons import KEY
from explainer.render.pdf.figures import Figure, figures_of, icon_svg
from explainer.render.pdf.typesetting import typeset
from explainer.render.scene import Scene
from explainer.render.stamps import NOTE_NAMES, stamps_of

# In millimetres. The height leaves room on a page for a heading and some words.
_ROOM = 170, 200
# Three pictures of a 10x10 fit on a page, and those of a small board are no larger.
_BOARD, _CELL, _LARGEST_CELL = 64, 6.4, 9
# A larger board does not fit beside its words, so a move shows only its own part of it.
_MOST_SHOWN_WHOLE = 10

# A paragraph, as the kind and the words of each piece.
Pieces = list[tuple[str, str]]


class _Passage(TypedDict):
    words: list[Pieces]
    figures: list[Figure]
    remarks: list[list[Pieces]]


@define
class _Album:
    """Remembers which marks were drawn, so that the key lists just those."""

    crop: bool
    cell: float
    meanings: set[str] = field(factory=set)

    def add(self, scene: Scene, caption: str = "", *, whole: bool = False) -> list[Figure]:
        scene = step_scenes.windowed(scene) if self.crop and not whole else scene
        self.meanings.update(stamp.meaning for stamp in stamps_of(scene))
        return list(figures_of(scene, _ROOM, self.cell, one_line(caption)))

    def key(self) -> dict[str, object]:
        words = [say("pdf.places")]
        words += [say("pdf.corners")] * bool(self.meanings.intersection(NOTE_NAMES.values()))
        entries = [(icon_svg(icon), name) for name, icon in KEY.items() if name in self.meanings]
        return {"title": say("pdf.key"), "entries": entries, "words": " ".join(words)}


def walkthrough_pdf(
    trace: Trace,
    *,
    level: str = SOLVER,
    key_moves: bool = False,
    moves: Container[int] | None = None,
    crop: bool = False,
) -> bytes:
    """On A4 paper. `moves` holds the numbers of those to tell."""
    account, puzzle = account_of(trace, level, moves=moves, key_moves=key_moves), trace.puzzle
    side = max(puzzle.rows, puzzle.cols)
    cell = min(max(_BOARD / side, _CELL), _LARGEST_CELL)
    album = _Album(crop or side > _MOST_SHOWN_WHOLE, cell)
    start = account.paragraphs[0].before if account.paragraphs else story.marks_in(puzzle.marks)
    opening = _passage(account.opening, album.add(Scene(puzzle, start), whole=True))
    chapters = [
        {
            "title": f"{chapter.number}. {one_line(chapter.title)}",
            "passages": [
                told for each in chapter.paragraphs for told in _told(account, each, album)
            ],
        }
        for chapter in account.chapters
    ]
    if ending := account.ending:
        closing = _passage(ending.sentences, list(_last_figures(trace, album)))
        chapters.append({"title": ending.title, "passages": [closing]})
    data = {
        "room": _ROOM,
        "title": account.title,
        "intro": _writers_own(account.intro),
        "opening": opening,
        "key": album.key(),
        "chapters": chapters,
    }
    return typeset("walkthrough.typ", data, lambda _: puzzle.id)


def _passage(sentences: Iterable[str], figures: list[Figure]) -> _Passage:
    return _Passage(words=[_pieces(sentences)], figures=figures, remarks=[])


def _told(account: Account, paragraph: Paragraph, album: _Album) -> list[_Passage]:
    """A new one starts with the first words after a picture."""
    passages = [_Passage(words=[], figures=[], remarks=[])]
    for block in blocks_of(account, paragraph):
        if not isinstance(block, Block):
            passages[-1]["figures"] += album.add(block.scene, block.caption)
        elif passages[-1]["figures"]:
            passages.append(_passage((beat.sentence for beat in block.sentences), []))
        else:
            passages[-1]["words"].append(_pieces(beat.sentence for beat in block.sentences))
    if words := passages[0]["words"]:
        words[0].insert(0, ("label", paragraph.label))
    passages[-1]["remarks"] = list(map(_writers_own, paragraph.remarks))
    return passages


def _pieces(sentences: Iterable[str]) -> Pieces:
    return list(pieces(joined(map(one_line, sentences), " "), (CELL, RESULT, TECHNIQUE)))


def _writers_own(text: str) -> list[Pieces]:
    return [[("", each)] for each in paragraphs_in(text)]


def _last_figures(trace: Trace, album: _Album) -> Iterator[Figure]:
    for number, scene in enumerate(step_scenes.ending_scenes(trace), 1):
        caption = say("pdf.solution", number=number) if trace.solutions else ""
        yield from album.add(scene, caption, whole=True)
