// The board on its card: the window on it, the axes, the key, the map and the zoom buttons.
const GLIDE_MS = 220;
const ZOOM_STEP = 1.3;

function setAttributes(element, values) {
  for (const [name, value] of Object.entries(values)) {
    // Even an unchanged value would make the browser lay the board out again.
    if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
  }
}

// Finds an element by the rest of its class, once.
function partsOf(root) {
  const found = {};
  return (name) => (found[name] ??= root.querySelector(`.sl-${name}`));
}

// Whether the middle of a cell, in cells, lies clear of both ends of a span.
const isClear = (middle, from, span) => from + 0.25 <= middle && middle <= from + span - 0.25;

function cluesOutside(svg, [x, y, width, height]) {
  const middle = (clue, axis) => Math.floor(Number(clue.getAttribute(axis)) / CELL) + 0.5;
  return [...svg.querySelector("g.clues").children].filter(
    (clue) => !isClear(middle(clue, "x"), x, width) || !isClear(middle(clue, "y"), y, height),
  );
}

// Labels for the rows and columns in a box of cells. `at` turns a cell's middle into a place.
function axisLabels([x, y, width, height], [, , rows, cols], { at, every = 1, named = new Set() }) {
  let labels = "";
  for (const [axis, from, span, count] of [["c", x, width, cols], ["r", y, height, rows]]) {
    for (let n = 1; n <= count; n++) {
      const name = axis + n;
      if (!isClear(n - 0.5, from, span) || (n % every && n > 1)) continue;
      const [px, py] = at(axis, n - 0.5);
      labels += `<text x="${px}" y="${py}"${named.has(name) ? ' class="named"' : ""}>${name}</text>`;
    }
  }
  return labels;
}

class BoardView {
  // `onEdge` hears of a tap on an edge for which `isActive` holds; both take half cells.
  constructor(card, data, { isActive, onEdge }) {
    const part = partsOf(card);
    Object.assign(this, { card, data, part, areas: [], named: new Set(), chosenScale: null });
    this.viewport = new Viewport(data.rows, data.cols);
    this.goal = this.viewport.view;
    this.gutter = { left: 0, top: 0 };

    const stage = part("stage");
    const inWindow = ([x, y]) => [x - this.gutter.left, y - this.gutter.top];
    const activeEdge = (point) => {
      const edge = this.edgeAt(inWindow(point));
      return edge && isActive(...edge) ? edge : null;
    };
    watchGestures(stage, {
      tap: (point) => activeEdge(point) && onEdge(...activeEdge(point)),
      hover: (point) => stage.classList.toggle("sl-on-edge", Boolean(activeEdge(point))),
      move: (zoom, point, slide) => this.nudge(zoom, inWindow(point), slide),
    });
    const middle = () => [this.viewport.width / 2, this.viewport.height / 2];
    part("in").onclick = () => this.nudge(ZOOM_STEP, middle(), [0, 0]);
    part("out").onclick = () => this.nudge(1 / ZOOM_STEP, middle(), [0, 0]);
    part("whole").onclick = () => {
      this.chosenScale = null;
      this.keepWhole(!this.isWhole && this.viewport.isLarge);
      this.follow();
    };
    part("map").onclick = (event) => {
      const spot = new DOMPoint(event.clientX, event.clientY);
      const { x, y } = spot.matrixTransform(part("map").getScreenCTM().inverse());
      const scale = Math.max(this.goal.scale, SCALE.least);
      this.keepWhole(false);
      this.glide(this.viewport.limited({ x: x / CELL, y: y / CELL, scale }));
    };
    this.observer = new ResizeObserver(() => this.measure());
    this.observer.observe(stage);
    this.measure();
  }

  measure() {
    // Whether the board is large is judged with the short foot, which the map then makes taller.
    const stage = this.part("stage");
    if (!stage.clientWidth) return;
    const font = parseFloat(getComputedStyle(stage.querySelector(".axes")).fontSize);
    const letters = Math.max(`r${this.data.rows}`.length, 3);
    this.gutter = { left: Math.round(font * 0.6 * letters), top: font + 3 };
    const fit = () => {
      const { left, top } = this.gutter;
      this.viewport.resize(stage.clientWidth - left, stage.clientHeight - top);
    };
    this.card.classList.remove("sl-large");
    fit();
    this.card.classList.toggle("sl-large", this.viewport.isLarge);
    fit();
    this.follow({ atOnce: true });
  }

  show(position, frame, { named, label, atOnce }) {
    const svg = this.part("window");
    if (position !== this.position) {
      position.drawMarks(svg);
      this.part("map").querySelector("path").setAttribute("d", position.path(1));
    }
    const meanings = position.drawHighlights(svg, frame);
    this.part("key").innerHTML = this.data.key
      .filter(([meaning]) => meanings.has(meaning))
      .map(([meaning, icon]) => {
        const picture = `<svg class="sl-board" viewBox="-15 -15 30 30" aria-hidden="true">${icon}</svg>`;
        return `<li>${picture}${meaning}</li>`;
      })
      .join("");
    svg.parentNode.setAttribute("aria-label", label);
    const { area, areas } = position.passage;
    Object.assign(this, { position, named, areas: [area, ...areas[frame]].filter(Boolean) });
    this.follow({ atOnce });
  }

  keepWhole(isWhole) {
    this.isWhole = isWhole;
    this.part("whole").setAttribute("aria-pressed", isWhole);
  }

  follow({ atOnce = false } = {}) {
    const { viewport, areas, goal, chosenScale } = this;
    const view = this.isWhole ? viewport.whole() : viewport.following(areas, goal, chosenScale);
    this.glide(view, atOnce);
  }

  nudge(zoom, point, slide) {
    this.glide(this.viewport.moved(zoom, point, slide), true);
    if (zoom === 1) return;
    const { showsAll, isLarge, view } = this.viewport;
    this.chosenScale = showsAll ? null : view.scale;
    this.keepWhole(showsAll && isLarge);
  }

  glide(goal, atOnce = false) {
    cancelAnimationFrame(this.gliding);
    this.goal = goal;
    const [from, start] = [this.viewport.view, performance.now()];
    const keys = Object.keys(goal);
    const still = keys.every((key) => from[key] === goal[key]);
    const jump = atOnce || still || matchMedia("(prefers-reduced-motion: reduce)").matches;
    const step = () => {
      const left = jump ? 0 : Math.max(1 - (performance.now() - start) / GLIDE_MS, 0) ** 2;
      const between = keys.map((key) => [key, goal[key] + (from[key] - goal[key]) * left]);
      this.viewport.view = Object.fromEntries(between);
      this.draw();
      if (left) this.gliding = requestAnimationFrame(step);
    };
    step();
  }

  draw() {
    const { viewport, gutter, named, card } = this;
    const { width, height, view: { scale } } = viewport;
    const box = viewport.box();
    const svg = this.part("window");
    const units = box.map((value) => value * CELL);
    setAttributes(svg, { x: gutter.left, y: gutter.top, width, height, viewBox: units.join(" ") });
    setAttributes(svg.querySelector(".crosses"), { "stroke-width": Math.max(1.8, CELL / scale) });
    // Half a clue could be misread.
    const cut = new Set(cluesOutside(svg, box));
    for (const clue of svg.querySelector("g.clues").children) clue.classList.toggle("sl-cut", cut.has(clue));
    const distant = scale < SCALE.least - 0.01;
    card.classList.toggle("sl-distant", distant && viewport.showsAll);
    card.classList.toggle("sl-pannable", !viewport.showsAll);

    // Labels keep beside the board or, once it is larger than the window, in the gutters.
    const pixel = (cells, axis) => (cells - box[axis]) * scale + (axis ? gutter.top : gutter.left);
    const beside = Math.max(pixel(-0.2, 0) - gutter.left / 2 - 4, gutter.left / 2 + 1);
    const above = Math.max(pixel(-0.2, 1) - 5, gutter.top - 4);
    const at = (axis, middle) =>
      axis === "c" ? [pixel(middle, 0), above] : [beside, pixel(middle, 1) + 4];
    const every = scale < 26 ? 5 : 1;
    card.querySelector(".axes").innerHTML = axisLabels(box, viewport.board, { at, every, named });

    const [, , rows, cols] = viewport.board;
    const [x, y] = units.map((value) => Math.max(value, 0));
    setAttributes(this.part("seen"), {
      x,
      y,
      width: Math.max(Math.min(units[0] + units[2], cols * CELL) - x, 0),
      height: Math.max(Math.min(units[1] + units[3], rows * CELL) - y, 0),
    });
  }

  // The edge near a point of the window, if there is one.
  edgeAt([px, py]) {
    const [left, top] = this.viewport.box();
    const { scale } = this.viewport.view;
    const [x, y] = [left + px / scale, top + py / scale];
    const [offX, offY] = [x, y].map((value) => Math.abs(value - Math.round(value)));
    if (Math.min(offX, offY) > 0.3) return null;
    const [on, between] = [(n) => 2 * Math.round(n), (n) => 2 * Math.floor(n) + 1];
    return offX < offY ? [on(x), between(y)] : [between(x), on(y)];
  }
}
