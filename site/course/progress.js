// Which exercises are done. It is kept in the browser, and the pages work without it.
const PROGRESS = "slitherlink-progress";

function doneExercises() {
  try {
    const kept = JSON.parse(localStorage.getItem(PROGRESS));
    return new Set(Array.isArray(kept) ? kept : []);
  } catch {
    return new Set();
  }
}

function keepProgress(names) {
  try {
    localStorage.setItem(PROGRESS, JSON.stringify([...names].sort()));
  } catch {
    // Storage may be switched off, or full.
  }
}

// In the contents, each lesson lists the names of its exercises.
function showProgress() {
  const done = doneExercises();
  let [resume, hasBegun] = [null, false];
  for (const entry of document.querySelectorAll("[data-exercises]")) {
    const names = entry.dataset.exercises.split(" ").filter(Boolean);
    const count = names.filter((name) => done.has(name)).length;
    const tally = entry.querySelector(".tally");
    tally.dataset.fresh ??= tally.textContent;
    tally.textContent = count ? `${count} of ${names.length} done` : tally.dataset.fresh;
    entry.classList.toggle("is-done", count > 0 && count === names.length);
    hasBegun ||= count > 0;
    if (count < names.length) resume ??= entry;
  }
  for (const link of document.querySelectorAll(".resume")) {
    link.dataset.fresh ??= JSON.stringify([link.getAttribute("href"), link.textContent]);
    const next = hasBegun && resume && [resume.querySelector("a").href, `Go on with lesson ${resume.value}`];
    [link.href, link.textContent] = next || JSON.parse(link.dataset.fresh);
  }
  for (const button of document.querySelectorAll(".forget")) button.hidden = !hasBegun;
}

document.querySelector(".forget")?.addEventListener("click", () => {
  if (!confirm("Forget which exercises you have done?")) return;
  keepProgress([]);
  showProgress();
});
// The Back button may bring a page back as it was left.
addEventListener("pageshow", showProgress);
showProgress();
