"""The card of a hint or a verdict, as HTML.

The other cards have a template. This one has none, since Jinja would add a fifth to the wait for
the first hint. `Markup.format` escapes what it is given.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from explainer.model.sentence import pieces
from explainer.render.icons import bullet
from explainer.render.story import Beat

# The words of a link, and its address.
Links = Sequence[tuple[str, str]]

_STRESSES = {"cell": Markup("<b>{}</b>"), "result": Markup("<em>{}</em>")}
_BEAT = Markup(
    '<li{kind} style="--depth:{depth}">'
    '<svg class="sl-board" viewBox="-15 -15 30 30" aria-hidden="true">{icon}</svg>'
    "<p>{words}</p></li>"
)
_DEEPEST = 4


def plain_card(
    title: str,
    sentences: Iterable[str],
    *,
    beats: Iterable[Beat] = (),
    why: str = "",
    lessons: Links = (),
    links: Links = (),
) -> str:
    parts = [
        ("<h2>{}</h2>", title),
        *(("<p>{}</p>", _stressed(sentence)) for sentence in sentences),
        ('<ul class="sl-beats">{}</ul>', Markup("\n").join(map(_beat, beats))),
        ("<details><summary>Why this works</summary><p>{}</p></details>", why),
        ('<p class="solve-aside">Learn: {}</p>', _linked(lessons)),
        ("<p>{}</p>", _linked(links)),
    ]
    return "\n".join(Markup(tags).format(content) for tags, content in parts if content)


def _stressed(sentence: str) -> Markup:
    return Markup().join(
        _STRESSES[kind].format(part) if kind in _STRESSES else part
        for kind, part in pieces(sentence)
    )


def _beat(beat: Beat) -> Markup:
    return _BEAT.format(
        kind=Markup(' class="sl-if"' if beat.depth or beat.opens else ""),
        depth=min(beat.depth, _DEEPEST),
        icon=Markup(bullet(beat)),
        words=_stressed(beat.sentence),
    )


def _linked(links: Links) -> Markup:
    return Markup(" · ").join(Markup('<a href="{1}">{0}</a>').format(*link) for link in links)
