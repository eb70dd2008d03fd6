// Runs the checks on the reader's loop, and shows what they found.
import { check } from "./learn-checker.js";
import { load, save } from "./learn-storage.js";

/** @typedef {import("./learn-checker.js").Verdict} Verdict */

const list = document.getElementById("checks");
const score = document.getElementById("score");

/** @param {Verdict[]} verdicts */
function show(verdicts) {
  let passed = 0;
  const items = /** @type {HTMLElement[]} */ ([...list.children]);
  for (const [index, item] of items.entries()) {
    const { Result, Text } = verdicts.find((verdict) => verdict.Check === item.dataset.check) ?? { Result: "skip", Text: "" };
    item.dataset.result = Result;
    item.querySelector("h4 span").textContent = Result === "pass" ? "✓ Passed" : "✗ Not yet";
    // Only the first to mend gets its cause, so that there is one thing to do next. The hints stand in for the cures.
    const lines = Result === "pass" || Result === "skip" ? [] : Text.split("\n");
    item.querySelector(".seen").textContent = lines.slice(0, passed === index ? 2 : 1).join(" ");
    if (Result === "pass") passed++;
  }
  const next = items
    .find((item) => item.dataset.result !== "pass")
    ?.querySelector("h4")
    .firstChild.textContent.trim();
  score.textContent = next ? `${passed} of ${items.length} pass. Next: “${next}”.` : `All ${passed} pass. Well done! Now pour the pile, below.`;
}

/** @param {import("./learn-editor.js").Editor} editor */
export function offerChecks(editor) {
  for (const button of list.querySelectorAll("button")) editor.offer(button, `${button.previousElementSibling.textContent}\n`);

  /** @type {{text: string, verdicts: Verdict[]} | null} */
  let checked = load("checked");
  const markStale = () => list.classList.toggle("stale", checked?.text !== editor.text);
  if (checked) show(checked.verdicts);
  markStale();
  editor.addEventListener("change", markStale);

  document.getElementById("run").addEventListener("click", async () => {
    const text = editor.text;
    score.textContent = "Playing your loop…";
    try {
      const verdicts = await check(text);
      checked = { text, verdicts };
      save("checked", checked);
      show(verdicts);
      markStale();
    } catch (error) {
      if (error.name === "AbortError") return;
      score.textContent = "";
      // After more typing, the error's line may be another.
      if (text === editor.text) editor.showError(error.message);
    }
  });
}
