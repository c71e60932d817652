// Nobody touches a shared board, so it would go to sleep, and on the laptop take the server with it.

/**
 * Browsers allow this only at a secure address, and end it whenever the page is hidden.
 * @param {AbortSignal} until
 */
export function stayAwake(until) {
  const request = async () => {
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    if (until.aborted) lock?.release();
    else until.addEventListener("abort", () => lock?.release());
  };
  document.addEventListener("visibilitychange", () => document.hidden || request(), { signal: until });
  request();
}
