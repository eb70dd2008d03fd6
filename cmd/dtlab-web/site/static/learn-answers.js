// Keeps the reader's answers, and has the model mark the tasks.
import { labIn, say } from "./learn-figures.js";
import { load, save } from "./learn-storage.js";

export function keepAnswers() {
  for (const input of /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll(".question input, .checklist input"))) {
    if (load(input.name) === input.value) input.checked = true;
    input.addEventListener("change", () => {
      save(input.name, input.checked ? input.value : null);
      if (input.type === "radio") say(input.closest("div").querySelector("p").textContent);
    });
  }
}

export function markTasks() {
  for (const task of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".task"))) {
    const lab = labIn(task.parentElement);
    const slider = /** @type {HTMLInputElement} */ (task.parentElement.querySelector("[type=range]"));
    const textOf = (/** @type {number} */ value) => value + (slider.dataset.unit ?? "");
    const show = (/** @type {string} */ mark) => {
      for (const line of /** @type {NodeListOf<HTMLElement>} */ (task.querySelectorAll("[data-mark]"))) line.hidden = line.dataset.mark !== mark;
    };

    /** Measures a hidden copy of the figure, so that the one on show plays on. */
    const succeeds = async (/** @type {number} */ value) => {
      const copy = /** @type {typeof lab} */ (Object.assign(lab.cloneNode(), { id: "", hidden: true }));
      copy.setAttribute(slider.name, textOf(value));
      document.body.append(copy);
      const { results } = await copy.measure().finally(() => copy.remove());
      const { lane, metric, wanted } = task.dataset;
      return results.every((result) => result.lane !== lane || result.metric !== metric || result.value === Number(wanted));
    };
    const markOf = async (/** @type {number} */ value) => {
      if (!(await succeeds(value))) return "fails";
      return (await succeeds(value + Number(task.dataset.harder))) ? "spare" : "right";
    };

    const kept = load(task.id);
    if (kept) {
      slider.value = kept.value;
      lab.setAttribute(slider.name, textOf(slider.valueAsNumber));
      show(kept.mark);
    }
    let moves = 0;
    slider.addEventListener("input", () => {
      moves++;
      show("");
    });
    const markAnswer = async () => {
      const movesBefore = moves;
      await lab.ready.catch(() => {}); // until the figure has caught up, the slider can show an older value
      const value = slider.valueAsNumber;
      const mark = await markOf(value);
      if (moves !== movesBefore) return;
      save(task.id, { value, mark });
      show(mark);
    };
    task.querySelector("button").addEventListener("click", () => markAnswer().catch(() => {})); // a figure shows its own failure
  }
}
