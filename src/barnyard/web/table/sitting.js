// A game being played on this device: moves play out one at a time, and then somebody is asked.

import { art, iconButton } from "../kit/art.js";
import { closeDialogs, confirm, showError } from "../kit/dialogs.js";
import { announce, find, h, redraw } from "../kit/dom.js";
import { memory } from "../kit/memory.js";
import { skip } from "../kit/motion.js";
import { go } from "../kit/router.js";
import { noun, t } from "../kit/text.js";
import { hush, speak } from "../kit/voice.js";
import { showHowTo } from "../pages/how-to.js";
import { showSettings } from "../pages/settings.js";
import { celebrate } from "./ending.js";
import { Link } from "./link.js";
import { Review } from "./review.js";
import { Stage } from "./stage.js";

const PAUSE_BEFORE_WIGGLE = 6000;

/** @type {import("../kit/router.js").Screen} */
export async function tablePage(visit, id) {
  await new Sitting(visit, id).open();
}

class Sitting {
  /** @type {Shown[]} what has arrived and is waiting to be played out */
  #queue = [];
  #playing = false;
  #sending = false;
  /** @type {Shown | null} */
  #latest = null;
  /** @type {Review | null} */
  #review = null;
  #wiggle = 0;
  #asked = new Set();
  #bar = h("header.bar");
  #offline = h("p.offline", { role: "status" });
  /** @type {Stage} */
  // @ts-expect-error: `open` sets it before anything else can run.
  #stage;

  /**
   * @param {import("../kit/router.js").Visit} visit
   * @param {string} id
   */
  constructor(visit, id) {
    this.visit = visit;
    // A token in the address is for this table alone, and isn't kept.
    this.link = new Link(id, location.hash.slice(1) || memory.token, {
      shown: (shown) => this.#receive(shown),
      online: (online) => redraw(this.#offline, !online && t("page.offline")),
      gone: (error) => {
        go("/", { replace: true });
        showError(error);
      },
    });
  }

  async open() {
    const { root, left, fresh } = this.visit;
    /** @type {Shown} */
    const first = await this.link.call("GET", "?seat=public&since=-1");
    if (left.aborted) return;
    const opening = fresh ? first.frames[0] : undefined;
    const stage = new Stage(first);
    if (opening) Object.assign(stage, { view: opening.view, hands: opening.hands, events: opening.events });
    this.#stage = stage;
    stage.actions = {
      choose: (choice) => this.#choose(choice),
      answer: (blocker) => this.#send("/answers", { blocker }),
      reveal: (seat) => this.#look(seat),
      peek: async (seat) => (await this.link.call("GET", `?seat=${seat}`)).view.hand,
    };
    document.title = noun(first.view.game, "title");
    root.classList.add("table");
    root.append(this.#bar, this.#offline, stage.root);
    this.#watch(left);
    skip(false);
    if (stage.mine.length === 1) this.link.eyes = stage.eyes = stage.mine[0];
    this.link.seq = opening?.seq ?? first.seq;
    // Bots alone finish at once on the server, so their game is watched as a look back.
    if (stage.mine.length === 0 && !first.over && !first.stalled) await this.#awaitBots();
    if (stage.mine.length === 0 || (first.over && !fresh)) return this.#lookBack(first, fresh);
    this.visit.mayLeave = () => Boolean(this.#latest?.over) || this.#askToLeave();
    await this.link.refresh();
    this.link.listen(left);
  }

  async #awaitBots() {
    this.#drawBar();
    this.#stage.draw();
    while (!this.visit.left.aborted) {
      const { over, stalled } = await this.link.call("GET", "?seat=public");
      if (over || stalled) return;
      await new Promise((resolve) => setTimeout(resolve, 200));
    }
  }

  /** @param {AbortSignal} left */
  #watch(left) {
    const stage = this.#stage;
    const listening = { signal: left, capture: true };
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => this.#startPause(), listening);
    addEventListener("resize", () => stage.draw(), listening);
    // Whoever wakes the tablet may not be the one who put it down.
    document.addEventListener(
      "visibilitychange",
      () => document.hidden && stage.shared && this.#hideHands(),
      listening,
    );
    left.addEventListener("abort", () => skip(true));
  }

  #hideHands() {
    if (this.#review) return;
    closeDialogs();
    this.#look("public");
  }

  #startPause() {
    clearTimeout(this.#wiggle);
    this.#stage.root.classList.remove("paused");
    this.#wiggle = setTimeout(() => this.#stage.root.classList.add("paused"), PAUSE_BEFORE_WIGGLE);
  }

  /** @param {Shown} shown */
  async #receive(shown) {
    const latest = this.#latest;
    if (this.#review || (latest?.seq === shown.seq && latest.view.seat === shown.view.seat)) return;
    // Whatever was being asked belongs to a moment that has passed.
    if (latest && latest.seq !== shown.seq && this.#stage.shown) closeDialogs();
    this.#latest = shown;
    this.#queue.push(shown);
    if (this.#playing) return;
    this.#playing = true;
    for (let next = this.#queue.shift(); next; next = this.#queue.shift()) {
      for (const frame of next.frames) await this.#playOut(frame);
    }
    this.#playing = false;
    if (this.visit.left.aborted) return;
    // A move that is made unasked is part of what is being skipped.
    if (!this.#latest.forced) skip(false);
    this.#settle(this.#latest);
  }

  /** @param {Frame} frame */
  async #playOut(frame) {
    const stage = this.#stage;
    if (this.visit.left.aborted) return;
    this.#freeze();
    if (!this.#keepsHand(frame.view)) this.#look("public");
    await stage.game.animate(stage, frame);
  }

  /** @param {View} view */
  #keepsHand(view) {
    const { shared, eyes, game } = this.#stage;
    return !shared || eyes === "public" || (view.to_move === eyes && game.usesHand(view));
  }

  /** Nothing can be tapped until the table settles again. */
  #freeze() {
    const stage = this.#stage;
    const wasLive = stage.shown;
    stage.shown = stage.pointing.held = null;
    this.#drawBar();
    if (wasLive || !stage.root.firstChild) stage.draw();
  }

  /** @param {Eyes} eyes */
  #look(eyes) {
    if (eyes === this.#stage.eyes) return;
    this.#stage.eyes = eyes;
    this.#stage.pointing.held = null;
    // What was announced about a hand must go when the hand does.
    if (eyes === "public") find("#announcer")?.replaceChildren();
    this.link.look(eyes);
    this.#stage.draw();
  }

  /**
   * @param {Shown} shown
   * @param {boolean} [again] the question has been put already
   */
  #settle(shown, again = false) {
    const stage = this.#stage;
    const asked = stage.shown?.seq === shown.seq && stage.note;
    const mine = shown.view.to_move !== null && stage.mine.includes(shown.view.to_move);
    if (mine && stage.mine.includes(shown.view.turn)) stage.near = shown.view.turn;
    stage.view = shown.view;
    stage.hands = shown.hands;
    stage.events = shown.recent;
    if (!this.#keepsHand(shown.view)) this.#look("public");
    // An empty hand has nothing to hide, so nothing needs passing.
    if (stage.shared && mine && stage.game.usesHand(shown.view) && stage.game.holdsNothing?.(shown.view))
      this.#look(stage.near);
    if (shown.forced) return void this.#send("/moves", { move: shown.forced });
    stage.shown = shown;
    stage.pointing.held = null;
    if (mine) stage.note = shown.hint?.text ?? stage.game.prompt(stage);
    if (shown.over) stage.note = shown.recent.at(-1)?.text ?? "";
    stage.draw();
    this.#drawBar();
    if (shown.over || shown.stalled) return void this.#end(shown);
    if (mine && !again && stage.note !== asked) this.#ask(shown);
    this.#startPause();
    const lostFocus = !document.activeElement || document.activeElement === document.body;
    const next = find("[data-first], .hinted", stage.root) ?? find(".glow, .held.ready", stage.root);
    if (lostFocus && !find("dialog")) next?.focus({ preventScroll: true });
  }

  /** @param {Shown} shown */
  #ask(shown) {
    const { note, view, game, spoken } = this.#stage;
    const without = (/** @type {string} */ told) => note.replace(told, "").trim() || note;
    announce(without(shown.recent.at(-1)?.text ?? ""));
    // A question about one's own cards comes back after every move, and would nag.
    const question = `${shown.turns} ${note}`;
    const nags = game.usesHand(view) && !find(".curtain") && this.#asked.has(question);
    if (!nags) speak(without(spoken));
    this.#asked.add(question);
  }

  /** @param {Choice} choice */
  async #choose({ move, warning }) {
    const seq = this.#latest?.seq;
    const hungry = find(".near .hungry") && find(".near .stall [data-card]")?.dataset.card;
    const question = {
      title: t("page.end_ask"),
      why: warning ?? "",
      picture: hungry ? [art(hungry), art("bowl")] : art("card-back"),
      yes: /** @type {[string, string]} */ (["check", t("page.end_yes")]),
      no: /** @type {[string, string]} */ (["undo", t("page.leave_no")]),
    };
    if (!warning || ((await confirm(question)) && seq === this.#latest?.seq)) await this.#send("/moves", { move });
  }

  /**
   * @param {string} path
   * @param {object} change
   */
  async #send(path, change) {
    const before = this.#latest;
    if (!before || (this.#sending && !before.forced)) return;
    const pressed = "blocker" in change ? `block ${change.blocker}` : "";
    this.#sending = true;
    this.#freeze();
    try {
      await this.link.send(path, { seq: before.seq, ...change });
    } catch (error) {
      const { status, message } = /** @type {import("../kit/api.js").Refusal} */ (error);
      skip(false);
      if (this.#latest === before) this.#settle({ ...before, forced: null }, true);
      if (status === 0) this.link.on.online(false);
      else if (status === 422) this.#stage.refuse(message, pressed);
      // With 409 another tab moved first, and the socket is about to say how.
      else if (status !== 409) showError(error);
    } finally {
      this.#sending = false;
    }
  }

  /** @param {Shown} shown */
  async #end(shown) {
    this.#review = new Review(this.#stage, this.link, this.visit);
    await celebrate(this.#stage, shown, this.link);
    if (!this.visit.left.aborted) await this.#lookBack(shown, false).catch(showError);
  }

  /**
   * @param {Shown} shown
   * @param {boolean} fromTheStart
   */
  async #lookBack(shown, fromTheStart) {
    this.#review ??= new Review(this.#stage, this.link, this.visit);
    this.#drawBar();
    const watched = await this.#review.open(shown, fromTheStart);
    if (watched) celebrate(this.#stage, { ...shown, view: this.#stage.view }, this.link);
  }

  #askToLeave() {
    return confirm({
      title: t("page.leave"),
      why: t("page.leave_why"),
      picture: art("barn"),
      yes: ["home", t("page.leave_yes")],
      no: ["undo", t("page.leave_no")],
    });
  }

  #drawBar() {
    const { shown, view } = this.#stage;
    const hurry = () => {
      hush();
      skip(true);
    };
    const undo = () => this.#send("/undo", {});
    redraw(
      this.#bar,
      iconButton("home", t("page.home"), async () => (await this.visit.mayLeave()) && go("/")),
      h("h1", {}, noun(view.game, "title")),
      !this.#review && [
        iconButton("skip", t("page.skip"), hurry, { disabled: Boolean(shown) }),
        iconButton("undo", t("page.undo"), undo, { disabled: !shown?.can_undo }),
      ],
      iconButton("book", t("page.rules"), () => showHowTo(view.game)),
      iconButton("settings", t("page.settings"), showSettings),
    );
  }
}
