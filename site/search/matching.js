/**
 * Something that a search can find. `names` are its other names.
 * @typedef {{url: string, title: string, kind: string, names: string[], text: string}} Findable
 * @typedef {{item: Findable, terms: string[], name: string, score: number}} Finding
 */

const SEARCH_WORD = /[\p{L}\p{M}\p{N}]+/gu;
const SEARCH_FILLERS = new Set(["a", "an", "the", "of", "to", "is", "how", "do", "i"]);
const SEARCH_DIGITS = new Map(["zero", "one", "two", "three"].map((word, digit) => [word, String(digit)]));

/**
 * One form for a word's spellings, so that "Threes" finds "3s", and "color" finds "colours".
 * @param {string} word
 */
function searchStem(word) {
  const plain = word.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const singular = plain.replace(/(?<=\d|..[^s])s$|(?<=ss|zero)es$/, "").replace(/(?<=col|neighb)or/, "our");
  return SEARCH_DIGITS.get(singular) ?? singular;
}

/** @param {string} text */
function searchStems(text) {
  const stems = (text.match(SEARCH_WORD) ?? []).map(searchStem);
  const telling = stems.filter((stem) => !SEARCH_FILLERS.has(stem));
  return telling.length ? telling : stems;
}

/**
 * A word may be half typed, but a number is whole.
 * @param {string} stem
 * @param {string} term
 */
function searchFits(stem, term) {
  if (/^\d+$/.test(term)) return stem === term;
  const spelt = term.length > 2 && [...SEARCH_DIGITS].find(([, digit]) => digit === stem)?.[0];
  return (spelt || stem).startsWith(term);
}

/**
 * How well a name answers: best if it is the query, then if it has the terms in a row.
 * @param {string[]} stems
 * @param {string[]} terms
 */
function searchScore(stems, terms) {
  if (stems.join(" ") === terms.join(" ")) return 100;
  if (!terms.every((term) => stems.some((stem) => searchFits(stem, term)))) return 0;
  const inRow = stems.some((_, start) => terms.every((term, n) => searchFits(stems[start + n] ?? "", term)));
  return (inRow ? 50 : 30) + Math.min(terms.length / stems.length, 1);
}

/**
 * @param {Findable[]} items
 * @returns {(query: string) => Finding[]} What has every word of the query, best first, and each page once.
 */
// biome-ignore lint/correctness/noUnusedVariables: dialog.js shares this scope
function searchOver(items) {
  const prepared = items.map((item) => ({
    item,
    names: [item.title, ...item.names].map((name) => ({ name, stems: searchStems(name) })),
    kind: searchStems(item.kind),
    text: searchStems(item.text),
  }));
  return (query) => {
    const terms = searchStems(query);
    const typed = query.trim().toLowerCase();
    /** @type {Finding[]} */
    const findings = [];
    for (const { item, names, kind, text } of terms.length ? prepared : []) {
      const all = [...names.flatMap((each) => each.stems), ...kind, ...text];
      if (!searchScore(all, terms)) continue;
      const named = names.map(({ name, stems }, place) => {
        const score = searchScore(stems, terms);
        return { name, score: score && score + (name.toLowerCase() === typed ? 10 : 0) + (place ? 0 : 2) };
      });
      const mentions = text.filter((stem) => terms.some((term) => searchFits(stem, term))).length;
      const inText = searchScore(text, terms) / 5 + Math.min(mentions / terms.length, 5);
      const unnamed = { name: item.title, score: Math.max(searchScore(kind, terms) / 6, inText) };
      findings.push({ item, terms, ...[...named, unnamed].reduce((a, b) => (b.score > a.score ? b : a)) });
    }
    const pages = new Set();
    return findings
      .sort((a, b) => b.score - a.score)
      .filter(({ item }) => pages.size < pages.add(item.url.split("#")[0]).size);
  };
}
