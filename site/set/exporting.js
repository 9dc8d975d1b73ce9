// The sheet that writes the draft out, as text in any format or as a picture.

/** @type {Record<string, string>} */
const EXPORT_ENDINGS = { json: "json", pzprv3: "pzprv3" };

/**
 * Returns the function that draws it.
 * @param {SetterDraft} draft
 * @param {Engine} engine
 * @param {() => boolean} isFinished
 */
// biome-ignore lint/correctness/noUnusedVariables: bench.js calls it.
function offerExport(draft, engine, isFinished) {
  const { state, board } = draft;
  const [sheet, format, asDraft, text] = ["export", "format", "as-draft", "text"].map((name) => benchPart(name));
  const fileName = (/** @type {string} */ ending) =>
    `${state.field("title").replace(/[^\p{L}\p{N}]+/gu, "-") || "slitherlink"}.${ending}`;
  let turn = 0;
  let written = Promise.resolve();

  function show() {
    written = write();
  }

  /**
   * A press may come straight from the title, and so before the text that holds it.
   * @param {(text: string) => unknown} use
   */
  const withText = (use) => () => written.then(() => text.value && use(text.value));

  async function write() {
    for (const name of ["title", "author"]) benchPart(name).value = state.field(name);
    if (!sheet.matches(":popover-open")) return;
    benchPart("play").setAttribute("href", `solve.html${Slitherlink.fragmentOf({ clues: board.clues() })}`);
    const own = ++turn;
    const question = { ask: "setting.export", ...draft.question(), format: format.value, as_draft: asDraft.checked };
    const answer = await engine.ask(question, "Writing", () => own === turn);
    if (own !== turn) return;
    text.value = answer?.text ?? "";
    const stopped = "The solver writes the formats, and is not running. You can still copy the address.";
    benchPart("losses").textContent = answer ? (answer.refusal ?? answer.warnings.join("\n")) : stopped;
  }

  sheet.addEventListener("toggle", () => {
    asDraft.checked = !isFinished();
    show();
  });
  format.onchange = asDraft.onchange = show;
  for (const name of ["title", "author"]) {
    benchPart(name).onchange = () => state.change({ fields: { [name]: benchPart(name).value.trim() } });
  }
  benchPart("copy").onclick = withText((all) => copy(all, benchPart("copy")));
  benchPart("save").onclick = withText((all) => save(new Blob([all]), fileName(EXPORT_ENDINGS[format.value] ?? "txt")));
  benchPart("address").onclick = () => copy(new URL(state.fragment(), location.href).href, benchPart("address"));
  for (const kind of ["svg", "png"]) {
    benchPart(kind).onclick = async () => {
      const puzzle = asDraft.checked ? draft.question().puzzle : { clues: board.clues() };
      const answer = await engine.ask({ ask: "picture", puzzle }, "Drawing");
      if (!answer) return;
      const svg = new Blob([answer.svg], { type: "image/svg+xml" });
      const picture = kind === "svg" ? svg : await pngOf(svg);
      if (picture) save(picture, fileName(kind));
      else byId("shared").textContent = "This board is too large for the browser to save as a PNG. Save it as SVG.";
    };
  }
  return show;
}
