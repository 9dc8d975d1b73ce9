// The keyboard on a playable board. The cursor stops on every dot, edge and cell, and says each.
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const EDGE_KEYS = { l: "line", x: "cross" };
const SHADE_KEYS = { i: "opposite", o: "same" };
const CORNER_KEYS = { q: "NW", w: "NE", a: "SW", s: "SE" };
const ZOOM_KEYS = { "+": "in", "=": "in", "-": "out" };
const VALUE_WORDS = { opposite: "inside", same: "outside", line: "line", cross: "cross" };

function describe(sheet, place, noteNames) {
  const [name, { grid }] = [nameOf(place), sheet];
  const said = [];
  if (isEdge(place)) said.push(sheet.get(name) ?? "blank", sheet.isLocked(name) && "given");
  if (isCell(place)) said.push(sheet.get(`clue ${name}`) ? `clue ${sheet.get(`clue ${name}`)}` : "no clue");
  if (!isEdge(place)) {
    const sides = around(place).filter((side) => grid.has(side)).map((side) => sheet.get(nameOf(side)));
    for (const [value, plural] of [["line", "lines"], ["cross", "crosses"]]) {
      const count = sides.filter((side) => side === value).length;
      said.push(count && `${count} ${count > 1 ? plural : value}`);
    }
  }
  if (isCell(place)) {
    said.push(VALUE_WORDS[sheet.get(name)]);
    for (const [compass, words] of Object.entries(CORNER_WORDS)) {
      const counts = sheet.get(`${name} ${compass}`);
      said.push(counts && `${words} ${noteNames[counts]}`);
    }
  }
  return `${grid.words(place)}: ${said.filter(Boolean).join(", ") || "no marks"}`;
}

function pressArrow(board, [dx, dy], draws) {
  const { sheet, cursor, tool } = board;
  if (!draws || tool.chooses) {
    const stride = tool === TOOLS.cell ? 2 : 1;
    return board.moveCursor([cursor[0] + stride * dx, cursor[1] + stride * dy]);
  }
  // From an edge or a cell, a line starts at the dot behind the cursor.
  const from = cursor.map((n, axis) => (isOdd(n) ? n - ([dx, dy][axis] || 1) : n));
  const to = [from[0] + 2 * dx, from[1] + 2 * dy];
  if (!sheet.grid.has(to)) return;
  const edge = between(from, to);
  sheet.set(nameOf(edge), toggled(sheet, nameOf(edge), "line"));
  board.settle("user");
  board.moveCursor(to);
  board.tell(edge);
}

// Returns whether the key means anything here.
function pressOnPlace(board, key) {
  const { sheet, cursor, tool } = board;
  const name = nameOf(cursor);
  const isPress = key === " " || key === "enter";
  // With the Corners tool, Space goes on with the corner that a key last chose.
  const corner = isCell(cursor) && (CORNER_KEYS[key] ?? (isPress && tool === TOOLS.corners && (board.keyedCorner ?? "NW")));
  if (isPress && !corner) {
    const usual = isCell(cursor) ? TOOLS.shade : tool === TOOLS.crosses ? tool : TOOLS.lines;
    if (tool.chooses ? tool.chooses(cursor) : isEdge(cursor) || isCell(cursor)) {
      board.use(tool.chooses ? tool : usual, cursor);
    }
    return true;
  }
  if (tool.chooses) return false;
  const value = isEdge(cursor) ? EDGE_KEYS[key] : isCell(cursor) && SHADE_KEYS[key];
  if (value) sheet.set(name, toggled(sheet, name, value));
  else if (corner) {
    board.keyedCorner = corner;
    cycle(sheet, `${name} ${corner}`);
  } else if (key === "delete" || key === "backspace") {
    const corners = isCell(cursor) ? Object.keys(CORNER_WORDS).map((compass) => `${name} ${compass}`) : [];
    for (const slot of [name, ...corners]) sheet.set(slot, null);
  } else return false;
  board.settle("user");
  board.tell(cursor);
  return true;
}

// Returns whether the key was for undo or redo, and so has been used.
function pressHistory(board, event) {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !(key === "z" || key === "y")) return false;
  if (key === "z" && !event.shiftKey) board.undo();
  else board.redo();
  event.preventDefault();
  return true;
}

function watchKeys(board) {
  const stage = board.view.part("stage");
  board.root.addEventListener("keydown", (event) => pressHistory(board, event));
  stage.addEventListener("focus", () => {
    if (!stage.matches(":focus-visible")) return;
    stage.classList.add("sl-by-keyboard");
    board.tell(board.cursor);
  });
  stage.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (ARROWS[event.key]) pressArrow(board, ARROWS[event.key], event.shiftKey);
    else if (ZOOM_KEYS[event.key]) board.view.part(ZOOM_KEYS[event.key]).click();
    else if (!pressOnPlace(board, event.key.toLowerCase())) return;
    stage.classList.add("sl-by-keyboard");
    // A player on the same page would take the arrow keys too.
    event.stopPropagation();
    event.preventDefault();
  });
}
