// The only list of the games in the page.

import { battle } from "./battle/index.js";
import { bunch } from "./bunch/index.js";

/** @type {Record<string, GameModule>} */
export const GAMES = { bunch, battle };
