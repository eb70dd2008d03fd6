// Gives a figure its theme, and the controls that need a script.

/**
 * @typedef {HTMLElement & {
 *   ready: Promise<void>,
 *   set(name: string, value: string | number): Promise<void>,
 *   open(file: File): Promise<void>,
 *   measure(): Promise<{results: {lane: string, metric: string, value: number}[]}>,
 * }} Lab
 */

const light = matchMedia("(prefers-color-scheme: light)");
export const still = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {ParentNode} parent
 * @returns {Lab}
 */
export function labIn(parent) {
  return parent.querySelector("dt-lab");
}

/** @param {string} text For a screen reader. */
export function say(text) {
  document.getElementById("spoken").textContent = text;
}

/** @param {HTMLElement} figure */
export function prepareFigure(figure) {
  const lab = labIn(figure);
  const theme = () => (light.matches ? "light" : "dark");
  lab.setAttribute("theme", theme());
  light.addEventListener("change", () => lab.set("theme", theme()).catch(() => {})); // a figure shows its own failure
  lab.tabIndex = -1; // its own keys would lead to other scenes
  if (!lab.hasAttribute("paused")) addPause(lab);
  if (figure.querySelector(".beats")) stepThrough(lab, figure.querySelector(".beats"));
}

/** @param {HTMLElement} figure The diagram of interpolation, whose ball follows its slider. */
export function slideBlend(figure) {
  const slider = figure.querySelector("input");
  const show = () => {
    figure.querySelector("output").value = `${Math.round(100 * slider.valueAsNumber)}%`;
    figure.style.setProperty("--blend", slider.value);
  };
  slider.addEventListener("input", show);
  show();
}

/** @param {Lab} lab */
function addPause(lab) {
  const label = Object.assign(document.createElement("label"), { className: "pause" });
  const box = Object.assign(document.createElement("input"), { type: "checkbox", name: "paused", checked: still.matches, ariaLabel: "Pause" });
  box.dataset.lab = lab.id;
  label.append(box);
  lab.after(label);
}

/**
 * Has Back and Next go through the one-step view, which makes each sum in the first half of a beat.
 * @param {Lab} lab
 * @param {HTMLElement} controls
 */
function stepThrough(lab, controls) {
  const beatLength = 3;
  const playTime = 700; // ms
  const [back, counter, next] = controls.children;
  const count = Number(controls.dataset.beats);
  let beat = 0;

  const label = () => {
    counter.textContent = `${beat + 1} of ${count}`;
    back.ariaDisabled = String(beat === 0);
    next.textContent = beat === count - 1 ? "Again" : "Next";
  };
  /** @type {(to: number, played: boolean) => Promise<void>} */
  const go = async (to, played) => {
    beat = to;
    label();
    const start = performance.now();
    for (let share = 0; share < 1 && beat === to; ) {
      share = played ? Math.min(1, (performance.now() - start) / playTime) : 1;
      await lab.set("at", `${(beatLength * (to + share / 2)).toFixed(3)}s`);
    }
    say(lab.shadowRoot.getElementById("caption").textContent);
  };
  back.addEventListener("click", () => go(Math.max(0, beat - 1), false).catch(() => {}));
  next.addEventListener("click", () => go((beat + 1) % count, !still.matches).catch(() => {}));
  label();
}
