"""Grids as people type and save them: one or many to a file, with or without sizes and titles."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from attrs import evolve, frozen

from explainer.formats import flat
from explainer.formats.cells import flat_cells, is_trimmed, read_cells, spaces_are_blanks
from explainer.formats.context import Context, Found, Outcome, quoted, unnamed_puzzle
from explainer.formats.decoration import RULERS
from explainer.formats.drafts import open_lines
from explainer.formats.fields import DELIMITERS
from explainer.formats.grid_blocks import PAIR, Block, Layout
from explainer.formats.grid_lines import Kind, classify
from explainer.model.errors import InputError
from explainer.model.geometry import MAX_SIDE, Grid
from explainer.model.puzzle import BLANK, UNKNOWN_CLUE, Puzzle

_NUMERAL = re.compile(r"\s*[0-9]+\.?\s*")
# Fewer cells on one line are more likely a stray row than a whole puzzle.
_FEWEST_FLAT_CELLS = 16


def find_grids(
    raw_lines: Sequence[str], context: Context, *, rows_only: bool, among_others: bool = False
) -> list[Found]:
    """`among_others` means that the file has links or pictures as well."""
    return _File(classify(raw_lines), context, rows_only, among_others).puzzles()


@frozen
class _File(Layout):
    among_others: bool

    def puzzles(self) -> list[Found]:
        found: list[Found] = []
        previous = None
        blocks = self._without_strays(list(self._blocks()))
        has_clues = self.among_others or any(map(self._has_clues, blocks))
        for block in blocks:
            offset = self.lines[block.start].offset
            for outcome in self._outcomes(block):
                if previous and self._is_answer(outcome, block, previous):
                    self._at(block.start).warn("skipped what looks like the last grid's answer")
                elif has_clues and block.unsettled and not self._has_clues(block):
                    self._at(block.start).warn(
                        "skipped lines with no clue; if they are a puzzle, put its size above it"
                    )
                else:
                    found.append((offset, outcome))
                    previous = outcome if isinstance(outcome, Puzzle) else None
        return found

    def _has_clues(self, block: Block) -> bool:
        return any(re.search(r"[0-9]", text) for text in self._texts(block.start, block.end))

    def _without_strays(self, blocks: list[Block]) -> list[Block]:
        """Drop numbering, join double-spaced rows, and refuse grids that may be pieces of one."""
        if len(blocks) + self.among_others < 2:
            return blocks
        if self._are_double_spaced(blocks):
            return [evolve(blocks[0], end=blocks[-1].end)]
        for before, after in pairwise(blocks):
            if before.unsettled and after.unsettled and self._may_be_one_grid(before, after):
                raise self._at(before.end).error(
                    "this line may part two grids or lie inside one; give --size, "
                    "or put a size such as 5x5 above each grid"
                )
        kept = [block for block in blocks if not self._is_numbering(block)]
        for block in kept if len(kept) + self.among_others > 1 else ():
            text = self.lines[block.start].text
            if block.is_lone_row and not self._is_flat(text):
                raise self._at(block.start).error(
                    f"{quoted(text.strip())} stands apart from the grids; join it to its grid, "
                    "put its size above it, or start it with # if it is a comment"
                )
        return kept

    def _are_double_spaced(self, blocks: list[Block]) -> bool:
        if len(blocks) < 2 or not all(block.is_lone_row for block in blocks):
            return False
        start, end = blocks[0].start, blocks[-1].end
        texts = self._texts(start, end)
        return (
            self._only_gaps(start, end)
            and not all(map(self._is_flat, texts))
            and not spaces_are_blanks(texts)
        )

    def _only_gaps(self, start: int, end: int) -> bool:
        return all(line.kind not in (Kind.TEXT, Kind.SIZE) for line in self.lines[start:end])

    def _is_flat(self, text: str) -> bool:
        count = len(flat_cells(text) or "")
        return not self.rows_only and count >= _FEWEST_FLAT_CELLS and bool(flat.square_side(count))

    def _is_numbering(self, block: Block) -> bool:
        """A number on its own, which counts the puzzles or names the next."""
        text = self.lines[block.start].text
        if block.heading.sizes or block.clues or block.end - block.start > 1:
            return False
        if not _NUMERAL.fullmatch(text) or self._is_flat(text):
            return False
        if re.fullmatch(r"\s*[0-4.]{3,}\s*|\s*4\s*", text):
            self._at(block.start).warn(f"{quoted(text.strip())} is taken for a note, not a grid")
        return True

    def _may_be_one_grid(self, before: Block, after: Block) -> bool:
        if not self._only_gaps(before.end, after.start):
            return False
        upper, lower = self._texts(before.start, before.end), self._texts(after.start, after.end)
        if is_trimmed(upper + lower):
            # The gap may be a row of blanks that has lost its spaces.
            return any(len(rows) != max(map(len, rows)) for rows in (upper, lower))
        widths = [len(flat_cells(rows[0]) or "") for rows in (upper, lower)]
        if widths[0] != widths[1] or (self._is_flat(upper[0]) and len(upper) == len(lower) == 1):
            return False
        heights = len(upper), len(lower)
        if (
            spaces_are_blanks(upper + lower)
            and sum(heights) + after.start - before.end == widths[0]
        ):
            return True
        if all(line.kind is Kind.COMMENT for line in self.lines[before.end : after.start]):
            remark = self.lines[before.end].text.lstrip().startswith(("#", "//"))
            if remark and (sum(heights) <= widths[0] or not before.heading.credits):
                return True
        return min(heights) == 1 or sum(heights) == widths[0] > 4

    def _outcomes(self, block: Block) -> Iterator[Outcome]:
        try:
            if block.error:
                raise block.error
            puzzle = block.heading.applied_to(unnamed_puzzle(block.clues or self._unsized(block)))
            if _fours_look_blank(puzzle) and not self.lines[block.start].blank_declared:
                raise InputError(
                    "no loop can meet so many 4s; put the line 'blank: 4' above the grid "
                    "if they stand for blanks, or 'blank: .' if they are clues"
                )
            yield puzzle
        except InputError as error:
            yield self._at(block.start).locate(error)

    def _unsized(self, block: Block) -> Sequence[str]:
        indices = [n for n in range(block.start, block.end) if self._is(n, Kind.ROW)]
        texts, here = self._texts(block.start, block.end), self._at(block.start)
        declared = self.lines[block.start].blank_declared
        if len(texts) == 1 and not self.rows_only:
            if PAIR.fullmatch(texts[0]) and re.search(r"[5-9]", texts[0]):
                raise InputError(f"{quoted(texts[0].strip())} gives a size, but no grid follows")
            spaced = " " in texts[0].strip() and spaces_are_blanks(texts)
            if not spaced and not (declared and UNKNOWN_CLUE in texts[0]):
                return flat.read_flat(texts[0], here).clues
        elif self._may_be_flat_strings(texts):
            raise InputError(
                f"these {len(texts)} lines can be the rows of one grid or a puzzle each; "
                "say which with --format grid or --format flat"
            )
        contexts = [self._at(n) for n in indices[: MAX_SIDE + 2]]
        clues = read_cells(texts, contexts, keep_questions=self._keeps_questions(block.start))
        if self._is_underline(block.start):
            raise InputError(
                "this line can underline the title or be a row of blanks; say which with --size"
            )
        if self._is_spacer(block.start):
            raise InputError(
                "this empty row can be a gap under the title or a row of blanks; "
                "say which with --size"
            )
        if (sizes := block.heading.mentioned) and Grid(len(clues), len(clues[0])) not in sizes:
            here.warn(f"the title says {sizes[0]}, but the grid is {len(clues)}x{len(clues[0])}")
        return clues

    def _is_spacer(self, index: int) -> bool:
        """A spreadsheet pads its title, and the empty row below, to the width of the grid."""
        if not index or not self._is(index - 1, Kind.TEXT, Kind.COMMENT):
            return False
        title, row = self.lines[index - 1].text, self.lines[index].text
        return not row.strip(DELIMITERS + ' "') and title.endswith(tuple(DELIMITERS))

    def _may_be_flat_strings(self, texts: list[str]) -> bool:
        cols = len(texts[0].strip())
        return (
            not self.rows_only
            and flat.may_be_a_list(Grid(len(texts), cols))
            and len(flat_cells(texts[0]) or "") == cols
            and all(len(text.strip()) == cols for text in texts)
        )

    def _is_answer(self, outcome: Outcome, block: Block, previous: Puzzle) -> bool:
        if block.heading.announces_answer:
            return True
        if not isinstance(outcome, Puzzle) or block.heading.sizes:
            return False
        symbols = set("".join(outcome.clues))
        rows, cols = previous.rows, previous.cols
        if outcome.grid in (Grid(rows + 1, cols), Grid(rows, cols + 1)) and symbols <= set("01."):
            raise self._at(block.start).error(
                "this looks like the edges of the grid above, in a form that is not read; "
                "remove it, or put its size above it if it is a puzzle"
            )
        # Every loop turns a corner round some cell, so a full grid of 0s and 1s is no puzzle.
        return outcome.grid == previous.grid and symbols == {"0", "1"}


def _fours_look_blank(puzzle: Puzzle) -> bool:
    """Programs that never need the clue 4 often store a blank as one."""
    cells = "".join(puzzle.clues)
    return BLANK not in cells and len(cells) >= 16 and 4 * cells.count("4") > len(cells)


def write_grid(puzzle: Puzzle, *, with_size: bool = False) -> str:
    """The bare rows, under whatever a reader needs to take them the right way."""
    cells = "".join(puzzle.clues)
    lines = list(puzzle.clues)
    doubtful = puzzle.rows == 1 < puzzle.cols or lines[0] in RULERS
    if with_size or doubtful or flat.may_be_a_list(puzzle.grid):
        lines.insert(0, str(puzzle.grid))
    if (UNKNOWN_CLUE in cells and BLANK not in cells) or _fours_look_blank(puzzle):
        lines.insert(0, f"blank: {BLANK}")
    return "\n".join([*open_lines(puzzle), *lines]) + "\n"
