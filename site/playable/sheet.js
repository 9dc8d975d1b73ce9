// What is written on a board, and the history of it. Each slot holds one value at a time:
// "Hr1c2" a line or a cross, "r1c2" its side of the loop, "r1c2 NW" a count, "clue r1c2" a clue.
// The size, and the fields that a page adds, have slots too, so that one undo serves for all.
const [SIZE_SLOT, FIELD] = ["page size", "page field "];
const CYCLES = {
  edge: ["line", "cross"],
  shade: ["opposite", "same"],
  corner: ["1", "02", "01", "12"],
  clue: ["0", "1", "2", "3", "4", "?"],
};

function kindOf(slot) {
  if (slot.startsWith("clue")) return "clue";
  if (slot.startsWith("page")) return "page";
  return slot.includes(" ") ? "corner" : slot.startsWith("r") ? "shade" : "edge";
}

function factOf([slot, value]) {
  const shapes = {
    edge: `${value} ${slot}`,
    shade: `${value} ${slot} outside`,
    corner: `corner ${slot} ${value}`,
    clue: `${slot} ${value}`,
  };
  return shapes[kindOf(slot)];
}

// A fact's slot and value. Some cannot be written on a board, such as one about two cells.
function entryOf(fact) {
  const [word, name, third, fourth] = fact.split(" ");
  if (word === "line" || word === "cross") return [name, word];
  if (word === "clue") return [`clue ${name}`, third];
  if (word === "corner") return CYCLES.corner.includes(fourth) ? [`${name} ${third}`, fourth] : null;
  return third === "outside" ? [name, word] : null;
}

const entriesOf = (facts) => facts.map(entryOf).filter(Boolean);
const isMarked = ([slot]) => !["clue", "page"].includes(kindOf(slot));

// The facts that some changes added and removed.
function factsOf(changes) {
  const facts = (index) =>
    changes.filter((each) => each[index] !== null && kindOf(each[0]) !== "page").map((each) => factOf([each[0], each[index]]));
  return { added: facts(2), removed: facts(1) };
}

class Sheet {
  // `given` facts cannot be changed, except that a corner note may be narrowed.
  constructor({ clues, facts = [], given = [], fields = {} }) {
    const grid = new Grid(clues.length, clues[0].length);
    const symbols = clues.join("");
    const written = grid.cells().map((cell, index) => [`clue ${cell}`, symbols[index]]);
    this.given = new Map(entriesOf(given));
    this.values = new Map([...written.filter(([, clue]) => clue !== "."), ...this.given, ...entriesOf(facts)]);
    Object.assign(this, { past: [], future: [], pending: new Map() });
    this.values.set(SIZE_SLOT, `${grid.rows}x${grid.cols}`);
    for (const [name, value] of Object.entries(fields)) write(this.values, FIELD + name, value || null);
  }

  get grid() {
    return new Grid(...this.get(SIZE_SLOT).split("x").map(Number));
  }

  fields() {
    const own = [...this.values].filter(([slot]) => slot.startsWith(FIELD));
    return Object.fromEntries(own.map(([slot, value]) => [slot.slice(FIELD.length), value]));
  }

  // The clues may be of another size. Marks stay, as far as they fit.
  setClues(clues) {
    this.set(SIZE_SLOT, `${clues.length}x${clues[0].length}`);
    const [{ grid }, symbols] = [this, clues.join("")];
    for (const slot of [...this.values.keys()].filter((each) => kindOf(each) !== "page")) {
      if (!grid.has(kindOf(slot) === "corner" ? dotOf(slot) : placeOf(slot.replace("clue ", "")))) this.set(slot, null);
    }
    grid.cells().forEach((cell, index) => this.set(`clue ${cell}`, symbols[index] === "." ? null : symbols[index]));
  }

  get(slot) {
    return this.values.get(slot) ?? null;
  }

  isLocked(slot) {
    return this.given.has(slot) && kindOf(slot) !== "corner";
  }

  clues() {
    const symbols = this.grid.cells().map((cell) => this.get(`clue ${cell}`) ?? ".");
    return symbols.join("").match(new RegExp(`.{${this.grid.cols}}`, "g"));
  }

  // Oldest first, and without the clues.
  entries() {
    return [...this.values].filter(isMarked);
  }

  added() {
    return this.entries().filter(([slot, value]) => this.given.get(slot) !== value);
  }

  // The value that a tap puts in the slot.
  next(slot) {
    const first = this.given.get(slot) ?? null;
    const cycle = [first, ...CYCLES[kindOf(slot)].filter((value) => value !== first)];
    return cycle[(cycle.indexOf(this.get(slot)) + 1) % cycle.length];
  }

  // Changes gather until `commit`, so that a whole drag is undone at once.
  set(slot, value) {
    if (this.isLocked(slot)) return;
    if (!this.pending.has(slot)) this.pending.set(slot, this.get(slot));
    write(this.values, slot, value ?? this.given.get(slot) ?? null);
  }

  // This, `undo` and `redo` return what changed, as slot, value before and value after.
  commit() {
    const changes = [...this.pending]
      .map(([slot, before]) => [slot, before, this.get(slot)])
      .filter(([, before, after]) => before !== after);
    this.pending.clear();
    if (changes.length) {
      this.past.push(changes);
      this.future = [];
    }
    return changes;
  }

  abandon() {
    for (const [slot, before] of this.pending) write(this.values, slot, before);
    this.pending.clear();
  }

  undo() {
    return this.reverse(this.past, this.future);
  }

  redo() {
    return this.reverse(this.future, this.past);
  }

  reverse(from, to) {
    this.abandon();
    if (!from.length) return [];
    const changes = from.pop().map(([slot, before, after]) => [slot, after, before]);
    for (const [slot, , value] of changes) write(this.values, slot, value);
    to.push(changes);
    return changes;
  }

  course() {
    return this.past.map((changes) => factsOf(changes.filter(isMarked))).filter(({ added, removed }) => added.length || removed.length);
  }
}

function write(values, slot, value) {
  values.delete(slot);
  if (value !== null) values.set(slot, value);
}
