// Choosing who plays. A seat is an avatar's name or `bot-LEVEL`, and each avatar remembers its person's name.

import { AVATARS, art, button, icon, iconButton } from "../kit/art.js";
import { popUp } from "../kit/dialogs.js";
import { h } from "../kit/dom.js";
import { memory, remember } from "../kit/memory.js";
import { noun, t } from "../kit/text.js";

const BOTS = ["bot-easy", "bot-normal", "bot-random"];
const LONGEST_NAME = 40;

/** @param {unknown} seat */
export function isSeat(seat) {
  return [...AVATARS, ...BOTS].includes(/** @type {string} */ (seat));
}

/** @param {string} seat */
export function isBot(seat) {
  return BOTS.includes(seat);
}

/** @param {string} seat */
export function nameOf(seat) {
  return String(memory.names[seat] ?? "").trim() || usualName(seat);
}

/** @param {string} seat */
function usualName(seat) {
  if (isBot(seat)) return noun(seat.slice(4), "bot");
  return seat === "dog" ? t("page.dog_name") : t("page.default_name", { avatar: seat });
}

/**
 * A seat as the server takes it.
 * @param {string} seat
 */
export function asPlayer(seat) {
  return isBot(seat) ? { bot: seat.slice(4) } : { name: nameOf(seat), avatar: seat };
}

/** @param {string} game */
export function firstPerson(game) {
  const seats = [memory.setups[game], ...Object.values(memory.setups)].flatMap((setup) => setup?.seats ?? []);
  return asPlayer(seats.find((seat) => AVATARS.includes(seat)) ?? "duck");
}

/**
 * @param {string[]} seats
 * @param {Offer} offer
 * @param {(seats: string[]) => void} change
 * @param {() => void} renamed
 */
export function playerList(seats, offer, change, renamed) {
  const free = AVATARS.filter((animal) => !seats.includes(animal));
  const newcomer = free.find((animal) => memory.names[animal]) ?? free.find((animal) => animal === "cat") ?? free[0];
  const rows = seats.map((seat, number) => {
    const swap = async () => {
      const picked = await pickPicture(seats.filter((other) => other !== seat));
      if (!picked) return;
      // Somebody who only wants another picture keeps their name.
      if (!isBot(picked) && !memory.names[picked] && memory.names[seat] && picked !== seat) {
        remember({ names: { ...memory.names, [picked]: memory.names[seat], [seat]: "" } });
      }
      change(seats.map((old, index) => (index === number ? picked : old)));
    };
    const remove = () => change(seats.filter((_, index) => index !== number));
    const label = t("page.setup.change", { name: nameOf(seat) });
    return h(
      "li.player",
      {},
      h(
        "button.avatar",
        { type: "button", "aria-label": label, "data-key": `seat ${number}`, onclick: swap },
        art(seat),
        h("span.swap", {}, icon("again")),
      ),
      isBot(seat) ? h("span.bot-name", {}, nameOf(seat)) : nameField(seat, number, renamed),
      seats.length > offer.fewest && iconButton("close", t("page.setup.remove", { name: nameOf(seat) }), remove),
    );
  });
  const add = [
    button("person", t("page.setup.add_person"), () => change([...seats, newcomer])),
    button("robot", t("page.setup.add_bot"), () => change([...seats, BOTS[0]])),
  ];
  return [h("ul.players", {}, rows), seats.length < offer.most && h("div.buttons", {}, add)];
}

/**
 * @param {string} seat
 * @param {number} number
 * @param {() => void} renamed
 */
function nameField(seat, number, renamed) {
  return h("input", {
    type: "text",
    value: memory.names[seat] ?? "",
    placeholder: usualName(seat),
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    autocapitalize: "words",
    spellcheck: "false",
    "aria-label": t("page.setup.name", { number: number + 1 }),
    "data-key": `name ${number}`,
    oninput: (/** @type {Event} */ event) => {
      remember({ names: { ...memory.names, [seat]: /** @type {HTMLInputElement} */ (event.target).value } });
      renamed();
    },
  });
}

/**
 * @param {string[]} taken
 * @returns {Promise<string | undefined>}
 */
function pickPicture(taken) {
  return popUp(
    t("page.setup.pick"),
    (close) => {
      const tile = (/** @type {string} */ seat) =>
        h(
          "button.tile",
          { type: "button", disabled: !isBot(seat) && taken.includes(seat), onclick: () => close(seat) },
          h("span.tile-picture", {}, art(seat)),
          h("span", {}, nameOf(seat)),
        );
      const robots = [h("h3", {}, t("page.setup.robots")), h("div.tiles.gallery", {}, BOTS.map(tile))];
      return [h("div.tiles.gallery", {}, AVATARS.map(tile)), robots];
    },
    ".wide",
  );
}
