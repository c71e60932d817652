// Takes a device to a game in which others have just kept it a seat. A child who can't read would not find the way.

import { myTables, standing } from "../kit/api.js";
import { go } from "../kit/router.js";

const REFRESH = 2000;

/** @type {Set<string>} the tables that are no news to this page */
const known = new Set();
let listed = false;

/** @param {string} id */
export function noteVisit(id) {
  known.add(id);
}

/**
 * Keeps looking until the screen is left. Resolves after the first look.
 * @param {AbortSignal} left
 * @param {(tables: Listed[]) => void} [draw]
 */
export async function listenForCalls(left, draw) {
  const look = async () => {
    const tables = await myTables();
    if (left.aborted) return;
    const calling = listed && tables.find((table) => !known.has(table.id) && isCalling(table));
    listed = true;
    for (const { id } of tables) known.add(id);
    if (calling) go(`/table/${calling.id}`);
    else draw?.(tables);
  };
  const timer = setInterval(() => standing.reachable && !document.hidden && look().catch(() => {}), REFRESH);
  left.addEventListener("abort", () => clearInterval(timer));
  if (left.aborted) clearInterval(timer);
  await look();
}

/** @param {Listed} table */
function isCalling({ over, seats }) {
  return !over && seats.some(({ mine }) => mine) && seats.some(({ mine, bot }) => !mine && !bot);
}
