"""`explainer.__all__`, and the calls that the released manual shows."""

import pytest

import explainer
from tests.surface.describing import RELEASED, SOUND, python_name, results


def parameters(signature):
    """Those that can be given by position, all the names, and those that have no default."""
    words = signature.replace(",", "").split()
    end = next((index for index, word in enumerate(words) if word[0] == "*"), len(words))
    named = [word for word in words if word[0] != "*"]
    return (
        [word.rstrip("=") for word in words[:end]],
        {word.rstrip("=") for word in named},
        {word for word in named if word[-1] != "="},
    )


def still_binds(released, present):
    """Whether each call that fitted the one signature means the same to the other."""
    if released is None or present is None:
        return released == present
    old_order, old_names, old_needs = parameters(released)
    order, names, needs = parameters(present)
    return order[: len(old_order)] == old_order and old_names <= names and needs <= old_needs


def broken_members(released, present):
    return {
        name: (was, present.get(name, "gone"))
        for name, was in released.items()
        if name not in present or not still_binds(was, present[name])
    }


@pytest.mark.parametrize(
    ("present", "binds"),
    [
        ("a, b=, *, c=", True),
        ("a=, b=, c=, d=, *, e=", True),
        ("a, b=", False),
        ("a, *, b=, c=", False),
        ("a, d=, b=, *, c=", False),
        ("z, b=, *, c=", False),
        ("a, b, *, c=", False),
        ("a, b=, *, c=, d", False),
        (None, False),
    ],
)
def test_which_changes_of_a_signature_break_a_call(present, binds):
    assert still_binds("a, b=, *, c=", present) == binds


@pytest.mark.parametrize("path", RELEASED["python"])
def test_a_name_is_where_it_was_and_old_calls_bind(path):
    released, present = RELEASED["python"][path], python_name(path)
    module, name = path.split(":")
    assert module != "explainer" or name in explainer.__all__
    if isinstance(released, dict):
        assert broken_members(released, present) == {}
    else:
        assert still_binds(released, present), (released, present)


def test_results_have_their_fields():
    present = results()
    for name, released in RELEASED["results"].items():
        assert broken_members(released, present[name]) == {}, name


def test_what_the_views_give_fits_what_they_take():
    from explainer.render import board, page, proof_graph, text
    from explainer.render.hint_scene import hint_scene

    puzzle = explainer.read(SOUND)
    trace = explainer.solve(puzzle)
    steps = trace.steps[:1]
    scenes = [
        board.cropped(board.scene_of_move(trace, 1)),
        board.steps_scene(puzzle, {}, steps),
        *board.before_and_after(puzzle, {}, steps[0]),
        *(scene for _, scene in board.beat_scenes(puzzle, {}, steps)),
        *board.ending_scenes(trace),
        hint_scene(explainer.hint(puzzle)),
    ]
    for scene in scenes:
        assert isinstance(scene, board.Scene)
        assert board.board_svg(scene).startswith("<svg")
        assert "4x4" in board.alt_text(scene)
    assert "---" in text.board_text(puzzle, trace.position())
    assert "+" in text.steps_board_text(puzzle, {}, steps)
    assert steps[0].text.split()[0] in text.steps_text(steps, puzzle.grid)
    assert "digraph" in proof_graph.proof_dot(steps, trace=trace)

    def links(move):
        return [page.Link("Learn", f"{move.technique.id}.html")]

    html = page.player_html(trace, prefix="mine", links=links)
    assert f'href="{explainer.moves_of(trace)[0].technique.id}.html"' in html
    markdown, pictures = explainer.walkthrough_markdown(trace, picture_folder="pictures")
    assert pictures
    assert all(name in markdown for name in pictures)


def test_the_errors_are_caught_as_they_were():
    from explainer.analysis.counting.limits import OutOfReachError

    assert issubclass(OutOfReachError, explainer.InputError)
    assert issubclass(explainer.InputError, ValueError)
