// On paper the start, the end and key moves have pictures, and in a short solve all moves do.
// They are drawn just before printing.
const LARGEST_UNCROPPED = 10;
const MOST_MOVES_DRAWN = 12;
const STILL_BLEED = 0.4;

// Gives copies of the board that hold only the clues of an area.
function boardCopier(board) {
  const empty = board.part("window").parentNode.cloneNode(true);
  const clues = empty.querySelector("g.clues");
  const clueAt = new Map([...clues.children].map((clue) => [placeKey(...placeOfClue(clue)), clue]));
  for (const layer of [clues, ...empty.querySelectorAll(".under, .over")]) layer.replaceChildren();
  for (const path of empty.querySelectorAll(".lines, .crosses")) path.removeAttribute("d");
  return ([top, left, bottom, right]) => {
    const svg = empty.cloneNode(true);
    const copies = svg.querySelector("g.clues");
    for (let row = top; row <= bottom; row++) {
      for (let col = left; col <= right; col++) {
        const clue = clueAt.get(placeKey(2 * col - 1, 2 * row - 1));
        if (clue) copies.append(clue.cloneNode(true));
      }
    }
    return svg;
  };
}

function stillOf(board, copyOf, index, frame, cropped) {
  const { viewport, data } = board;
  const [focus] = data.passages[index].areas[frame];
  const large = Math.max(data.rows, data.cols) > LARGEST_UNCROPPED;
  const area = cropped && large && focus ? viewport.grown(focus, MARGIN) : viewport.board;
  const [top, left, bottom, right] = area;
  const corner = [left, top].map((first) => first - 1 - STILL_BLEED);
  const box = [...corner, ...[right - left, bottom - top].map((span) => span + 1 + 2 * STILL_BLEED)];
  const [x, y, width, height] = box.map((value) => Math.round(value * CELL));

  const position = new Position(data, index, area);
  const svg = copyOf(area);
  const inner = svg.firstElementChild;
  position.drawMarks(inner);
  position.drawHighlights(inner, frame);
  setAttributes(inner, { x, y, width, height, viewBox: `${x} ${y} ${width} ${height}` });
  inner.querySelector(".crosses").setAttribute("stroke-width", 2.5);

  const font = Math.max(22, Math.max(width, height) / 32);
  const at = (axis, middle) =>
    axis === "c" ? [middle * CELL, y - 2] : [x - font * 0.8, middle * CELL + font / 3];
  const axes = svg.querySelector(".axes");
  axes.innerHTML = axisLabels(box, viewport.board, { at, every: font > 45 ? 5 : 1 });
  axes.setAttribute("font-size", font);
  const frameBox = [x - 2 * font, y - font, width + 2 * font, height + font];
  setAttributes(svg, { viewBox: frameBox.join(" "), width: frameBox[2] / 2, "aria-label": "The board" });
  return svg;
}

// Returns what undoes it.
function prepareForPrint({ sections, data, board }) {
  const copyOf = boardCopier(board);
  const added = sections.map((section, index) => {
    const beats = [...section.querySelectorAll(".sl-beats li")];
    const { stops } = data.passages[index];
    const endsCase = (frame) => depthOf(beats[frame - 1]) > 0 && depthOf(beats[frame]) === 0;
    const isMove = index > 0 && index < sections.length - 1;
    const isDrawn = data.passages[index].key || sections.length <= MOST_MOVES_DRAWN + 2;
    const frames = isMove ? stops.filter((frame) => isDrawn && (!frame || endsCase(frame))) : stops;
    const stills = Object.assign(document.createElement("div"), { className: "sl-stills" });
    stills.append(...frames.map((frame) => stillOf(board, copyOf, index, frame, isMove)));
    section.querySelector(".sl-words").before(stills);
    return stills;
  });
  const folded = sections.flatMap((section) => [...section.querySelectorAll(".sl-then:not([open])")]);
  for (const details of folded) details.open = true;
  return () => {
    for (const stills of added) stills.remove();
    for (const details of folded) details.open = false;
  };
}
