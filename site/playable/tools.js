// What a tap and a drag do with each tool. Points and distances are in half cells.
const REACH = { dot: 0.8, edge: 0.6, beyondBorder: 0.9 };

const toggled = (sheet, slot, value) => (sheet.get(slot) === value ? null : value);

// Just past the border there is only one edge that can be meant.
function edgeNear(grid, point) {
  const inside = point.map((n, axis) => clamp(n, 0.001, 2 * [grid.cols, grid.rows][axis] - 0.001));
  return apart(point, inside) <= REACH.beyondBorder ? nearestEdge(inside) : null;
}

const cellNear = (grid, point) => (grid.has(nearestCell(point)) ? nearestCell(point) : null);

// The first slot that a drag meets decides whether it writes or rubs out.
function painter(sheet, valueFor) {
  let value, erased;
  return (slot) => {
    if (sheet.isLocked(slot)) return;
    if (value === undefined) [value, erased] = [valueFor(slot), sheet.get(slot)];
    if (value !== null || sheet.get(slot) === erased) sheet.set(slot, value);
  };
}

// From dot to dot, so that a wobble draws nothing sideways.
function lineDrag(sheet, start) {
  const paint = painter(sheet, (edge) => toggled(sheet, edge, "line"));
  const dotAt = (point) => (apart(point, nearestDot(point)) <= REACH.dot ? nearestDot(point) : null);
  let last = dotAt(start) ?? nearestEdge(start);
  if (apart(start, nearestCell(start)) < REACH.edge) return null;
  return (point) => {
    const dot = dotAt(point);
    if (!dot || !sheet.grid.has(dot)) return;
    const edge = isEdge(last) ? apart(last, dot) === 1 && last : apart(last, dot) === 2 && between(last, dot);
    if (edge && sheet.grid.has(edge)) paint(nameOf(edge));
    last = dot;
  };
}

function crossDrag(sheet) {
  const paint = painter(sheet, (edge) => toggled(sheet, edge, "cross"));
  return (point) => {
    const edge = nearestEdge(point);
    if (sheet.grid.has(edge) && apart(point, edge) <= REACH.edge) paint(nameOf(edge));
  };
}

function shadeDrag(sheet) {
  const paint = painter(sheet, (cell) => sheet.next(cell));
  return (point) => cellNear(sheet.grid, point) && paint(nameOf(nearestCell(point)));
}

const cycle = (sheet, slot) => sheet.set(slot, sheet.next(slot));

// `aim` finds the place that a point means. A drag that a tool has no use for moves the board.
const TOOLS = {
  lines: { aim: edgeNear, tap: (sheet, edge) => cycle(sheet, nameOf(edge)), drag: lineDrag },
  crosses: {
    aim: edgeNear,
    tap: (sheet, edge) => sheet.set(nameOf(edge), toggled(sheet, nameOf(edge), "cross")),
    drag: crossDrag,
  },
  shade: { aim: cellNear, tap: (sheet, cell) => cycle(sheet, nameOf(cell)), drag: shadeDrag },
  corners: {
    aim: cellNear,
    tap: (sheet, cell, [x, y]) => cycle(sheet, `${nameOf(cell)} ${y < cell[1] ? "N" : "S"}${x < cell[0] ? "W" : "E"}`),
  },
  move: { aim: () => null },
  // These two have no button. They leave the board as it is, and tell the page what was chosen.
  edge: { aim: edgeNear, chooses: isEdge },
  cell: { aim: cellNear, chooses: isCell },
};
