/** The browser's mouse and touch events, handed to pointer.js. */

import { Fingers, LEFT, Mouse, RIGHT } from "./pointer.js";

/** @import { Gestures } from "./pointer.js" */

const WHEEL_ZOOM = 1.15;
const AFTER_RELEASE_MS = 400;

/**
 * Gives the function that lets go of any press without acting.
 * @param {HTMLElement} surface
 * @param {Gestures} gestures
 * @param {(target: EventTarget | null) => void} activate a screen reader's click, with no pointer
 */
export function listenToPointers(surface, gestures, activate) {
  const [mouse, fingers] = [new Mouse(gestures), new Fingers(gestures)];
  let touching = false;
  let releasedAt = -Infinity;
  const cancel = () => [mouse, fingers].forEach((each) => each.cancel());

  addEventListener("pointerdown", (event) => {
    touching = event.pointerType !== "mouse";
    if (!touching) return;
    if (event.isPrimary) fingers.cancel(); // any others have lifted, reported or not
    const onBoard = surface.contains(/** @type {Node} */ (event.target));
    fingers.down(event.pointerId, pointOf(event), onBoard);
  });
  addEventListener("pointermove", (event) => fingers.move(event.pointerId, pointOf(event)));
  addEventListener("pointercancel", (event) => fingers.up(event.pointerId, null));
  addEventListener("pointerup", (event) => {
    releasedAt = event.timeStamp;
    fingers.up(event.pointerId, pointOf(event));
  });
  // Without this a touch that opens a popup would go on to click whatever is under it.
  surface.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());

  // Pointer events leave out a button that goes down while another is held.
  surface.addEventListener("mousedown", (event) => {
    if (touching) return; // a browser follows some touches with mouse events
    if (event.button !== LEFT && event.button !== RIGHT) event.preventDefault();
    // With no other button down, a release that was never reported must not make this a chord.
    if (!(event.buttons & (event.buttons - 1))) mouse.cancel();
    const button = event.ctrlKey && event.button === LEFT ? RIGHT : event.button;
    mouse.down(button, pointOf(event), event.shiftKey);
  });
  addEventListener("mousemove", (event) => mouse.move(pointOf(event)));
  addEventListener("mouseup", (event) => mouse.up(event.button, pointOf(event)));
  // The side buttons would leave the page.
  surface.addEventListener("mouseup", (event) => event.button > RIGHT && event.preventDefault());
  addEventListener("blur", cancel);

  surface.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    fingers.reportLong();
  });
  surface.addEventListener("click", ({ detail, timeStamp, target }) => {
    if (!detail && timeStamp - releasedAt > AFTER_RELEASE_MS) activate(target);
  });
  /** @param {WheelEvent} event */
  const wheel = (event) => {
    if (!event.ctrlKey) return mouse.cancel(); // the cell under a held button is about to change
    event.preventDefault();
    gestures.pinch(pointOf(event))(event.deltaY < 0 ? WHEEL_ZOOM : 1 / WHEEL_ZOOM, pointOf(event));
  };
  surface.addEventListener("wheel", wheel, { passive: false });
  return cancel;
}

/** @param {MouseEvent} event */
function pointOf(event) {
  return { x: event.clientX, y: event.clientY };
}
