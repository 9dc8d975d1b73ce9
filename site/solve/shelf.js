// The work that is kept on this device. Each piece has its own key, so that two tabs never clash.

/**
 * @typedef {object} ShelvedWork
 * @property {number} version
 * @property {string} id
 * @property {number} saved Of two copies, the one saved later is the true one.
 * @property {string[]} clues
 * @property {string[]} facts
 * @property {Record<string, string>} fields
 * @property {Record<string, string | undefined>} about
 * @property {Record<string, any>[]} journal
 * @property {SlotChange[][]} past
 * @property {SlotChange[][]} future
 */

const WORK_VERSION = 1;

/**
 * @param {any} work
 * @returns {work is ShelvedWork}
 */
function isShelvedWork(work) {
  if (work?.version !== WORK_VERSION || !work.id || !work.fields || !work.about) return false;
  const { clues, facts, journal, past, future } = work;
  if (![clues, facts, journal, past, future].every(Array.isArray) || !clues.length) return false;
  return clues.every((/** @type {string} */ row) => /^[0-4?.]+$/.test(row) && row.length === clues[0].length);
}

/**
 * Storage may be switched off, full or damaged, and the page works without it.
 * @template Result
 * @param {() => Result} use
 */
function withStorage(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

// biome-ignore lint/correctness/noUnusedVariables: state.js makes one.
class Shelf {
  /** @param {string} name */
  constructor(name) {
    this.prefix = `slitherlink-${name}:`;
  }

  /** @param {string | null} id */
  get(id) {
    const work = withStorage(() => JSON.parse(localStorage.getItem(this.prefix + id) ?? "null"));
    return isShelvedWork(work) ? work : null;
  }

  // The newest first.
  all() {
    const keys = withStorage(() => Object.keys(localStorage)) ?? [];
    const own = keys.filter((key) => key.startsWith(this.prefix));
    return own.flatMap((key) => this.get(key.slice(this.prefix.length)) ?? []).sort((a, b) => b.saved - a.saved);
  }

  // What this tab had last, or else what any had.
  last() {
    return this.get(withStorage(() => sessionStorage.getItem(this.prefix))) ?? this.all().at(0);
  }

  /**
   * Returns whether it was kept.
   * @param {ShelvedWork} work
   */
  keep(work) {
    withStorage(() => sessionStorage.setItem(this.prefix, work.id));
    return withStorage(() => localStorage.setItem(this.prefix + work.id, JSON.stringify(work))) !== null;
  }

  /** @param {string} id */
  forget(id) {
    withStorage(() => localStorage.removeItem(this.prefix + id));
  }
}
