"""Ways to look at a player."""

from attrs import evolve

from explainer.formats.puzzlink import puzzlink_url
from explainer.model.facts import Mark
from explainer.render.glyphs import centre

PHONE = {"viewport": {"width": 360, "height": 760}, "has_touch": True, "is_mobile": True}


def count(page):
    return page.locator(".sl-count").inner_text()


def key(page):
    return page.locator(".sl-key li").evaluate_all("all => all.map(li => li.lastChild.data)")


def on_screen(page, place):
    """Where the middle of a cell or an edge is, in pixels, and how wide a cell is."""
    return page.evaluate(
        """([x, y]) => {
          const matrix = document.querySelector(".sl-window .lines").getScreenCTM();
          const point = new DOMPoint(x, y).matrixTransform(matrix);
          return [point.x, point.y, matrix.a * 100];
        }""",
        list(centre(place)),
    )


def position_link(puzzle, marks):
    return puzzlink_url(evolve(puzzle, marks=[Mark(*each) for each in marks.items()]))
