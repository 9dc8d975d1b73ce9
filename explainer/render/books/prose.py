"""The pages that are mostly words: the cover, the contents, the rules and each technique."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from attrs import evolve

from explainer.language.catalogue import say
from explainer.language.grammar import counted, listed
from explainer.model.audit import BANDS, band_of
from explainer.model.book import CREDITS, DEFAULT_TITLE, GRADES, Article, Book, Illustration
from explainer.model.puzzle import UNKNOWN_CLUE
from explainer.model.sentence import RESULT
from explainer.render import step_scenes
from explainer.render.books.blocks import Block, Box, Piece, board, pieces_of, words
from explainer.render.books.captions import grade_of
from explainer.render.books.measuring import clipped, height_of
from explainer.render.icons import KEY
from explainer.render.pagination import Paper, board_size
from explainer.render.palette import LIGHT
from explainer.render.pdf.figures import Figure, figure_of, icon_svg
from explainer.render.scene import Scene
from explainer.render.stamps import NOTE_NAMES, stamps_of
from explainer.render.story import beats_of, marks_in

SHADE = "#E6E6E6"
# In millimetres for each point of type: a line of about 80 letters.
_MEASURE = 13.4
_BETWEEN_FIGURES = 8
_MOST_AUTHORS, _MOST_NUMBERS = 8, 14
_ONE_COLUMN = 16


def column(paper: Paper, blocks: Iterable[Block]) -> Box:
    """Text across a whole page would be too wide to read."""
    width, drop = _measure(paper), paper.room[1] / 50
    height, blocks = paper.room[1] - drop, tuple(blocks)
    sizes = (share / 100 for share in range(100, 50, -3))
    size = next((s for s in sizes if height_of(blocks, width, s * paper.type) <= height), 0.5)
    return Box((paper.room[0] - width) / 2, drop, width, height, blocks, size=size)


def _measure(paper: Paper) -> float:
    return min(paper.room[0], _MEASURE * paper.type)


def _figure_height(paper: Paper) -> float:
    """A third of what is left by the words, which take much the same room on any paper."""
    return (paper.room[1] - 6 * paper.type) / 3


def cover(book: Book, paper: Paper) -> tuple[Box, ...]:
    width, height = paper.room
    noun = "puzzle" if DEFAULT_TITLE.casefold() in book.title.casefold() else say("book.count")
    said = counted(len(book.entries), noun)
    scores = [each.grade.difficulty for each in book.entries if each.grade and GRADES in book.parts]
    if scores and (least := band_of(min(scores))) != (most := band_of(max(scores))):
        said = say("book.range", count=said, least=least, most=most)
    titles = words("cover", Piece(clipped(book.title, 60))), words("subtitle", said)
    boxes = [Box(0, 0, width, 0.27 * height, titles, True, "bottom")]
    if emblem := book.emblem:
        cell = 0.53 * height / board_size(emblem.puzzle.grid, 1)[1]
        picture = Block(
            "figures", figures=(board(emblem.puzzle, cell, emblem.loop, LIGHT["inside"]),)
        )
        boxes.append(Box(0, 0.3 * height, width, 0.6 * height, (picture,), True, "middle"))
    named = (each.puzzle.author for each in book.entries if CREDITS in book.parts)
    if authors := list(dict.fromkeys(clipped(each, 30) for each in named if each)):
        rest = all(each.puzzle.author for each in book.entries)
        names = listed(authors, _MOST_AUTHORS)
        credit = say("book.by" if rest else "book.partly-by", authors=names)
        boxes.append(
            Box(0, 0.91 * height, width, 0.09 * height, (words("text", Piece(credit)),), True)
        )
    return tuple(boxes)


def contents(
    parts: Sequence[tuple[str, int]], articles: Sequence[tuple[str, int]]
) -> Iterator[Block]:
    """Each of the `parts` and `articles` is a title and a page."""
    yield words("title", say("book.contents"))
    for place, (title, page) in enumerate(parts):
        entry = words("entry", Piece(title, "number", page), label=str(page))
        yield evolve(entry, above=2.5 if place else 7)
        if articles and page == articles[0][1]:
            lines = [words("entry", Piece(name, page=at), label=str(at)) for name, at in articles]
            yield Block("columns" if len(lines) > _ONE_COLUMN else "indented", blocks=tuple(lines))


def rules(book: Book, paper: Paper) -> Iterator[Block]:
    yield words("title", say("book.rules"))
    yield evolve(words("text", say("play.aim")), above=4)
    has_unknown = any(UNKNOWN_CLUE in row for each in book.entries for row in each.puzzle.clues)
    yield words("item", say("play.loop"), label="1.")
    yield words("item", say("play.clues"), f" {say('play.unknown')}" * has_unknown, label="2.")
    if sample := book.sample:
        cell = paper.room[1] / 24
        plain, solved = board(sample.puzzle, cell), board(sample.puzzle, cell, sample.loop, SHADE)
        plain["caption"], solved["caption"] = say("play.puzzle"), say("play.solution")
        yield Block("figures", figures=(plain, solved), above=cell / 2)
    yield words("heading", say("play.starting"))
    yield words("close", say("play.unique"))
    for tip in ("play.crosses", "play.counting", "play.dots", "play.closing"):
        yield words("item", say(tip), label="•")
    if GRADES in book.parts:
        yield words("heading", say("play.grading"))
        yield words("close", say("play.grades"))
        scale = (piece for band, _ in BANDS for piece in (Piece("\u2002 "), *grade_of(band)))
        yield evolve(words("detail", *list(scale)[1:]), above=2)


def article(shown: Article, numbers: Sequence[int], paper: Paper) -> Iterator[Block]:
    """`numbers` are those of the puzzles that need the technique."""
    technique = shown.technique
    noun = "puzzle" if len(numbers) == 1 else "puzzles"
    uses = say("article.used-in", noun=noun, numbers=listed(list(map(str, numbers)), _MOST_NUMBERS))
    yield words("eyebrow", shown.family if shown.family != technique.name else technique.tier)
    yield words("title", technique.name)
    aka = say("article.aka", names="; ".join(shown.aka)) + " " if shown.aka else ""
    yield words("note", aka, uses)
    if technique.why:
        yield evolve(words("text", technique.why), above=4)
    if shown.example:
        yield from _example(shown.example, paper)
    # The cases of a what-if leave no room for a near miss.
    is_long = shown.example and any(step.cases for step in shown.example.steps)
    if shown.spot:
        yield words("heading", say("article.spot"))
        yield words("close", shown.spot)
    if (miss := shown.near_miss) and miss.comment and not is_long:
        scene = evolve(_scene(miss), assumed=miss.claim, supposed=miss.claim)
        room = 0.42 * _measure(paper), 0.8 * _figure_height(paper)
        said = words("heading", say("article.near-miss")), words("close", miss.comment)
        caption = say("article.claim") if miss.claim else ""
        figure = figure_of(scene, room, paper.room[1] / 21, caption)
        yield Block("beside", figures=(figure,), blocks=said, above=paper.type / 2)


def _scene(shown: Illustration) -> Scene:
    return Scene(shown.puzzle, marks_in(shown.puzzle.marks), notes=shown.notes)


def _example(shown: Illustration, paper: Paper) -> Iterator[Block]:
    puzzle, before = shown.puzzle, _scene(shown)
    cases = [scene for _, scene in step_scenes.case_scenes(puzzle, before.marks, shown.steps)]
    scenes = [(say("article.case", number=n), scene) for n, scene in enumerate(cases, 1)]
    if len(cases) < 2:
        scenes = [(say("article.before"), before), *((say("article.suppose"), c) for c in cases)]
    scenes.append(
        (say("article.after"), step_scenes.steps_scene(puzzle, before.marks, shown.steps))
    )
    scenes = [(caption, evolve(scene, notes=shown.notes)) for caption, scene in scenes]
    width = (_measure(paper) + _BETWEEN_FIGURES) / len(scenes) - _BETWEEN_FIGURES
    room, cell = (width, _figure_height(paper)), paper.room[1] / 15
    figures = tuple(figure_of(scene, room, cell, caption) for caption, scene in scenes)
    yield Block("figures", figures=figures, above=paper.type / 2)
    meanings = {stamp.meaning for _, scene in scenes for stamp in stamps_of(scene)}
    yield key(meanings)
    if meanings.intersection(NOTE_NAMES.values()):
        yield words("note", say("pdf.corners"))
    # Each case has a paragraph. What is only supposed there is not stressed as a result.
    paragraphs: list[list[Piece]] = []
    depth = -1
    for beat in beats_of(shown.steps, puzzle.grid):
        if beat.opens or (beat.depth < depth) or not paragraphs:
            paragraphs.append([])
        depth, is_supposed = beat.depth, beat.depth or beat.opens
        told = pieces_of(beat.sentence, " ")
        paragraphs[-1] += (
            evolve(p, kind="") if is_supposed and p.kind == RESULT else p for p in told
        )
    for place, paragraph in enumerate(paragraphs):
        yield evolve(words("close", *paragraph), above=0 if place else 3)
    if shown.comment:
        yield words("text", shown.comment)


def key(meanings: set[str]) -> Block:
    icons = (
        Figure(svg=icon_svg(icon), alt=name, width=4, caption=name)
        for name, icon in KEY.items()
        if name in meanings
    )
    return Block("key", figures=tuple(icons), above=1.5)
