// Judges a learner's marks against an answer sheet. Facts are strings such as "line Hr1c2".
const CORNER_SIDES = { N: ["H", 0, 0], S: ["H", 1, 0], W: ["V", 0, 0], E: ["V", 0, 1] };

const isMark = (fact) => /^(line|cross) /.test(fact);
const subjectOf = (fact) => fact.split(" ")[1];

// Of two corner notes or shades: whether they are on one place, and cannot both hold.
function excludes(one, other) {
  const [[kind, cell, where, counts], [otherKind, otherCell, otherWhere, otherCounts]] = [one.split(" "), other.split(" ")];
  if (cell !== otherCell || where !== otherWhere) return false;
  return kind === "corner" ? ![...counts].some((count) => otherCounts.includes(count)) : kind !== otherKind;
}

class Judge {
  constructor(sheet) {
    this.sheet = sheet;
    this.lines = new Set(sheet.lines);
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

  // `kind` is what to tell the learner, and `reason` the number of the sentences that go with it.
  verdict(added, facts) {
    const { answers, helps, goal } = this.sheet;
    if (goal === "finish" && this.isFinished(facts)) return { kind: "solved" };
    const wrong = added.filter((fact) => !this.holds(fact));
    if (wrong.length) return this.fault(wrong, new Set(facts));
    if (!added.length) return { kind: "empty" };
    if (goal === "finish") return { kind: "sound" };
    const latest = added.toReversed();
    const answer = latest.find((fact) => fact in answers);
    if (answer) return { kind: "right", reason: answers[answer] };
    const help = latest.find((fact) => fact in helps);
    return help ? { kind: "on the way", reason: helps[help] } : { kind: "beside the point" };
  }

  // Of several wrong marks, the first that the board itself can show to be wrong.
  fault(wrong, onBoard) {
    const { against, reasons } = this.sheet;
    const marks = wrong.filter(isMark);
    if (!marks.length) return this.wrongNote(wrong);
    const reasonsFor = (fact) => against[subjectOf(fact)] ?? [];
    for (const fact of marks) {
      const reason = reasonsFor(fact).find((each) => reasons[each].needs.every((need) => onBoard.has(need)));
      if (reason !== undefined) return { kind: reasons[reason].clash ? "clash" : "refuted", wrong, fact, reason };
    }
    const reason = reasonsFor(marks[0]).findLast((each) => !reasons[each].clash);
    return { kind: reason === undefined ? "beyond" : "later", wrong, fact: marks[0], reason };
  }

  // Where the technique makes a note that rules this one out, that is the reason.
  wrongNote(wrong) {
    const known = Object.entries({ ...this.sheet.helps, ...this.sheet.answers });
    const [, reason] = known.find(([note]) => excludes(note, wrong[0])) ?? [];
    return { kind: reason === undefined ? "wrong note" : "refuted", wrong, fact: wrong[0], reason };
  }

  nextHint(facts) {
    const { hints } = this.sheet;
    return hints.find((hint) => hint.marks.some((mark) => !facts.includes(mark))) ?? hints[0];
  }
}
