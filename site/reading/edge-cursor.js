// Picks an edge by keyboard. It wakes when Tab reaches the board, so a click leaves the arrows to the player.

/** @type {Record<string, [number, number]>} */
const CURSOR_KEYS = { ArrowLeft: [-2, 0], ArrowRight: [2, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// biome-ignore lint/correctness/noUnusedVariables: player.js makes one.
class EdgeCursor {
  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    // In half cells. One of the two is odd.
    this.x = 1;
    this.y = 0;
    this.ring = document.createElementNS("http://www.w3.org/2000/svg", "rect");
    this.ring.classList.add("sl-picked");
    const stage = player.part("stage");
    player.on(stage, "focus", () => stage.matches(":focus-visible") && this.wake());
    player.on(stage, "blur", () => this.ring.remove());
    player.on(stage, "pointerdown", () => this.ring.remove());
    player.on(stage, "keydown", (event) => this.ring.isConnected && this.press(event));
  }

  // It starts in the part of the board that is being talked of.
  wake() {
    const area = this.player.board.areas.at(-1);
    if (area) [this.x, this.y] = [2 * area[1] - 1, 2 * area[0] - 2];
    this.player.part("window").append(this.ring);
    this.draw();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key in CURSOR_KEYS) this.move(...CURSOR_KEYS[event.key]);
    else if (event.key === "Enter" || event.key === " ") this.player.reasons.askAbout(this.x, this.y);
    else return;
    event.preventDefault();
  }

  /**
   * Up and down go by turns to the top of a cell and to its left.
   * @param {number} across
   * @param {number} down
   */
  move(across, down) {
    const { rows, cols } = this.player.data;
    const y = this.y + down;
    const turned = this.x + (this.x % 2 || this.x === 2 * cols ? -1 : 1);
    const x = down ? turned : this.x + across;
    if (x < 0 || y < 0 || x > 2 * cols || y > 2 * rows) return;
    Object.assign(this, { x, y });
    this.draw();
  }

  draw() {
    const { x, y, player } = this;
    const [width, height] = x % 2 ? [CELL, 36] : [36, CELL];
    setAttributes(this.ring, { x: x * HALF - width / 2, y: y * HALF - height / 2, width, height, rx: 18 });
    const row = Math.min(Math.floor(y / 2) + 1, player.data.rows);
    const col = Math.min(Math.floor(x / 2) + 1, player.data.cols);
    const side = x % 2 ? (y === 2 * row ? "bottom" : "top") : x === 2 * col ? "right" : "left";
    player.reasons.say(`The ${side} of r${row}c${col}. Enter gives its reason.`);
    const { viewport, goal } = player.board;
    /** @type {Area} */
    const cell = [row, col, row, col];
    if (!viewport.shows(cell, goal)) player.board.glide(viewport.on(cell, goal.scale));
  }
}
