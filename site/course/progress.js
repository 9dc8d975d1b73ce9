// Which exercises are done. It is kept in the browser, and the pages work without it.
const PROGRESS = "slitherlink-progress";
const LATEST = "slitherlink-latest-exercise";

function doneExercises() {
  try {
    const kept = JSON.parse(localStorage.getItem(PROGRESS));
    return new Set(Array.isArray(kept) ? kept : []);
  } catch {
    return new Set();
  }
}

function keepProgress(names) {
  const before = doneExercises();
  const added = [...names].filter((name) => !before.has(name));
  try {
    localStorage.setItem(PROGRESS, JSON.stringify([...names].sort()));
    if (added.length === 1) localStorage.setItem(LATEST, added[0]);
    else if (added.length || ![...names].length) localStorage.removeItem(LATEST);
  } catch {
    // Storage may be switched off, or full.
  }
}

function latestExercise() {
  try {
    return localStorage.getItem(LATEST);
  } catch {
    return null;
  }
}

window.Slitherlink = { ...window.Slitherlink, exercises: { done: doneExercises, keep: keepProgress, latest: latestExercise } };
