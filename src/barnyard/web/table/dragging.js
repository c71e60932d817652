// Dragging a card to where it should go. It ends in the same move that two taps would make.

import { find, h } from "../kit/dom.js";

// A child's tap wanders a little.
const SLACK = 14;

/**
 * @param {import("./pointing.js").Pointing} pointing
 * @param {string} spot
 * @param {number} twin
 * @param {PointerEvent} press
 */
export function startDrag(pointing, spot, twin, press) {
  if (!press.isPrimary || press.button !== 0) return;
  const picture = pointing.stage.game.hands?.cardAt(spot) ?? spot;
  const done = new AbortController();
  /** @type {HTMLElement | null} */
  let ghost = null;

  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (!ghost && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > SLACK) {
      ghost = h("div.flyer", {}, pointing.stage.game.card(picture));
      find("#sky")?.append(ghost);
      // Picking up redraws the table, and a touch would stay with the element that has gone.
      pointing.stage.root.setPointerCapture(event.pointerId);
      pointing.hold(spot, twin);
    }
    ghost?.style.setProperty("transform", `translate(${event.clientX}px, ${event.clientY}px) translate(-50%, -70%)`);
  };

  /** @param {PointerEvent} event */
  const drop = (event) => {
    done.abort();
    if (!ghost) return;
    ghost.remove();
    // The click that ends a drag is not a tap.
    const swallow = (/** @type {Event} */ click) => click.stopPropagation();
    addEventListener("click", swallow, { capture: true, signal: AbortSignal.timeout(50) });
    const under = event.type === "pointerup" ? document.elementFromPoint(event.clientX, event.clientY) : null;
    const target = pointing.targetAt(under);
    if (target) pointing.point(target);
    else if (under?.closest(".compact.glow"))
      setTimeout(() => /** @type {HTMLElement} */ (under.closest(".compact")).click(), 60);
  };

  for (const [type, listener] of Object.entries({ pointermove: follow, pointerup: drop, pointercancel: drop })) {
    const ours = (/** @type {Event} */ event) =>
      event instanceof PointerEvent && event.pointerId === press.pointerId && listener(event);
    addEventListener(type, ours, { signal: done.signal });
  }
}
