// Moves between screens without a reload, which would silence the sound again.

import { closeDialogs, showError } from "./dialogs.js";
import { find, h } from "./dom.js";
import { hush } from "./voice.js";

/**
 * @typedef {object} Visit
 * @property {HTMLElement} root
 * @property {AbortSignal} left fires when the screen is left
 * @property {boolean} fresh whether it was reached by starting something, and not by a link or a reload
 * @property {() => boolean | Promise<boolean>} mayLeave a screen replaces this to ask first
 */
/** @typedef {(visit: Visit, argument: string) => Promise<void>} Screen */

/** @type {[RegExp, Screen][]} */
let routes = [];
let leaving = new AbortController();
/** @type {Visit | null} */
let visit = null;
let address = "";
let asking = false;

/** @param {[RegExp, Screen][]} all */
export function startRouter(all) {
  routes = all;
  addEventListener("popstate", async () => {
    const wanted = location.href;
    // On a phone, Back is how a dialog is closed.
    if (find("dialog:not(.ending)")) {
      history.pushState(null, "", address);
      return closeDialogs();
    }
    const answer = asking ? false : (visit?.mayLeave() ?? true);
    if (answer === true) return show(false);
    // The browser has gone back already, so step forward again while we ask.
    history.pushState(null, "", address);
    if (asking) return;
    asking = true;
    const leave = await answer;
    asking = false;
    if (leave) go(wanted, { replace: true });
  });
  show(false);
}

/**
 * @param {string} path
 * @param {{ fresh?: boolean, replace?: boolean }} [how]
 */
export function go(path, { fresh = false, replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  show(fresh);
}

/** @param {boolean} fresh */
async function show(fresh) {
  leaving.abort();
  leaving = new AbortController();
  closeDialogs();
  hush();
  address = location.href;
  const current = { root: h("div.screen"), left: leaving.signal, fresh, mayLeave: () => true };
  visit = current;
  find("#page")?.replaceChildren(current.root);
  scrollTo(0, 0);
  const [pattern, screen] = routes.filter(([route]) => route.test(location.pathname))[0];
  try {
    await screen(current, pattern.exec(location.pathname)?.[1] ?? "");
  } catch (error) {
    if (current.left.aborted) return;
    if (location.pathname !== "/") go("/", { replace: true });
    showError(error);
  }
}
