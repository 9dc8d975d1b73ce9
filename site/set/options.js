// The sheet of options: each control writes one of the state's fields, and is drawn from it.

/**
 * Returns the function that draws them.
 * @param {SetterDraft} draft
 */
// biome-ignore lint/correctness/noUnusedVariables: bench.js calls it.
function offerOptions(draft) {
  const { state, board, settings } = draft;
  const [rows, cols, symmetry, tier, requires, exact, open] = "rows cols symmetry tier requires exact open"
    .split(" ")
    .map((name) => benchPart(name));
  const boxes = [...benchPart("techniques").querySelectorAll("input")];
  const set = (/** @type {Record<string, string>} */ fields) => state.change({ fields });
  const isAbove = (/** @type {string | undefined} */ one, /** @type {string} */ other) =>
    settings.tiers.indexOf(one ?? "") > settings.tiers.indexOf(other);
  const requiredTier = () => requires.querySelector("option:checked")?.getAttribute("data-tier") ?? undefined;

  rows.onchange = cols.onchange = () => {
    if (rows.reportValidity() && cols.reportValidity()) draft.resize(rows.valueAsNumber, cols.valueAsNumber);
  };
  symmetry.onchange = () => draft.setSymmetry(symmetry.value);
  // A technique cannot be both required and not allowed, so the later choice wins.
  tier.onchange = () => set({ tier: tier.value, ...(isAbove(requiredTier(), tier.value) && { requires: "" }) });
  requires.onchange = () => {
    const without = draft.listed("without").filter((id) => id !== requires.value);
    const raised = isAbove(requiredTier(), draft.tier) && { tier: requiredTier() ?? "" };
    set({ requires: requires.value, without: without.join("."), ...raised });
  };
  benchPart("techniques").onchange = () => {
    const without = boxes.filter((box) => !box.checked).map((box) => box.value);
    set({ without: without.join("."), ...(without.includes(requires.value) && { requires: "" }) });
  };
  exact.onchange = () => set({ exact: exact.checked ? "1" : "" });
  open.onchange = () => set({ open: open.checked ? "" : "none" });
  benchPart("lock-all").onclick = () => draft.lockAll();
  benchPart("clear").onclick = () => state.change({ clues: draft.lockedClues() });

  return () => {
    const [clues, without] = [board.clues(), draft.listed("without")];
    [rows.value, cols.value] = [String(clues.length), String(clues[0].length)];
    [symmetry.value, tier.value, requires.value] = [draft.symmetry, draft.tier, state.field("requires")];
    for (const option of symmetry.querySelectorAll("option")) {
      option.disabled = !suitsTheGrid(settings.symmetries[option.value], clues);
    }
    exact.checked = Boolean(state.field("exact"));
    open.checked = !state.field("open");
    open.indeterminate = CELL_LIST.test(state.field("open"));
    for (const box of boxes) box.checked = !without.includes(box.value);
    for (const group of benchPart("techniques").querySelectorAll("fieldset")) {
      group.hidden = isAbove(group.dataset.tier, draft.tier);
    }
  };
}
