// A board that can be played. It knows no technique and judges nothing: its page does.
const PRINTED_CELL = 48;

class Playable {
  constructor(root) {
    this.root = root;
    this.data = JSON.parse(root.querySelector(".sl-play-data").textContent);
    root.classList.add("sl-ready");
    this.view = new PlayView(root.querySelector(".sl-card"), this.data);
    this.part = this.view.part;
    this.toolButtons = [...root.querySelectorAll("[data-tool]")];
    for (const button of this.toolButtons) button.onclick = () => this.takeTool(button.dataset.tool);
    this.part("undo").onclick = () => this.undo();
    this.part("redo").onclick = () => this.redo();
    watchPointers(this);
    watchKeys(this);
    this.load(this.data);
  }

  // Starts afresh from `clues` (a string a row), locked `given` facts and other `facts`.
  load(position) {
    this.start = position;
    this.sheet = new Sheet(position);
    this.root.classList.toggle("sl-has-given", this.sheet.given.size > 0);
    this.view.open(this.sheet, position.area);
    const [top, left] = position.area ?? [1, 1];
    this.placeCursor([2 * left - 1, 2 * top - 2]);
    this.takeTool("lines");
    this.highlight(null);
    this.showHistory();
  }

  reset() {
    const removed = this.added();
    this.load(this.start);
    this.announce("change", { added: [], removed, by: "script" });
  }

  facts() {
    return this.sheet.entries().map(factOf);
  }

  added() {
    return this.sheet.added().map(factOf);
  }

  clues() {
    return this.sheet.clues();
  }

  isBlank() {
    return !/[^.]/.test(this.clues().join(""));
  }

  // There are lines, and none has a loose end or a branch. Whether that is a solution is not judged.
  looksFinished() {
    const { sheet } = this;
    const linesAt = (dot) => around(placeOf(dot)).filter((edge) => sheet.get(nameOf(edge)) === "line").length;
    const counts = [...sheet.grid.from(0, 0)].map(linesAt);
    return counts.includes(2) && counts.every((count) => count === 0 || count === 2);
  }

  // What is printed is a still, which otherwise shows the position that the page came with.
  refreshStill() {
    const { rows, cols } = this.sheet.grid;
    const box = `${-HALF} ${-HALF} ${(cols + 1) * CELL} ${(rows + 1) * CELL}`;
    const picture = `<svg class="sl-board" viewBox="${box}" width="${(cols + 1) * PRINTED_CELL}">`;
    this.root.querySelector(".sl-play-still").innerHTML = `${picture}${this.part("window").innerHTML}</svg>`;
  }

  focus() {
    this.part("stage").focus({ preventScroll: true });
  }

  fragment() {
    return fragmentOf(this.sheet);
  }

  puzzLink() {
    return puzzLinkOf(this.sheet);
  }

  // One change, as far as undo is concerned.
  apply(facts, { erase = [], clues, fields = {} } = {}) {
    if (clues) this.sheet.setClues(clues);
    for (const [name, value] of Object.entries(fields)) this.sheet.set(FIELD + name, value || null);
    for (const [slot, value] of entriesOf(erase)) if (this.sheet.get(slot) === value) this.sheet.set(slot, null);
    for (const [slot, value] of entriesOf(facts)) this.sheet.set(slot, value);
    this.settle("script");
  }

  undo(times = 1) {
    for (let n = 0; n < times; n++) this.changed(this.sheet.undo(), "undo");
  }

  redo() {
    this.changed(this.sheet.redo(), "redo");
  }

  highlight(highlight) {
    this.view.drawHighlight(highlight ?? {});
    this.part("picture").setAttribute("aria-label", highlight?.label ?? this.data.label);
  }

  takeTool(name) {
    this.tool = TOOLS[name];
    this.root.dataset.using = name;
    for (const button of this.toolButtons) button.setAttribute("aria-pressed", button.dataset.tool === name);
    if (name === "cell") this.placeCursor(this.sheet.grid.cellBy(this.cursor));
    this.announce("tool", { name });
  }

  use(tool, place, point) {
    this.placeCursor(place);
    this.tell(place);
    if (tool.chooses) return this.announce("choose", { place: nameOf(place) });
    tool.tap(this.sheet, place, point);
    this.settle("user");
    this.tell(place);
  }

  settle(by) {
    this.changed(this.sheet.commit(), by);
  }

  changed(changes, by) {
    if (!changes.length) return;
    if (changes.some(([slot]) => slot === SIZE_SLOT)) {
      this.view.open(this.sheet);
      this.placeCursor(this.sheet.grid.has(this.cursor) ? this.cursor : [1, 1]);
    } else this.view.drawSheet();
    this.showHistory();
    const [slot] = changes.find(([each]) => kindOf(each) !== "page") ?? [];
    if (slot && (by === "undo" || by === "redo")) {
      const place = placeOf(slot.replace("clue ", ""));
      if (this.sheet.grid.has(place)) this.view.reveal([this.sheet.grid.areaOf(place)]);
      this.part("said").textContent = `${by === "undo" ? "Undone" : "Redone"} at ${nameOf(this.sheet.grid.cellBy(place))}`;
    }
    this.announce("change", { ...factsOf(changes), by });
  }

  announce(what, detail) {
    this.root.dispatchEvent(new CustomEvent(`sl-${what}`, { bubbles: true, detail }));
  }

  showHistory() {
    this.part("undo").setAttribute("aria-disabled", !this.sheet.past.length);
    this.part("redo").setAttribute("aria-disabled", !this.sheet.future.length);
  }

  placeCursor(place) {
    this.cursor = place;
    this.view.point("cursor", place);
  }

  moveCursor(place) {
    if (!this.sheet.grid.has(place)) return;
    this.placeCursor(place);
    this.view.reveal([this.sheet.grid.areaOf(place)]);
    this.tell(place);
  }

  tell(place) {
    this.part("said").textContent = describe(this.sheet, place, this.data.noteNames);
  }
}

const boards = new WeakMap();

function playable(element) {
  const root = element.closest(".sl-play") ?? element.querySelector(".sl-play");
  if (!boards.has(root)) boards.set(root, new Playable(root));
  return boards.get(root);
}

window.Slitherlink = { ...window.Slitherlink, playable, pressHistory, readFragment, readOwnLink };
window.Slitherlink.fragmentOf = (position) => fragmentOf(new Sheet(position));
