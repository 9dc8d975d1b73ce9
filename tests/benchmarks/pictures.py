"""How well pictures are read. Exits with 1 if a target is missed.

python -m tests.benchmarks.pictures FOLDER... [--no-oracle]

A folder has `pictures.jsonl`, with a line for each picture: its `file`; its `kind`, which is photo,
screenshot or drawing; `expect`, which is read or refuse; its `clues`; and, if known, its `marks`.
"""

import json
import sys
from pathlib import Path
from time import process_time

from attrs import frozen

from explainer.analysis.reading import read_all
from explainer.model.errors import InputError


@frozen
class Result:
    label: dict
    seconds: float
    puzzles: list
    said: list

    @property
    def is_photo(self):
        return self.label["kind"] == "photo"

    @property
    def has_right_clues(self):
        return [list(puzzle.clues) for puzzle in self.puzzles] == [self.label["clues"]]

    @property
    def marks(self):
        """How many edges are marked in the label or the reading, and how many of them differ."""
        if "marks" not in self.label:
            return 0, 0
        read = {str(mark) for puzzle in self.puzzles for mark in puzzle.marks}
        given = set(self.label["marks"])
        return tuple(len({m.split()[1] for m in marks}) for marks in (read | given, read ^ given))

    @property
    def is_right(self):
        if self.label["expect"] == "refuse":
            return not self.puzzles
        return self.has_right_clues and not self.marks[1]

    @property
    def is_doubted(self):
        return any(puzzle.doubts for puzzle in self.puzzles)


def result_of(folder, label, has_one_solution):
    said, start = [], process_time()
    try:
        path = folder / label["file"]
        puzzles = read_all(path, warn=said.append, has_one_solution=has_one_solution)
    except InputError as error:
        puzzles, said = [], [str(error)]
    result = Result(label, process_time() - start, puzzles, said)
    verdict = "right" if result.is_right else "WRONG"
    sizes = " ".join(str(puzzle.grid) for puzzle in puzzles) or "refused"
    wrong = f", {result.marks[1]} marks wrong" * bool(puzzles and result.marks[1])
    print(f"{verdict} {result.seconds:5.2f} s  {label['file']}: {sizes}{wrong}")
    print("".join(f"        {line.removeprefix(f'{path}: ')}\n" for line in said), end="")
    return result


def measures(results):
    """Each measure's name, its count, what that is out of, and the least share that will do."""
    readable = [each for each in results if each.label["expect"] == "read"]
    others = [each for each in results if each not in readable]
    screens = [each for each in readable if not each.is_photo]
    photos = [each for each in readable if each.is_photo]
    marked, wrong = (sum(each.marks[index] for each in screens) for index in (0, 1))
    right = [each for each in screens if each.is_right]
    misread = [each for each in results if each.puzzles and not each.is_right]
    for name, some in (("screenshots and drawings", screens), ("photos", photos)):
        count = sum(each.has_right_clues for each in some)
        yield f"{name} with every clue right", count, len(some), 0.8 if some is photos else 0.95
    yield "lines and crosses right, in screenshots", marked - wrong, marked, 0.99
    yield "wrong readings that raise a doubt", sum(r.is_doubted for r in misread), len(misread), 1
    yield "right screenshots with no doubt", sum(not r.is_doubted for r in right), len(right), 0.9
    yield "others refused", sum(each.is_right for each in others), len(others), 1


def main(arguments):
    folders = [Path(each) for each in arguments if each != "--no-oracle"]
    results = [
        result_of(folder, json.loads(line), "--no-oracle" not in arguments)
        for folder in folders
        for line in (folder / "pictures.jsonl").read_text().splitlines()
    ]
    missed = False
    for name, count, total, target in measures(results):
        missed |= count < target * total
        share = f"{count / total:7.1%}" if total else " " * 7
        print(f"{name:<48}{count:6} of {total:<6}{share} (target {target:.0%})")
    times = sorted(each.seconds for each in results)
    print(f"CPU time: median {times[len(times) // 2]:.2f} s, worst {times[-1]:.2f} s")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]) if sys.argv[1:] else __doc__)
