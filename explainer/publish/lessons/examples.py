"""The directives that show a puzzle being solved: one move, a worked example, or all of it."""

from __future__ import annotations

from attrs import evolve
from markupsafe import Markup

from explainer.language.grammar import counted
from explainer.model.moves import moves_of
from explainer.model.tiers import BASICS
from explainer.publish import addresses, figures
from explainer.publish.figures import Panel, svg_of
from explainer.publish.frame import parts
from explainer.publish.lessons.context import Context, moment_words
from explainer.publish.lessons.directive import Directive
from explainer.publish.move_links import move_links
from explainer.render import step_scenes
from explainer.render.page import player_html
from explainer.render.player_data import PlayerData
from explainer.render.story import beats_of, marks_in

_MOST_FOLLOW_UPS = 5
_LARGEST_UNCROPPED = 10
# The part of a player's data that draws highlights.
_DRAWN = ("glyphs", "firstOver", "marks", "passages")


def move(context: Context, directive: Directive) -> Markup:
    study, rule, moment = context.moment(directive)
    context.record(directive, rule.id, moment_words(study, moment))
    shown = figures.chain_scenes(moment.position, moment.uses[0])
    panels = [
        Panel(svg_of(step_scenes.cropped(scene, margin=1)), label if shown[1:] else "")
        for label, scene in shown
    ]
    return figures.figure_html(
        panels,
        kind="steps" if shown[1:] else "move",
        words=figures.sentences_html(beats_of(moment.uses[0], study.puzzle.grid)),
        key=figures.key_html(scene for _, scene in shown),
        caption=context.caption(directive) + context.handicap(directive),
        named=rule,
    )


def example(context: Context, directive: Directive) -> Markup:
    study, rule, moment = context.moment(directive)
    position, lead = moment.position, moment.uses[0]
    marks, follow_ups = marks_in(position.marks), study.follow_ups(moment)[:_MOST_FOLLOW_UPS]
    beats, frames = zip(*step_scenes.beat_scenes(position, marks, lead + follow_ups), strict=True)
    data = PlayerData(position)
    data.add([figures.plain_scene(position), *frames])
    whole = step_scenes.steps_scene(position, marks, lead, follow_ups=follow_ups)
    cases = [scene for _, scene in step_scenes.case_scenes(position, marks, lead)]
    if max(position.rows, position.cols) > _LARGEST_UNCROPPED:
        window = step_scenes.cropped(whole).window
        for scene in frames:
            if window and (area := step_scenes.cropped(scene).window):
                window = window.joined(area)
        whole, *cases = (evolve(scene, window=window) for scene in (whole, *cases))
    told = len(beats) - len(follow_ups)
    drawn = {key: value for key, value in data.to_json().items() if key in _DRAWN}
    html: Markup = parts().example(
        anchor=context.record(directive, rule.id, moment_words(study, moment)).anchor,
        rule=rule,
        board=svg_of(whole, cell=80, width=420),
        cases=[svg_of(scene) for scene in cases],
        key=figures.key_html([whole, *frames], always=True),
        lead=figures.sentences_html(beats[:told]),
        follow_ups=figures.sentences_html(beats[told:]) if follow_ups else "",
        caption=context.caption(directive) + context.handicap(directive),
        onward="" if moment.wrong else addresses.solve_from(position),
        data=figures.script_data(drawn),
    )
    return html


def walkthrough(context: Context, directive: Directive) -> Markup:
    trace = context.finished(directive).trace
    if trace.tier == BASICS:
        # To a beginner no step is routine, so each is a move of its own.
        trace = evolve(trace, techniques=tuple(evolve(t, routine=False) for t in trace.techniques))
    anchor = context.record(directive, remark=counted(len(moves_of(trace)), "move")).anchor
    links = move_links("../")
    heading = 3 if context.prose.headings else 2
    player = player_html(trace, links=links, prefix=f"{anchor}-", heading=heading)
    caption = context.caption(directive) + context.handicap(directive)
    html: Markup = parts().walkthrough(anchor, Markup(player), caption)
    return html
