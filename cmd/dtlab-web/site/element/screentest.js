// Records the browser's own frames.
import { make } from "./dom.js";

const seconds = 10;

/**
 * Moves a ball for ten seconds, and returns its frames as a log.
 * @param {HTMLElement} parent Shows the ball meanwhile.
 * @returns {Promise<File>}
 */
export async function recordScreen(parent) {
  const ball = make("div");
  const bar = make("progress", { max: seconds, value: 0, "aria-label": "Recording" });
  const words = make("p", { role: "status" }, "Recording this browser’s frames for ten seconds. Keep this tab in view.");
  const node = make("div", {}, words, make("div.runway", {}, ball), bar);
  parent.prepend(node);
  const nextFrame = () => new Promise(requestAnimationFrame);
  let hidden = false;
  const noteHidden = () => {
    hidden = true;
  };
  document.addEventListener("visibilitychange", noteHidden);

  const lines = ["frametime_ms"];
  await nextFrame(); // the first frames still have the click to deal with
  const start = await nextFrame();
  for (let before = start; before - start < 1000 * seconds && !hidden; ) {
    const now = await nextFrame();
    lines.push((now - before).toFixed(3));
    before = now;
    bar.value = (now - start) / 1000;
    ball.style.transform = `translateX(${100 * Math.abs(((bar.value / 1.5 + 1) % 2) - 1)}%)`;
  }
  document.removeEventListener("visibilitychange", noteHidden);
  node.remove();
  if (hidden) throw new Error("The tab was hidden, and a browser then stops its frames. Try again, and keep it in view.");
  return new File([lines.join("\n")], "this screen.csv");
}
