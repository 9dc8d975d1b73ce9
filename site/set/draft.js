// A draft is the page's state, read as a setter means it. Each edit here is one step of undo.

const CELL_LIST = /^r\d+c\d+(\.r\d+c\d+)*$/;
const FEWEST_FOR_A_SYMMETRY = 4;
const RULE_LIST = /^[\w.-]+$/;

/**
 * The element whose id is `set-` and this name.
 * @template {HTMLElement} [Kind=HTMLInputElement]
 * @param {string} name
 */
// biome-ignore lint/correctness/noUnusedVariables: the other scripts use it.
const benchPart = (name) => /** @type {Kind} */ (document.getElementById(`set-${name}`));

/** @param {string} cell */
const rowAndColumn = (cell) => cell.slice(1).split("c").map(Number);

/** @param {string[]} clues */
const cellsOfClues = (clues) =>
  clues.flatMap((row, r) => [...row].map((clue, c) => ({ cell: `r${r + 1}c${c + 1}`, clue })));

/**
 * @param {string} cell
 * @param {GridTurn[]} turns
 * @param {string[]} clues
 */
function imagesOf(cell, turns, clues) {
  const images = turns.map(({ swap, down, right }) => {
    const [row, col] = swap ? rowAndColumn(cell).reverse() : rowAndColumn(cell);
    return `r${down > 0 ? row : clues.length + 1 - row}c${right > 0 ? col : clues[0].length + 1 - col}`;
  });
  return [...new Set(images)].filter((image) => image !== cell);
}

/**
 * @param {GridTurn[]} turns
 * @param {string[]} clues
 */
const suitsTheGrid = (turns, clues) => clues.length === clues[0].length || !turns.some((turn) => turn.swap);

/**
 * The blanks that the clues' images fall on.
 * @param {GridTurn[]} turns
 * @param {string[]} clues
 */
function missingImages(turns, clues) {
  const held = new Set(cellsOfClues(clues).flatMap(({ cell, clue }) => (clue === "." ? [] : cell)));
  return new Set([...held].flatMap((cell) => imagesOf(cell, turns, clues)).filter((image) => !held.has(image)));
}

/**
 * The fullest that the cells with clues have, or "". A few clues are symmetric by chance.
 * @param {string[]} clues
 * @param {BenchSettings["symmetries"]} symmetries
 */
// biome-ignore lint/correctness/noUnusedVariables: the other scripts use it.
function symmetryOfClues(clues, symmetries) {
  if (clues.join("").replaceAll(".", "").length < FEWEST_FOR_A_SYMMETRY) return "";
  const fitting = Object.entries(symmetries).filter(
    ([, turns]) => turns.length && suitsTheGrid(turns, clues) && !missingImages(turns, clues).size,
  );
  return fitting.sort(([, one], [, other]) => other.length - one.length).at(0)?.[0] ?? "";
}

/**
 * @param {string[]} clues
 * @param {(cell: string, clue: string) => string} change
 */
const mapClues = (clues, change) =>
  clues.map((row, r) => [...row].map((clue, c) => change(`r${r + 1}c${c + 1}`, clue)).join(""));

// biome-ignore lint/correctness/noUnusedVariables: bench.js makes one.
class SetterDraft {
  /** @param {BenchSettings} settings */
  static fields({ symmetries, tiers }) {
    const oneOf = (/** @type {string[]} */ names) => new RegExp(`^(${names.join("|")})$`);
    const open = new RegExp(`^none$|${CELL_LIST.source}`);
    const choices = { symmetry: oneOf(Object.keys(symmetries)), tier: oneOf(tiers), exact: /^1$/ };
    return { ...choices, locks: CELL_LIST, open, without: RULE_LIST, requires: RULE_LIST, title: /./, author: /./ };
  }

  /**
   * @param {PageState} state
   * @param {BenchSettings} settings
   */
  constructor(state, settings) {
    this.state = state;
    this.board = state.board;
    this.settings = settings;
  }

  get symmetry() {
    const name = this.state.field("symmetry") || "none";
    return suitsTheGrid(this.settings.symmetries[name], this.board.clues()) ? name : "none";
  }

  get tier() {
    return this.state.field("tier") || this.settings.usualTier;
  }

  /** @param {string} field */
  listed(field) {
    return this.state.field(field).split(".").filter(Boolean);
  }

  /** @param {string} cell */
  clueAt(cell) {
    return this.board.sheet.get(`clue ${cell}`) ?? ".";
  }

  /** @param {string} cell */
  isLocked(cell) {
    return this.clueAt(cell) !== "." && this.listed("locks").includes(cell);
  }

  /** @param {string} cell */
  images(cell) {
    return imagesOf(cell, this.settings.symmetries[this.symmetry], this.board.clues());
  }

  // What every question about it holds.
  question() {
    const marks = this.board.facts().filter((fact) => /^(line|cross) /.test(fact));
    const bench = { ...this.board.sheet.fields(), symmetry: this.symmetry };
    return { puzzle: { clues: this.board.clues(), marks }, bench };
  }

  /**
   * A clue brings a ? to its images. A blank takes those away, but beside a digit it is a ? itself.
   * @param {string} cell
   * @param {string} clue
   */
  write(cell, clue) {
    const images = this.images(cell);
    const isCalledFor = images.some((image) => /\d/.test(this.clueAt(image)) || this.isLocked(image));
    const own = clue === "." && isCalledFor ? "?" : clue;
    const clues = mapClues(this.board.clues(), (each, old) => {
      if (each === cell) return own;
      if (!images.includes(each)) return old;
      return own === "." ? "." : old.replace(".", "?");
    });
    this.state.change({ clues });
    return own;
  }

  /** @param {string} cell */
  toggleLock(cell) {
    const others = this.listed("locks").filter((each) => each !== cell && this.isLocked(each));
    this.state.change({ fields: { locks: [...others, ...(this.isLocked(cell) ? [] : [cell])].join(".") } });
  }

  lockAll() {
    const held = cellsOfClues(this.board.clues()).filter(({ clue }) => clue !== ".");
    this.state.change({ fields: { locks: held.map(({ cell }) => cell).join(".") } });
  }

  // Where blanks may gain no clue, the cells are the layout, which stays.
  lockedClues() {
    const emptied = this.state.field("open") ? "?" : ".";
    const kept = mapClues(this.board.clues(), (cell, clue) => (clue === "." || this.isLocked(cell) ? clue : emptied));
    return this.balanced(kept, this.symmetry);
  }

  /**
   * @param {string[]} clues
   * @param {string} symmetry
   */
  balanced(clues, symmetry) {
    const missing = missingImages(this.settings.symmetries[symmetry], clues);
    return mapClues(clues, (cell, clue) => (missing.has(cell) ? "?" : clue));
  }

  /**
   * The ? cells that were there only for the old symmetry go with it.
   * @param {string} symmetry
   */
  setSymmetry(symmetry) {
    const isImage = (/** @type {string} */ cell) =>
      !this.isLocked(cell) && this.images(cell).some((image) => /\d/.test(this.clueAt(image)));
    const isLayout = Boolean(this.state.field("open"));
    const own = mapClues(this.board.clues(), (cell, clue) => (clue === "?" && !isLayout && isImage(cell) ? "." : clue));
    this.state.change({
      clues: this.balanced(own, symmetry),
      fields: { symmetry: symmetry === "none" ? "" : symmetry },
    });
  }

  /**
   * @param {number} rows
   * @param {number} cols
   */
  resize(rows, cols) {
    const old = this.board.clues();
    const clues = Array.from({ length: rows }, (_, row) => (old[row] ?? "").padEnd(cols, ".").slice(0, cols));
    const cells = new Set(["none", ...cellsOfClues(clues).map(({ cell }) => cell)]);
    const [locks, open] = ["locks", "open"].map((field) => this.listed(field).filter((cell) => cells.has(cell)));
    const symmetry = suitsTheGrid(this.settings.symmetries[this.symmetry], clues) ? this.symmetry : "none";
    const fields = { locks: locks.join("."), open: this.state.field("open") && (open.join(".") || "none") };
    this.state.change({ clues: this.balanced(clues, symmetry), fields });
  }
}
