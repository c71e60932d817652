// Loads what every screen needs, and shows the screen that the address names.

import { GAMES } from "./games.js";
import { becomeHost, learnStanding } from "./kit/api.js";
import { loadArt } from "./kit/art.js";
import { showError } from "./kit/dialogs.js";
import { h } from "./kit/dom.js";
import { memory } from "./kit/memory.js";
import { startRouter } from "./kit/router.js";
import { wakeSound } from "./kit/sound.js";
import { loadText, t } from "./kit/text.js";
import { wakeVoice } from "./kit/voice.js";
import { homePage } from "./pages/home.js";
import { joinPage } from "./pages/join.js";
import { setupPage } from "./pages/setup.js";
import { tablePage } from "./pages/table.js";

// Browsers allow sound and speech only from a touch, and again only after each reload or sleep.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, wakeSound, true);
  addEventListener(gesture, wakeVoice, true);
}
addEventListener("keydown", () => document.documentElement.classList.add("typing"), true);
addEventListener("pointerdown", () => document.documentElement.classList.remove("typing"), true);
// A key that is held down must not press one button after another.
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault(), true);

/** @param {string} game */
function loadStyle(game) {
  return new Promise((done) =>
    document.head.append(h("link", { rel: "stylesheet", href: `/web/${game}/style.css`, onload: done, onerror: done })),
  );
}

await Promise.all([loadText(), loadArt(Object.keys(GAMES)), ...Object.keys(GAMES).map(loadStyle)]);
document.documentElement.lang = t("word.language");

// What the browser remembers belongs to one spelling of this computer's address.
if (location.href === `http://localhost:${location.port}/` && !memory.token) location.hostname = "127.0.0.1";
const hostKey = new URLSearchParams(location.hash.slice(1)).get("host");
if (hostKey) {
  history.replaceState(null, "", location.pathname);
  await becomeHost(hostKey).catch(showError);
}
// Pasting the link into a tab that is open already would load nothing.
addEventListener("hashchange", () => location.hash.startsWith("#host=") && location.reload());
await learnStanding().catch(showError);

startRouter([
  [/^\/join$/, joinPage],
  [/^\/table\/(\w+)$/, tablePage],
  [/^\/new\/(\w+)$/, setupPage],
  [/^/, homePage],
]);
