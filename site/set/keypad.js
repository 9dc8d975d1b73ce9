// Writing in the chosen cell, from the keypad or the keyboard, and the badges that cells wear.

const BLANKING_KEYS = [".", " ", "Backspace", "Delete"];
const PADLOCK = "M19-29h15v11H19zM22-29v-3a4.5 4.5 0 0 1 9 0v3";

// biome-ignore lint/correctness/noUnusedVariables: bench.js makes one.
class SetterKeypad {
  keys = [...benchPart("keypad").querySelectorAll("button")];
  badges = document.createElementNS("http://www.w3.org/2000/svg", "g");

  /**
   * @param {SetterDraft} draft
   * @param {() => void} onChoice Another cell has been chosen.
   */
  constructor(draft, onChoice) {
    this.draft = draft;
    const { board } = draft;
    board.root.querySelector(".sl-shades")?.before(this.badges);
    for (const key of this.keys) key.onclick = () => this.type(key.value);
    // Ahead of the board, to which these keys mean something else.
    const press = (/** @type {KeyboardEvent} */ event) => {
      const isPlain = !(event.ctrlKey || event.metaKey || event.altKey) && board.root.dataset.using === "cell";
      if (!isPlain || !(event.target instanceof Element && event.target.matches(".sl-stage"))) return;
      if (event.key.startsWith("Arrow")) setTimeout(onChoice);
      if (!this.type(event.key)) return;
      event.preventDefault();
      event.stopPropagation();
    };
    board.root.addEventListener("keydown", press, { capture: true });
  }

  // Null while another tool is in use.
  get cell() {
    const { root, cursor } = this.draft.board;
    const [col, row] = cursor.map((halves) => (halves + 1) / 2);
    return root.dataset.using === "cell" && Number.isInteger(row) && Number.isInteger(col) ? `r${row}c${col}` : null;
  }

  /**
   * Returns whether the key means anything here.
   * @param {string} key
   */
  type(key) {
    const { draft } = this;
    if (!this.cell) draft.board.takeTool("cell");
    const { cell } = this;
    const clue = BLANKING_KEYS.includes(key) ? "." : key.toLowerCase();
    if (!cell || !/^[0-4?.l]$/.test(clue)) return false;
    let note = "";
    if (clue === "l" && draft.clueAt(cell) === ".") note = `There is no clue at ${cell} to lock.`;
    else if (clue === "l") draft.toggleLock(cell);
    else if (draft.isLocked(cell)) note = `The clue at ${cell} is locked. Unlock it to change it.`;
    else if (draft.write(cell, clue) !== clue) {
      note = `The symmetry needs a clue at ${cell}. To empty it, blank ${draft.images(cell).join(", ")} too.`;
    }
    benchPart("note").textContent = note;
    return true;
  }

  show() {
    const { draft, cell } = this;
    for (const key of this.keys) {
      const isOn = cell && (key.value === "l" ? draft.isLocked(cell) : key.value === draft.clueAt(cell));
      key.ariaPressed = String(Boolean(isOn) && key.value !== ".");
    }
    const at = (/** @type {string} */ name, /** @type {string} */ svg) => {
      const [row, col] = rowAndColumn(name);
      return `<g transform="translate(${100 * col - 50} ${100 * row - 50})">${svg}</g>`;
    };
    const square = (/** @type {string} */ kind) =>
      `<rect class="${kind}" x="-38" y="-38" width="76" height="76" rx="14"/>`;
    const open = draft.listed("open");
    const badges = cellsOfClues(draft.board.clues()).map(({ cell: each, clue }) => {
      if (clue === ".") return open.includes(each) ? at(each, '<circle class="set-open" r="12"/>') : "";
      const lock = draft.isLocked(each) ? `<path class="set-lock" d="${PADLOCK}"/>` : "";
      return lock || clue === "?" ? at(each, (clue === "?" ? square("set-unfilled") : "") + lock) : "";
    });
    const images = (cell ? draft.images(cell) : []).map((image) => at(image, square("set-image")));
    this.badges.innerHTML = [...badges, ...images].join("");
  }

  /**
   * @param {number} value
   * @param {EngineAnswer | null} effect
   */
  label(value, effect) {
    const key = this.keys[value];
    key.className = effect ? `set-${effect.kind} tier-${effect.tier}` : "";
    key.ariaDescription = key.title = effect?.said ?? "";
    key.children[0].textContent = effect ? effect.brief + (effect.isSound ? " ✓" : "") : "";
  }
}
