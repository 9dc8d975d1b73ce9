"""Ways to play a board, as a hand would."""

from explainer.model.geometry import parse_place
from explainer.render.glyphs import centre


class Playing:
    def __init__(self, page, selector=".sl-play", *, touch=False):
        self.page, self.root, self.touch = page, page.locator(selector).first, touch
        self.stage = self.root.locator(".sl-stage")
        self._device = page.context.new_cdp_session(page) if touch else None

    def call(self, expression, argument=None):
        """Of JavaScript, in which `board` is the board and `it` the argument."""
        script = (
            f"(root, it) => {{ const board = Slitherlink.playable(root); return {expression} }}"
        )
        return self.root.evaluate(script, argument)

    def facts(self):
        return set(self.call("board.facts()"))

    def press(self, button):
        self.root.get_by_role("button", name=button, exact=True).click()

    def at(self, name, off=(0, 0)):
        """The pixel of a cell, an edge or a dot, such as Dr1c1. `off` is in cells."""
        x, y = centre(parse_place(name))
        return self.root.locator(".sl-window .lines").evaluate(
            """(lines, [x, y]) => {
              const point = new DOMPoint(x, y).matrixTransform(lines.getScreenCTM());
              return [point.x, point.y];
            }""",
            [x + 100 * off[0], y + 100 * off[1]],
        )

    def cell_size(self):
        return self.at("r1c2")[0] - self.at("r1c1")[0]

    def in_sight(self, name):
        (x, y), box = self.at(name), self.stage.bounding_box()
        return 0 < x - box["x"] < box["width"] and 0 < y - box["y"] < box["height"]

    def tap(self, name, off=(0, 0), **options):
        self.stage.scroll_into_view_if_needed()
        if self.touch:
            self.page.touchscreen.tap(*self.at(name, off))
        else:
            self.page.mouse.click(*self.at(name, off), **options)

    def drag(self, *names, **options):
        self.stage.scroll_into_view_if_needed()
        first, *rest = [self.at(name) for name in names]
        if self.touch:
            self.fingers(*([point] for point in (first, *rest)))
            return
        self.page.mouse.move(*first)
        self.page.mouse.down(**options)
        for point in rest:
            self.page.mouse.move(*point, steps=2)
        self.page.mouse.up(**options)

    def fingers(self, *moments):
        """Each moment lists where the fingers are. One more finger than before is a new touch."""
        down = 0
        for points in (*moments, []):
            kind = "touchStart" if len(points) > down else "touchMove" if points else "touchEnd"
            touches = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
            self._device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
            down = len(points)
