// The line to one table: moves go out by HTTP, and changes come in over a socket that mends itself.

import { call } from "../kit/api.js";
import { icon } from "../kit/art.js";
import { showError } from "../kit/dialogs.js";
import { h, redraw } from "../kit/dom.js";
import { go } from "../kit/router.js";
import { t } from "../kit/text.js";
import { localVoice } from "../kit/voice.js";

const SILENCE_BEFORE_PING = 5000;
const PONG_PATIENCE = 4000;
const RETRY = 1000;
const EVENTS_KEPT = 300;
const REFUSED = 1008;

export class Connection {
  /** @type {Eyes} */
  eyes = "public";
  /** The latest `seq` that has been passed on. */
  seq = -1;
  /** Says so while the server can't be reached. */
  status = h("p.offline", { role: "status" });
  /** @type {(shown: Shown) => void} */
  receive = () => {};
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {GameEvent[]} the socket sends these once, and after that only what is new */
  #recent = [];
  #stamp = -1;
  #timer = 0;
  #closed = false;

  /**
   * @param {string} id
   * @param {string} token
   */
  constructor(id, token) {
    this.id = id;
    this.token = token;
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {unknown} [body]
   */
  call(method, path, body) {
    return call(method, `/tables/${this.id}${path}`, body, this.token);
  }

  /**
   * Listens until `left` fires.
   * @param {AbortSignal} left
   */
  listen(left) {
    const listening = { signal: left };
    document.addEventListener("visibilitychange", () => document.hidden || this.#connect(), listening);
    addEventListener("online", () => this.#connect(), listening);
    addEventListener("offline", () => this.#connect(), listening);
    // A browser may find its voices only some time after it has loaded the page.
    window.speechSynthesis?.addEventListener?.("voiceschanged", () => localVoice() && this.#say("voice"), listening);
    left.addEventListener("abort", () => this.close());
    this.#closed = left.aborted;
    this.#connect();
  }

  close() {
    this.#closed = true;
    this.#hangUp();
  }

  /**
   * Changes whose view is sent from now on.
   * @param {Eyes} eyes
   */
  look(eyes) {
    this.eyes = eyes;
    this.#connect();
  }

  /**
   * Opens a table afresh, because this device's place at it has changed.
   * @param {boolean} [fresh]
   * @param {string} [id]
   */
  reopen(fresh = false, id = this.id) {
    if (!this.#closed) go(`/table/${id}${location.hash}`, { fresh, replace: true });
  }

  /** @param {boolean} offline */
  showOffline(offline) {
    if (offline !== this.status.hasChildNodes()) redraw(this.status, offline && [icon("wifi-off"), t("page.offline")]);
  }

  async refresh() {
    await this.#request("GET", `?seat=${this.eyes}&since=${this.seq}`);
  }

  /**
   * @param {string} path
   * @param {object} change
   */
  async send(path, change) {
    await this.#request("POST", `${path}?seat=${this.eyes}`, change);
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {unknown} [body]
   */
  async #request(method, path, body) {
    const eyes = this.eyes;
    const shown = await this.call(method, path, body);
    if (eyes === this.eyes) this.#pass(shown);
  }

  /** @param {Shown} shown */
  #pass(shown) {
    if (this.#closed || shown.seq < this.seq || (shown.seq === this.seq && shown.stamp < this.#stamp)) return;
    if (shown.company.called_to) return go(`/table/${shown.company.called_to}`, { replace: true });
    // A move comes both as an answer and over the socket, and must play out once.
    const frames = shown.frames.filter((frame) => frame.seq > this.seq);
    this.seq = shown.seq;
    this.#stamp = shown.stamp;
    this.#recent = shown.recent ?? [...this.#recent, ...frames.flatMap(({ events }) => events)].slice(-EVENTS_KEPT);
    this.receive({ ...shown, frames, recent: this.#recent, arrived: performance.now() });
  }

  #connect() {
    this.#hangUp();
    if (this.#closed) return;
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/tables/${this.id}/socket`);
    const hello = { token: this.token, seat: this.eyes, since: this.seq };
    let greeted = false;
    this.#socket = socket;
    this.#expectWithin(SILENCE_BEFORE_PING + PONG_PATIENCE);
    socket.onopen = () => socket.send(JSON.stringify({ ...hello, voice: Boolean(localVoice()) }));
    socket.onmessage = ({ data }) => {
      this.#heard();
      if (data === "pong") return;
      const shown = JSON.parse(data);
      // A restarted server counts its stamps afresh, and one that was restored from a backup has gone back in time.
      if (!greeted) this.#stamp = -1;
      greeted = true;
      if (shown.seq < hello.since) this.reopen();
      else this.#pass(shown);
    };
    socket.onclose = async ({ code }) => {
      clearTimeout(this.#timer);
      if (code === REFUSED) await this.#askWhy();
      if (this.#socket !== socket) return;
      this.showOffline(true);
      // A class that lost the network together shouldn't all call back at once.
      this.#timer = setTimeout(() => this.#connect(), RETRY * (1 + Math.random()));
    };
  }

  async #askWhy() {
    const error = await this.refresh().catch((refusal) => refusal);
    if (this.#closed) return;
    if (error?.key === "table.not_your_seat") return this.reopen();
    if (![401, 403, 404].includes(error?.status) || error.key === "server.foreign") return;
    go("/", { replace: true });
    showError(error.status === 404 ? error : t("page.shut_out"), t("page.gone"));
  }

  /** A sleeping tablet's socket can die without closing, and only silence shows it. */
  #heard() {
    this.showOffline(false);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#say("ping");
      this.#expectWithin(PONG_PATIENCE);
    }, SILENCE_BEFORE_PING);
  }

  /** @param {number} milliseconds */
  #expectWithin(milliseconds) {
    this.#timer = setTimeout(() => {
      this.showOffline(true);
      this.#connect();
    }, milliseconds);
  }

  /** @param {string} word */
  #say(word) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(word);
  }

  #hangUp() {
    const socket = this.#socket;
    this.#socket = null;
    clearTimeout(this.#timer);
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    // Closing one that is still opening puts a warning in the console.
    if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
    else socket.close();
  }
}
