// Talks to the server.

import { memory, remember } from "./memory.js";
import { t } from "./text.js";

const PATIENCE = 15_000;

export class Refusal extends Error {
  /**
   * @param {number} status 0 if the server could not be reached
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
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
  );
}

/** @param {string} key */
export async function becomeHost(key) {
  remember({ token: (await call("POST", "/host", { key })).token });
}

/**
 * Starts a table on this device, and returns its id.
 * @param {string} path
 * @param {unknown} body
 * @returns {Promise<string>}
 */
export async function openTable(path, body) {
  const opened = await call("POST", path, body).catch((error) => {
    // The token is from another data folder, so this browser starts afresh.
    if (error.status === 401) return call("POST", path, body, "");
    throw error;
  });
  remember({ token: opened.token });
  return opened.id;
}

/** @returns {Promise<Listed[]>} */
export async function myTables() {
  if (!memory.token) return [];
  return call("GET", "/tables").catch((error) => (error.status === 401 ? [] : Promise.reject(error)));
}
