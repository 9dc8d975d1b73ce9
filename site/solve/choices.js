// The choices that a solver makes once, and expects to find again.

const CHOICES_KEY = "slitherlink-solve-choices";
const CHOICES_VERSION = 1;

/** @returns {Record<string, unknown>} */
function keptChoices() {
  const kept = withStorage(() => JSON.parse(localStorage.getItem(CHOICES_KEY) ?? "null"));
  return kept?.version === CHOICES_VERSION ? kept : { version: CHOICES_VERSION };
}

/**
 * Gives the control with this name, as it was last left.
 * @template {HTMLInputElement | HTMLSelectElement} Control
 * @param {string} name
 * @returns {Control}
 */
// biome-ignore lint/correctness/noUnusedVariables: the chooser and the hints call it.
function keptControl(name) {
  /** @type {Control} */
  const control = byId(name);
  const kept = keptChoices()[name];
  if (control instanceof HTMLInputElement) control.checked = kept === true;
  else if ([...control.options].some(({ value }) => value === kept)) control.value = String(kept);
  control.addEventListener("change", () => {
    const value = control instanceof HTMLInputElement ? control.checked : control.value;
    withStorage(() => localStorage.setItem(CHOICES_KEY, JSON.stringify({ ...keptChoices(), [name]: value })));
  });
  return control;
}
