// One of the eight ways to turn a drill: its board, its facts, its pictures and its words.
const HEADINGS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };
const SIDE_WORDS = { N: "top", E: "right", S: "bottom", W: "left" };
const WAY_WORDS = { N: "up", E: "right", S: "down", W: "left" };
const STAMP = /<g transform="translate\((\S+) (\S+)\)">(.*?)<\/g>/g;
// Labels, clues and hatching only move. A "?" or "!" beside its place goes round, but stays upright.
const UPRIGHT_GLYPH = /class="(outside|clues|word (?!reversed))/;
const BADGE_TEXT = /<text class="word reversed" x="(\S+)" y="(\S+)">/;
const BADGE_BASELINE = 7;

class Turning {
  /** Rows and columns swap, then each axis may be reversed. @param {number} way 0 to 7 @param {string[]} clues */
  constructor(way, clues) {
    this.swaps = Boolean(way & 4);
    this.signs = [way & 1 ? -1 : 1, way & 2 ? -1 : 1];
    const size = [2 * clues[0].length, 2 * clues.length];
    this.size = this.swaps ? size.toReversed() : size;
  }

  /** @param {number[]} vector */
  vector(vector) {
    return (this.swaps ? vector.toReversed() : vector).map((length, axis) => length * this.signs[axis]);
  }

  /** @param {number[]} point In half cells. */
  point(point) {
    return this.vector(point).map((length, axis) => length + (this.signs[axis] < 0 ? this.size[axis] : 0));
  }

  /** @param {string} name Of a cell or an edge. */
  place(name) {
    const [x, y] = this.point(placeOf(name));
    return nameOf([x, y]);
  }

  /** @param {string} compass */
  compass(compass) {
    const headings = Object.entries(HEADINGS);
    const turned = headings.filter(([way]) => compass.includes(way)).map(([, each]) => `${this.vector(each)}`);
    const ways = headings.filter(([, each]) => turned.includes(`${each}`)).map(([way]) => way);
    return [..."NSWE"].filter((way) => ways.includes(way)).join("");
  }

  /** @param {string} fact */
  fact(fact) {
    const [kind, name, ...rest] = fact.split(" ");
    if (kind === "corner") rest[0] = this.compass(rest[0]);
    return [kind, this.place(name), ...rest].join(" ");
  }

  /** A row or a column, and its number. @param {boolean} isRow @param {number} number @returns {[boolean, number]} */
  lane(isRow, number) {
    const isRowNow = isRow !== this.swaps;
    return [isRowNow, (this.point([2 * number - 1, 2 * number - 1])[Number(isRowNow)] + 1) / 2];
  }

  /** @param {Area} area @returns {Area} */
  area([top, left, bottom, right]) {
    const [[x1, y1], [x2, y2]] = [this.point([2 * left - 1, 2 * top - 1]), this.point([2 * right - 1, 2 * bottom - 1])];
    const [rows, cols] = [
      [y1, y2],
      [x1, x2],
    ].map((ends) => ends.map((n) => (n + 1) / 2).sort((a, b) => a - b));
    return [rows[0], cols[0], rows[1], cols[1]];
  }

  /** @param {string[]} clues */
  clues(clues) {
    const turned = Array.from({ length: this.size[1] / 2 }, () => Array(this.size[0] / 2));
    for (const cell of new Grid(clues.length, clues[0].length).cells()) {
      const [[x, y], [toX, toY]] = [placeOf(cell), this.point(placeOf(cell))];
      turned[toY >> 1][toX >> 1] = clues[y >> 1][x >> 1];
    }
    return turned.map((row) => row.join(""));
  }

  /** The build has marked each bearing. @param {string} words */
  words(words) {
    return words.replace(/⟦(.*?)⟧/g, (_, bearing) => this.bearing(bearing));
  }

  /** @param {string} bearing */
  bearing(bearing) {
    /** @param {Record<string, string>} names @param {string[]} words */
    const turned = (names, words) => {
      const compass = Object.keys(names).filter((way) => words.includes(names[way]));
      return [...this.compass(compass.join(""))].map((way) => names[way]).join(" ");
    };
    const words = bearing.split(" ");
    if (/^r\d/.test(bearing)) return this.place(bearing);
    if (/^\d/.test(bearing)) return `${words[0]} ${turned(WAY_WORDS, words)}`;
    if (!/\d/.test(bearing)) return turned(SIDE_WORDS, words);
    const spans = bearing.split(", ").map((span) => {
      const lanes = (span.match(/\d+/g) ?? []).map((number) => this.lane(/^row/i.test(span), Number(number)));
      const numbers = lanes.map(([, number]) => number).sort((a, b) => a - b);
      return `${lanes[0][0] ? "row" : "column"}${lanes[1] ? "s" : ""} ${numbers.join(" to ")}`;
    });
    const said = (this.swaps ? spans.toReversed() : spans).join(", ");
    return /^[RC]/.test(bearing) ? said[0].toUpperCase() + said.slice(1) : said;
  }

  /** @param {string} svg Glyphs, each drawn round the origin and moved to its place. */
  picture(svg) {
    const matrix = `matrix(${[...this.vector([1, 0]), ...this.vector([0, 1])].join(" ")} 0 0)`;
    return svg.replace(STAMP, (_, x, y, glyph) => {
      const place = `translate(${this.point([x / HALF, y / HALF])
        .map((n) => n * HALF)
        .join(" ")})`;
      if (UPRIGHT_GLYPH.test(glyph)) return `<g transform="${place}">${glyph}</g>`;
      const badge = BADGE_TEXT.exec(glyph);
      if (!badge) return `<g transform="${place} ${matrix}">${glyph}</g>`;
      const at = [Number(badge[1]), Number(badge[2]) - BADGE_BASELINE];
      const shift = this.vector(at).map((n, axis) => n - at[axis]);
      return `<g transform="${place} translate(${shift.join(" ")})">${glyph}</g>`;
    });
  }

  /** As an exercise loads it. @param {StoredDrill} drill @param {string[]} stored Its technique's pieces. */
  drill({ clues, edges, crop, sheet }, stored) {
    /** @type {string[]} */
    const pieces = [];
    /** @param {string} piece */
    const kept = (piece) => pieces.push(piece) - 1;
    /** @param {number[]} packed */
    const layer = (packed) => [kept(this.picture(packed.map((number) => stored[number]).join("")))];
    /** @param {PackedLight} each */
    const light = ({ under, over, key, named, areas }) => ({
      under: layer(under),
      over: layer(over),
      key,
      named: named
        .map((name) => this.lane(name[0] === "r", Number(name.slice(1))))
        .map(([isRow, n]) => `${isRow ? "r" : "c"}${n}`),
      areas: areas.map((area) => this.area(area)),
    });
    /** @param {Record<string, number>} reasons */
    const byFact = (reasons) => Object.fromEntries(Object.entries(reasons).map(([fact, n]) => [this.fact(fact), n]));
    const names = new Grid(clues.length, clues[0].length).edges().map((edge) => this.place(edge));
    const given = names.flatMap((name, index) => ({ L: [`line ${name}`], X: [`cross ${name}`] })[edges[index]] ?? []);
    return {
      position: { clues: this.clues(clues), given, area: null },
      crop: crop && this.area(crop),
      sheet: {
        goal: "edge",
        tool: sheet.tool,
        lines: names.filter((_, index) => "lL".includes(edges[index])),
        answers: byFact(sheet.answers),
        helps: byFact(sheet.helps),
        hints: sheet.hints.map((hint) => ({
          ...hint,
          marks: hint.marks.map((mark) => this.fact(mark)),
          where: this.words(hint.where),
          outline: this.area(hint.outline),
          what: this.words(hint.what),
          used: light(hint.used),
        })),
        reasons: sheet.reasons.map((reason) => ({
          ...reason,
          words: reason.words.map((number) => kept(this.words(stored[number]))),
          light: light(reason.light),
          frames: reason.frames.map(light),
        })),
        pieces,
      },
    };
  }
}

siteCalls.Turning = Turning;
