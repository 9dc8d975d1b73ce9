"""No sentence names more than a few clues, cells or marks. Pictures and JSON hold them all."""

import re

import pytest

from explainer.analysis import hint_words
from explainer.formats.trace_json import trace_to_json
from explainer.language.grammar import MOST_LISTED, listed
from explainer.language.phrases import clues_words
from explainer.model.audit import NONE, SEVERAL, Ambiguity, Audit, SpareClue
from explainer.model.geometry import Cell
from explainer.model.hint import Hint
from explainer.model.puzzle import Puzzle
from explainer.model.trace import UNSOLVABLE, Trace
from explainer.render.auditing import wording
from explainer.render.auditing.text import audit_text
from explainer.render.hint_text import hint_text
from explainer.render.markdown import walkthrough_markdown
from explainer.render.page import walkthrough_page
from explainer.render.text import walkthrough_text

TWOS = Puzzle(["2" * 6] * 6)
CLUES = tuple(TWOS.clue_facts())[:34]
SUMMED = "2 at r1c3 and 31 more within rows 1 to 6, columns 1 to 6"
TRACE = Trace(TWOS, UNSOLVABLE, "basics", (), conflict=CLUES)


def drawn_after(caption, text):
    return len(re.findall(r" 2\b", text.split(caption)[1]))


def test_a_list_is_whole_up_to_the_limit():
    assert listed([]) == ""
    assert listed(["a", "b", "c"], conjunction="or") == "a, b or c"
    assert listed(list("abcde"), 4) == "a, b, c and 2 more"
    assert clues_words(CLUES[:MOST_LISTED]).count("the 2 at") == MOST_LISTED
    assert clues_words(CLUES[:9]).endswith("r1c3 and 6 more within rows 1 to 2, columns 1 to 6")


def test_an_ending_is_summed_up_in_every_view():
    text = walkthrough_text(TRACE)
    for view in text, walkthrough_page(TRACE), walkthrough_markdown(TRACE, picture_folder="")[0]:
        assert SUMMED in view
        assert view.count("the 2 at") == 3
    assert drawn_after("The clues that cannot all hold:", text) == 34
    assert len(trace_to_json(TRACE)["conflict"]) == 34


def test_a_hint_is_summed_up():
    hint = Hint(TWOS, UNSOLVABLE, hint_words.at_every_level(""), conflict=CLUES)
    assert SUMMED in hint_words.for_no_solution(hint, hint_words.NO_SOLUTION)[-1]
    assert drawn_after("The clues that cannot all hold:", hint_text(hint)) == 34


@pytest.mark.parametrize(
    ("audit", "caption"),
    [
        (Audit(TWOS, "", "", NONE, conflict=CLUES), "The clues that cannot all hold:"),
        (
            Audit(TWOS, "", "", SEVERAL, ambiguity=Ambiguity(((), ()), (Cell(1, 1),), CLUES)),
            "The clues to add:",
        ),
    ],
)
def test_an_audit_sums_clues_up_and_draws_them(audit, caption):
    text = audit_text(audit, (), width=500)
    assert SUMMED in text
    assert drawn_after(caption, text) == 34


def test_spare_clues_are_summed_up_and_drawn():
    audit = Audit(TWOS, "", "", "one", spare_clues=tuple(SpareClue(c, "loop") for c in CLUES))
    assert "without r1c1, r1c2, r1c3 or 31 more within rows" in wording.spare_clues(audit)[1]
    assert drawn_after("the tier is loop:", audit_text(audit, ())) == 34
