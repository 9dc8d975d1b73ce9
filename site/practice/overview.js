// What the learner knows and what is due, and which view the address asks for.
const [[overviewView], [sessionView]] = [allMatching(".overview"), allMatching(".session")];
const drilling = new Drilling(sessionView);
/** @type {Map<string, new () => PracticeSession>} */
const SESSIONS = new Map(Object.entries({ mixed: MixedPractice, review: Review, placement: Placement }));

function showStandings() {
  const [met, due, { techniques }] = [learning.met(), learning.due(), learning.record];
  const top = DAYS_AT_LEVEL.length - 1;
  for (const row of allMatching("[data-technique]")) {
    const id = row.dataset.technique ?? "";
    const [standing, [tally], [strength]] = [techniques[id], allMatching(".tally", row), allMatching(".strength", row)];
    const lesson = COURSE.lessons.findIndex((each) => each.techniques.includes(id)) + 1;
    const unpractised = met.includes(id) ? "met" : lesson ? `lesson ${lesson}` : "";
    row.classList.toggle("is-met", met.includes(id));
    row.classList.toggle("is-due", due.includes(id));
    tally.textContent = due.includes(id) ? "due" : standing ? whenDue(standing.due) : unpractised;
    const level = standing?.level ?? 0;
    strength.title = standing
      ? `Strength ${level} of ${top}: ${standing.right} right, ${standing.missed} missed`
      : "Not practised";
    strength.setAttribute("aria-label", strength.title);
    strength.innerHTML = '<i class="is-filled"></i>'.repeat(level) + "<i></i>".repeat(top - level);
  }
  const [[words], [review], [mixed]] = [".standing-in-words", ".start-review", ".start-mixed"].map((each) =>
    allMatching(each),
  );
  words.dataset.fresh ??= words.textContent ?? "";
  const count = `You have met ${met.length} of the ${countOf(Object.keys(COURSE.techniques).length, "technique")}.`;
  words.textContent = met.length ? `${count} ${whatIsNext()}` : words.dataset.fresh;
  Object.assign(review, { hidden: !due.length, textContent: `Review ${Math.min(due.length, LONGEST_REVIEW)} now` });
  mixed.hidden = !learning.drillable().length;
}

/** @param {URLSearchParams} asked */
function sessionFor(asked) {
  const [id, Session] = [asked.get("technique") ?? "", SESSIONS.get(asked.get("session") ?? "")];
  const lesson = COURSE.lessons.find(({ name }) => name === asked.get("lesson"));
  if (learning.drillsAddress(id)) return new OneTechnique(id);
  return lesson ? new MixedPractice(lesson) : Session && new Session();
}

/** Of a chapter's puzzles, the first that is not solved. @param {URLSearchParams} asked */
function puzzleFor(asked) {
  const links = allMatching("[data-puzzle]").filter(
    ({ dataset }) => dataset.puzzle === asked.get("puzzle") || dataset.part === asked.get("chapter"),
  );
  return preferring(links, ({ dataset }) => !learning.record.puzzles.includes(dataset.puzzle ?? ""))[0];
}

function followAddress() {
  const asked = new URLSearchParams(location.hash.slice(1));
  const [session, puzzle, [name = ""]] = [sessionFor(asked), puzzleFor(asked), [...asked.values()]];
  sessionView.hidden = !name;
  overviewView.hidden = !sessionView.hidden;
  drilling.open(session?.title ?? "Practice", session ?? null);
  if (session) drilling.ask();
  else if (puzzle) drilling.setPuzzle(puzzle);
  else drilling.end([`There is nothing to practise for “${name}”.`]);
  dispatchEvent(new Event("sl-progress"));
}

for (const type of PROGRESS_EVENTS) addEventListener(type, showStandings);
// A page that is left open overnight has more due in the morning.
document.addEventListener("visibilitychange", showStandings);
addEventListener("hashchange", () => {
  followAddress();
  allMatching("h1", sessionView.hidden ? overviewView : sessionView)[0].focus({ preventScroll: true });
  (document.getElementById(location.hash.slice(1)) ?? document.body).scrollIntoView();
});
followAddress();
