// Sound, voice and pace.

import { popUp } from "../kit/dialogs.js";
import { h } from "../kit/dom.js";
import { options, toggle } from "../kit/fields.js";
import { memory, remember } from "../kit/memory.js";
import { PACES } from "../kit/motion.js";
import { sound, wakeSound } from "../kit/sound.js";
import { t } from "../kit/text.js";
import { hush, localVoice } from "../kit/voice.js";

/** @param {Child} [forTheTable] more switches */
export function showSettings(forTheTable) {
  const paces = Object.keys(PACES).map((value) => ({ value, label: t(`page.options.${value}`) }));
  const setVoice = (/** @type {boolean} */ voice) => {
    remember({ voice });
    hush();
  };
  return popUp(
    t("page.settings"),
    () => [
      toggle("sound", t("page.options.sound"), memory.sound, (on) => {
        remember({ sound: on });
        wakeSound();
        sound("turn");
      }),
      toggle("voice", t("page.options.voice"), memory.voice && Boolean(localVoice()), localVoice() ? setVoice : null),
      !localVoice() && h("small", {}, t("page.options.no_voice")),
      forTheTable,
      options(t("page.options.pace"), paces, memory.pace, (pace) => remember({ pace })),
    ],
    ".lasting",
  );
}
