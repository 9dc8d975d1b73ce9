// Judges a learner's marks against an answer sheet. Facts are strings such as "line Hr1c2".
const CORNER_SIDES = { N: ["H", 0, 0], S: ["H", 1, 0], W: ["V", 0, 0], E: ["V", 0, 1] };
const OPPOSITE_WORDS = { line: "cross", cross: "line", same: "opposite", opposite: "same", 1: "02", "02": "1" };
// In sentences: a clash this short is told whatever else there is, and of a longer way only the start.
const [PLAIN_CLASH, LONGEST_TOLD] = [4, 10];

const isMark = (fact) => /^(line|cross) /.test(fact);
const subjectOf = (fact) => fact.split(" ")[1];
const oppositeOf = (fact) => fact.replace(/^(line|cross|same|opposite)|(?<= )(1|02)$/, (word) => OPPOSITE_WORDS[word]);

// Of two marks, corner notes or shades: whether they are on one place, and cannot both hold.
function excludes(one, other) {
  const [[kind, cell, where, counts], [otherKind, otherCell, otherWhere, otherCounts]] = [one.split(" "), other.split(" ")];
  if (cell !== otherCell || where !== otherWhere) return false;
  return kind === "corner" ? ![...counts].some((count) => otherCounts.includes(count)) : kind !== otherKind;
}

// A verdict's `kind` is what to tell the learner about the `fact`. Its `reasons` are numbers in the
// sheet, each resting on the board and on those before it; a `sighting` may end them.
class Judge {
  constructor(sheet, { clues, given = [] }) {
    this.sheet = { helps: {}, against: {}, road: {}, beyond: [], weaker: [], ...sheet };
    this.lines = new Set(sheet.lines);
    this.given = new Set(given);
    this.grid = new Grid(clues.length, clues[0].length);
    this.sightOf = (onBoard) => new PlainSight(this.grid, clues, onBoard);
  }

  holds(fact) {
    const [kind, name, compass, counts] = fact.split(" ");
    if (isMark(fact)) return this.lines.has(name) === (kind === "line");
    const [row, col] = name.match(/\d+/g).map(Number);
    const count = (edges) => edges.filter((edge) => this.lines.has(edge)).length;
    if (kind === "corner") {
      const sides = [...compass].map((way) => CORNER_SIDES[way]);
      return counts.includes(count(sides.map(([axis, down, right]) => `${axis}r${row + down}c${col + right}`)));
    }
    const crossed = count(Array.from({ length: col }, (_, left) => `Vr${row}c${left + 1}`));
    return crossed % 2 === (kind === "opposite" ? 1 : 0);
  }

  isFinished(facts) {
    const lines = facts.filter((fact) => fact.startsWith("line "));
    return lines.length === this.lines.size && lines.every((fact) => this.holds(fact));
  }

  verdict(added, facts) {
    const { answers, helps, goal, takesAnyMark } = this.sheet;
    if (goal === "finish" && this.isFinished(facts)) return { kind: "solved" };
    const wrong = added.filter((fact) => !this.holds(fact));
    if (wrong.length) return this.fault(wrong, new Set(facts));
    if (!added.length) return { kind: "empty" };
    if (goal === "finish") return { kind: "sound" };
    const answer = added.findLast((fact) => fact in answers);
    if (answer) return { kind: "right", fact: answer, reasons: [answers[answer]], isWeaker: this.sheet.weaker.includes(answer) };
    // The learner's other marks may have come from this one, and so are no reason for it.
    const mark = takesAnyMark && added.find(isMark);
    if (mark) return { ...this.support(mark, this.given), kind: "right another way", fact: mark };
    const fact = added.at(-1);
    if (isMark(fact)) return { kind: "beside the point", fact };
    if (fact in helps && goal !== "note") return { kind: "on the way", fact, reasons: [helps[fact]] };
    const support = this.support(fact, new Set(facts));
    // A right note needs no defence, so only a reason of one move is worth the reading.
    return { ...(support?.moves === 1 && support), kind: "true note", fact };
  }

  // Of several wrong marks, the one that is easiest to show wrong. Notes wait until the marks are right.
  fault(wrong, onBoard) {
    const suspects = wrong.some(isMark) ? wrong.filter(isMark) : wrong;
    const shown = this.plainest(suspects.flatMap((fact) => this.waysAgainst(fact, onBoard).map((way) => ({ ...way, fact }))));
    const [fact] = suspects;
    return { kind: this.sheet.beyond.includes(oppositeOf(fact)) ? "beyond" : "unexplained", fact, ...shown, wrong };
  }

  waysAgainst(fact, onBoard) {
    const { against, helps, answers } = this.sheet;
    const sighting = isMark(fact) && this.sightOf(onBoard).breach(fact);
    const [, shown] = Object.entries({ ...helps, ...answers }).find(([other]) => excludes(other, fact)) ?? [];
    return [
      fact in against && { kind: "clash", reasons: [against[fact]] },
      sighting && { kind: "breach", reasons: [], sighting },
      shown !== undefined && { kind: "refuted", reasons: [shown] },
      this.wayTo(fact, onBoard),
    ].filter(Boolean);
  }

  support(fact, onBoard) {
    const { against, helps } = this.sheet;
    const denial = oppositeOf(fact);
    const ways = [
      fact in helps && { reasons: [helps[fact]] },
      this.wayTo(fact, onBoard),
      denial !== fact && denial in against && { reasons: [against[denial]], isByDenial: true },
    ];
    return this.plainest(ways.filter(Boolean));
  }

  // From the board to the truth about the fact's edge, corner or cell.
  wayTo(fact, onBoard) {
    const markOn = (edge) => `${this.lines.has(edge) ? "line" : "cross"} ${edge}`;
    const costOf = (mark) => this.grid.cols * (this.roadTo([mark], onBoard)?.length ?? Infinity);
    const sighting = isMark(fact) ? undefined : this.sightOf(onBoard).reading(fact, markOn, costOf);
    const marks = isMark(fact) ? [markOn(subjectOf(fact))] : sighting?.marks;
    const reasons = marks && this.roadTo(marks, onBoard);
    return reasons && { kind: "refuted", reasons, sighting };
  }

  // The moves of the solve that these marks rest on and the board lacks, in order; null if it gets to none.
  roadTo(marks, onBoard) {
    const { road, reasons } = this.sheet;
    const taken = new Set();
    const reach = (mark) => {
      if (onBoard.has(mark) || taken.has(road[mark])) return true;
      return mark in road && reasons[road[mark]].needs.every(reach) && Boolean(taken.add(road[mark]));
    };
    return marks.every(reach) ? [...taken] : null;
  }

  plainest(ways) {
    const { reasons, pieces } = this.sheet;
    const sentencesOf = (number) => reasons[number].words.filter((piece) => pieces[piece].includes("<p>")).length;
    const lengthOf = (way) => way.reasons.reduce((sum, number) => sum + sentencesOf(number), way.sighting ? 1 : 0);
    const weightOf = (way) => {
      const length = lengthOf(way);
      if (way.kind === "refuted" && !way.reasons.length) return -PLAIN_CLASH;
      const isPlain = way.kind === "breach" || (way.kind === "clash" && length <= PLAIN_CLASH);
      return isPlain ? length - PLAIN_CLASH : length;
    };
    const [best] = ways.toSorted((one, other) => weightOf(one) - weightOf(other));
    const moves = best && best.reasons.length + (best.sighting ? 1 : 0);
    if (!best || moves === 1 || lengthOf(best) <= LONGEST_TOLD) return best && { ...best, moves };
    return { ...best, kind: "far", whole: best, moves, reasons: best.reasons.slice(0, 1), sighting: undefined };
  }

  nextHint(facts) {
    const { hints } = this.sheet;
    return hints.find((hint) => hint.marks.some((mark) => !facts.includes(mark))) ?? hints[0];
  }
}
