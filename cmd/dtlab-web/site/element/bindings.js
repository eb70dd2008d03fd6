// Ties a page's ordinary controls to an element's settings and buttons, by their data-lab attribute.

/**
 * @param {EventTarget | null} target
 * @returns {[any, any]} The tied control that holds a target, and its element.
 */
function tied(target) {
  const control = /** @type {HTMLElement} */ (target).closest?.("[data-lab]");
  return [control, control && document.getElementById(/** @type {HTMLElement} */ (control).dataset.lab)];
}

/** @param {Promise<void> | undefined} change A mistake here is the author's, who looks at the console. */
function report(change) {
  change?.catch((error) => console.warn(`dt-lab: ${error.message}`));
}

export function tieControls() {
  /** @param {Event} event */
  const change = (event) => {
    const [control, lab] = tied(event.target);
    // A slider acts as it moves, and a typed value when it is complete.
    if (!lab || (event.type === "input") !== (control.type === "range")) return;
    const value = control.type === "checkbox" ? (control.checked ? "on" : "off") : control.value + (control.dataset.unit ?? "");
    report(lab.set(control.name, value));
  };
  document.addEventListener("input", change);
  document.addEventListener("change", change);

  document.addEventListener("click", (event) => {
    const [control, lab] = tied(event.target);
    if (!lab || !control.matches("button")) return;
    report(control.dataset.press ? lab.press(control.dataset.press) : lab.set(control.name, control.value));
  });

  document.addEventListener("settings", (/** @type {CustomEvent} */ event) => {
    for (const node of document.querySelectorAll("[data-lab][name]")) {
      const [control, lab] = tied(node);
      const setting = event.detail?.[control.name];
      if (lab === event.target && setting) show(control, setting);
    }
  });
}

/**
 * @param {any} control
 * @param {{text: string, shown: string, number: number}} setting
 */
function show(control, { text, shown, number }) {
  if (control.matches("output")) control.value = shown;
  else if (control.matches("button")) control.setAttribute("aria-pressed", control.value === text);
  else if (control.type === "checkbox") control.checked = number !== 0;
  else if (control.type === "radio") control.checked = control.value === text;
  else if (control.matches(":active")) return;
  else if (control.type === "range" || control.type === "number") control.value = control.dataset.unit === "ms" ? 1000 * number : number;
  else control.value = text;
}
