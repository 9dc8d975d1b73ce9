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

// The `latest` exercise is where the course resumes. Unless it is given, it is the one that is new.
function keepProgress(names, latest = [...names].find((name) => !doneExercises().has(name))) {
  try {
    localStorage.setItem(PROGRESS, JSON.stringify([...names].sort()));
    if (latest !== undefined) localStorage.setItem(LATEST, latest ?? "");
  } catch {
    // Storage may be switched off, or full.
  }
}

function latestExercise() {
  try {
    return localStorage.getItem(LATEST) || null;
  } catch {
    return null;
  }
}

function forgetWork() {
  try {
    localStorage.removeItem(UNFINISHED);
  } catch {
    // Nothing was kept.
  }
}

window.Slitherlink = { ...window.Slitherlink, exercises: { done: doneExercises, keep: keepProgress, latest: latestExercise, forgetWork,
  keptWork: (...which) => keptWork(...which), keepWork: (...work) => keepWork(...work) } };
