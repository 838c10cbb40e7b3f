// Plays the mixer's samples. A browser allows that only after the first click or key.

import { bytesAt, game } from "./wasm.js";

const MUSIC_AHEAD_SECONDS = 0.5;
const FEEDING_MILLIS = 100;
/** A running context keeps the device awake. */
const IDLE_MILLIS = 4000;

/** @type {AudioContext | undefined} */
let audio;
let isAllowed = false;
let wantsMusic = false;
/** When the queued music runs out, in the context's time. */
let musicEnd = 0;
let feedingTimer = 0;
let idleTimer = 0;

function openAudio() {
  if (isAllowed && "AudioContext" in window) audio ??= new AudioContext();
  return audio;
}

function wakeAudio() {
  // Every failure means silence.
  audio?.resume().catch(() => {});
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => wantsMusic || audio?.suspend().catch(() => {}), IDLE_MILLIS);
}

function feedMusic() {
  clearTimeout(feedingTimer);
  const output = wantsMusic && openAudio();
  if (!output) return;
  while (wantsMusic && musicEnd < output.currentTime + MUSIC_AHEAD_SECONDS) {
    wantsMusic = Boolean(game.more_music());
  }
  feedingTimer = setTimeout(feedMusic, FEEDING_MILLIS);
}

/** To be called for every click and key, since some browsers resume only within one. */
export function allowSound() {
  isAllowed = true;
  wakeAudio();
  feedMusic();
}

export const speaker = {
  sample_rate: () => openAudio()?.sampleRate ?? 0,

  start_music() {
    wantsMusic = true;
    queueMicrotask(feedMusic);
  },

  /** @type {(samples: number, isMusic: number) => void} */
  sound(samples, isMusic) {
    const levels = new Float32Array(bytesAt(samples).slice().buffer);
    if (!audio || levels.length === 0) return;
    const buffer = audio.createBuffer(1, levels.length, audio.sampleRate);
    buffer.copyToChannel(levels, 0);
    const voice = new AudioBufferSourceNode(audio, { buffer });
    voice.connect(audio.destination);
    if (isMusic) {
      // Pieces join without a click only if each starts on a whole sample.
      const soon = audio.currentTime + 0.05;
      const start = Math.round(Math.max(musicEnd, soon) * audio.sampleRate) / audio.sampleRate;
      voice.start(start);
      musicEnd = start + buffer.duration;
    } else {
      voice.start();
    }
    wakeAudio();
  },
};
