// Keeps the bar, the pad, the panel and the notice in step with the program's list of widgets.
import { make } from "./dom.js";
import { makers } from "./widgets.js";

export class Controls {
  /** @type {Record<string, HTMLElement>} By a widget's place. */
  places = {
    notice: make("div.notices", { role: "status" }),
    corner: make("div.corner"),
    play: make("div.play"),
    sliders: make("div.sliders"),
    buttons: make("div.buttons"),
    pad: make("div.pad", { part: "pad" }),
    panel: make("aside.panel", { "aria-labelledby": "panel-title" }),
  };
  bar = make("div.bar", { role: "group", "aria-label": "Controls" }, this.places.play, this.places.sliders, this.places.buttons);

  /** @type {(import("./widgets.js").Part & {identity: string, index: number})[]} */
  #parts = [];
  /** @type {HTMLElement | null} What had the focus before the panel took it. */
  #opener = null;
  #operate;
  #fallback;

  /**
   * @param {(index: number, verb: string, text: string) => void} operate
   * @param {HTMLElement} fallback Gets the focus when what has it goes.
   */
  constructor(operate, fallback) {
    this.#operate = operate;
    this.#fallback = fallback;
    this.#listenToPad();
    this.places.panel.onscroll = () => this.markOverflow();
  }

  /**
   * Takes the widgets. One that is null is as it was.
   * @param {(import("./widgets.js").Widget | null)[]} widgets
   */
  show(widgets) {
    const root = /** @type {ShadowRoot} */ (this.bar.getRootNode());
    const focused = /** @type {HTMLElement | null} */ (root.activeElement);
    const before = this.#parts;
    const titleBefore = this.places.panel.firstChild;
    const unused = new Set(before.filter((_, index) => widgets[index] !== null));
    this.#parts = widgets.map((widget, index) => (widget ? this.#partFor(widget, index, unused) : before[index]));
    if (before.length === this.#parts.length && before.every((part, index) => part === this.#parts[index])) return;

    for (const part of unused) part.node.remove();
    this.#arrange();
    this.markOverflow();
    const title = this.places.panel.firstChild;
    if (!focused) return; // the reader is elsewhere on the page
    if (title && title !== titleBefore) {
      if (!titleBefore) this.#opener = focused;
      this.places.panel.scrollTop = 0;
      this.places.panel.querySelector("h2").focus({ preventScroll: true });
    } else if (!focused.isConnected) {
      (this.#opener?.isConnected && !title ? this.#opener : this.#fallback).focus({ preventScroll: true });
    }
  }

  /**
   * Returns the part that showed a widget before, so that it keeps the focus, or else a new one.
   * @param {import("./widgets.js").Widget} widget
   * @param {number} index
   * @param {Set<any>} unused
   */
  #partFor(widget, index, unused) {
    const identity = [widget.place, widget.kind, widget.kind === "notice" ? "" : widget.label].join("\n");
    const part = [...unused].find((other) => other.identity === identity) ?? { identity };
    unused.delete(part);
    if (!part.node)
      Object.assign(
        part,
        makers[widget.kind](widget, (verb, text = "") => this.#operate(part.index, verb, String(text))),
      );
    part.index = index;
    part.node.classList.toggle("spare", widget.spare);
    part.update?.(widget);
    return part;
  }

  /** Puts the nodes in their places and in order, moving none that is right, since a move takes the focus away. */
  #arrange() {
    /** @type {Record<string, Node | null>} */
    const next = Object.fromEntries(Object.entries(this.places).map(([name, place]) => [name, place.firstChild]));
    for (const { identity, node } of this.#parts) {
      const [name] = identity.split("\n");
      if (next[name] === node) next[name] = node.nextSibling;
      else this.places[name].insertBefore(node, next[name]);
    }
  }

  /** Has the panel show that there is more below. */
  markOverflow() {
    const { panel } = this.places;
    panel.classList.toggle("goes-on", panel.scrollTop + panel.clientHeight < panel.scrollHeight - 8);
  }

  /** A thumb holds whichever button it is over, so it can slide from one to another. */
  #listenToPad() {
    const { pad } = this.places;
    /** @type {Map<number, Element | undefined>} */
    const held = new Map();
    /** @param {PointerEvent} event */
    const follow = (event) => {
      if (event.type === "pointerdown") pad.setPointerCapture(event.pointerId);
      else if (!held.has(event.pointerId)) return;
      const down = event.type === "pointerdown" || event.type === "pointermove";
      const isUnder = (/** @type {Element} */ button) => {
        const box = button.getBoundingClientRect();
        return down && Math.abs(event.clientX - box.x - box.width / 2) < box.width / 2 + 4 && Math.abs(event.clientY - box.y - box.height / 2) < box.height;
      };
      const [before, now] = [held.get(event.pointerId), [...pad.children].find(isUnder)];
      if (down) held.set(event.pointerId, now);
      else held.delete(event.pointerId);
      if (now === before) return;
      before?.dispatchEvent(new CustomEvent("hold", { detail: false }));
      now?.dispatchEvent(new CustomEvent("hold", { detail: true }));
    };
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) pad.addEventListener(type, follow);
    pad.oncontextmenu = (event) => event.preventDefault(); // a long press is play
  }
}
