// What a learner's own marks show by counting alone, with no technique. The engine's reasons are
// written when the site is built, and cannot foresee every board that a learner may make.

/**
 * A sentence, the marks that it counts, and the cell or dot that breaks, if one does.
 * @typedef {{ words: string, marks: string[], broken?: string }} Sighting
 */

const SMALL_NUMBERS = ["no", "one", "two", "three", "four"];

/** @type {(count: number, one: string, many?: string) => string} */
const soMany = (count, one, many = `${one}s`) => `${SMALL_NUMBERS[count] ?? count} ${count === 1 ? one : many}`;

/** @type {(place: HalfCells) => HalfCells[]} */
const endsOf = (edge) => around(edge).filter((place) => !isCell(place));

// biome-ignore lint/correctness/noUnusedVariables: the judge uses it
class PlainSight {
  /**
   * @param {ExerciseGrid} grid
   * @param {string[]} clues a string a row
   * @param {Set<string>} facts all that is on the board
   */
  constructor(grid, clues, facts) {
    this.grid = grid;
    this.clues = clues;
    this.facts = facts;
  }

  /**
   * A rule of the game that this mark breaks, with the others as they stand.
   * @param {string} mark
   * @returns {Sighting | undefined}
   */
  breach(mark) {
    const beside = around(placeOf(mark.split(" ")[1])).filter((place) => this.grid.has(place));
    const found = beside.map((place) => (isCell(place) ? this.atClue(place) : this.atDot(place)));
    return found.find((each) => each?.marks.includes(mark)) ?? this.smallRing(mark);
  }

  /** @type {(kind: string, place: HalfCells) => string[]} */
  marksRound(kind, place) {
    return around(place)
      .map((edge) => `${kind} ${nameOf(edge)}`)
      .filter((mark) => this.facts.has(mark));
  }

  /**
   * Not a number if the cell has no clue.
   * @param {HalfCells} cell
   */
  clueAt([x, y]) {
    return Number(this.clues[y >> 1][x >> 1]);
  }

  /** @type {(cell: HalfCells) => Sighting | undefined} */
  atClue(cell) {
    const [clue, broken] = [this.clueAt(cell), nameOf(cell)];
    const [lines, crosses] = [this.marksRound("line", cell), this.marksRound("cross", cell)];
    const has = `The ${clue} at ${broken} has`;
    if (lines.length > clue) {
      return { words: `${has} ${soMany(lines.length, "line")}, which is too many.`, marks: lines, broken };
    }
    if (crosses.length > 4 - clue) {
      const words = `${has} ${soMany(crosses.length, "cross", "crosses")}, so it cannot get ${soMany(clue, "line")}.`;
      return { words, marks: crosses, broken };
    }
    return undefined;
  }

  /** @type {(dot: HalfCells) => Sighting | undefined} */
  atDot(dot) {
    const [where, broken] = [this.grid.words(dot), nameOf(dot)];
    const [lines, crosses] = [this.marksRound("line", dot), this.marksRound("cross", dot)];
    if (lines.length > 2) {
      const words = `There are ${soMany(lines.length, "line")} at ${where}, but the loop never branches.`;
      return { words, marks: lines, broken };
    }
    if (lines.length === 1 && crosses.length + 1 === around(dot).filter((edge) => this.grid.has(edge)).length) {
      const words = `The line that arrives at ${where} has no way on, but the loop has no loose ends.`;
      return { words, marks: [...lines, ...crosses], broken };
    }
    return undefined;
  }

  /** @type {(mark: string) => Sighting | undefined} */
  smallRing(mark) {
    if (!mark.startsWith("line ")) return undefined;
    const ring = new Set([mark]);
    for (const line of ring) {
      for (const dot of endsOf(placeOf(line.split(" ")[1]))) {
        const meeting = this.marksRound("line", dot);
        if (meeting.length !== 2) return undefined;
        for (const other of meeting) ring.add(other);
      }
    }
    const unmet = this.grid.cells().find((name) => {
      const clue = this.clueAt(placeOf(name));
      return clue >= 0 && clue !== this.marksRound("line", placeOf(name)).filter((line) => ring.has(line)).length;
    });
    const isAllLines = [...this.facts].every((fact) => ring.has(fact) || !fact.startsWith("line "));
    if (isAllLines && !unmet) return undefined;
    const why = unmet ? `it leaves the ${this.clueAt(placeOf(unmet))} at ${unmet} unmet` : "other lines lie off it";
    return {
      words: `The lines close a ring of ${ring.size} edges. That cannot be the whole loop, since ${why}.`,
      marks: [...ring],
    };
  }

  /**
   * What the marks say of a corner or of a cell's side, once they are known.
   * @param {string} note
   * @param {(edge: string) => string} markOn the true mark of an edge
   * @param {(mark: string) => number} costOf how hard it is to come by; infinite if it cannot be had
   * @returns {Sighting | undefined}
   */
  reading(note, markOn, costOf) {
    const [kind, name, compass] = note.split(" ");
    const cell = placeOf(name);
    /** @type {(marks: string[]) => string} */
    const linesIn = (marks) => soMany(marks.filter((mark) => mark.startsWith("line ")).length, "line");
    if (kind === "corner") {
      const dot = dotOf(`${name} ${compass}`);
      const marks = [markOn(nameOf([cell[0], dot[1]])), markOn(nameOf([dot[0], cell[1]]))];
      if (marks.some((mark) => costOf(mark) === Infinity)) return undefined;
      const corner = this.grid.words(dot).replace("dot at the ", "").replace(" of ", " corner of ");
      return { words: `With both of its sides known, ${corner} has ${linesIn(marks)}.`, marks };
    }
    const marks = this.walkOut(cell, markOn, costOf);
    if (!marks) return undefined;
    const side = marks.filter((mark) => mark.startsWith("line ")).length % 2 ? "inside" : "outside";
    const walk = `A walk from ${name} to the outside, by the amber marks, steps over ${linesIn(marks)}`;
    return { words: `${walk}, so ${name} is ${side}.`, marks };
  }

  /**
   * The marks on the cheapest walk from a cell to the outside.
   * @type {(cell: HalfCells, markOn: (edge: string) => string, costOf: (mark: string) => number) => string[] | undefined}
   */
  walkOut(cell, markOn, costOf) {
    const waiting = [{ at: cell, cost: 0, marks: /** @type {string[]} */ ([]) }];
    const passed = new Set();
    for (let walk = waiting.pop(); walk; walk = waiting.pop()) {
      if (!this.grid.has(walk.at)) return walk.marks;
      if (passed.has(nameOf(walk.at))) continue;
      passed.add(nameOf(walk.at));
      for (const [x, y] of around(walk.at)) {
        const mark = markOn(nameOf([x, y]));
        const cost = walk.cost + 1 + costOf(mark);
        if (cost === Infinity) continue;
        waiting.push({ at: [2 * x - walk.at[0], 2 * y - walk.at[1]], cost, marks: [...walk.marks, mark] });
      }
      waiting.sort((one, other) => other.cost - one.cost);
    }
    return undefined;
  }
}
