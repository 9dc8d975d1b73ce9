// The marks that a learner has made in each exercise, kept in the browser so that a reload loses none.

/** @typedef {Record<string, { clues?: unknown, facts?: unknown } | undefined>} KeptWork */

const UNFINISHED = "slitherlink-unfinished";
const UNFINISHED_VERSION = 1;
const WRITTEN_FACT =
  /^((line|cross) [HV]r\d+c\d+|(same|opposite) r\d+c\d+ outside|corner r\d+c\d+ [NS][EW] (1|02|01|12))$/;

/** @returns {KeptWork} */
function allKeptWork() {
  try {
    const { version, exercises } = JSON.parse(localStorage.getItem(UNFINISHED) ?? "");
    return version === UNFINISHED_VERSION ? { ...exercises } : {};
  } catch {
    return {};
  }
}

/**
 * An exercise keeps its name when its author gives it another puzzle, so the clues must match too.
 * @type {(name: string, clues: string[]) => string[]}
 */
// biome-ignore lint/correctness/noUnusedVariables: the exercise uses it
const keptWork = (name, clues) => {
  const kept = allKeptWork()[name];
  if (kept?.clues !== clues.join("/") || !Array.isArray(kept.facts)) return [];
  return kept.facts.filter((fact) => typeof fact === "string" && WRITTEN_FACT.test(fact));
};

/** @type {(name: string, clues: string[], facts: string[]) => void} */
// biome-ignore lint/correctness/noUnusedVariables: the exercise uses it
const keepWork = (name, clues, facts) => {
  const exercises = { ...allKeptWork(), [name]: facts.length ? { clues: clues.join("/"), facts } : undefined };
  try {
    localStorage.setItem(UNFINISHED, JSON.stringify({ version: UNFINISHED_VERSION, exercises }));
  } catch {
    // Storage may be switched off, or full.
  }
};
