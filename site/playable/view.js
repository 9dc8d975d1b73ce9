// The player's view of a board, drawing a sheet that changes and staying where it is put.
const { BoardView, Position, Viewport } = window.Slitherlink;
// In pixels to a cell.
const LEAST_FOR_A_FINGER = 44;
const LEAST_FOR_READING = 32;

const placed = ([x, y], svg) => `<g transform="translate(${x * HALF} ${y * HALF})">${svg}</g>`;

function positionOf(sheet, entries, data) {
  const marks = entries
    .filter(([slot]) => kindOf(slot) === "edge")
    .map(([slot, value]) => [...placeOf(slot), Number(value === "line"), -1]);
  const clues = sheet.clues().map((row) => row.replaceAll(".", " "));
  return new Position({ ...data, ...sheet.grid, clues, marks, passages: [{ crosses: true }] }, 0);
}

class PlayViewport extends Viewport {
  get least() {
    return matchMedia("(pointer: coarse)").matches ? LEAST_FOR_A_FINGER : LEAST_FOR_READING;
  }

  get isLarge() {
    return this.scaleFor(this.board) < this.least;
  }
}

class PlayView extends BoardView {
  constructor(card, data) {
    super(card, data, { isActive: () => false });
    this.part("map").addEventListener("click", () => this.reveal([]));
  }

  open(sheet, area) {
    const { rows, cols } = sheet.grid;
    Object.assign(this.data, { rows, cols });
    Object.assign(this, { sheet, viewport: new PlayViewport(rows, cols), chosenScale: null, earlier: null });
    this.goal = this.viewport.view;
    this.areas = [area ?? [1, 1, 1, 1]];
    this.keepWhole(false);
    for (const [name, count] of Object.entries({ rows, cols })) this.card.style.setProperty(`--${name}`, count);
    const dots = Array.from({ length: rows + 1 }, (_, row) => `M0 ${row * CELL}h${cols * CELL + 1}`);
    this.card.querySelector(".dots").setAttribute("d", dots.join(""));
    this.part("map").setAttribute("viewBox", `${-HALF} ${-HALF} ${(cols + 1) * CELL} ${(rows + 1) * CELL}`);
    this.part("extent").setAttribute("width", cols * CELL);
    this.part("extent").setAttribute("height", rows * CELL);
    this.drawSheet();
    this.measure();
  }

  drawSheet() {
    const { data, part } = this;
    const sheet = this.earlier ?? this.sheet;
    this.drawClues();
    const position = positionOf(sheet, sheet.entries(), data);
    position.drawMarks(part("window"));
    part("map").querySelector("path").setAttribute("d", position.path(1));
    const own = positionOf(sheet, sheet.added(), data);
    part("own-lines").setAttribute("d", own.path(1));
    part("own-crosses").setAttribute("d", own.path(0));

    const notes = { shade: "", corner: "" };
    for (const [slot, value] of sheet.entries()) {
      if (kindOf(slot) === "shade") notes.shade += placed(placeOf(slot), data.shades[value]);
      if (kindOf(slot) !== "corner") continue;
      const glyph = data.corners[`${slot.slice(-2)} ${value}`];
      notes.corner += placed(dotOf(slot), `<g class="${sheet.given.get(slot) === value ? "old" : "sl-own"}">${glyph}</g>`);
    }
    this.fill(part("shades"), notes.shade);
    this.fill(part("corners"), notes.corner);
  }

  drawClues() {
    const texts = this.sheet.grid.cells().map((cell) => {
      const [clue, [x, y]] = [this.sheet.get(`clue ${cell}`), placeOf(cell)];
      return clue ? `<text x="${x * HALF}" y="${y * HALF + this.data.baseline}">${clue}</text>` : "";
    });
    this.fill(this.card.querySelector("g.clues"), texts.join(""));
  }

  // A layer is left alone unless it changed, which keeps a drag smooth on a large board.
  fill(layer, svg) {
    this.filled ??= new Map();
    if (this.filled.get(layer) !== svg) layer.innerHTML = svg;
    this.filled.set(layer, svg);
  }

  // With `facts`, the highlight is of an earlier position, which is drawn in place of the sheet.
  drawHighlight({ under = "", over = "", key = [], named = [], areas = [], outline, wrong = [], facts }) {
    if (facts || this.earlier) {
      this.earlier = facts && new Sheet({ clues: this.sheet.clues(), facts });
      this.drawSheet();
    }
    const ring = (name) => placed(placeOf(name), this.data.rings[isCell(placeOf(name)) ? "cell" : "edge"]);
    if (outline) {
      const [top, left, bottom, right] = outline.map((n) => n * CELL);
      const size = `width="${right - left + CELL + 40}" height="${bottom - top + CELL + 40}"`;
      under = `<rect class="sl-outline" x="${left - CELL - 20}" y="${top - CELL - 20}" ${size} rx="20"/>${under}`;
    }
    this.fill(this.card.querySelector(".under"), under);
    this.fill(this.card.querySelector(".over"), over + wrong.map(ring).join(""));
    // Pencil notes fade while a reason is shown, since it may draw its own in the same places.
    this.card.classList.toggle("sl-explaining", key.includes("found") || key.includes("supposed"));
    for (const item of this.part("key").children) item.hidden = !key.includes(item.textContent);
    this.named = new Set(named);
    const wanted = [...areas, outline, wrong[0] && this.sheet.grid.areaOf(placeOf(wrong[0]))].filter(Boolean);
    if (wanted.length) this.reveal(wanted);
    else this.draw();
  }

  // `what` is "cursor" for the keyboard's, or "ghost" for what the mouse is over.
  point(what, place) {
    const element = this.part(what);
    element.style.display = place ? "" : "none";
    if (!place) return;
    const [width, height] = place.map((n) => (isCell(place) ? 76 : isOdd(n) ? 88 : 30));
    const box = { x: place[0] * HALF - width / 2, y: place[1] * HALF - height / 2, width, height };
    for (const [name, value] of Object.entries(box)) element.setAttribute(name, value);
  }

  // Brings into sight the first of these areas that can be read whole.
  reveal(areas) {
    this.areas = areas;
    this.follow();
  }

  follow({ atOnce = false } = {}) {
    const { viewport, areas, goal, chosenScale } = this;
    if (this.isWhole || !(viewport.isLarge || chosenScale)) return this.glide(viewport.whole(), atOnce);
    const area = areas.find((each) => viewport.scaleFor(each) >= LEAST_FOR_READING) ?? areas.at(-1);
    const scale = Math.min(chosenScale ?? LEAST_FOR_A_FINGER, area ? viewport.scaleFor(area) : Infinity);
    const still = viewport.limited({ ...goal, scale });
    return this.glide(!area || viewport.shows(area, still) ? still : viewport.on(area, scale), atOnce);
  }

  nudge(zoom, point, slide) {
    if (this.isHeldStill) return;
    this.areas = [];
    super.nudge(zoom, point, slide);
  }

  get suitsAFinger() {
    return this.viewport.view.scale >= LEAST_FOR_A_FINGER - 0.01;
  }

  zoomForAFinger([x, y]) {
    Object.assign(this, { areas: [], chosenScale: LEAST_FOR_A_FINGER });
    this.keepWhole(false);
    this.glide(this.viewport.limited({ x: x / 2, y: y / 2, scale: LEAST_FOR_A_FINGER }));
  }

  // Where a pointer is, in half cells, or null if that is under the axes or out of the window.
  pointAt({ clientX, clientY }) {
    const { left, top } = this.part("stage").getBoundingClientRect();
    const pixels = [clientX - left - this.gutter.left, clientY - top - this.gutter.top];
    const { viewport } = this;
    const isHidden = Math.min(...pixels) < 0 || pixels[0] > viewport.width || pixels[1] > viewport.height;
    if (isHidden && !viewport.showsAll) return null;
    return pixels.map((value, axis) => 2 * (viewport.box()[axis] + value / viewport.view.scale));
  }
}
