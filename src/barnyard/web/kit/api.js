// Talks to the server.

import { memory, remember } from "./memory.js";
import { askPassphrase } from "./passphrase.js";
import { t } from "./text.js";

const PATIENCE = 15_000;

/** What this device is to the server. */
export const standing = { known: false, host: false, paired: false, reachable: false };

export class Refusal extends Error {
  /**
   * @param {number} status 0 if the server could not be reached
   * @param {string} message
   * @param {string} [key]
   */
  constructor(status, message, key = "") {
    super(message);
    this.status = status;
    this.key = key;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body] a file is sent as it is, and anything else as JSON
 * @param {string} [token]
 */
export async function call(method, path, body, token = memory.token) {
  /** @type {Record<string, string>} */
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  if (memory.passphrase) headers["Barnyard-Passphrase"] = encodeURIComponent(memory.passphrase);
  if (body !== undefined) headers["Content-Type"] = body instanceof Blob ? "text/plain" : "application/json";
  const content = body instanceof Blob ? body : JSON.stringify(body);
  const request = fetch(`/api${path}`, { method, headers, body: content, signal: AbortSignal.timeout(PATIENCE) });
  const response = await request.catch(() => {
    throw new Refusal(0, t("page.unreachable"));
  });
  const answer = await response.json().catch(() => null);
  if (response.ok) return answer;
  throw new Refusal(
    response.status,
    response.status === 413 ? t("page.too_large") : (answer?.detail ?? t("page.oops")),
    answer?.error,
  );
}

/** @param {string} key */
export async function becomeHost(key) {
  remember({ token: (await call("POST", "/host", { key })).token });
}

export async function learnStanding() {
  Object.assign(standing, await call("GET", "/device"));
}

/**
 * Calls with a token that this server knows, first getting one if need be.
 * @param {string} method
 * @param {string} path
 * @param {unknown} body
 */
export async function callAsDevice(method, path, body) {
  // A token may be from another data folder, or have died when its last seat was moved.
  await learnStanding();
  if (!standing.known) remember({ token: (await call("POST", "/devices", undefined, "")).token });
  return call(method, path, body);
}

/**
 * Starts a table on this device, and returns its id, unless a passphrase was wanted and not given.
 * @param {string} path
 * @param {unknown} body
 * @returns {Promise<string | undefined>}
 */
export async function openTable(path, body) {
  try {
    return (await callAsDevice("POST", path, body)).id;
  } catch (error) {
    if (!(error instanceof Refusal && error.key.startsWith("server.passphrase"))) throw error;
    remember({ passphrase: (await askPassphrase(error.message)) ?? "" });
    return memory.passphrase ? openTable(path, body) : undefined;
  }
}

/** @returns {Promise<Listed[]>} */
export async function myTables() {
  if (!memory.token) return [];
  return call("GET", "/tables").catch((error) => (error.status === 401 ? [] : Promise.reject(error)));
}
