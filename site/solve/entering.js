// Typing clues into the grid, from the keyboard or the keypad.
class ClueEditor {
  constructor(board) {
    this.board = board;
    byId("rows").onchange = byId("cols").onchange = () => this.resize(this.typed);
    byId("empty").onclick = () => {
      board.apply([], { clues: board.clues().map((row) => row.replace(/./g, ".")), erase: board.facts() });
      board.focus();
    };
    for (const key of byId("editor").querySelectorAll(".solve-keypad button")) key.onclick = () => this.type(key.value);
    board.root.addEventListener("sl-change", () => this.isResizing || this.readBoard());
    // Ahead of the board, to which a space means something else.
    const press = (event) => {
      const isPlain = !(event.ctrlKey || event.metaKey || event.altKey) && event.target.matches(".sl-stage");
      if (!this.isOpen || !isPlain || !this.type(event.key)) return;
      event.preventDefault();
      event.stopPropagation();
    };
    board.root.addEventListener("keydown", press, { capture: true });
  }

  get isOpen() {
    return !byId("editor").hidden;
  }

  readBoard() {
    // Kept apart from the board, so that a size mistyped on the way to the right one loses no clue.
    this.typed = this.board.clues();
    [byId("rows").value, byId("cols").value] = [this.typed.length, this.typed[0].length];
  }

  show(isOpen) {
    const wasOpen = this.isOpen;
    [byId("editor").hidden, byId("help").hidden] = [!isOpen, isOpen];
    this.board.takeTool(isOpen ? "cell" : "lines");
    this.readBoard();
    if (isOpen) this.board.focus();
    else if (wasOpen) byId("hint")?.focus({ preventScroll: true });
  }

  resize(typed) {
    if (![byId("rows"), byId("cols")].every((input) => input.reportValidity())) return;
    const [rows, cols] = [byId("rows").valueAsNumber, byId("cols").valueAsNumber];
    const clues = Array.from({ length: rows }, (_, row) => (typed[row] ?? "").padEnd(cols, ".").slice(0, cols));
    this.isResizing = true;
    this.board.apply([], { clues });
    this.isResizing = false;
  }

  // Returns whether the key means anything here.
  type(key) {
    const { board } = this;
    const { rows, cols } = board.sheet.grid;
    const [x, y] = board.cursor.map((n) => (n - 1) / 2);
    const here = y * cols + x;
    const within = (index) => Math.min(Math.max(index, 0), rows * cols - 1);
    const write = (index, clue) => {
      const cell = `clue r${Math.floor(index / cols) + 1}c${(index % cols) + 1}`;
      board.apply(clue ? [`${cell} ${clue}`] : [], { erase: [`${cell} ${board.sheet.get(cell)}`] });
    };
    const moveTo = (index) => board.moveCursor([2 * (index % cols) + 1, 2 * Math.floor(index / cols) + 1]);

    if (/^[0-4?. -]$/.test(key)) {
      write(here, /[0-4?]/.test(key) ? key : null);
      moveTo(within(here + 1));
    } else if (key === "Backspace") {
      // The last cell has no next one, so its clue is the one just typed.
      const back = here === rows * cols - 1 && board.clues().at(-1).at(-1) !== "." ? here : within(here - 1);
      write(back, null);
      moveTo(back);
    } else if (key === "Delete") write(here, null);
    else return false;
    return true;
  }
}
