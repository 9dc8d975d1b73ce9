// A worked example, a sentence at a time. Frame 0 is the position before it.
function makeChoosable(beats, choose) {
  beats.forEach((beat, index) => {
    const words = beat.querySelector("p");
    words.setAttribute("role", "button");
    words.tabIndex = 0;
    beat.addEventListener("click", () => getSelection().isCollapsed && choose(index));
    words.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      choose(index);
    });
  });
}

// Scrolls the list, and never the page.
function keepInSight(item, list) {
  const [top, bottom] = [item.offsetTop - 6, item.offsetTop + item.offsetHeight + 28];
  if (bottom > list.scrollTop + list.clientHeight) list.scrollTop = bottom - list.clientHeight;
  if (top < list.scrollTop) list.scrollTop = top;
}

function startExample(root) {
  const part = (name) => root.querySelector(`.${name}`);
  const position = new Slitherlink.Position(JSON.parse(root.querySelector("script").textContent), 0);
  const board = part("stage");
  const beats = [...root.querySelectorAll(".sl-beats li")];
  const whole = board.innerHTML;
  // One step has only a before and an after, so one button switches between them.
  const isSingle = beats.length === 1;
  let frame;

  function show(wanted) {
    frame = Math.min(Math.max(wanted, 0), beats.length);
    position.drawHighlights(board, frame);
    beats.forEach((beat, index) => {
      beat.classList.toggle("sl-shown", index === frame - 1);
      beat.classList.toggle("sl-ahead", index >= frame);
    });
    const sentence = beats[frame - 1];
    const spoken = Object.assign(document.createElement("span"), { className: "sl-said", textContent: sentence?.textContent ?? "" });
    part("count").replaceChildren(!frame ? "Before" : isSingle ? "After " : `Step ${frame} of ${beats.length} `, spoken);
    if (isSingle) part("on").textContent = frame ? "Show before" : "Show the step";
    else {
      part("back").setAttribute("aria-disabled", frame === 0);
      part("on").setAttribute("aria-disabled", frame === beats.length);
    }
    if (sentence) keepInSight(sentence, part("words"));
  }

  root.classList.add("is-live");
  part("back").addEventListener("click", () => show(frame - 1));
  part("on").addEventListener("click", () => show(isSingle ? 1 - frame : frame + 1));
  if (isSingle) {
    part("back").remove();
    part("on").removeAttribute("aria-label");
    part("on").classList.remove("primary");
  }
  root.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && !event.altKey && !event.metaKey) show(frame + by);
  });
  makeChoosable(beats, (index) => show(index + 1));
  addEventListener("beforeprint", () => {
    board.innerHTML = whole;
    for (const beat of beats) beat.classList.remove("sl-ahead");
  });
  addEventListener("afterprint", () => show(frame));
  show(1);
}

document.querySelectorAll(".example").forEach(startExample);
