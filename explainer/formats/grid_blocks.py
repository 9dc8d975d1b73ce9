"""Where each typed grid of a file starts and ends, and which size belongs to it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from attrs import evolve, frozen

from explainer.formats.cells import (
    TwoReadingsError,
    blanks_are_unseen,
    fit_cells,
    flat_cells,
    read_cells,
    spaces_are_blanks,
)
from explainer.formats.context import Context, quoted, rows_of
from explainer.formats.grid_lines import Kind, Line
from explainer.formats.heading import Heading, either_order, read_heading
from explainer.model.errors import InputError
from explainer.model.geometry import MAX_SIDE, Grid, checked_grid

PAIR = re.compile(r"\s*([1-9][0-9]{0,3})(?:\s*[,;xX*]\s*|\s+)([1-9][0-9]{0,3})[\s,;]*")
_NUMBER = re.compile(r"\s*([1-9][0-9]{0,3})[\s,;]*")


@frozen
class Block:
    """Lines `start` to `end` of a file. `clues` are known already if a size settled them."""

    heading: Heading
    start: int
    end: int
    clues: list[str] | None = None
    error: InputError | None = None

    @property
    def unsettled(self) -> bool:
        return self.clues is None and self.error is None

    @property
    def is_lone_row(self) -> bool:
        return self.unsettled and self.end - self.start == 1


def _is_spread_out(text: str, below: str) -> bool:
    """A clue or two among blanks is a row, however much it looks like a size."""
    gaps = re.match(r"[ \t]|\S+(?:  |\t\t)\s*\S", text)
    return bool(gaps and re.fullmatch(r"[0-4 \t]*", text + below))


@frozen
class Layout:
    """A file's lines. With `rows_only`, a line is always a row and never a whole puzzle."""

    lines: list[Line]
    context: Context
    rows_only: bool

    def _at(self, index: int) -> Context:
        return self.context.at(self.lines[index].offset)

    def _is(self, index: int, *kinds: Kind) -> bool:
        return index < len(self.lines) and self.lines[index].kind in kinds

    def _past(self, index: int, *kinds: Kind) -> int:
        if kinds == (Kind.ROW,) and self._is(index, Kind.ROW):
            return self.lines[index].run_end
        while self._is(index, *kinds):
            index += 1
        return index

    def _texts(self, start: int, end: int) -> list[str]:
        return [line.text for line in self.lines[start:end] if line.kind is Kind.ROW]

    def _keeps_questions(self, index: int) -> bool:
        return self.context.draft or self.lines[index].blank_declared

    def _blocks(self) -> Iterator[Block]:
        index = 0
        while index < len(self.lines):
            start = self._past(index, Kind.EMPTY, Kind.COMMENT, Kind.TEXT, Kind.SIZE)
            above = self.lines[index:start]
            heading = read_heading([line.raw for line in above])
            if start < len(self.lines):
                block = self._block(heading, start)
                index = block.end
                yield block
                continue
            if size := next((line for line in above if line.kind is Kind.SIZE), None):
                cause = f"{quoted(size.text.strip())} gives a size, but no grid follows"
                yield Block(
                    heading, start - 1, start, error=self.context.at(size.offset).error(cause)
                )
            return

    def _block(self, heading: Heading, start: int) -> Block:
        given = self.context.size
        sizes = (given,) if given else heading.sizes
        if given and heading.sizes and given not in heading.sizes:
            cause = f"the size line says {heading.sizes[0]}, but --size says {given}"
            end = self._past(start, Kind.ROW)
            return Block(heading, start, end, error=self._at(start).error(cause))
        if heading.sizes:
            return self._fitted(heading, start, sizes) or self._misfit(heading, start, sizes)
        headed = self._under_numbers(heading, start)
        if given:
            fitted = self._fitted(heading, start + self._is_underline(start), sizes)
            fitted = fitted or self._fitted(heading, start, sizes)
            return fitted or headed or self._misfit(heading, start, sizes)
        end = self._past(start, Kind.ROW)
        if self._is_plain_grid(start, end):
            return Block(heading, start, end)
        if headed and self._even_grid(start, end):
            cause = (
                f"{quoted(self.lines[start].text.strip())} can be the size or the first row; "
                "say which with --size"
            )
            return Block(heading, start, max(end, headed.end), error=self._at(start).error(cause))
        return headed or self._unheaded(heading, start, end)

    def _is_plain_grid(self, start: int, end: int) -> bool:
        """Even rows of digits and dots are a grid, however much the first looks like a size."""
        plain = re.compile(f"[0-4.?]{{{len(self.lines[start].text)}}}")
        return end - start > 1 and all(
            plain.fullmatch(self.lines[n].text) for n in range(start, end)
        )

    def _even_grid(self, start: int, end: int) -> bool:
        """Whether the lines are a grid just as they stand, with no short row to pad."""
        texts = self._texts(start, end) if end - start <= MAX_SIDE else []
        if len(texts) < 2 or (spaces_are_blanks(texts) and len(set(map(len, texts))) > 1):
            return False
        widths = {len(texts[0]), len(flat_cells(texts[0]) or "")} - {0}
        return any(fit_cells(texts, Grid(len(texts), width)) for width in widths)

    def _numbers(self, start: int) -> Iterator[tuple[int, tuple[Grid, ...]]]:
        """Each way to take bare numbers for a size: where the rows then start, and the shapes."""
        texts = [*(line.text for line in self.lines[start : start + 2]), ""]
        if _is_spread_out(texts[0], texts[1]):
            return
        if pair := PAIR.fullmatch(texts[0]):
            yield start + 1, either_order(int(pair[1]), int(pair[2]))
        elif number := _NUMBER.fullmatch(texts[0]):
            side = int(number[1])
            if second := _NUMBER.fullmatch(texts[1]):
                yield start + 2, either_order(side, int(second[1]))
            elif pair := PAIR.fullmatch(texts[1]):  # the first number counts the puzzles
                yield start + 2, either_order(int(pair[1]), int(pair[2]))
            # Some programs count the dots, not the cells.
            yield start + 1, (Grid(side, side), Grid(side - 1, side - 1))[: 1 + (side > 3)]

    def _under_numbers(self, heading: Heading, start: int) -> Block | None:
        for after, sizes in self._numbers(start):
            if self.context.size:
                sizes = tuple(size for size in sizes if size == self.context.size)
            first = self._past(after, Kind.EMPTY, Kind.COMMENT, Kind.TEXT)
            if block := self._fitted(heading, first, sizes):
                return evolve(block, heading=evolve(heading, sizes=sizes))
        return None

    def _fitted(self, heading: Heading, start: int, sizes: Sequence[Grid]) -> Block | None:
        if not self._is(start, Kind.ROW):
            return None
        for size in sizes:
            if not (0 < size.rows <= MAX_SIDE and 0 < size.cols <= MAX_SIDE):
                return None
            for texts, end in self._ways_to_take(start, size):
                if self._may_end_at(end) and (clues := self._fit(texts, size, start)):
                    return Block(heading, start, end, clues)
        text = self.lines[start].text
        stands_alone = "  " not in text and not self._is(start + 1, Kind.ROW)
        if len(sizes) == 1 and not self.rows_only and (self.context.size or stands_alone):
            cells = flat_cells(text[: 4 * MAX_SIDE**2]) or ""
            if len(cells) == sizes[0].rows * sizes[0].cols and sizes[0].rows > 1:
                return Block(heading, start, start + 1, rows_of(cells, sizes[0]))
        return None

    def _ways_to_take(self, start: int, size: Grid) -> Iterator[tuple[list[str], int]]:
        rows: list[str] = []
        end = start
        while len(rows) < size.rows and self._is(end, Kind.ROW, Kind.EMPTY, Kind.COMMENT):
            rows += self._texts(end, end + 1)
            end += 1
        if not blanks_are_unseen(rows) or end - start == len(rows):
            yield rows, end
        else:
            # An editor that trims spaces leaves an empty line for a row of blanks.
            taken = self.lines[start : start + size.rows]
            if taken[-1].kind is Kind.ROW and Kind.COMMENT not in {line.kind for line in taken}:
                yield [line.text for line in taken], start + len(taken)
        # Column labels, or empty rows round a range, make the run longer than the grid.
        end = self._past(start, Kind.ROW)
        if size.rows < end - start <= MAX_SIDE + 1:
            yield self._texts(start, end), end

    def _may_end_at(self, end: int) -> bool:
        """A sized grid ends where its rows do, or at the next grid's size."""
        if not self._is(end, Kind.ROW):
            return True
        given = self.context.size
        cannot_be_row = re.search(r"[5-9]", self.lines[end].text)
        for after, sizes in self._numbers(end):
            first = self._past(after, Kind.EMPTY)
            for size in sizes if self._is(first, Kind.ROW) else ():
                fits = (self._fit(rows, size, first) for rows, _ in self._ways_to_take(first, size))
                if given in (None, size) and (cannot_be_row or any(fits)):
                    return True
        return False

    def _fit(self, texts: list[str], size: Grid, start: int) -> list[str] | None:
        # Rows may have lost some last blanks, but a size that is only a guess must be near.
        if not self.context.size and max(map(len, texts)) < size.cols - 1:
            return None
        return fit_cells(texts, size, keep_questions=self._keeps_questions(start))

    def _misfit(self, heading: Heading, start: int, sizes: Sequence[Grid]) -> Block:
        end = self._past(start, Kind.ROW)
        size, texts = sizes[0], self._texts(start, end)
        try:
            checked_grid(size.rows, size.cols)
            count = len(flat_cells(texts[0]) or "") if len(texts) == 1 else 0
            if count == size.rows * size.cols and len(sizes) > 1:
                raise InputError(f"the size can mean {size} or {sizes[1]}; say which with --size")
            contexts = [evolve(self._at(index), on_warning=None) for index in range(start, end)]
            try:
                clues = read_cells(texts, contexts)
            except TwoReadingsError:
                raise InputError(
                    f"the size is given as {size}, but these {len(texts)} rows do not fit it; "
                    "if blanks were trimmed, write '.' for each"
                ) from None
            raise InputError(
                f"the size is given as {size}, but the grid here is {len(clues)}x{len(clues[0])}"
            )
        except InputError as error:
            return Block(
                evolve(heading, sizes=tuple(sizes)), start, end, error=self._at(start).locate(error)
            )

    def _unheaded(self, heading: Heading, start: int, end: int) -> Block:
        """No size fits, but the first line may still be meant for one."""
        text = self.lines[start].text
        pair = None if "\t\t" in text.strip() else PAIR.fullmatch(text)
        if pair and not self._even_grid(start, end):
            sizes = either_order(int(pair[1]), int(pair[2]))
            first = self._past(start + 1, Kind.EMPTY, Kind.COMMENT)
            rest = self._texts(first, self._past(first, Kind.ROW))
            widths = {max(map(len, rest), default=0), len(rest)}
            may_be_row = spaces_are_blanks([text, *rest]) and not re.search(r"[5-9]", text)
            if rest and (not may_be_row or widths & {sizes[0].rows, sizes[0].cols}):
                return self._misfit(heading, first, sizes)
        if end - start > 1 and (block := self._fitted(heading, start, heading.mentioned)):
            return block if block.end >= end else Block(heading, start, end)
        return Block(heading, start, end)

    def _is_underline(self, index: int) -> bool:
        if not index or not self._is(index - 1, Kind.TEXT):
            return False
        return self.lines[index].text == "-" * len(self.lines[index - 1].text)
