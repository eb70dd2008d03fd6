// Makes the HTML for each kind of widget that the program describes. It knows no scene and no setting.
import { closeButton, make, write } from "./dom.js";

/**
 * @typedef {object} Widget As ui.Widget in the program.
 * @property {string} place
 * @property {string} kind
 * @property {string} label
 * @property {string} detail
 * @property {string} shown
 * @property {string} text
 * @property {number} position
 * @property {string} lit
 * @property {boolean} off
 * @property {boolean} spare
 * @property {string} key
 */

/** @typedef {(verb: string, text?: string | number) => void} Operate */
/** @typedef {{node: HTMLElement, update?: (widget: Widget) => void}} Part */

/** @type {Record<string, (widget: Widget, operate: Operate) => Part>} */
export const makers = {
  button,
  slider,
  notice,
  more: (widget, operate) => button({ ...widget, label: "⋯" }, operate, widget.label),
  field(widget, operate) {
    const value = valueField(widget, operate);
    return { node: make("label.field", {}, make("span", {}, widget.label), value.node), update: value.update };
  },
  heading: (widget) => ({ node: make("h3", {}, widget.label) }),
  paragraph: (widget) => ({ node: make("p", {}, widget.label) }),
  keys: (widget) => ({ node: make("p.keys", {}, make("b", {}, widget.label), make("span", {}, widget.detail)) }),
  title: (widget, operate) => ({
    node: make(
      "header",
      {},
      make("h2", { id: "panel-title", tabIndex: -1 }, widget.label),
      closeButton(() => operate("press")),
    ),
  }),
};

/**
 * @param {Widget} widget
 * @param {Operate} operate
 * @param {string} [spoken]
 * @returns {Part}
 */
function button(widget, operate, spoken) {
  const node = make("button", { onclick: () => operate("press") }, widget.label);
  const plays = widget.place === "play";
  if (spoken) node.setAttribute("aria-label", spoken);
  if (widget.detail) node.replaceChildren(make("b", {}, widget.label), make("span", {}, widget.detail));
  if (widget.key) {
    node.setAttribute("aria-label", widget.key);
    node.dataset.key = widget.key;
    // The pad works it for a pointer. A click with no count is the keyboard's, or a screen reader's.
    node.onclick = (/** @type {MouseEvent} */ event) => event.detail === 0 && operate("press");
    node.addEventListener("hold", (/** @type {CustomEvent} */ event) => operate(event.detail ? "grab" : "release"));
  }
  node.classList.toggle("row", !!widget.detail);
  if (plays) node.replaceChildren();
  return {
    node,
    update({ lit, off }) {
      node.disabled = off;
      if (plays) node.setAttribute("aria-label", lit === "true" ? "Play" : "Pause");
      else if (lit) node.setAttribute("aria-pressed", lit);
    },
  };
}

/**
 * The number of a slider or a field, which can be typed over.
 * @param {Widget} widget
 * @param {Operate} operate
 * @returns {Part}
 */
function valueField(widget, operate) {
  let latest = widget;
  let letters = 4;
  const node = make("input.value", { type: "text", "aria-label": `${widget.label}, exactly`, autocapitalize: "off", spellcheck: false });
  const show = () => {
    node.value = latest.off ? "off" : latest.shown;
  };
  const typeOver = () => {
    node.value = latest.text;
    node.select();
  };
  Object.assign(node, { onfocus: typeOver, onblur: show, onchange: () => operate("enter", node.value) });
  node.onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Escape") typeOver();
  };
  return {
    node,
    update(now) {
      latest = now;
      letters = Math.max(letters, now.shown.length); // it only grows, so that a slider holds still under a finger
      node.style.setProperty("--letters", letters);
      node.disabled = now.off;
      if (!node.matches(":focus")) show();
    },
  };
}

/** @type {Record<string, number>} */
const nudges = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

/**
 * @param {Widget} widget
 * @param {Operate} operate
 * @returns {Part}
 */
function slider(widget, operate) {
  const value = valueField(widget, operate);
  const range = make("input", { type: "range", min: 0, max: 1, step: "any", "aria-label": widget.label });
  let held = false;
  /** @param {boolean} down */
  const hold = (down) => {
    if (held !== down) operate(down ? "grab" : "release");
    held = down;
  };
  range.oninput = () => operate("slide", range.value);
  range.onpointerdown = () => hold(true);
  range.onpointerup = range.onpointercancel = range.onblur = () => hold(false);
  range.onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (!nudges[event.key] || event.altKey || event.metaKey) return;
    event.preventDefault();
    operate("nudge", nudges[event.key]); // by the setting's own step
  };
  return {
    node: make("div.slider", {}, make("span", { "aria-hidden": "true" }, widget.label), range, value.node),
    update(now) {
      value.update(now);
      range.disabled = now.off;
      range.style.setProperty("--position", now.position);
      if (!held) range.value = now.position;
      // A screen reader would read the running time out for ever.
      if (widget.place !== "play" || !range.matches(":focus") || held) range.setAttribute("aria-valuetext", now.shown);
    },
  };
}

/**
 * @param {Widget} _widget
 * @param {Operate} operate
 * @returns {Part}
 */
function notice(_widget, operate) {
  const text = make("span");
  const node = make(
    "p.notice",
    {},
    text,
    closeButton(() => operate("press")),
  );
  return {
    node,
    update({ label, lit }) {
      node.hidden = !label;
      node.classList.toggle("problem", lit === "true");
      write(text, label);
    },
  };
}
