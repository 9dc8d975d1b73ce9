// What a reply draws on the board, besides the highlights that come with the engine's reasons.
// biome-ignore-all lint/correctness/noUnusedVariables: the exercise uses these

/**
 * @typedef {object} ReplyLight
 * @property {string} [under]
 * @property {string} [over]
 * @property {string[]} [key]
 * @property {string[]} [named]
 * @property {Area[]} [areas]
 * @property {Area} [outline]
 * @property {string[]} [wrong] the places to ring in red
 */

const SIGHTING_BULLET =
  '<svg class="sl-board" viewBox="-15 -15 30 30" aria-hidden="true"><rect class="amber" x="-14" y="-9" width="28" height="18" rx="9"/></svg>';

/**
 * @param {string[]} marks
 * @param {number} arm how far a cross reaches from its middle
 */
function pathOfMarks(marks, arm) {
  const paths = marks.map((mark) => {
    const [kind, edge] = mark.split(" ");
    const [x, y] = placeOf(edge).map((n) => n * HALF);
    if (kind === "cross") return `M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
    return edge.startsWith("H") ? `M${x - HALF} ${y}h${CELL}` : `M${x} ${y - HALF}v${CELL}`;
  });
  return paths.join("");
}

/**
 * A wrong line is redrawn in red, so that it is not taken for one that the reason finds.
 * @param {string} fact
 */
function struckOut(fact) {
  if (!fact.startsWith("line")) return "";
  const d = pathOfMarks([fact], 0);
  return `<path class="gap" stroke-width="8.5" d="${d}"/><path class="pen bad" stroke-width="4" stroke-dasharray="6 12" d="${d}"/>`;
}

/**
 * Marks that an earlier sentence finds are not on the board, and so are drawn too.
 * @type {(sighting: Sighting, onBoard: string[]) => ReplyLight}
 */
function lightOfSighting({ marks, broken }, onBoard) {
  const used = pathOfMarks(marks, 1);
  const missing = marks.filter((mark) => !onBoard.includes(mark));
  return {
    under: `<path class="rim" stroke-width="27" d="${used}"/><path class="band" stroke-width="24" d="${used}"/>`,
    over: `<path class="pen new" stroke-width="5" d="${pathOfMarks(missing, 7)}"/>`,
    key: ["used"],
    wrong: broken ? [broken] : [],
  };
}

/**
 * The first lies on top, so that a mark which one finds and the next uses shows as found.
 * @type {(lights: ReplyLight[]) => ReplyLight}
 */
function overlaid(lights) {
  const layers = lights.toReversed();
  return {
    under: layers.map((light) => light.under ?? "").join(""),
    over: layers.map((light) => light.over ?? "").join(""),
    key: layers.flatMap((light) => light.key ?? []),
    named: layers.flatMap((light) => light.named ?? []),
    areas: lights.flatMap((light) => light.areas ?? []),
    wrong: lights.flatMap((light) => light.wrong ?? []),
    outline: lights.find((light) => light.outline)?.outline,
  };
}
