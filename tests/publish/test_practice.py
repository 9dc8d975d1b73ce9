import json
import re

from attrs import evolve

from explainer.publish.practice.bearings import can_be_turned, with_bearings
from explainer.rulebook.book import shipped_rules
from tests.publish.sites import real_plan, real_site  # noqa: F401

BOOK = shipped_rules().assuming_unique()


def test_bearings_are_marked_and_other_words_are_not():
    said = (
        "Row 3 has one side left (2 up, then 1 left), so the top, right and left of r1c2 are left."
    )
    assert with_bearings(said) == (
        "⟦Row 3⟧ has one side left (⟦2 up⟧, then ⟦1 left⟧), "
        "so the ⟦top⟧, ⟦right⟧ and ⟦left⟧ of ⟦r1c2⟧ are left."
    )


def test_a_rule_whose_words_would_be_turned_wrongly_is_not_turned():
    def saying(words):
        return evolve(BOOK["zero"], shapes=(evolve(BOOK["zero"].shapes[0], say=words),))

    assert [rule.id for rule in BOOK if not can_be_turned(rule)] == []
    assert not can_be_turned(saying("It has the right number, so $then."))
    assert not can_be_turned(saying("Going $W, $then."))


def test_the_site_has_every_banked_drill_and_each_answer_is_in_its_solution(real_site):  # noqa: F811
    for rule_id in {rule_id for line in real_plan().practice.bank for rule_id in line.decided}:
        script = (real_site / "practice" / "drills" / f"{rule_id}.js").read_text()
        data = json.loads(script.partition("detail:")[2][:-5])
        lines = [line for line in real_plan().practice.bank if rule_id in line.decided]
        assert len(data["drills"]) == len(lines), "run python -m explainer.cli.drill_bank"
        for line, drill in zip(lines, data["drills"], strict=True):
            letters = dict(zip(map(str, line.puzzle.grid.edges()), drill["edges"], strict=True))
            for kind, edge in map(str.split, drill["sheet"]["answers"]):
                assert letters[edge] == {"line": "l", "cross": "x"}[kind]
        unmarked = re.sub("⟦.*?⟧", "", "".join(data["pieces"]))
        assert not re.search(r"\b(top|bottom|right|r\d+c\d+)\b", unmarked), rule_id


def test_each_chapter_that_teaches_techniques_ends_in_whole_puzzles(real_site):  # noqa: F811
    parts = re.findall(r'data-part="(.*?)"', (real_site / "lessons.html").read_text())
    assert len({*parts}) >= 6
    assert min(map(parts.count, parts)) >= 2
