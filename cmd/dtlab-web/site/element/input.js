// Passes the pointer, fingers and keys on to the program, and leaves to the page what is the page's.

/** @typedef {import("./view.js").View} View */

/**
 * @param {View} view
 * @param {AbortSignal} signal
 */
export function listenToPointer(view, signal) {
  const { canvas } = view;
  // In an article the wheel and fingers scroll the page, until the scene is clicked or tapped.
  const active = () => view.fillsPage || canvas.matches(":focus");
  const place = (/** @type {MouseEvent} */ event) => {
    const box = canvas.getBoundingClientRect();
    return [(event.clientX - box.left) * devicePixelRatio, (event.clientY - box.top) * devicePixelRatio];
  };
  const isFinger = (/** @type {PointerEvent} */ event) => event.pointerType === "touch";
  const lift = (/** @type {PointerEvent} */ event) => view.tell(isFinger(event) ? "touchUp" : "release", event.pointerId);
  let waking = false;

  /** @type {Record<string, (event: any) => void>} */
  const listeners = {
    pointerdown(event) {
      waking = isFinger(event) && !active();
      if (waking) return;
      if (isFinger(event)) return view.tell("touchDown", event.pointerId, ...place(event));
      canvas.setPointerCapture(event.pointerId);
      view.tell("move", ...place(event));
      view.tell("press", event.button !== 0 || event.shiftKey);
    },
    pointermove: (event) => (isFinger(event) ? view.tell("touchMove", event.pointerId, ...place(event)) : view.tell("move", ...place(event))),
    pointerup: lift,
    pointercancel: lift,
    pointerleave: () => view.tell("leave"),
    // Only now is the tap that wakes the scene known not to be a swipe.
    click(event) {
      if (!waking) return;
      canvas.focus({ preventScroll: true });
      view.tell("touchDown", 0, ...place(event));
      view.tell("touchUp", 0);
    },
    wheel(event) {
      if (!active() || event.ctrlKey) return;
      event.preventDefault();
      const perTurn = [100, 3, 1][event.deltaMode]; // pixels, lines or pages
      view.tell("scroll", Math.max(-3, Math.min(3, -event.deltaY / perTurn)));
    },
    contextmenu: (event) => event.preventDefault(), // the right button pans
  };
  for (const [type, listener] of Object.entries(listeners)) canvas.addEventListener(type, listener, { signal, passive: false });
}

/** The keys that each kind of control needs for itself. One that takes typing needs all but Esc. */
const ownKeys = {
  "input[type=range]": /^(Arrow|Page|Home|End)/,
  "input, select": /^(?!Escape)/,
  ".panel, .panel *": /^(Arrow(Up|Down)|Page|Home|End| |Enter)/,
  "button, a, summary": /^( |Enter)$/,
};

/**
 * @param {View} view
 * @param {AbortSignal} signal
 */
export function listenToKeys(view, signal) {
  // A page that is all dtlab takes keys wherever the focus is.
  const target = view.fillsPage ? document : view.host;
  /** @param {KeyboardEvent} event */
  const keyDown = (event) => {
    const focused = /** @type {Element} */ (event.composedPath()[0]);
    const own = Object.entries(ownKeys).find(([selector]) => focused.matches?.(selector));
    if (event.key === "Tab" || event.defaultPrevented || own?.[1].test(event.key)) return;
    if (event.key === "Escape" && view.closeOverlay()) return;
    if (view.report.isOpen) return;

    // Windows reports AltGr, which some layouts need for [ and ], as Ctrl and Alt. A Mac types them with Alt.
    const command = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (command && event.key.toLowerCase() === "c" && !String(getSelection())) view.share();
    if (command || (event.altKey && !/^[[\]?]$/.test(event.key))) return;
    view.tell("keyDown", event);
  };
  target.addEventListener("keydown", keyDown, { signal });
  target.addEventListener("keyup", (event) => view.tell("keyUp", event), { signal });
  // No key will be seen to come up.
  addEventListener("blur", () => view.tell("blur"), { signal });
  if (!view.fillsPage) view.host.addEventListener("focusout", () => view.tell("blur"), { signal });
}
