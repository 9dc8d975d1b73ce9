"""A book's pages, in order, with their numbers and the references between them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, product

from attrs import evolve, frozen

from explainer.language.catalogue import say
from explainer.model import book as parts
from explainer.model.area import Area
from explainer.model.book import Book, Entry
from explainer.model.errors import InputError
from explainer.model.geometry import Cell
from explainer.model.hint import Hint
from explainer.model.moves import name_in
from explainer.model.plain_text import one_line
from explainer.render import pagination
from explainer.render.books import captions, prose
from explainer.render.books.blocks import MM_PER_POINT, Block, Box, Page, Piece, board, words
from explainer.render.books.captions import ABOVE_BOARD, BETWEEN, page_words
from explainer.render.books.measuring import clipped, height_of
from explainer.render.pagination import PAPERS, PENCIL_CELL, Paper, Scale, Slot, paginate
from explainer.render.pdf.figures import figure_of
from explainer.render.scene import Scene
from explainer.render.story import marks_in

_PUZZLES = "puzzles"
# In millimetres: the least that a hint needs, and the space between two.
_HINT_WIDTH, _HINT_HEIGHT, _HINT_GUTTER = 53, 66, 8
# In cells: the side of the window on a hint.
_LEAST_WINDOW, _MOST_WINDOW = 6, 8
# In lines of the paper's type: a part's title, alone and with a note, and a hint's words.
_TITLE_LINES, _NOTED_TITLE_LINES, _HINT_LINES = 3.2, 6, 5.6

# What stands above a board, and what below.
_Caption = tuple[list[Block], list[Block]]


@frozen
class Layout:
    book: Book
    paper: Paper
    pages: tuple[Page, ...]
    warnings: tuple[str, ...]


def layout_of(book: Book, paper: str = "a4", per_page: int | None = None) -> Layout:
    if paper not in PAPERS:
        raise InputError(f"there is no paper {paper!r}; the sizes are {', '.join(PAPERS)}")
    scale = pagination.PUZZLES
    if per_page is not None:
        if per_page < 1:
            raise InputError(f"a page cannot hold {per_page} puzzles; ask for 1 or more")
        narrowest = scale.narrowest if per_page <= scale.most else 34
        scale = evolve(scale, most=per_page, least_cell=PENCIL_CELL, narrowest=narrowest)
    return _Setter(book, PAPERS[paper], scale).layout()


def sheet_layout(book: Book) -> Layout:
    """For A4 or US Letter. It has publishers' labels, and the rules at the foot of each page."""
    return _Setter(book, pagination.EITHER_PAPER, pagination.PUZZLES, is_sheet=True).layout()


@frozen(slots=False)
class _Setter:
    book: Book
    paper: Paper
    scale: Scale
    is_sheet: bool = False

    def layout(self) -> Layout:
        pages = [
            self._furnished(page, part, self.starts[part] + place)
            for part, made in self._parts()
            for place, page in enumerate(made)
        ]
        small = [slot for page in self.puzzle_slots for slot in page if slot.cell < PENCIL_CELL]
        warnings = tuple(
            f"number {slot.number + 1}, {self.book.entries[slot.number].puzzle.id}, has cells of "
            f"only {slot.cell:.1f} mm on this paper, which is tight for a pencil"
            for slot in small
        )
        return Layout(self.book, self.paper, tuple(pages), warnings)

    @cached_property
    def titles(self) -> dict[str, str]:
        return {
            parts.CONTENTS: say("book.contents"),
            parts.RULES: say("book.rules"),
            _PUZZLES: say("book.puzzles"),
            parts.HINTS: say("book.hints"),
            parts.TECHNIQUES: say("book.techniques"),
            parts.SOLUTIONS: say("book.solutions"),
        }

    @cached_property
    def lengths(self) -> dict[str, int]:
        """In pages, for each part that is printed."""
        has = self.book.parts
        lengths = {part: int(part in has) for part in (parts.COVER, parts.CONTENTS, parts.RULES)}
        lengths[_PUZZLES] = len(self.puzzle_slots)
        lengths[parts.HINTS] = len(self.hint_slots)
        lengths[parts.TECHNIQUES] = len(self.book.articles)
        lengths[parts.SOLUTIONS] = len(self.answer_slots)
        return {part: length for part, length in lengths.items() if length}

    @cached_property
    def starts(self) -> dict[str, int]:
        return dict(zip(self.lengths, accumulate(self.lengths.values(), initial=1), strict=False))

    @cached_property
    def article_pages(self) -> dict[str, int]:
        first = self.starts.get(parts.TECHNIQUES, 0)
        return {each.technique.id: first + n for n, each in enumerate(self.book.articles)}

    @cached_property
    def puzzle_slots(self) -> list[list[Slot]]:
        # The pages of the techniques are not known yet, so there is room for any number.
        pages = {each.technique.id: 999 for each in self.book.articles}
        return self._paginated(self.scale, lambda n, width: self._caption(n, width, pages))

    @cached_property
    def answer_slots(self) -> list[list[Slot]]:
        if parts.SOLUTIONS not in self.book.parts:
            return []
        drop = 0 if self.is_sheet else _TITLE_LINES * self._line
        return self._paginated(pagination.ANSWERS, self._answer_caption, drop)

    @cached_property
    def hint_slots(self) -> list[list[Slot]]:
        """A regular grid. The first row of the first page is for the title."""
        if parts.HINTS not in self.book.parts:
            return []
        (across, down), count = self.paper.room, len(self.book.entries)
        cols = int((across + _HINT_GUTTER) // (_HINT_WIDTH + _HINT_GUTTER))
        width, pages, number = (across + _HINT_GUTTER) / cols, list[list[Slot]](), 0
        while number < count:
            drop = 0 if pages else _NOTED_TITLE_LINES * self._line
            rows = int((down - drop) // _HINT_HEIGHT)
            height, places = (down - drop) / rows, product(range(rows), range(cols))
            slots = (
                Slot(n, col * width, drop + row * height, width - _HINT_GUTTER, height - 2, 0)
                for n, (row, col) in zip(range(number, count), places, strict=False)
            )
            pages.append(list(slots))
            number += len(pages[-1])
        return pages

    @property
    def _line(self) -> float:
        return 1.32 * self.paper.type * MM_PER_POINT

    def _paginated(
        self, scale: Scale, caption: Callable[[int, float], _Caption], drop: float = 0
    ) -> list[list[Slot]]:
        def height(number: int, width: float) -> tuple[float, float]:
            above, below = (
                height_of(each, width, self.paper.type) for each in caption(number, width)
            )
            return above + ABOVE_BOARD, below

        grids = [each.puzzle.grid for each in self.book.entries]
        return list(paginate(grids, scale, self.paper.room, height, drop))

    def _parts(self) -> Iterator[tuple[str, list[Page]]]:
        book, paper = self.book, self.paper
        makers: dict[str, Callable[[], list[Page]]] = {
            parts.COVER: lambda: [Page(prose.cover(book, paper))],
            parts.CONTENTS: lambda: [Page((prose.column(paper, self._contents()),))],
            parts.RULES: lambda: [Page((prose.column(paper, prose.rules(book, paper)),))],
            _PUZZLES: lambda: list(map(self._puzzles, self.puzzle_slots)),
            parts.HINTS: lambda: list(map(self._hints, self.hint_slots)),
            parts.TECHNIQUES: lambda: list(self._articles()),
            parts.SOLUTIONS: lambda: list(map(self._answers, self.answer_slots)),
        }
        return ((part, makers[part]()) for part in self.lengths)

    def _furnished(self, page: Page, part: str, number: int) -> Page:
        """With its running head, its number and its place in the outline."""
        if part == parts.COVER:
            return page
        title = clipped(self.book.title, 25)
        if number == self.starts[part]:
            page = evolve(page, opens=((1, self.titles[part]), *page.opens))
        if not self.is_sheet:
            return evolve(page, head=(title, self.titles[part]), folio=str(number))
        title = say("sheet.answers", title=title) if part == parts.SOLUTIONS else title
        total = sum(self.lengths.values())
        return evolve(page, head=(title, say("sheet.page", number=number, total=total)))

    def _contents(self) -> Iterator[Block]:
        listed = [part for part in self.starts if part not in (parts.COVER, parts.CONTENTS)]
        techniques = [each.technique for each in self.book.articles]
        return prose.contents(
            [(self.titles[part], self.starts[part]) for part in listed],
            [(one_line(each.name), self.article_pages[each.id]) for each in techniques],
        )

    def _ems(self, width: float, lines: float) -> float:
        """How long a name may be, beside its number."""
        return lines * width / (self.paper.type * MM_PER_POINT) - 3

    def _caption(self, number: int, width: float, pages: dict[str, int]) -> _Caption:
        entry, has = self.book.entries[number], self.book.parts
        details = captions.details_of(
            entry, grades=parts.GRADES in has, credits=parts.CREDITS in has, labels=self.is_sheet
        )
        name = captions.name_of(number + 1, entry, self._ems(width, 2.5))
        return [name, details], list(captions.news_of(entry, pages))

    def _answer_caption(self, number: int, width: float) -> _Caption:
        entry = self.book.entries[number]
        name = captions.name_of(number + 1, entry, self._ems(width, 1.1), "small")
        return [name, *captions.fault_of(entry)], []

    def _puzzles(self, slots: Sequence[Slot]) -> Page:
        boxes = (
            box
            for slot in slots
            for box in self._board(slot, self._caption(slot.number, slot.width, self.article_pages))
        )
        return Page(tuple(boxes), foot=tuple(self._pointers(slots)))

    def _pointers(self, slots: Sequence[Slot]) -> Iterator[Piece]:
        """Where the hints and the solutions of a page's puzzles are."""
        if self.is_sheet:
            yield Piece(say("sheet.rules"))
            if first := self.starts.get(parts.SOLUTIONS):
                yield Piece(f" {say('sheet.answers-from', page=first)}", page=first)
            return
        numbers, between = {slot.number for slot in slots}, ""
        for part, pages, key in (
            (parts.HINTS, self.hint_slots, "book.hints-at"),
            (parts.SOLUTIONS, self.answer_slots, "book.solutions-at"),
        ):
            found = [n for n, page in enumerate(pages) if any(s.number in numbers for s in page)]
            if found:
                first, last = self.starts[part] + found[0], self.starts[part] + found[-1]
                yield Piece(between + say(key, pages=page_words(first, last)), page=first)
                between = BETWEEN

    def _answers(self, slots: Sequence[Slot]) -> Page:
        boxes = [
            box
            for slot in slots
            for box in self._board(slot, self._answer_caption(slot.number, slot.width), solved=True)
        ]
        if not slots[0].number and not self.is_sheet:
            boxes.insert(
                0, self._heading(_TITLE_LINES, words("title", self.titles[parts.SOLUTIONS]))
            )
        return Page(tuple(boxes))

    def _heading(self, lines: float, *blocks: Block) -> Box:
        return Box(0, 0, self.paper.room[0], lines * self._line, blocks)

    def _board(self, slot: Slot, caption: _Caption, *, solved: bool = False) -> Iterator[Box]:
        """The words above sit on the board, and those below hang from it, however long they run."""
        entry, (above, below) = self.book.entries[slot.number], caption
        figure = board(entry.puzzle, slot.cell, entry.loop if solved else (), prose.SHADE)
        blocks = (*above, Block("figures", figures=(figure,), above=ABOVE_BOARD - 1))
        foot = height_of(below, slot.width, self.paper.type)
        yield Box(
            slot.x, slot.y, slot.width, slot.height - foot, blocks, True, "bottom", slot.turned
        )
        if below:
            down = slot.height - foot + 1
            x, y = (slot.x + down, slot.y) if slot.turned else (slot.x, slot.y + down)
            yield Box(x, y, slot.width, foot - 1, tuple(below), True, turned=slot.turned)

    def _hints(self, slots: Sequence[Slot]) -> Page:
        boxes = [
            Box(s.x, s.y, s.width, s.height, tuple(self._hint(s, self.book.entries[s.number])))
            for s in slots
        ]
        if not slots[0].number:
            title = words("title", self.titles[parts.HINTS])
            boxes.insert(
                0, self._heading(_NOTED_TITLE_LINES, title, words("note", say("book.hints-note")))
            )
        return Page(tuple(boxes))

    def _hint(self, slot: Slot, entry: Entry) -> Iterator[Block]:
        yield captions.name_of(slot.number + 1, entry, self._ems(slot.width, 0.95))
        if not ((hint := entry.hint) and hint.technique):
            yield words("note", say("book.no-hint"))
            return
        room = slot.width, slot.height - _HINT_LINES * self._line
        yield Block("picture", figures=(figure_of(_hint_scene(hint), room, 7.5),), above=0.5)
        page = self.article_pages.get(hint.technique.id)
        name = Piece(one_line(name_in(hint.steps, hint.technique)), "technique", page)
        where = Piece(f" ({page_words(page)})." if page else ".", page=page)
        yield words("small", hint.words[0])
        yield words("small", say("book.idea"), name, where)

    def _articles(self) -> Iterator[Page]:
        for each in self.book.articles:
            entries = enumerate(self.book.entries, 1)
            numbers = [number for number, entry in entries if each.technique.id in entry.needs]
            box = prose.column(self.paper, prose.article(each, numbers, self.paper))
            yield Page((box,), opens=((2, one_line(each.technique.name)),))


def _hint_scene(hint: Hint) -> Scene:
    """A window that has the place to look at, and gives little of the rest away."""
    assert hint.at
    assert hint.area
    area, at, grid = hint.area, hint.at, hint.puzzle.grid

    def span(first: int, last: int, heart: int, size: int) -> tuple[int, int]:
        length = min(max(last - first + 3, _LEAST_WINDOW), _MOST_WINDOW, size)
        start = min(max((first + last - length + 2) // 2, heart - length + 2), heart - 1)
        start = max(1, min(start, size - length + 1))
        return start, start + length - 1

    top, bottom = span(area.top, area.bottom, at.row, grid.rows)
    left, right = span(area.left, area.right, at.col, grid.cols)
    places = product(range(area.top, area.bottom + 1), range(area.left, area.right + 1))
    return Scene(
        hint.puzzle,
        marks_in(hint.puzzle.marks),
        window=Area(top, left, bottom, right),
        area=tuple(Cell(*place) for place in places),
    )
