"""Checks an answer sheet, as its page will read it, against the board that the learner sees.

The steps go to the oracle, so the engine that made them is not trusted.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from html import unescape
from typing import Any

from attrs import frozen

from explainer.analysis.teaching.replies import FINISH, MISTAKE, Replies, within_reach
from explainer.model.facts import UNIQUE, Blank, Fact, Mark, parse_fact
from explainer.model.geometry import parse_edge
from explainer.model.trace import Chain, every_step
from explainer.oracle.truth import holds, is_one_loop, states
from explainer.oracle.verifying import StepChecker
from explainer.render.story import beats_of

_SENTENCE, _TAG = re.compile(r"<p>(.*?)</p>"), re.compile(r"<[^>]*>")


def untrue_replies(sheet: Any, chains: Sequence[Chain], replies: Replies) -> Iterator[str]:
    """`chains` are the steps of the sheet's reasons. Of `replies`, only what is asked is read."""
    check = _Check(sheet, chains, replies)
    yield from check.solution()
    for number in range(len(sheet["reasons"])):
        yield from check.reason(number)
    yield from check.clashing_marks() if sheet["goal"] == MISTAKE else check.accepted()
    yield from check.refused()
    yield from check.road()
    yield from check.hints()


@frozen
class _Check:
    sheet: Any
    chains: Sequence[Chain]
    asked: Replies

    def solution(self) -> Iterator[str]:
        position, lines = self.asked.position, frozenset(map(parse_edge, self.sheet["lines"]))
        given = (*position.clue_facts(), *position.marks, *self.asked.notes)
        untrue = [fact for fact in given if not holds(fact, lines)]
        planted = [self.asked.culprit] if self.sheet["goal"] == MISTAKE else []
        if not is_one_loop(position.grid, lines) or untrue != planted:
            yield "marks are judged by a loop that is not the solution"

    def reason(self, number: int) -> Iterator[str]:
        reason, chain, asked = self.sheet["reasons"][number], self.chains[number], self.asked
        grid = asked.position.grid
        markup = "".join(self.sheet["pieces"][piece] for piece in reason["words"])
        said = [unescape(_TAG.sub("", each)) for each in _SENTENCE.findall(markup)]
        if said != [beat.text for beat in beats_of(chain, grid)]:
            yield f"{' '.join(said)!r} is not what its steps say"
        known: set[Fact] = {*asked.position.clue_facts(), *asked.position.marks, *asked.notes}
        known.update(Blank(cell) for cell in grid.cells() if asked.position.clue_at(cell) is None)
        known.add(UNIQUE)
        known.update(map(parse_fact, filter(None, [*reason["needs"], reason["supposes"]])))
        for finding in StepChecker(grid).faults(chain, known):
            yield f"{(finding.step or chain[-1]).text!r}: {finding.reason}"
        for step in every_step(chain) if asked.known else ():
            if asked.known and step.rule not in asked.known.ids:
                yield f"{step.text!r} uses '{step.rule}', which is not yet taught"

    def accepted(self) -> Iterator[str]:
        for text, number in (*self.sheet["answers"].items(), *self.sheet["helps"].items()):
            if not self._shows(number, text) or self.sheet["reasons"][number]["needs"]:
                yield f"'{text}' is called right for a reason that does not show it on this board"
        technique = self.asked.hints[0].rule
        for text, number in self.sheet["answers"].items():
            if all(step.rule != technique for step in self.chains[number]):
                yield f"'{text}' is taken as an answer, but not by '{technique}'"
            concluded = {str(fact) for step in self.chains[number] for fact in step.conclusions}
            if (text in concluded) == (text in self.sheet["weaker"]):
                yield f"'{text}' is not told how it differs from what its reason shows"
        if not self.sheet["answers"] and self.sheet["goal"] != FINISH:
            yield "nothing is taken as an answer"

    def clashing_marks(self) -> Iterator[str]:
        for edge, number in self.sheet["answers"].items():
            cited = self.chains[number][-1].premises
            is_cited = any(isinstance(f, Mark) and str(f.edge) == edge for f in cited)
            if not (is_cited and self._clashes(number, "") and self.asked.culprit in cited):
                yield f"{edge} is called part of a clash that it is not in"

    def refused(self) -> Iterator[str]:
        for text, number in self.sheet["against"].items():
            if not self._clashes(number, text):
                yield f"'{text}' is called wrong for a reason that does not refute it on this board"

    def road(self) -> Iterator[str]:
        """Walking back from any mark must end on the board, wherever the learner has got to."""
        waiting, reached = dict(self.sheet["road"]), set[str]()
        for text, number in waiting.items():
            if not self._shows(number, text):
                yield f"'{text}' is given a reason that does not show it"
        reasons = self.sheet["reasons"]
        while ready := [t for t, n in waiting.items() if reached.issuperset(reasons[n]["needs"])]:
            reached.update(ready)
            waiting = {text: number for text, number in waiting.items() if text not in reached}
        yield from (f"the reason for '{text}' cites a mark that nothing shows" for text in waiting)
        if not self.asked.known:
            return
        beyond = self.sheet["beyond"]
        reachable = within_reach(self.asked.position, self.asked.known) if beyond else ()
        for mark in self.asked.open_marks():
            if str(mark) in beyond and mark in reachable:
                yield f"'{mark}' is said to need a later lesson, but what is taught shows it"
            elif str(mark) not in beyond and str(mark) not in reached:
                yield f"'{mark}' has no reason"

    def hints(self) -> Iterator[str]:
        """A hint is offered only once the marks of all the earlier ones are made."""
        made: set[str] = set()
        for hint in self.sheet["hints"]:
            if missing := set(self.sheet["reasons"][hint["reason"]]["needs"]) - made:
                yield f"a hint cites '{min(missing)}', which may not be on the board"
            for text in hint["marks"]:
                if not self._shows(hint["reason"], text):
                    yield f"the hint for '{text}' does not show it"
            made.update(hint["marks"])

    def _shows(self, number: int, text: str) -> bool:
        concluded = (fact for step in self.chains[number] for fact in step.conclusions)
        wanted, supposed = parse_fact(text), self.sheet["reasons"][number]["supposes"]
        return not supposed and any(states(fact, wanted) for fact in concluded)

    def _clashes(self, number: int, supposed: str) -> bool:
        reason, last = self.sheet["reasons"][number], self.chains[number][-1]
        return last.is_contradiction and reason["supposes"] == supposed and not reason["needs"]
