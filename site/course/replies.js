// The words that open an exercise's reply. The reason that follows them is the engine's.

/**
 * What the judge found. `it` names the mark in question, as the start of a sentence.
 * @typedef {object} Judged
 * @property {string} kind
 * @property {string} goal
 * @property {string} [it]
 * @property {number} [moves] how many its reason takes, if it has one
 * @property {object} [whole] all of them, where only the first is told
 * @property {boolean} [isByDenial] the reason leads from the opposite mark to a clash
 * @property {boolean} [isWeaker] the reason shows more than the learner's note says
 */

const BY_DENIAL = "The opposite would lead to a clash:";
const TRY_AGAIN = "Now find one that this technique adds to the starting board.";

/** @type {(moves?: number) => string} */
const startOfWay = (moves) => `One way to see why takes ${moves} moves, and starts here:`;

/** @type {(judged: Judged) => string} */
function howItIsSeen({ moves, whole, isByDenial }) {
  if (whole) return startOfWay(moves);
  if (isByDenial) return BY_DENIAL;
  return moves ? "One way to see it:" : "";
}

/** @type {Record<string, (judged: Judged) => [tone: string, headline: string, rest: string]>} */
const REPLIES = {
  right: ({ isWeaker }) => ["right", "Right.", isWeaker ? "You could say more than your note does:" : ""],
  "right another way": (judged) => ["right", "Right.", `${judged.it} is in the solution. ${howItIsSeen(judged)}`],
  solved: () => ["right", "Solved.", "One loop meets every clue."],
  empty: () => ["plain", "Nothing is marked yet.", "Mark the board, then check."],
  sound: () => ["plain", "All correct so far.", "Keep going."],
  "on the way": () => ["plain", "A useful note.", "Now see what follows from it."],
  "true note": ({ it, goal, isByDenial }) => {
    const next = goal === "note" ? TRY_AGAIN : "Keep going, until you can mark a line or a cross.";
    return ["plain", `${it} is correct.`, isByDenial ? `${next} ${BY_DENIAL}` : next];
  },
  "beside the point": ({ goal }) => {
    const next = goal === "note" ? "The exercise asks for a pencil note." : TRY_AGAIN;
    return ["plain", "True, but not the answer.", `Your marks are correct. ${next}`];
  },
  breach: ({ it }) => ["wrong", `${it} is wrong.`, "It breaks a rule of the game:"],
  clash: ({ it }) => ["wrong", `${it} is wrong.`, "See where it would lead:"],
  refuted: ({ it }) => ["wrong", `${it} is wrong.`, "The board shows otherwise:"],
  far: ({ it, moves }) => ["wrong", `${it} is wrong.`, `Rub it out for now. ${startOfWay(moves)}`],
  beyond: ({ it }) => ["wrong", `${it} is wrong.`, "From the starting board, it takes a later lesson to show why."],
  unexplained: ({ it }) => ["wrong", `${it} is wrong.`, "The finished loop goes against it."],
};

/** @param {Judged} judged */
// biome-ignore lint/correctness/noUnusedVariables: the exercise uses it
const openingOfReply = (judged) => REPLIES[judged.kind](judged);
