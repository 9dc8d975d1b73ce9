import subprocess
import sys
from xml.etree import ElementTree

import pytest
from attrs import evolve

from explainer.model.area import Area
from explainer.model.geometry import Cell, Dot, Edge, Grid
from explainer.model.puzzle import Puzzle
from explainer.render import board
from explainer.render.board import Scene, alt_text, board_svg
from explainer.render.shading import shades_of, walk_of
from explainer.render.stamps import stamps_of
from tests.render import samples
from tests.render.samples import facts

SVG = "{http://www.w3.org/2000/svg}"
BLANK = Puzzle(["..."] * 3)


def meanings(scene):
    return {(stamp.meaning, stamp.x, stamp.y) for stamp in stamps_of(scene) if stamp.meaning}


def texts(svg, group):
    (found,) = ElementTree.fromstring(svg).iterfind(f".//{SVG}g[@class='{group}']")
    return [(text.text, text.get("class")) for text in found]


def test_a_move_marks_what_it_uses_and_what_it_finds():
    scene = board.scene_of_move(samples.solved(), 1)
    assert meanings(scene) == {("used", 50, 50), ("found", 50, 0), ("found", 0, 50)}
    assert alt_text(scene) == (
        "A 2x3 Slitherlink board. Used: r1c1 is a 3. "
        "Found: the top of r1c1 is a line and the left of r1c1 is a line."
    )


def test_every_kind_of_mark_has_a_shape_of_its_own():
    """With colours taken away, no two roles may look alike."""
    for fact in ("line Hr2c2", "cross Hr2c2"):
        shapes = set()
        for role in ("used", "found", "following", "assumed", "supposed"):
            svg = "".join(s.svg for s in stamps_of(Scene(BLANK, **{role: facts(fact)})))
            for colour in (" ink", " new", " if"):
                svg = svg.replace(colour, "")
            shapes.add(svg)
        assert len(shapes) == 5
    notes = (Scene(BLANK, notes=facts(f"corner r2c2 NW {n}")) for n in (0, 1, 2, "01", "02", 12))
    assert len({tuple(stamps_of(scene)) for scene in notes}) == 6


def test_a_case_grows_a_step_at_a_time_and_then_vanishes():
    trace = samples.solved()
    scenes = [scene for _, scene in board.beat_scenes(trace.puzzle, {}, trace.steps[1:2])]
    supposition, forced, clash, verdict = scenes
    assert meanings(supposition) == {("supposed", 200, 50)}
    assert {("would follow", 150, 0), ("would follow", 100, 50)} <= meanings(forced)
    assert clash.clash.places == (Dot(1, 2),)
    assert clash.supposed == facts("line Hr1c2, line Vr1c2")
    assert {meaning for meaning, _, _ in meanings(verdict)} == {"used", "found"}


def test_a_loop_closed_early_is_outlined_without_the_stray_line():
    premises = "line Hr1c1, line Hr2c1, line Vr1c1, line Vr1c2, line Hr3c3"
    step = samples.step(1, "count", "", premises, "contradiction")
    assert set(board.steps_scene(BLANK, {}, [step]).clash.loop) == set(Cell(1, 1).sides)


def test_shading_is_carried_in_from_the_border():
    assert {("inside", 250, 150), ("inside", 150, 150)} <= meanings(
        board.scene_of_move(samples.solved(), 4)
    )
    (relation,) = facts("opposite r2c2 outside")
    assert not walk_of(relation, facts("line Vr2c4"), Grid(2, 3))


def test_relative_shades_become_absolute_once_they_reach_the_outside():
    pairs = facts("opposite r1c1 r1c3, same r3c1 r3c2")
    assert list(shades_of(pairs, (), BLANK.grid).values()) == ["A", "A′", "B", "B"]
    tied = shades_of(pairs + facts("same r1c3 outside"), (), BLANK.grid)
    assert (tied[Cell(1, 1)], tied[Cell(1, 3)], tied[Cell(3, 1)]) == ("in", "out", "A")


def test_a_window_has_true_labels_and_only_its_own_clues():
    scene = Scene(Puzzle(["0123" * 3] * 12), window=Area(10, 3, 11, 4))
    svg = board_svg(scene)
    assert [name for name, _ in texts(svg, "axes")] == ["c3", "c4", "r10", "r11"]
    assert [clue for clue, _ in texts(svg, "clues")] == ["2", "3", "2", "3"]


def test_met_clues_are_quiet():
    svg = board_svg(Scene(Puzzle(["120"]), {Edge("V", 1, 2): True}))
    assert texts(svg, "clues") == [("1", "met"), ("2", None), ("0", None)]


def test_before_a_step_nothing_is_found():
    trace = samples.solved()
    before, after = board.before_and_after(trace.puzzle, {}, trace.steps[0])
    assert meanings(before) == {("used", 50, 50)}
    assert after == evolve(before, found=trace.steps[0].conclusions)


def test_endings():
    (loop,) = board.ending_scenes(samples.solved())
    assert set(Grid(2, 3).cells()) - set(loop.inside) == {Cell(1, 2)}
    assert [len(scene.differing) for scene in board.ending_scenes(samples.ambiguous())] == [1, 3]
    (broken,) = board.ending_scenes(samples.unsolvable())
    assert set(broken.clash.places) == {Cell(1, 1), Cell(1, 2)}


@pytest.mark.parametrize("dark", [False, True])
def test_a_standalone_picture_needs_nothing_else_and_its_alt_text_stays_text(dark):
    svg = board_svg(Scene(BLANK), alt='<a href="x">&\x00', dark=dark)
    assert ElementTree.fromstring(svg).find(f"{SVG}title").text == '<a href="x">& '
    assert "var(" not in svg
    assert ("#1C2027" in svg) == dark


def test_drawing_needs_no_compiled_package():
    code = (
        "import sys; sys.modules.update(dict.fromkeys(['pygraphviz', 'pysat', 'resvg_py']));"
        "import explainer.render.board, explainer.render.text"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
