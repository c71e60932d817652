// What this browser remembers. It works, forgetfully, where storage is forbidden.

const KEY = "barnyard";
const FORMAT = 1;

/** @typedef {{ seats: string[], rules: string | Rules, openHands: boolean, coach?: boolean }} Setup */

const DEFAULTS = {
  format: FORMAT,
  token: "",
  sound: true,
  voice: true,
  pace: "normal",
  byHand: false,
  meter: false,
  /** Speaks even where another device does. */
  farAway: false,
  /** The avatar that this device last sat down with. */
  me: "",
  passphrase: "",
  /** @type {Record<string, string>} the name that goes with each avatar */
  names: {},
  /** @type {Record<string, Setup>} */
  setups: {},
};

/** @returns {Record<string, unknown>} */
function stored() {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

/** What is stored, less anything of the wrong type. */
function usable() {
  const defaults = /** @type {Record<string, unknown>} */ (DEFAULTS);
  return Object.fromEntries(
    Object.entries(stored()).filter(([key, value]) => value !== null && typeof value === typeof defaults[key]),
  );
}

/** @type {typeof DEFAULTS} */
export const memory = { ...DEFAULTS, ...usable() };

// Another tab may have been given the token.
addEventListener("storage", () => Object.assign(memory, usable()));

/** @param {Partial<typeof DEFAULTS>} changes */
export function remember(changes) {
  Object.assign(memory, changes);
  const before = stored();
  if (Number(before.format) > FORMAT) return;
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...before, ...changes, format: FORMAT }));
  } catch {
    // It is remembered until the page closes.
  }
}
