// Copying and saving: the position as an address, a link or a picture.
const PNG_ZOOM = 2;
const COPIED_MS = 1500;

// The clipboard is closed to pages that are not secure, so the text is then shown instead.
async function copy(text, button) {
  const status = byId("shared");
  try {
    await navigator.clipboard.writeText(text);
    status.textContent = "Copied.";
    button.classList.add("solve-copied");
    setTimeout(() => {
      button.classList.remove("solve-copied");
      status.textContent = "";
    }, COPIED_MS);
  } catch {
    const box = element("textarea", text, { readOnly: true, ariaLabel: "Text to copy" });
    status.replaceChildren("The browser would not copy it. Copy it from here:", box);
    box.select();
  }
}

function save(blob, name) {
  const href = URL.createObjectURL(blob);
  element("a", "", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function pngOf(svg) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode();
  const canvas = element("canvas", "", { width: image.width * PNG_ZOOM, height: image.height * PNG_ZOOM });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
}

function offerSharing(state, engine, helper) {
  const { board } = state;
  byId("share").onclick = ({ target }) => {
    target.ariaExpanded = byId("sharing").hidden;
    byId("sharing").hidden = !byId("sharing").hidden;
    byId("sharing").scrollIntoView({ block: "nearest" });
  };
  byId("address").onclick = ({ target }) => copy(new URL(state.fragment(), location.href).href, target);
  byId("link").onclick = ({ target }) => copy(board.puzzLink(), target);
  byId("grid").onclick = ({ target }) => copy(`${board.clues().join("\n")}\n`, target);
  byId("short").onclick = async ({ target }) => {
    const answer = await engine.ask({ ask: "write", puzzle: { clues: board.clues() }, format: "puzzlink" }, "Writing the link");
    if (answer?.text) copy(answer.text.trim(), target);
    else byId("shared").textContent = answer?.refusal ?? "The short link is written by the solver, which is not running.";
  };
  for (const kind of ["svg", "png"]) {
    byId(kind).onclick = async () => {
      const answer = await engine.ask({ ask: "picture", puzzle: helper.puzzle(), notes: helper.notes() }, "Drawing");
      if (!answer) return;
      const svg = new Blob([answer.svg], { type: "image/svg+xml" });
      const picture = kind === "svg" ? svg : await pngOf(svg);
      if (picture) save(picture, `slitherlink.${kind}`);
      else byId("shared").textContent = "This board is too large for the browser to save as a PNG. Save it as SVG.";
    };
  }
}
