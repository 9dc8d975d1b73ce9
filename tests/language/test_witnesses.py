import pytest
from attrs import evolve

from explainer import Puzzle, solve
from explainer.model.errors import InputError
from explainer.model.facts import parse_fact
from explainer.model.sentence import pieces
from explainer.rulebook.book import Rulebook, shipped_rules
from explainer.rulebook.loading import parse_rule

RULE = """
id: mine
name: Mine
tier: basics
rank: 0
when:
  - {closes: $e, ring: $ring}
  - {not-the-loop: $ring, because: $why}
then: [cross $e]
say: >-
  $why, given $ring. So ${result: no}.
"""
NEARLY_CLOSED = Puzzle(
    ["...", "..2"], tuple(map(parse_fact, ("line Hr1c1", "line Vr1c1", "line Hr2c1")))
)


def said(text):
    trace = solve(NEARLY_CLOSED, rules=shipped_rules().plus([parse_rule(text)]))
    return next(step.sentence for step in trace.steps if step.rule == "mine")


def test_a_witness_has_default_words():
    assert said(RULE) == "The 2 at r2c3 would get no line, given a loop of 4 edges. So no."


def test_a_rule_words_a_witness_its_own_way():
    sentence = said(RULE + "words: {$why: {clue-empty: $clue starves, clue-too-many: unused}}")
    assert sentence == "The 2 at r2c3 starves, given a loop of 4 edges. So no."
    assert [each for each in pieces(sentence) if each[0]] == [("cell", "r2c3"), ("result", "no")]


def test_words_do_not_change_what_the_rules_do():
    plain = Rulebook(evolve(rule, words={}) for rule in shipped_rules())
    assert plain != shipped_rules()
    assert plain.digest() == shipped_rules().digest()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("words", "expected 'key: value' pairs, with keys among $e, $ring, $why"),
        ("{why: {clue-empty: x}}", "'why' is not a key here; did you mean '$why'?"),
        ("{$why: it starves}", "with keys among line-left-out, clue-too-many"),
        ("{$ring: {border: x}}", "'border' is not a key here; use one of ring, ring-through"),
        ("{$why: {clue-empty: $clues}}", "$clues means nothing here; did you mean '$clue'?"),
        ("{$why: {off-grid: $clue}}", "$clue means nothing here; remove it"),
    ],
)
def test_wrong_words_are_refused(words, message):
    with pytest.raises(InputError, match="line 12") as error:
        parse_rule(f"{RULE}words: {words}")
    assert message in str(error.value)


def test_words_need_a_variable():
    rule = "{id: a, name: A, tier: patterns, match: clue r1c1 0, then: cross Hr1c1, say: So., "
    with pytest.raises(InputError, match="nothing to word"):
        parse_rule(rule + "words: {$e: {edges: x}}}")
