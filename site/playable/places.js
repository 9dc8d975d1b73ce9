// Places in the project's notation, and as half cells across and down from the top left dot.
const CELL = 100;
const HALF = CELL / 2;
const CORNER_WORDS = { NW: "top left", NE: "top right", SE: "bottom right", SW: "bottom left" };

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const isOdd = (n) => n % 2 !== 0;
const isCell = ([x, y]) => isOdd(x) && isOdd(y);
const isEdge = ([x, y]) => isOdd(x) !== isOdd(y);
const between = ([ax, ay], [bx, by]) => [(ax + bx) / 2, (ay + by) / 2];
const apart = ([ax, ay], [bx, by]) => Math.hypot(ax - bx, ay - by);
const around = ([x, y]) => [[x, y - 1], [x + 1, y], [x, y + 1], [x - 1, y]];

function nameOf([x, y]) {
  const kind = [["D", "V"], ["H", ""]][Number(isOdd(x))][Number(isOdd(y))];
  return `${kind}r${(y >> 1) + 1}c${(x >> 1) + 1}`;
}

function placeOf(name) {
  const [, kind, row, col] = name.match(/^([DHV]?)r(\d+)c(\d+)/);
  return [2 * col - (kind === "D" || kind === "V" ? 2 : 1), 2 * row - (kind === "D" || kind === "H" ? 2 : 1)];
}

// The dot of a corner such as "r3c4 NW".
function dotOf(corner) {
  const [x, y] = placeOf(corner);
  return [x + (corner.endsWith("E") ? 1 : -1), y + (corner.includes("S") ? 1 : -1)];
}

// These three take any point, in half cells.
const nearestDot = (point) => point.map((n) => 2 * Math.round(n / 2));
const nearestCell = (point) => point.map((n) => 2 * Math.floor(n / 2) + 1);
function nearestEdge(point) {
  const [dot, cell] = [nearestDot(point), nearestCell(point)];
  const upright = Math.abs(point[0] - dot[0]) < Math.abs(point[1] - dot[1]);
  return upright ? [dot[0], cell[1]] : [cell[0], dot[1]];
}

class Grid {
  constructor(rows, cols) {
    Object.assign(this, { rows, cols });
  }

  has([x, y]) {
    return x >= 0 && y >= 0 && x <= 2 * this.cols && y <= 2 * this.rows;
  }

  *from(firstX, firstY) {
    for (let y = firstY; y <= 2 * this.rows; y += 2) {
      for (let x = firstX; x <= 2 * this.cols; x += 2) yield nameOf([x, y]);
    }
  }

  cells() {
    return [...this.from(1, 1)];
  }

  // The horizontal edges in reading order, then the vertical ones.
  edges() {
    return [...this.from(1, 0), ...this.from(0, 1)];
  }

  cellBy([x, y]) {
    return [Math.min(x | 1, 2 * this.cols - 1), Math.min(y | 1, 2 * this.rows - 1)];
  }

  // Top, left, bottom and right of the cell that a place belongs to.
  areaOf(place) {
    const [col, row] = this.cellBy(place).map((n) => (n + 1) / 2);
    return [row, col, row, col];
  }

  words(place) {
    const cell = this.cellBy(place);
    const side = [["top", "", "bottom"][place[1] - cell[1] + 1], ["left", "", "right"][place[0] - cell[0] + 1]];
    if (isCell(place)) return nameOf(cell);
    return `the ${isEdge(place) ? "" : "dot at the "}${side.join(" ").trim()} of ${nameOf(cell)}`;
  }
}
