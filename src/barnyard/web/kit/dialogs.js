// Things that pop up. The browser's own dialog keeps the focus inside, and closes on Escape.

import { art, button, iconButton } from "./art.js";
import { h, settling } from "./dom.js";
import { t } from "./text.js";
import { speak } from "./voice.js";

/**
 * Shows a dialog, and resolves to what it was closed with: nothing, if it was dismissed.
 * @template T
 * @param {string} title
 * @param {(close: (answer?: T) => void) => Child} content
 * @param {string} [classes] such as ".wide"
 * @returns {Promise<T | undefined>}
 */
export function popUp(title, content, classes = "") {
  return new Promise((resolve) => {
    const dialog = /** @type {HTMLDialogElement} */ (h(`dialog${classes}`, { "aria-label": title }));
    const close = (/** @type {T | undefined} */ answer) => {
      dialog.close();
      dialog.remove();
      resolve(answer);
    };
    const heading = h(
      "div.dialog-head",
      {},
      h("h2", {}, title),
      iconButton("close", t("page.close"), () => close(undefined)),
    );
    const body = settling(h("div.dialog-body", {}, heading, content(close)));
    dialog.append(body);
    dialog.addEventListener("close", () => close(undefined));
    // Only a press that starts outside closes it, so selecting text in a field and letting go outside doesn't.
    dialog.addEventListener("pointerdown", (event) => {
      const outside = event.target === dialog && !body.classList.contains("settling");
      if (outside) dialog.addEventListener("click", () => close(undefined), { once: true });
    });
    document.body.append(dialog);
    dialog.showModal();
  });
}

/** @param {boolean} [all] otherwise those that are `.lasting` stay, because they aren't about a moment of the game */
export function closeDialogs(all = true) {
  for (const dialog of document.querySelectorAll("dialog")) if (all || !dialog.matches(".lasting")) dialog.close();
}

/**
 * @typedef {object} YesOrNo
 * @property {string} title
 * @property {string} why
 * @property {Child} picture
 * @property {[picture: string, label: string]} yes
 * @property {[picture: string, label: string, act?: () => unknown]} no
 * @property {boolean} [passing] it is about this moment of the game, and closes when that passes
 * @property {boolean} [harmless] so yes may be the green answer
 */

/**
 * Asks in pictures and aloud. A child taps whatever is green, so that is the safe answer.
 * @param {YesOrNo} question
 */
export async function confirm({ title, why, picture, yes, no, passing = false, harmless = false }) {
  speak(`${why} ${title}`);
  const answer = await popUp(
    title,
    (close) => [
      h("div.dialog-picture", {}, picture),
      h("p", {}, why),
      h(
        "div.buttons",
        {},
        button(no[0], no[1], () => close(false), { class: [!harmless && "go"], autofocus: true }),
        button(yes[0], yes[1], () => close(true), { class: [yes[0] === "trash" && "danger", harmless && "go"] }),
      ),
    ],
    passing ? "" : ".lasting",
  );
  if (answer === false) no[2]?.();
  return answer === true;
}

/**
 * @param {string} title
 * @param {Child} picture
 * @param {string} text
 */
export function tell(title, picture, text) {
  return popUp(
    title,
    (close) => [
      h("div.dialog-picture", {}, picture),
      h("p", { role: "alert" }, text),
      h("div.buttons", {}, button("check", t("page.ok"), close, { class: ["go"], autofocus: true })),
    ],
    ".lasting",
  );
}

/**
 * @param {unknown} error
 * @param {string} [title]
 */
export function showError(error, title = t("page.oops")) {
  const message = error instanceof Error ? error.message : String(error);
  tell(title, art("farmer"), message);
}

/**
 * A button that asks for a file.
 * @param {string} label
 * @param {(file: File) => unknown} use
 */
export function fileButton(label, use) {
  const input = /** @type {HTMLInputElement} */ (h("input", { type: "file", hidden: true }));
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (file) await use(file);
    input.value = "";
  });
  return [button("upload", label, () => input.click()), input];
}
