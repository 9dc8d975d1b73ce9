"""A lesson's Markdown as HTML, with its links resolved and its figures computed."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple
from urllib.parse import unquote

from attrs import define, field
from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape

from explainer.model.errors import InputError
from explainer.publish.lessons import directive
from explainer.publish.lessons.counting import inline_figure
from explainer.publish.lessons.naming import Picture, naming_in

_FIGURE = re.compile(r"\{\{(.*?)\}\}")
_CELL_NAME = re.compile(r"\br[0-9]+c[0-9]+\b")
_BUILT = "built"


class Heading(NamedTuple):
    anchor: str
    text: str


@cache
def _markdown() -> MarkdownIt:
    markdown = MarkdownIt("commonmark", {"html": False, "typographer": True})
    markdown.enable(["table", "smartquotes"])
    interrupts = {"alt": ["paragraph", "reference", "blockquote", "list"]}
    markdown.block.ruler.before("table", directive.TOKEN, directive.block_rule, interrupts)  # type: ignore[arg-type]
    markdown.add_render_rule(_BUILT, lambda _, tokens, index, *__: tokens[index].content)
    markdown.add_render_rule("text", lambda _, tokens, index, *__: stressed(tokens[index].content))
    opening = '<div class="scroll" tabindex="0"><table>'
    markdown.add_render_rule("table_open", lambda *_: opening)
    markdown.add_render_rule("table_close", lambda *_: "</table></div>\n")
    return markdown


def stressed(text: str) -> str:
    """What an author typed, as HTML, with the names of cells in bold."""
    return _CELL_NAME.sub(r"<b>\g<0></b>", str(escape(text)))


@define
class Prose:
    """`resolve` gives a link's address and its stock label. `report` takes a line and a fault.

    A directive that draws a board sets `picture` before its caption is read. If the prose
    `only_reads`, nothing between braces is worked out.
    """

    resolve: Callable[[str], tuple[str, str]]
    report: Callable[[int, InputError], None]
    only_reads: bool = False
    picture: Picture | None = None
    headings: list[Heading] = field(factory=list)
    _next_picture: Picture | None = None
    _anchors: set[str] = field(factory=set)

    def html(self, text: str, place: Callable[[str, int], tuple[Markup, bool]]) -> Markup:
        """`place` draws a directive, and says whether it may sit beside others."""
        markdown = _markdown()
        tokens = markdown.parse(text)
        abreast: list[bool] = []
        pictures: dict[int, Picture] = {}
        texts: dict[int, int] = {}
        line = 1
        for index, token in enumerate(tokens):
            line = token.map[0] + 1 if token.map else line
            beside = False
            if token.type == directive.TOKEN:
                self.picture = None
                html, beside = place(token.content, line)
                token.type, token.content = _BUILT, f"{html}\n"
                if self.picture:
                    pictures[index] = self.picture
            elif token.type == "inline" and tokens[index - 1].type == "heading_open":
                self._fill_in(token, line)
                self._name(tokens[index - 1], token, line)
            elif token.type == "inline":
                texts[index] = line
            abreast.append(beside)
        # Text may speak of the picture below it, so it waits until all are drawn.
        for index, line in texts.items():
            self.picture = next((pictures[at] for at in reversed(pictures) if at < index), None)
            self._next_picture = next((pictures[at] for at in pictures if at > index), None)
            self._fill_in(tokens[index], line)
        for index, token in enumerate(tokens):
            if abreast[index]:
                first, last = not any(abreast[index - 1 : index]), not any(abreast[index + 1 :][:1])
                token.content = '<div class="row">' * first + token.content + "</div>" * last
        return Markup(markdown.renderer.render(tokens, markdown.options, {}))

    def inline(self, text: str, line: int) -> Markup:
        markdown = _markdown()
        tokens = markdown.parseInline(text)
        for token in tokens:
            self._fill_in(token, line)
        return Markup(markdown.renderer.render(tokens, markdown.options, {}))

    def anchor(self, text: str) -> str:
        """An id that nothing else on the page has."""
        anchor = stem = re.sub(r"[\W_]+", "-", text.lower()).strip("-") or "section"
        repeat = 1
        while anchor in self._anchors:
            repeat += 1
            anchor = f"{stem}-{repeat}"
        self._anchors.add(anchor)
        return anchor

    def _name(self, opening: Token, inline: Token, line: int) -> None:
        text = "".join(child.content for child in inline.children or ())
        opening.attrSet("id", anchor := self.anchor(text))
        if opening.tag == "h1":
            self.report(
                line, InputError("the title is the only top heading; start this one with '##'")
            )
        elif opening.tag == "h2":
            self.headings.append(Heading(anchor, text))

    def _fill_in(self, inline: Token, line: int) -> None:
        inline.children = list(self._filled(inline.children or [], line))

    def _in_braces(self, text: str) -> str:
        if naming := naming_in(text):
            picture = self._next_picture if naming.is_below else self.picture
            return "" if self.only_reads else naming.words(picture)
        figure = inline_figure(text)
        return "" if self.only_reads else figure()

    def _filled(self, children: Sequence[Token], line: int) -> Iterator[Token]:
        for index, child in enumerate(children):
            yield child
            line += child.type in ("softbreak", "hardbreak")
            try:
                if child.type == "image":
                    raise InputError("a lesson's pictures come from directives, such as ':: board'")
                if child.type == "text":
                    child.content = _FIGURE.sub(lambda m: self._in_braces(m[1]), child.content)
                    if "{{" in child.content:
                        raise InputError(
                            "a figure in '{{' and '}}' must stay on one line, in plain text"
                        )
                elif child.type == "link_open":
                    address, label = self.resolve(unquote(str(child.attrs["href"])))
                    if label:
                        child.attrSet("href", address)
                    if children[index + 1].type == "link_close":
                        yield Token("text", "", 0, content=label or address)
            except InputError as error:
                self.report(line, error)
