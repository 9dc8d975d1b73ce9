// What the data says of the board at one passage. Places are in half cells; a cell is 100 units.
const CELL = 100;
const HALF = CELL / 2;

const placeKey = (x, y) => x * 1024 + y;
const placeOfClue = (clue) => ["x", "y"].map((axis) => 2 * Math.floor(clue.getAttribute(axis) / CELL) + 1);

class Position {
  // The marks made before the passage with this index: all, or those round an area of cells.
  constructor(data, index, [top, left, bottom, right] = [1, 1, data.rows, data.cols]) {
    this.data = data;
    this.passage = data.passages[index];
    const near = (half, first, last) => 2 * first - 3 <= half && half <= 2 * last + 1;
    this.marks = data.marks.filter(
      (mark) => mark[3] < index && near(mark[1], top, bottom) && near(mark[0], left, right),
    );
    this.lineAt = new Map(this.marks.map((mark) => [placeKey(mark[0], mark[1]), mark[2]]));
  }

  path(line) {
    if (!line && !this.passage.crosses) return "";
    const { H, V, x: cross } = this.data.strokes;
    return this.marks
      .filter((mark) => mark[2] === line)
      .map(([x, y]) => `M${x * HALF} ${y * HALF}${line ? (x % 2 ? H : V) : cross}`)
      .join("");
  }

  // Whether the clue that this element draws is met.
  meets(clue) {
    const [x, y] = placeOfClue(clue);
    const sides = [placeKey(x, y - 1), placeKey(x + 1, y), placeKey(x, y + 1), placeKey(x - 1, y)];
    const count = (line) => sides.filter((side) => this.lineAt.get(side) === line).length;
    return clue.textContent === "0" ? count(0) === 4 : count(1) === Number(clue.textContent);
  }

  // The frame's highlights below and above the old marks, and what they mean.
  highlights(frame) {
    const { glyphs, firstOver } = this.data;
    const drawn = { under: "", over: "", meanings: new Set() };
    const stamps = this.passage.stamps
      .filter(([, , , from, to]) => from <= frame && frame <= to)
      .sort(([one], [other]) => glyphs[one][0] - glyphs[other][0]);
    for (const [glyph, x, y] of stamps) {
      const [layer, svg, meaning] = glyphs[glyph];
      const placed = `<g transform="translate(${x * HALF} ${y * HALF})">${svg}</g>`;
      drawn[layer < firstOver ? "under" : "over"] += placed;
      drawn.meanings.add(meaning);
    }
    return drawn;
  }

  drawMarks(svg) {
    svg.querySelector(".lines").setAttribute("d", this.path(1));
    svg.querySelector(".crosses").setAttribute("d", this.path(0));
    for (const clue of svg.querySelector("g.clues").children) clue.classList.toggle("met", this.meets(clue));
  }

  drawHighlights(svg, frame) {
    const { under, over, meanings } = this.highlights(frame);
    svg.querySelector(".under").innerHTML = under;
    svg.querySelector(".over").innerHTML = over;
    return meanings;
  }

  puzzLink() {
    const { rows, cols, puzzleLink, positionLink } = this.data;
    if (!this.marks.length) return puzzleLink;
    const lines = [];
    for (const [firstX, firstY] of [[0, 1], [1, 0]]) {
      for (let y = firstY; y <= 2 * rows; y += 2) {
        let values = "";
        for (let x = firstX; x <= 2 * cols; x += 2) {
          values += `${[-1, 1][this.lineAt.get(placeKey(x, y))] ?? 0}%20`;
        }
        lines.push(values);
      }
    }
    return `${positionLink}/${lines.join("/")}//`;
  }
}
