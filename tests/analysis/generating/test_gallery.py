from explainer.analysis import solutions
from explainer.cli.inputs import load_puzzles
from explainer.resources import data_folder

GALLERY = data_folder("lessons") / "puzzles" / "gallery"


def test_each_file_holds_a_sound_puzzle_with_a_name_of_its_own():
    puzzles = load_puzzles([str(GALLERY)]).puzzles
    assert len({puzzle.id for puzzle in puzzles}) == len(list(GALLERY.iterdir())) >= 28
    for puzzle in puzzles:
        assert puzzle.title
        assert solutions.solutions(puzzle)[0] == "one", puzzle.id
