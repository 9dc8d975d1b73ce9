import random
import re

from explainer.model.puzzle import Puzzle
from explainer.render.printing import Answer, sheet_html


def test_each_page_prints_on_one_sheet_with_nothing_overflowing(visit):
    rng = random.Random(1)
    sizes = [(200, 1), (1, 200), (45, 31), *[(7, 7)] * 7]
    sizes += [(rng.randint(1, 20), rng.randint(1, 20)) for _ in range(20)]
    puzzles = [Puzzle(["." * cols] * rows, title="Long " * 50) for rows, cols in sizes]
    html = sheet_html(puzzles, [Answer("none")] * len(puzzles))
    overflowing = """() => [...document.querySelectorAll("figure > div")].filter(board => {
        const page = board.closest(".page"), box = board.getBoundingClientRect();
        const floor = page.querySelector("footer")?.getBoundingClientRect().top;
        return box.bottom > (floor ?? page.getBoundingClientRect().bottom)
            || box.right > board.parentNode.getBoundingClientRect().right + 1;
    }).length"""
    page = visit(html)
    page.emulate_media(media="print")
    assert page.evaluate(overflowing) == 0
    for paper in ("A4", "Letter"):
        sheets = re.findall(rb"/Type /Page\b", page.pdf(format=paper))
        assert len(sheets) == html.count("<section")
