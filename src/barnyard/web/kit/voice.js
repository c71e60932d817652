// Speech, from a voice on this device only: the others would send the words to somebody's server.

import { memory } from "./memory.js";

const LONGEST_SENTENCE = 6000;

let awake = false;
let yielded = false;

/** @param {boolean} on another device at the table does the talking */
export function yieldVoice(on) {
  yielded = on;
}

export function hasTheFloor() {
  return !yielded || memory.farAway;
}

export function localVoice() {
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.startsWith(document.documentElement.lang),
  );
  return (
    voices.find((voice) => voice.default) ?? voices.find((voice) => voice.lang === navigator.language) ?? voices[0]
  );
}

/** Safari speaks later only if it has first spoken from a touch. */
export function wakeVoice() {
  if (awake || !localVoice()) return;
  awake = true;
  utter(" ");
}

export function hush() {
  window.speechSynthesis?.cancel();
}

/**
 * Says `text` in place of whatever is being said, and resolves when that is done.
 * @param {string} text
 * @param {boolean} [asked] somebody tapped to hear this, so it is said even with the voice off
 * @returns {Promise<unknown>}
 */
export async function speak(text, asked = false) {
  if (!((memory.voice && hasTheFloor()) || asked) || !awake) return;
  hush();
  const utterance = utter(text);
  // Browsers don't always say when they have finished.
  return new Promise((resolve) => {
    utterance.onend = utterance.onerror = resolve;
    setTimeout(resolve, Math.min(LONGEST_SENTENCE, 600 + 90 * text.length));
  });
}

/** @param {string} text */
function utter(text) {
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = localVoice();
  utterance.lang = utterance.voice?.lang ?? document.documentElement.lang;
  speechSynthesis.speak(utterance);
  return utterance;
}

// Some browsers start to list their voices only once they are asked.
localVoice();
