// Which part of a board is in sight. A view is its middle, in cells, and its pixels to a cell.
const SCALE = { least: 32, usual: 48, fitted: 120, most: 160 };
const BLEED = 0.3;
const MARGIN = 2;

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

class Viewport {
  constructor(rows, cols) {
    this.board = [1, 1, rows, cols];
    this.resize(1, 1);
    this.view = this.whole();
  }

  resize(width, height) {
    this.width = Math.max(width, 1);
    this.height = Math.max(height, 1);
  }

  // The scale at which an area, given as top, left, bottom and right, just fits.
  scaleFor([top, left, bottom, right]) {
    const across = this.width / (right - left + 1 + 2 * BLEED);
    return Math.min(across, this.height / (bottom - top + 1 + 2 * BLEED), SCALE.fitted);
  }

  get isLarge() {
    return this.scaleFor(this.board) < SCALE.least;
  }

  get showsAll() {
    return this.view.scale <= this.scaleFor(this.board) + 0.01;
  }

  whole() {
    return this.on(this.board, this.scaleFor(this.board));
  }

  on([top, left, bottom, right], scale) {
    return this.limited({ x: (left - 1 + right) / 2, y: (top - 1 + bottom) / 2, scale });
  }

  limited({ x, y, scale }) {
    scale = clamp(scale, this.scaleFor(this.board), SCALE.most);
    const within = (middle, cells, pixels) => {
      const reach = Math.min(pixels / scale / 2 - BLEED, cells / 2);
      return clamp(middle, reach, cells - reach);
    };
    const [, , rows, cols] = this.board;
    return { x: within(x, cols, this.width), y: within(y, rows, this.height), scale };
  }

  // In cells: left, top, width and height.
  box({ x, y, scale } = this.view) {
    const [width, height] = [this.width / scale, this.height / scale];
    return [x - width / 2, y - height / 2, width, height];
  }

  shows([top, left, bottom, right], view) {
    const [x, y, width, height] = this.box(view);
    const slack = BLEED - 0.01;
    const across = x <= left - 1 - slack && right + slack <= x + width;
    return across && y <= top - 1 - slack && bottom + slack <= y + height;
  }

  grown([top, left, bottom, right], by) {
    const [, , rows, cols] = this.board;
    const [low, high] = [(n) => Math.max(n - by, 1), (n, most) => Math.min(n + by, most)];
    return [low(top), low(left), high(bottom, rows), high(right, cols)];
  }

  // The view for the first of these areas that can be read, moving only if it must.
  following(areas, view, chosenScale) {
    const readable = Math.min(chosenScale ?? SCALE.least, SCALE.least);
    const area = areas.find((each) => this.scaleFor(each) >= readable) ?? areas.at(-1);
    if (!area || !(this.isLarge || chosenScale)) return this.whole();
    const roomy = Math.max(this.scaleFor(this.grown(area, MARGIN)), SCALE.least);
    const scale = Math.min(chosenScale ?? Math.min(SCALE.usual, roomy), this.scaleFor(area));
    const fresh = this.on(area, scale);
    const near = this.shows(this.grown(area, 1), fresh) ? this.grown(area, 1) : area;
    const large = view.scale >= Math.min(scale, SCALE.least);
    return large && this.shows(near, view) ? this.limited(view) : fresh;
  }

  // Zoom about a point, given in pixels, and then slide.
  moved(factor, [px, py], [dx, dy]) {
    const { x, y, scale: old } = this.view;
    const { scale } = this.limited({ x, y, scale: old * factor });
    const [ox, oy] = [px - this.width / 2, py - this.height / 2];
    return this.limited({
      x: x + ox / old - (ox + dx) / scale,
      y: y + oy / old - (oy + dy) / scale,
      scale,
    });
  }
}
