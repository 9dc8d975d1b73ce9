// Progress as a file, to keep or to take to another browser.
const BACKUP_FORMAT = "slitherlink-progress";

function exportProgress() {
  const backup = {
    format: BACKUP_FORMAT,
    ...learning.record,
    exercises: [...exerciseStore.done()].sort(),
    latest: exerciseStore.latest(),
  };
  const file = new Blob([`${JSON.stringify(backup, null, 1)}\n`], { type: "application/json" });
  Object.assign(linkTo(URL.createObjectURL(file), ""), { download: `${BACKUP_FORMAT}-${dayFromNow()}.json` }).click();
}

/** A bare list of exercises is what the browser's own storage holds. @param {string} text */
function backupIn(text) {
  const notOurs = new Error("it is not a file of progress. Choose one that “Export progress” saved");
  let data;
  try {
    data = JSON.parse(text);
    if (typeof data?.[BACKUP_FORMAT] === "string") data = JSON.parse(data[BACKUP_FORMAT]);
  } catch {
    throw notOurs;
  }
  if (Array.isArray(data) && data.every((name) => typeof name === "string" && name.includes("#")))
    return { exercises: data };
  if (data?.format !== BACKUP_FORMAT) throw notOurs;
  if (data.version !== RECORD_VERSION) throw new Error("it comes from another version of this site");
  return data;
}

/** Of two standings in one technique, the one with more practice behind it is kept. @param {string} text */
function importProgress(text) {
  const backup = backupIn(text);
  const [added, exercises] = [recordFrom(backup), namesIn(backup.exercises)];
  exerciseStore.keep(
    new Set([...exerciseStore.done(), ...exercises]),
    exerciseStore.latest() ?? namesIn([backup.latest])[0] ?? null,
  );
  learning.update((record) => {
    for (const [id, standing] of Object.entries(added.techniques)) {
      const own = record.techniques[id];
      if (!own || standing.right + standing.missed > own.right + own.missed) record.techniques[id] = standing;
    }
    record.placed = [...new Set([...record.placed, ...added.placed])];
    record.puzzles = [...new Set([...record.puzzles, ...added.puzzles])];
  });
  const techniques = countOf(Object.keys(added.techniques).length, "technique");
  return `Imported ${countOf(exercises.length, "exercise")}, and practice in ${techniques}.`;
}

const backupChooser = /** @type {HTMLInputElement} */ (allMatching(".import-file")[0]);
allMatching(".export")[0].addEventListener("click", exportProgress);
allMatching(".import")[0].addEventListener("click", () => backupChooser.click());
backupChooser.addEventListener("change", async () => {
  const [[file], [said]] = [Array.from(backupChooser.files ?? []), allMatching(".imported")];
  if (!file) return;
  said.textContent = await file
    .text()
    .then(importProgress)
    .catch((error) => `Nothing was imported from ${file.name}: ${error.message}.`);
  backupChooser.value = "";
});
