import re
from functools import cache

import pytest
from attrs import evolve

import explainer
from explainer import InputError, Notes, Puzzle, moves_of, parse_fact
from explainer.model.facts import Relation, is_note
from explainer.model.geometry import Dot
from explainer.model.plain_text import with_article
from explainer.model.sentence import CELL
from explainer.model.trace import every_step, marks_of
from explainer.render.account import LEVELS, account_of, pictures_of
from explainer.render.arguments import thoughts_of
from explainer.render.chains import disagreement
from explainer.resources import data_folder

DIAGONAL = Puzzle(
    [".........", ".3.......", "..2......", "...2.....", "....2....", ".....13..", *["." * 9] * 3],
    tuple(map(parse_fact, ["line Hr2c2", "line Vr2c2", "cross Hr2c1", "cross Vr1c2"])),
)


@cache
def thorn():
    """The log, whose what-ifs use colours from earlier moves, and clash in colours."""
    puzzle = explainer.read(data_folder("lessons") / "puzzles/gallery/30-thorn.txt")
    return explainer.solve(puzzle, rules=explainer.shipped_rules().without_last_resorts())


@cache
def demo():
    return explainer.walkthrough(explainer.read(data_folder("lessons") / "puzzles/demo.txt"))


def words(trace, level="solver", **options):
    paragraphs = account_of(trace, level, **options).paragraphs
    return " ".join(beat.text for each in paragraphs for beat in each.sentences)


def without(value, keys):
    if isinstance(value, dict):
        return {key: without(each, keys) for key, each in value.items() if key not in keys}
    return [without(each, keys) for each in value] if isinstance(value, list) else value


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("made", [thorn, demo])
def test_every_step_of_a_key_move_is_told_once_and_drawn(made, level):
    account = account_of(made(), level)
    assert tuple(step for each in account.paragraphs for step in each.steps) == made().steps
    keys = [each for each in account.paragraphs if each.moves[0].key]
    assert keys
    for each in keys:
        told = [step.id for beat in each.sentences for step in beat.steps]
        assert len(told) == len(set(told))
        assert {step.id for step in every_step(each.moves[0].lead)} <= set(told)
        assert each.pictured
    for sentence in (beat.sentence for each in account.paragraphs for beat in each.sentences):
        assert re.fullmatch(r"([A-Z\"]|r\d)[^$]*[^ .]\.", sentence)
        cells = [span for span in sentence.spans if span.kind == CELL]
        assert all(sentence[span.start : span.end] == str(span.subjects[0]) for span in cells)


def test_each_level_is_shorter_than_the_one_before():
    learner, solver, expert = (len(words(demo(), level)) for level in LEVELS)
    assert learner > solver > expert
    with pytest.raises(InputError, match="learner, solver, expert"):
        account_of(demo(), "novice")


@pytest.mark.parametrize("level", LEVELS)
def test_a_note_from_an_earlier_move_is_recalled(level):
    stated, recalls = {}, 0
    for move in moves_of(thorn()):
        cited = {stated[fact] for step in move.lead for fact in step.premises if fact in stated}
        said = words(thorn(), level, moves=[move.number])
        named = " ".join(re.findall(r"\(moves? ([^)]*)\)", said))
        assert cited <= set(map(int, re.findall(r"\d+", named)))
        recalls += len(cited)
        stated |= {f: move.number for s in move.lead for f in s.conclusions if is_note(f)}
    assert recalls


def test_a_chain_along_a_diagonal_is_one_sentence_of_a_hint():
    steps = explainer.hint(DIAGONAL).steps
    (chain,) = [beat for beat in thoughts_of(steps, DIAGONAL.grid) if beat.earlier]
    assert len(chain.steps) == 7
    assert "through the 2s at r3c3, r4c4 and r5c5" in chain.text


def test_a_clash_of_colours_names_and_draws_both_chains():
    account = account_of(thorn())
    clashes = [
        (each, chains)
        for each in account.paragraphs
        for step in every_step(each.steps)
        if (chains := disagreement(step, ()))
    ]
    assert clashes
    for each, (old, new) in clashes:
        assert "Two chains of colour disagree" in " ".join(beat.text for beat in each.sentences)
        one, other, _ = (picture.scene for picture in pictures_of(account, each))
        assert (one.found, other.found) == ((old.fact,), (new.fact,))
        assert new.fact == Relation(old.fact.first, old.fact.second, not old.fact.same)


def test_a_line_that_would_leave_the_grid_breaks_at_its_dot():
    (step,) = [step for step in every_step(thorn().steps) if "leave the grid" in step.text]
    assert step.at == Dot(1, 4)


def test_two_adjacent_threes_are_one_move():
    first = moves_of(explainer.walkthrough(Puzzle(["......", "..33..", "......", "....1."])))[0]
    assert first.title == "Two 3s side by side"
    assert len(first.lead) == 2


@pytest.mark.parametrize(
    ("clues", "marks", "title"),
    [
        (["1..", "...", "..."], [], "A 1 in a corner"),
        (["....", ".1..", "....", "...."], ["Hr2c1", "Vr1c2"], "A 1 with a sealed corner"),
    ],
)
def test_a_name_fits_its_place(clues, marks, title):
    puzzle = Puzzle(clues, tuple(parse_fact(f"cross {edge}") for edge in marks))
    assert title in [move.title for move in moves_of(explainer.solve(puzzle))]


@pytest.mark.parametrize("level", LEVELS)
def test_a_remark_and_a_chosen_picture_go_with_their_move(level):
    move = moves_of(demo())[1]
    edge = marks_of(move.steps)[0].edge
    noted = evolve(demo(), notes=Notes(remarks={edge: "Look *here*."}, pictures=(edge,)))
    (each,) = [each for each in account_of(noted, level).paragraphs if each.pictured]
    assert (each.moves, each.remarks) == ((move,), ("Look *here*.",))
    assert "Look *here*." in explainer.walkthrough_text(noted, level=level)
    post, _ = explainer.walkthrough_markdown(noted, level=level, picture_folder="p")
    assert r"Look \*here\*." in post


def test_a_stored_walkthrough_is_told_as_it_was():
    edge = marks_of(demo().steps)[0].edge
    trace = evolve(demo(), notes=Notes("Title", "Intro", (edge,), {edge: "Remark"}, ()))
    stored = explainer.trace_from_json(explainer.trace_to_json(trace))
    assert stored == trace
    assert all(words(stored, level) == words(trace, level) for level in LEVELS)


@pytest.mark.parametrize("level", LEVELS)
def test_a_trace_without_short_forms_is_told_in_its_plain_sentences(level):
    plain = without(explainer.trace_to_json(thorn()), ("spans", "brief", "chain"))
    said = words(explainer.trace_from_json(plain), level)
    leads = [step for move in moves_of(thorn()) if move.key for step in every_step(move.lead)]
    assert all(step.text in said for step in leads)


def test_verify_wants_every_move_in_a_chapter_and_in_order():
    value = explainer.trace_to_json(demo())
    assert explainer.verify(explainer.trace_from_json(value)).verdict == "valid"
    value["chapters"][0]["moves"].pop(0)
    assert "chapter" in explainer.verify(explainer.trace_from_json(value)).reason


def test_a_size_takes_the_article_that_it_is_spoken_with():
    sizes = ["7x8", "8x8", "11x5", "18x18", "80x9", "110x4", "1x1"]
    assert [with_article(size).split()[0] for size in sizes] == [
        "a",
        "an",
        "an",
        "an",
        "an",
        "a",
        "a",
    ]


def test_a_puzzle_with_no_solution_tells_its_clash_once():
    trace = explainer.walkthrough(Puzzle(["....", "....", "30.."]))
    assert trace.steps[-1].is_contradiction
    assert explainer.walkthrough_text(trace).count(trace.steps[-1].text) == 1


def test_notes_that_have_just_been_said_are_not_said_again():
    acorn = explainer.read(data_folder("lessons") / "puzzles/gallery/13-acorn.txt")
    said = words(explainer.walkthrough(acorn), "expert")
    assert "an even number of corners" in said
    assert "We also saw" not in said
