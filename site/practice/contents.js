// The learner's progress in the contents of the course, and the button that resumes it.

/** @param {string} selector @param {ParentNode} [within] @returns {HTMLElement[]} */
const allMatching = (selector, within = document) => Array.from(within.querySelectorAll(selector));

function showContents() {
  const lessons = learning.lessons();
  for (const entry of allMatching("[data-lesson]")) {
    const lesson = lessons.find((each) => each.name === entry.dataset.lesson);
    const [tally] = allMatching(".tally", entry);
    if (!lesson) continue;
    tally.dataset.fresh ??= tally.textContent ?? "";
    const count = `${lesson.finished.length} of ${Object.keys(lesson.exercises).length} done`;
    tally.textContent = lesson.finished.length ? count : lesson.isPlaced ? "tested out" : tally.dataset.fresh;
    entry.classList.toggle("is-done", lesson.isKnown);
  }
  const next = learning.nextLesson();
  for (const link of allMatching(".resume")) {
    link.dataset.fresh ??= JSON.stringify([link.getAttribute("href"), link.textContent]);
    const number = lessons.findIndex((each) => each.name === next?.name) + 1;
    const [address, words] = next ? [next.address, `Go on with lesson ${number}`] : JSON.parse(link.dataset.fresh);
    link.setAttribute("href", address);
    link.textContent = words;
  }
  const { puzzles } = learning.record;
  for (const link of allMatching("[data-puzzle]")) {
    link.classList.toggle("is-done", puzzles.includes(link.dataset.puzzle ?? ""));
  }
  for (const button of allMatching(".forget")) button.hidden = !learning.hasBegun;
}

for (const button of allMatching(".forget")) {
  button.addEventListener("click", () => {
    if (!confirm("Forget the exercises that you have done, and all your practice?")) return;
    learning.forget();
  });
}
// The Back button may bring a page back as it was left, and another tab may get further.
const PROGRESS_EVENTS = ["pageshow", "storage", "sl-progress"];
for (const type of PROGRESS_EVENTS) addEventListener(type, showContents);
showContents();
