// A position as the fragment of an address, and as a puzz.link link.
const MOST_CELLS_A_SIDE = 200;
// In a fragment, a letter stands for each edge or cell, and a hyphen for one that is blank.
const LETTERED = {
  marks: { slots: (grid) => grid.edges(), letters: { line: "l", cross: "x" } },
  shades: { slots: (grid) => grid.cells(), letters: { opposite: "i", same: "o" } },
};

function fragmentOf(sheet) {
  const parts = { clues: sheet.clues().map((row) => row.replaceAll(".", "-")).join(".") };
  for (const [name, { slots, letters }] of Object.entries(LETTERED)) {
    const spelt = slots(sheet.grid).map((slot) => letters[sheet.get(slot)] ?? "-");
    parts[name] = spelt.slice(0, spelt.findLastIndex((letter) => letter !== "-") + 1).join("");
  }
  const corners = sheet.entries().filter(([slot]) => kindOf(slot) === "corner");
  parts.corners = corners.map((entry) => entry.join("").replace(" ", "")).join(".");
  return `#${Object.entries(parts).filter(([, text]) => text).map((part) => part.join("=")).join("&")}`;
}

// The clues and facts in a fragment that has `clues`. A damaged one raises a SyntaxError.
function readFragment(fragment) {
  const parts = new URLSearchParams(fragment.slice(1));
  const demand = (holds, cause) => {
    if (!holds) throw new SyntaxError(cause);
  };
  const clues = parts.get("clues").split(".").map((row) => row.replaceAll("-", "."));
  const grid = new Grid(clues.length, clues[0].length);
  demand(clues.every((row) => /^[0-4?.]+$/.test(row) && row.length === grid.cols), "its clues do not make a grid");
  demand(Math.max(grid.rows, grid.cols) <= MOST_CELLS_A_SIDE, "its grid is too large");
  const entries = [];
  for (const [name, { slots, letters }] of Object.entries(LETTERED)) {
    const all = slots(grid);
    [...(parts.get(name) ?? "")].forEach((letter, index) => {
      const value = Object.keys(letters).find((each) => letters[each] === letter);
      demand(all[index] && (value || letter === "-"), `its ${name} do not fit the grid`);
      if (value) entries.push([all[index], value]);
    });
  }
  for (const note of parts.get("corners")?.split(".") ?? []) {
    const [, cell, compass, counts] = note.match(/^(r\d+c\d+)([NS][EW])(1|02|01|12)$/) ?? [];
    demand(cell && grid.has(dotOf(`${cell} ${compass}`)), "its corner notes do not fit the grid");
    entries.push([`${cell} ${compass}`, counts]);
  }
  return { clues, facts: entries.map(factOf) };
}

// Always a position link: the player's writer, given the part that holds the clues.
function puzzLinkOf(sheet) {
  const { rows, cols } = sheet.grid;
  const cells = [...sheet.clues(), ...Array(rows).fill("0".repeat(cols))];
  const spaced = cells.map((row) => row.replaceAll("?", "-").replace(/./g, "$&%20"));
  const link = `https://puzz.link/p?type=player&pzprv3.1/slither/${rows}/${cols}/${spaced.join("/")}`;
  const position = positionOf(sheet, sheet.entries(), { positionLink: link });
  // With no marks at all the player would give the puzzle's short link, which only Python writes.
  position.marks.push([]);
  return position.puzzLink();
}

// The position in a link exactly as `puzzLinkOf` writes it, or else null: the engine reads the rest.
function readOwnLink(link) {
  const [, rows, cols, body] = link.match(/pzprv3\.1\/slither\/(\d+)\/(\d+)\/([-.0-4%/]+)$/) ?? [];
  const lines = body?.split("/").map((line) => line.split("%20").slice(0, -1));
  const clues = lines?.slice(0, Number(rows)).map((line) => line.join("").replaceAll("-", "?"));
  if (!clues?.length || Math.max(rows, cols) > MOST_CELLS_A_SIDE) return null;
  if (!clues.every((row) => /^[0-4?.]+$/.test(row) && row.length === Number(cols))) return null;
  const grid = new Grid(clues.length, clues[0].length);
  const values = lines.slice(2 * rows).flat();
  const facts = [...grid.from(0, 1), ...grid.from(1, 0)].flatMap((edge, index) =>
    values[index] === "0" ? [] : [`${values[index] === "1" ? "line" : "cross"} ${edge}`],
  );
  return puzzLinkOf(new Sheet({ clues, facts })) === link ? { clues, facts } : null;
}
