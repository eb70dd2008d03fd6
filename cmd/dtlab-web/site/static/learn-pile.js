// Has the reader's loop pour the pile. The figure is made only when it is asked for, since it is slow to compute.
import { check } from "./learn-checker.js";
import { labIn, prepareFigure, still } from "./learn-figures.js";
import { load, save } from "./learn-storage.js";

const loopName = "homemade";
const template = /** @type {HTMLTemplateElement} */ (document.getElementById("pile-figure"));
const status = document.getElementById("poured");

/**
 * @param {HTMLElement} figure
 * @param {string} script
 * @param {string} word
 */
async function pour(figure, script, word) {
  const lab = labIn(figure);
  // The figure starts paused, with no words and a few balls, so that a mistake in the word shows at once.
  await lab.set("paused", "on");
  await lab.set("word", word);
  await check(script); // the worker finds an endless loop before the page can meet it
  await lab.open(new File([script], `${loopName}.star`));
  const ballsPerLetter = 200;
  await lab.set("count", ballsPerLetter * Math.max(3, [...word].length));
  await lab.set("hide", "");
  await lab.set("at", "0s");
  await lab.set("paused", String(still.matches));
}

/** @param {import("./learn-editor.js").Editor} editor */
export function offerPile(editor) {
  const word = /** @type {HTMLInputElement} */ (document.getElementById("word"));
  word.value = load("word") ?? word.value;
  word.addEventListener("input", () => save("word", word.value));

  /** @type {HTMLElement | undefined} */
  let latest;
  document.getElementById("pour").addEventListener("submit", async (event) => {
    event.preventDefault();
    const figure = document.importNode(template.content.querySelector("figure"), true);
    latest?.remove();
    latest = figure;
    prepareFigure(figure);
    template.before(figure);
    status.textContent = "Rehearsing. This takes a little while…";
    try {
      await pour(figure, editor.text, word.value.trim());
      status.textContent = `Your loop is the one called “${loopName}”.`;
    } catch (error) {
      if (figure !== latest) return;
      figure.remove();
      status.textContent = error.message.replace(/^.*?\.star:(\d+):/, "Line $1 of your loop:");
    }
  });
}
