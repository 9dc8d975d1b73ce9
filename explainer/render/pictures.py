"""The scenes that go with a key move's argument."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from attrs import evolve

from explainer.language.catalogue import say
from explainer.language.phrases import Phrases
from explainer.model.facts import Fact, is_note
from explainer.model.geometry import Grid
from explainer.model.puzzle import Puzzle
from explainer.model.trace import Case, Step, marks_of
from explainer.render.chains import Chain, disagreement
from explainer.render.history import Marks, laid_over
from explainer.render.scene import Clash, Scene
from explainer.render.shading import walk_of
from explainer.render.step_scenes import Walks, steps_scene, walks_in


def case_pictures(
    puzzle: Puzzle, marks: Marks, steps: Sequence[Step], walks: Walks
) -> Iterator[tuple[Step, Scene, str]]:
    """Each case whole, with the step that it ends at and a caption. A colour clash takes two."""
    return _cases(Scene(puzzle, marks), steps, (), walks)


def _cases(
    around: Scene, steps: Sequence[Step], earlier: Sequence[Step], walks: Walks
) -> Iterator[tuple[Step, Scene, str]]:
    for index, step in enumerate(steps):
        for case in step.cases:
            made = marks_of(steps[:index])
            if around.assumed:
                outer = evolve(around, supposed=around.supposed + made)
            else:
                outer = evolve(around, following=made)
            inside = evolve(outer, assumed=outer.assumed + case.assume)
            before = (*earlier, *steps[:index])
            yield from _cases(inside, case.steps, before, walks)
            if case.steps and not case.steps[-1].cases:
                yield from _case(inside, step, case, before, walks)


def _case(
    inside: Scene, step: Step, case: Case, earlier: Sequence[Step], walks: Walks
) -> Iterator[tuple[Step, Scene, str]]:
    grid, last = inside.puzzle.grid, case.steps[-1]
    known = laid_over(walks_in((*earlier, *case.steps), grid), walks)
    phrases = Phrases(grid, echo=step.sentence, terse=True)
    supposed = phrases.statement(inside.assumed, mood="were")

    def scene_of(steps: Sequence[Step]) -> Scene:
        own = steps_scene(inside.puzzle, inside.marks, steps, walks=known)
        hypothesis = (*inside.supposed, *marks_of(case.steps), *own.found)
        return evolve(
            own,
            used=tuple(f for f in own.used if f not in hypothesis and f not in inside.assumed),
            found=(),
            following=inside.following,
            assumed=inside.assumed,
            supposed=hypothesis,
        )

    if not (chains := disagreement(last, (*earlier, *case.steps[:-1]))):
        yield last, scene_of(case.steps), say("picture.case", facts=supposed)
        return
    keys, rivals = ("picture.one-chain", "picture.other-chain"), (chains[1].fact, chains[0].fact)
    for key, chain, rival in zip(keys, chains, rivals, strict=True):
        scene, ends = scene_of(chain.steps), (chain.fact.first, chain.fact.second)
        scene = evolve(
            scene,
            used=tuple(fact for fact in scene.used if fact != rival),
            found=(chain.fact,),
            assumed=tuple(fact for fact in scene.assumed if fact != rival),
            carriers=_carriers(chain, rival, known, grid),
            clash=Clash(tuple(filter(None, ends))),
        )
        yield last, scene, say(key, facts=supposed, fact=phrases.fact(chain.fact))


def _carriers(chain: Chain, rival: Fact, walks: Walks, grid: Grid) -> tuple[Fact, ...]:
    """The walks of one chain, and none of the other's."""
    cited = (
        fact for step in chain.steps for fact in step.premises if is_note(fact) and fact != rival
    )
    last = [fact for step in chain.steps[-1:] for fact in step.premises if fact != rival]
    links = [link for fact in (chain.fact, *cited) for link in walks.get(fact, ())]
    links += walk_of(chain.fact, last, grid)
    return tuple(dict.fromkeys([*links, *(each for link in links for each in walks.get(link, ()))]))
