"""A drill that the page turns must be the one that the engine finds on the turned board."""

import json
import re
from collections import Counter

import pytest

from explainer.analysis.teaching.drills import turned
from explainer.analysis.teaching.drills.bank import positions_for, shipped_bank
from explainer.analysis.teaching.drills.positions import drill_at
from explainer.model.geometry import Cell, parse_place
from explainer.model.symmetry import Turn
from explainer.publish.lessons.answer_sheet import AnswerSheet
from explainer.publish.practice.sheets import drill_replies, drill_set
from explainer.rulebook.book import shipped_rules
from tests.publish.practice_site import practice_site  # noqa: F401

BOOK = shipped_rules()
TURNS = [Turn(bool(way & 4), -1 if way & 2 else 1, -1 if way & 1 else 1) for way in range(8)]
HEADINGS = {"top": "N", "bottom": "S", "left": "W", "right": "E", "up": "N", "down": "S"}
SIDE = r"(?<!side )(?<!is )(?<!be )\b(?:top|bottom|left|right)\b"
PLACES = re.compile(rf"r\d+c\d+|(?:row|column) \d+(?![\d,])|\d+ (?:up|down)|{SIDE}(?: {SIDE})?")


@pytest.fixture
def eight_ways(visit, practice_site):  # noqa: F811
    page = visit(practice_site / "practice.html")

    def of(rule_id):
        bank = [line for line in shipped_bank() if rule_id in line.decided][-1:]
        data = json.loads(drill_set(rule_id, bank, BOOK).script.partition("detail:")[2][:-5])
        script = """({ drills: [drill], pieces }) => [0, 1, 2, 3, 4, 5, 6, 7].map(
          (way) => new Slitherlink.Turning(way, drill.clues).drill(drill, pieces))"""
        return next(positions_for(rule_id, bank)), page.evaluate(script, data)

    return of


def unpacked(sheet, numbers):
    return "".join(sheet["pieces"][number] for number in numbers)


def bearings_in(sheet, turn, grid):
    """Each place and direction that is named, in order, once `turn` is applied to it."""
    words = "".join(unpacked(sheet, reason["words"]) for reason in sheet["reasons"])
    for name in PLACES.findall(re.sub("<.*?>", "", words)):
        kind, _, number = name.partition(" ")
        if kind in ("row", "column"):
            at = int(number)
            ends = [(at, 1), (at, 2)] if kind == "row" else [(1, at), (2, at)]
            one, other = (turn.onto(grid).place(Cell(*end)) for end in ends)
            yield ("row", one.row) if one.row == other.row else ("column", one.col)
        elif name[1].isdigit() and name[0] == "r":
            yield turn.onto(grid).place(parse_place(name))
        else:
            yield turn.compass("".join(HEADINGS.get(word, "") for word in name.split()))


def test_the_board_the_answers_and_the_picture_are_the_engines(eight_ways):
    def stamps(sheet):
        light = sheet["reasons"][sheet["answers"][min(sheet["answers"])]]["light"]
        svg = unpacked(sheet, light["under"] + light["over"])
        return Counter(re.findall(r'<g transform="translate\((.*?)\)', svg)), light["areas"]

    for rule_id in ("line-into-one", "three-two-cross"):
        position, shown = eight_ways(rule_id)
        for turn, drill in zip(TURNS, shown, strict=True):
            found = drill_at(turned(position, turn), BOOK[rule_id], BOOK)
            own = json.loads(json.dumps(AnswerSheet(drill_replies(found, BOOK), BOOK).to_json()))
            assert tuple(drill["position"]["clues"]) == found.puzzle.clues
            assert {*drill["position"]["given"]} == {*map(str, found.puzzle.marks)}
            assert sorted(drill["sheet"]["lines"]) == own["lines"]
            assert drill["sheet"]["answers"].keys() == own["answers"].keys()
            assert stamps(drill["sheet"]) == stamps(own)


def test_every_place_and_direction_in_the_words_turns_with_the_board(eight_ways):
    for rule_id in ("corner-across-clue", "colour-to-edge", "region-parity", "dot-stranded"):
        position, shown = eight_ways(rule_id)
        grid = position.puzzle.grid
        for turn, drill in zip(TURNS, shown, strict=True):
            said = list(bearings_in(drill["sheet"], Turn(), turn.puzzle(position.puzzle).grid))
            assert said
            assert said == list(bearings_in(shown[0]["sheet"], turn, grid)), (rule_id, turn)
