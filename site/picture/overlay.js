// A picture, with either what was read in it or the four corners of its grid drawn on top.

/**
 * @typedef {[number, number]} PicturePoint
 *
 * @typedef {object} PictureSpot A cell or an edge. `row` and `col` count half cells from the first dot.
 * @property {string} name
 * @property {number} row
 * @property {number} col
 * @property {PicturePoint} middle
 * @property {PicturePoint[]} ends
 * @property {string} value A clue, "line" or "cross"; or "." for nothing.
 * @property {boolean} isDoubted
 */

const CORNER_NAMES = ["Top left", "Top right", "Bottom right", "Bottom left"];
/** @type {Record<string, PicturePoint>} */
const PICTURE_ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {PicturePoint} a @param {PicturePoint} b */
const pointsApart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
/** @param {PictureSpot} spot */
const isCellSpot = (spot) => spot.ends.length === 4;

/** A reading that can be corrected. */
// biome-ignore lint/correctness/noUnusedVariables: the reader uses it.
class PictureReading {
  /** @param {EngineAnswer} answer */
  constructor({ rows, cols, dots, clues, marks, doubts, warnings }) {
    const marked = new Map(marks.map((/** @type {string} */ mark) => mark.split(" ").reverse()));
    /** @type {string[]} */
    this.warnings = warnings;
    this.size = { rows, cols };
    /** @type {PicturePoint[]} */
    this.corners = [dots[0][0], dots[0][cols], dots[rows][cols], dots[rows][0]];
    this.cell = pointsApart(this.corners[0], this.corners[2]) / Math.hypot(rows, cols);
    /** @type {PictureSpot[]} */
    this.spots = [];
    for (let row = 0; row <= 2 * rows; row++) {
      for (let col = 0; col <= 2 * cols; col++) {
        const [top, left, isTall, isWide] = [row >> 1, col >> 1, row % 2, col % 2];
        if (!isTall && !isWide) continue;
        /** @type {PicturePoint[]} */
        const ends = dots
          .slice(top, top + 1 + isTall)
          .flatMap((/** @type {PicturePoint[]} */ line) => line.slice(left, left + 1 + isWide));
        const [x, y] = [0, 1].map((axis) => ends.reduce((sum, end) => sum + end[axis], 0) / ends.length);
        const name = `${isTall ? (isWide ? "" : "V") : "H"}r${top + 1}c${left + 1}`;
        const value = isTall && isWide ? clues[top][left] : (marked.get(name) ?? ".");
        this.spots.push({ name, row, col, middle: [x, y], ends, value, isDoubted: doubts.includes(name) });
      }
    }
  }

  doubts() {
    return this.spots.filter((spot) => spot.isDoubted);
  }

  /** @param {PicturePoint} point */
  spotNear(point) {
    const away = (/** @type {PictureSpot} */ spot) => pointsApart(spot.middle, point) * (isCellSpot(spot) ? 0.8 : 1);
    const nearest = this.spots.reduce((best, spot) => (away(spot) < away(best) ? spot : best));
    return away(nearest) < this.cell ? nearest : undefined;
  }

  /** The next cell or edge that way, passing over a dot. @param {PictureSpot} from @param {PicturePoint} way */
  spotBeside(from, [x, y]) {
    const at = (/** @type {number} */ n) =>
      this.spots.find(({ row, col }) => row === from.row + n * y && col === from.col + n * x);
    return at(1) ?? at(2) ?? from;
  }

  position() {
    const clues = Array(this.size.rows).fill("");
    for (const { row, value } of this.spots.filter(isCellSpot)) clues[row >> 1] += value;
    const marked = this.spots.filter((spot) => !isCellSpot(spot) && spot.value !== ".");
    return { clues, marks: marked.map(({ value, name }) => `${value} ${name}`) };
  }
}

// biome-ignore lint/correctness/noUnusedVariables: the reader uses it.
class PictureOverlay {
  /** @param {HTMLElement} stage It scrolls, and holds a frame with a canvas and an SVG element. */
  constructor(stage) {
    this.stage = stage;
    this.frame = /** @type {HTMLElement} */ (stage.firstElementChild);
    this.canvas = /** @type {HTMLCanvasElement} */ (stage.querySelector("canvas"));
    this.svg = /** @type {SVGSVGElement} */ (stage.querySelector("svg"));
    this.zoom = 1;
    new ResizeObserver(() => this.fit()).observe(stage);
  }

  /** The part of the picture round these points. @param {HTMLCanvasElement} picture @param {PicturePoint[]} points */
  show(picture, points, margin = 0) {
    const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
    const [left, top] = [xs, ys].map((values) => Math.round(Math.min(...values) - margin));
    this.canvas.width = Math.max(...xs) + margin - left;
    this.canvas.height = Math.max(...ys) + margin - top;
    this.canvas.getContext("2d")?.drawImage(picture, -left, -top);
    this.svg.setAttribute("viewBox", `${left} ${top} ${this.canvas.width} ${this.canvas.height}`);
    this.svg.replaceChildren();
    this.frame.hidden = false;
    this.zoom = 1;
    this.fit();
  }

  /** Screen pixels to one of the picture's. */
  get scale() {
    const { stage, canvas } = this;
    return Math.min(stage.offsetWidth / canvas.width, stage.offsetHeight / canvas.height) * this.zoom * 0.99;
  }

  fit() {
    this.frame.style.width = `${this.canvas.width * this.scale}px`;
    this.frame.style.setProperty("--pixel", `${1 / this.scale}px`);
  }

  /** Keeps the middle of the view where it is. @param {number} factor */
  zoomBy(factor) {
    const { stage } = this;
    const across = (stage.scrollLeft + stage.clientWidth / 2) / stage.scrollWidth;
    const down = (stage.scrollTop + stage.clientHeight / 2) / stage.scrollHeight;
    this.zoom = Math.min(Math.max(this.zoom * factor, 1), 8);
    this.fit();
    stage.scrollTo(
      across * stage.scrollWidth - stage.clientWidth / 2,
      down * stage.scrollHeight - stage.clientHeight / 2,
    );
  }

  /** @param {MouseEvent} event @returns {PicturePoint} */
  pointOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.svg.getScreenCTM()?.inverse());
    return [x, y];
  }

  /** @param {string} tag @param {string} kind @param {Record<string, string | number>} attributes */
  add(tag, kind, attributes) {
    const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
    shape.setAttribute("class", `picture-${kind}`);
    return this.svg.appendChild(shape);
  }

  /** @param {PictureReading} reading @param {PictureSpot} [chosen] */
  drawReading({ spots, cell, corners }, chosen) {
    this.svg.replaceChildren();
    this.svg.style.setProperty("--cell", `${cell}px`);
    this.add("polygon", "outline", { points: corners.join(" ") });
    const arm = 0.09 * cell;
    let strokes = "";
    for (const { value, ends, middle } of spots) {
      const [x, y] = middle;
      const inset = (/** @type {PicturePoint} */ end) => [(3 * end[0] + x) / 4, (3 * end[1] + y) / 4];
      if (value === "line") strokes += `M${ends.map(inset).join(" ")}`;
      else if (value === "cross")
        strokes += `M${x - arm},${y - arm} ${x + arm},${y + arm}m0,${-2 * arm}L${x - arm},${y + arm}`;
      // Beside the printed digit, so that the two can be compared.
      else if (value !== ".") this.add("text", "clue", { x: x + 0.3 * cell, y: y + 0.4 * cell }).textContent = value;
    }
    for (const kind of ["halo", "marks"]) this.add("path", kind, { d: strokes });
    for (const spot of spots.filter((each) => each.isDoubted || each === chosen)) {
      const circle = { cx: spot.middle[0], cy: spot.middle[1], r: cell * (isCellSpot(spot) ? 0.48 : 0.3) };
      if (spot.isDoubted) this.add("circle", "doubt", { ...circle, "data-place": spot.name });
      if (spot === chosen) this.add("circle", "chosen", { ...circle, r: circle.r + 0.09 * cell });
    }
    this.svg.querySelector(".picture-chosen")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {PicturePoint[]} corners They are moved in place, by dragging or with the arrow keys. */
  drawCorners(corners) {
    const outline = this.add("polygon", "bounds", { points: corners.join(" ") });
    const { x, y, width, height } = this.svg.viewBox.baseVal;
    for (const [index, [cx, cy]] of corners.entries()) {
      const label = `${CORNER_NAMES[index]} corner`;
      const handle = this.add("circle", "corner", { cx, cy, tabindex: 0, role: "button", "aria-label": label });
      /** @param {PicturePoint} from @param {number} dx @param {number} dy */
      const move = (from, dx, dy) => {
        corners[index] = [
          Math.min(Math.max(from[0] + dx, x), x + width),
          Math.min(Math.max(from[1] + dy, y), y + height),
        ];
        handle.setAttribute("cx", String(corners[index][0]));
        handle.setAttribute("cy", String(corners[index][1]));
        outline.setAttribute("points", corners.join(" "));
      };
      handle.onpointerdown = (down) => {
        const [from, grip] = [corners[index], this.pointOf(down)];
        handle.setPointerCapture(down.pointerId);
        handle.onpointermove = (event) =>
          move(from, this.pointOf(event)[0] - grip[0], this.pointOf(event)[1] - grip[1]);
      };
      handle.onlostpointercapture = () => {
        handle.onpointermove = null;
      };
      handle.onkeydown = (event) => {
        const [way, step] = [PICTURE_ARROWS[event.key], (event.shiftKey ? 20 : 3) / this.scale];
        if (!way) return;
        event.preventDefault();
        move(corners[index], way[0] * step, way[1] * step);
      };
    }
  }
}
