"""Every loop of a small grid, and what holds in each, with no code from the engine."""

from functools import cache

from explainer.model.facts import Clue, CornerNote, Mark, Relation
from explainer.model.puzzle import Puzzle
from tests.analysis.counting.plain import full_clues, plain_loops


class Loops:
    """A set of loops is an integer with a bit for each."""

    def __init__(self, grid):
        self.grid = grid
        self.loops = list(plain_loops(grid).items())
        self.all = (1 << len(self.loops)) - 1
        self._where = {}

    def where(self, facts):
        fitting = self.all
        for fact in facts:
            fitting &= self._holding(fact)
        return fitting

    def _holding(self, fact):
        match fact:
            case Clue(cell, value):
                return self._with_lines(cell.sides)[value]
            case Mark(edge, line):
                return self._with_lines([edge])[line]
            case CornerNote(corner, counts):
                return sum(self._with_lines(corner.sides)[int(count)] for count in counts)
            case Relation(first, second, same):
                return self._having(first) ^ self._having(second) ^ self.all * same
        return 0

    def _with_lines(self, edges):
        """The loops that have none of these edges, one of them, and so on."""
        exactly = [self.all]
        for having in map(self._having, edges):
            pairs = zip([*exactly, 0], [0, *exactly], strict=True)
            exactly = [same & ~having | fewer & having for same, fewer in pairs]
        return exactly

    def _having(self, place):
        """This edge as a line, or this cell inside."""
        if place not in self._where:
            bits = (place in lines or place in inside for lines, inside in reversed(self.loops))
            self._where[place] = int("".join("01"[bit] for bit in bits), 2)
        return self._where[place]

    def solutions(self, puzzle):
        return self.where([*puzzle.clue_facts(), *puzzle.marks])

    def random_puzzle(self, random, solutions):
        """With as few clues as leave `solutions`: none, one or several."""
        while True:
            clues = list(full_clues(self.grid, random.choice(self.loops)[0]))
            if solutions == "none":
                clues[random.randrange(len(clues))] = random.choice("0123")
            wanted = {"none": 0, "one": 1}.get(solutions) or self._count(clues)
            if self._count(clues) != wanted or (solutions == "none" and wanted):
                continue
            for index in random.sample(range(len(clues)), len(clues)):
                fewer = [*clues[:index], ".", *clues[index + 1 :]]
                if self._count(fewer) == wanted:
                    clues = fewer
            if solutions == "several":
                clues[random.choice([n for n, clue in enumerate(clues) if clue != "."])] = "."
            return self._puzzle(clues)

    def _count(self, clues):
        return self.solutions(self._puzzle(clues)).bit_count()

    def _puzzle(self, clues):
        cols = self.grid.cols
        return Puzzle("".join(clues[n : n + cols]) for n in range(0, len(clues), cols))


@cache
def loops_of(grid):
    return Loops(grid)
