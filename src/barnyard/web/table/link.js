// The line to one table: moves go out by HTTP, and changes come in over a socket that mends itself.

import { call } from "../kit/api.js";

const HEARTBEAT = 5000;
const RETRY = 1500;
const EVENTS_KEPT = 300;

export class Link {
  /** @type {Eyes} */
  eyes = "public";
  /** The latest `seq` that has been passed on. */
  seq = -1;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {GameEvent[]} the socket sends these once, and after that only what is new */
  #recent = [];
  #heard = true;
  #closed = false;

  /**
   * @param {string} id
   * @param {string} token
   * @param {{ shown: (shown: Shown) => void, online: (online: boolean) => void, gone: (error: unknown) => void }} on
   */
  constructor(id, token, on) {
    this.id = id;
    this.token = token;
    this.on = on;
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
    const heartbeat = setInterval(() => this.#check(), HEARTBEAT);
    document.addEventListener("visibilitychange", () => document.hidden || this.#connect(), { signal: left });
    addEventListener("online", () => this.#connect(), { signal: left });
    left.addEventListener("abort", () => {
      clearInterval(heartbeat);
      this.#closed = true;
      this.#hangUp();
    });
    this.#closed = left.aborted;
    this.#connect();
  }

  /**
   * Changes whose view is sent from now on.
   * @param {Eyes} eyes
   */
  look(eyes) {
    this.eyes = eyes;
    this.#connect();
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
    if (this.#closed || shown.seq < this.seq) return;
    // A move comes both as an answer and over the socket, and must play out once.
    const frames = shown.frames.filter((frame) => frame.seq > this.seq);
    this.seq = shown.seq;
    this.#recent = shown.recent ?? [...this.#recent, ...frames.flatMap(({ events }) => events)].slice(-EVENTS_KEPT);
    this.on.shown({ ...shown, frames, recent: this.#recent });
  }

  #connect() {
    this.#hangUp();
    if (this.#closed) return;
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/tables/${this.id}/socket`);
    this.#socket = socket;
    this.#heard = true;
    socket.onopen = () => socket.send(JSON.stringify({ token: this.token, seat: this.eyes, since: this.seq }));
    socket.onmessage = ({ data }) => {
      this.#heard = true;
      this.on.online(true);
      if (data !== "pong") this.#pass(JSON.parse(data));
    };
    socket.onclose = () => setTimeout(() => this.#socket === socket && this.#mend(), RETRY);
  }

  async #mend() {
    const socket = this.#socket;
    this.on.online(false);
    const error = await this.refresh().catch((refusal) => refusal);
    if ([401, 403, 404].includes(error?.status)) this.on.gone(error);
    else if (this.#socket === socket) this.#connect();
  }

  /** A sleeping tablet's socket can die without closing, and only silence shows it. */
  #check() {
    if (!this.#heard) {
      this.on.online(false);
      this.#connect();
      return;
    }
    this.#heard = false;
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send("ping");
  }

  #hangUp() {
    const socket = this.#socket;
    this.#socket = null;
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    // Closing one that is still opening puts a warning in the console.
    if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
    else socket.close();
  }
}
