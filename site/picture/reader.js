// The dialog in which a picture's reading is confirmed or corrected, for any page with an engine.

const PICTURE_DIALOG = `
<div class="picture-stage" tabindex="0" role="group" aria-label="The picture. Arrow keys choose a cell or an edge.">
  <div class="picture-frame" hidden><canvas></canvas><svg></svg></div>
</div>
<div class="picture-side">
  <div class="picture-words" aria-live="polite"><h2 id="picture-title"></h2><p></p><ul></ul></div>
  <div class="picture-row" data-in="reading">
    <select name="which" aria-label="Which puzzle"></select>
    <span class="picture-place" role="status"></span>
    <span class="picture-keys" role="group" aria-label="What is there"></span>
  </div>
  <label class="picture-row" data-in="corners">Size, if you know it
    <input name="size" size="11" placeholder="ROWSxCOLS" autocomplete="off"></label>
  <div class="picture-row" data-in="reading corners">
    <button type="button" name="out" aria-label="Zoom out">−</button>
    <button type="button" name="in" aria-label="Zoom in">+</button>
    <button type="button" name="bare" data-in="reading" aria-pressed="false">Picture only</button>
    <button type="button" name="corners" data-in="reading">Corners</button>
  </div>
  <div class="picture-row picture-ends">
    <button type="button" name="use" class="picture-main" data-in="reading">Use this puzzle</button>
    <button type="button" name="again" class="picture-main" data-in="corners">Read this grid</button>
    <button type="button" name="cancel">Cancel</button>
  </div>
</div>`;
// Each value, with its button's words and the key that types it.
const CELL_CHOICES = [...[..."01234"].map((clue) => [clue, clue, clue]), [".", "Blank", " "]];
const EDGE_CHOICES = [
  ["line", "Line", "l"],
  ["cross", "Cross", "x"],
  [".", "Nothing", " "],
];
// A cell smaller than this on the screen is enlarged when it is chosen.
const LEAST_CHOSEN_CELL = 32;

/** @param {string} text A cell's name keeps its small letter, but no message starts with one. */
const asPictureSentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;

// biome-ignore lint/correctness/noUnusedVariables: each page makes one.
class PictureReader {
  /**
   * @param {Engine} engine
   * @param {PictureSettings} settings
   * @param {object} page
   * @param {boolean} page.hasOneSolution Whether that may be used to choose among doubtful digits.
   * @param {(puzzles: EngineAnswer[]) => void} page.use Takes them as JSON, the confirmed one first.
   */
  constructor(engine, settings, { hasOneSolution, use }) {
    this.engine = engine;
    this.settings = settings;
    this.hasOneSolution = hasOneSolution;
    this.use = use;
    this.turn = 0;
    this.name = "";
    /** @type {CanvasRenderingContext2D | undefined} */
    this.picture = undefined;
    /** @type {PictureReading[]} */
    this.readings = [];
    /** @type {PictureSpot | undefined} */
    this.chosen = undefined;
    /** @type {PicturePoint[]} */
    this.corners = [];
    this.dialog = document.body.appendChild(document.createElement("dialog"));
    this.dialog.className = "picture";
    this.dialog.setAttribute("aria-labelledby", "picture-title");
    this.dialog.innerHTML = PICTURE_DIALOG;
    this.overlay = new PictureOverlay(this.part(".picture-stage"));
    this.which = /** @type {HTMLSelectElement} */ (this.part("[name=which]"));
    this.size = /** @type {HTMLInputElement} */ (this.part("[name=size]"));
    this.listen();
  }

  /** @param {string} selector */
  part(selector) {
    return /** @type {HTMLElement} */ (this.dialog.querySelector(selector));
  }

  /** @returns {PictureReading | undefined} */
  get reading() {
    return this.dialog.dataset.state === "reading" ? this.readings[this.which.selectedIndex] : undefined;
  }

  listen() {
    const { dialog, overlay } = this;
    const bare = this.part("[name=bare]");
    const actions = {
      out: () => overlay.zoomBy(1 / 1.5),
      in: () => overlay.zoomBy(1.5),
      bare: () => bare.setAttribute("aria-pressed", String(overlay.frame.classList.toggle("picture-bare"))),
      corners: () => this.askForCorners("Where is the grid?"),
      again: () => this.ask({ corners: this.corners, size: this.size.value }),
      use: () => this.finish(),
      cancel: () => dialog.close(),
    };
    for (const [name, action] of Object.entries(actions)) this.part(`[name=${name}]`).onclick = action;
    this.which.onchange = () => this.showReading();
    overlay.svg.onclick = (event) => this.reading && this.choose(this.reading.spotNear(overlay.pointOf(event)));
    overlay.stage.onkeydown = (event) => this.onKey(event);
    // The board behind has keys of its own.
    dialog.onkeydown = (event) => event.stopPropagation();
    dialog.onclose = () => dialog.open || this.turn++;
    addEventListener("popstate", () => dialog.close());
  }

  /** Makes a button open the camera, on a device that has one to hand. @param {HTMLElement} button */
  offerCamera(button) {
    const input = Object.assign(document.createElement("input"), { type: "file", accept: "image/*", hidden: true });
    input.setAttribute("capture", "environment");
    input.onchange = async () => {
      const [file] = input.files ?? [];
      input.value = "";
      if (file && !(await this.read(file))) this.refuse(`${file.name} is not a PNG, JPEG, WebP or GIF picture`);
    };
    button.after(input);
    button.onclick = () => input.click();
    button.hidden = !matchMedia("(any-pointer: coarse)").matches;
  }

  /** @param {File} file @returns {Promise<boolean>} False if it is no picture, and so is left to the page. */
  async read(file) {
    if (!(await isPictureFile(file))) return false;
    const turn = ++this.turn;
    const picture = await decodePicture(file, this.settings);
    if (turn !== this.turn) return true;
    if (typeof picture === "string") this.refuse(picture);
    else {
      [this.picture, this.corners, this.size.value] = [picture, [], ""];
      this.name = file.name.replace(/\.\w+$/, "");
      this.ask({});
    }
    return true;
  }

  /** @param {string} cause */
  refuse(cause) {
    this.overlay.frame.hidden = true;
    this.enter("refused", "It cannot be read", asPictureSentence(cause));
  }

  /** @param {string} state @param {string} title @param {string} advice @param {string[]} warnings */
  enter(state, title, advice, warnings = []) {
    this.dialog.dataset.state = state;
    for (const each of this.dialog.querySelectorAll("[data-in]")) {
      each.toggleAttribute("hidden", !each.getAttribute("data-in")?.includes(state));
    }
    this.part("h2").textContent = title;
    this.part("p").textContent = advice;
    const item = (/** @type {string} */ text) =>
      Object.assign(document.createElement("li"), { textContent: asPictureSentence(text) });
    this.part("ul").replaceChildren(...warnings.map(item));
    if (!this.dialog.open) this.dialog.showModal();
  }

  showWhole() {
    if (!this.picture) return;
    const { canvas } = this.picture;
    /** @type {PicturePoint[]} */
    const extremes = [
      [0, 0],
      [canvas.width, canvas.height],
    ];
    this.overlay.show(canvas, extremes, 0.04 * Math.max(canvas.width, canvas.height));
  }

  /** @param {object} where */
  async ask(where) {
    if (!this.picture) return;
    const turn = ++this.turn;
    const wanted = () => turn === this.turn;
    const { width, height } = this.picture.canvas;
    const loading = this.engine.isReady ? "" : " The solver has to load first.";
    this.enter("waiting", "Reading the picture…", `It stays on this device.${loading}`);
    this.showWhole();
    const pixels = this.picture.getImageData(0, 0, width, height).data;
    const question = { ask: "scanning.read", pixels, width, has_one_solution: this.hasOneSolution, ...where };
    const answer = await this.engine.ask(question, "Reading the picture", wanted);
    if (!wanted()) return;
    if (!answer) return this.refuse("the solver is not running; the page behind this says why");
    if (answer.refusal) return this.askForCorners("No puzzle was read", [answer.refusal]);
    this.readings = answer.readings.map((/** @type {EngineAnswer} */ each) => new PictureReading(each));
    this.which.replaceChildren(...this.readings.map((_, n, all) => new Option(`Puzzle ${n + 1} of ${all.length}`)));
    this.which.hidden = this.readings.length < 2;
    this.showReading();
    this.part(this.chosen ? ".picture-stage" : "[name=use]").focus();
  }

  /** @param {string} title @param {string[]} [causes] */
  askForCorners(title, causes) {
    if (!this.picture) return;
    const { width, height } = this.picture.canvas;
    const [left, top, right, bottom] = [0.15 * width, 0.15 * height, 0.85 * width, 0.85 * height];
    if (this.reading) this.corners = [...this.reading.corners];
    else if (!this.corners.length) this.corners.push([left, top], [right, top], [right, bottom], [left, bottom]);
    this.enter("corners", title, "Drag the four rings onto the dots at the grid's corners.", causes);
    this.showWhole();
    this.overlay.drawCorners(this.corners);
    this.overlay.stage.focus();
  }

  showReading() {
    const reading = this.readings[this.which.selectedIndex];
    if (!this.picture) return;
    const advice = "What was read is drawn in blue. Tap a cell or an edge to correct it.";
    this.enter("reading", "", advice, reading.warnings);
    this.overlay.show(this.picture.canvas, reading.corners, 0.7 * reading.cell);
    this.choose(reading.doubts()[0]);
  }

  choices() {
    if (!this.chosen) return [];
    return isCellSpot(this.chosen) ? CELL_CHOICES : EDGE_CHOICES;
  }

  /** @param {PictureSpot | undefined} spot */
  choose(spot) {
    const { reading, overlay } = this;
    if (!reading) return;
    this.chosen = spot;
    const [{ rows, cols }, left] = [reading.size, reading.doubts().length];
    this.part("h2").textContent = `${rows}×${cols}: ${left ? `${left} ringed to check` : "is this your puzzle?"}`;
    this.part(".picture-place").textContent = spot?.name ?? "";
    const buttons = this.choices().map(([value, words]) => {
      const button = Object.assign(document.createElement("button"), { type: "button", textContent: words });
      button.setAttribute("aria-pressed", String(value === spot?.value));
      button.onclick = () => this.correct(value);
      return button;
    });
    this.part(".picture-keys").replaceChildren(...buttons);
    if (spot) overlay.zoomBy(Math.max(1, LEAST_CHOSEN_CELL / (reading.cell * overlay.scale)));
    overlay.drawReading(reading, spot);
  }

  /** Settles the chosen place, and goes on to the next doubt. @param {string} value */
  correct(value) {
    const { chosen, reading } = this;
    if (!chosen || !reading) return;
    const wasDoubted = chosen.isDoubted;
    Object.assign(chosen, { value, isDoubted: false });
    this.choose((wasDoubted && reading.doubts()[0]) || chosen);
    this.overlay.stage.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { chosen, reading } = this;
    if (!reading || event.ctrlKey || event.metaKey || event.altKey) return;
    const way = PICTURE_ARROWS[event.key];
    const typed = this.choices().find(([, , key]) => key === event.key.toLowerCase());
    if (way) this.choose(chosen ? reading.spotBeside(chosen, way) : reading.spots.find(isCellSpot));
    else if (typed) this.correct(typed[0]);
    else if (event.key === "Enter" && chosen?.isDoubted) this.correct(chosen.value);
    else return;
    event.preventDefault();
  }

  finish() {
    const puzzles = this.readings.map((reading, index, all) => ({
      ...reading.position(),
      ...reading.size,
      id: all.length > 1 ? `${this.name}-${index + 1}` : this.name,
    }));
    this.dialog.close();
    // The others have not been looked at, so they come only if nothing in them is in doubt.
    const others = puzzles.filter((_, n) => n !== this.which.selectedIndex && !this.readings[n].doubts().length);
    this.use([puzzles[this.which.selectedIndex], ...others]);
  }
}
