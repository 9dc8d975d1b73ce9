// A passage's sentences: which one is shown, which case it is in, and which are still ahead.
const depthOf = (beat) => Number(beat?.style.getPropertyValue("--depth") || 0);

// Scrolls one box only, where scrollIntoView would move the page too.
function reveal(element, box, margin) {
  const [inner, outer] = [element.getBoundingClientRect(), box.getBoundingClientRect()];
  const below = Math.max(inner.bottom + margin - outer.bottom, 0);
  box.scrollTop += Math.min(below, inner.top - margin - outer.top);
}

// Returns the words of what is shown. With `alone`, even an only sentence can be chosen.
function markBeats(section, beats, stops, frame, alone = false) {
  const stop = stops.length > 1 ? stops.indexOf(frame) : -1;
  const playing = stop >= 0 && frame > 0 && stops.includes(0);
  const shown = frame || (stop > 0 ? stops.length : 0);
  let depth = playing ? depthOf(beats[shown - 1]) : 0;
  for (let number = beats.length; number > 0; number--) {
    const beat = beats[number - 1];
    const opensCase = number < shown && beat.matches(".sl-opens") && depthOf(beat) < depth;
    if (opensCase) depth = depthOf(beat);
    beat.classList.toggle("sl-open-case", opensCase);
    beat.classList.toggle("sl-shown", number === shown && (beats.length > 1 || alone));
    beat.classList.toggle("sl-ahead", playing && number > shown);
    if (beats.length < 2 && !alone) continue;
    setAttributes(beat.querySelector("p"), { role: "button", tabindex: 0, "aria-pressed": number === shown });
  }
  section.classList.toggle("sl-playing", playing);
  if (!shown) return section.querySelector(".sl-beats, .sl-words > p").textContent.trim();
  beats[shown - 1].closest(".sl-then")?.setAttribute("open", "");
  return beats[shown - 1].textContent;
}
