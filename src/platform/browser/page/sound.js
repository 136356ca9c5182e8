// Plays the game's sounds through Web Audio. A browser allows that only after a tap or a key.

import { SOUNDS } from "./build.js";

const SAMPLE_RATE = 44_100;
const FADE_SECONDS = 0.1;

/** @type {Map<string, AudioBuffer>} */
const sounds = new Map();
/** @type {AudioContext | undefined} */
let speakers;
/** @type {GainNode | undefined} */
let tuneVolume;

function wake() {
  speakers ??= new AudioContext();
  speakers.resume().catch(() => {});
}

/** A sound that cannot be had is left out, and the game goes on without it. */
export async function loadSounds() {
  for (const name of ["pointerup", "keydown"]) {
    addEventListener(name, () => navigator.userActivation?.hasBeenActive !== false && wake());
  }
  document.addEventListener("visibilitychange", () => (document.hidden ? speakers?.suspend() : speakers && wake()));
  const decoder = new OfflineAudioContext(1, 1, SAMPLE_RATE);
  const load = async (/** @type {string} */ name) => {
    const response = await fetch(new URL(`sounds/${name}.mp3`, import.meta.url));
    sounds.set(name, await decoder.decodeAudioData(await response.arrayBuffer()));
  };
  await Promise.allSettled(SOUNDS.map(load));
}

/**
 * @param {AudioBuffer | undefined} buffer
 * @param {number} gain
 * @param {number} pan
 * @param {number} playbackRate
 */
function start(buffer, gain, pan, playbackRate) {
  if (!buffer || !speakers || document.hidden) return;
  const source = new AudioBufferSourceNode(speakers, { buffer, playbackRate });
  // The panner gives each side of a sound in the middle 3 dB less than the desktop does.
  const volume = new GainNode(speakers, { gain: gain * Math.SQRT2 });
  source.connect(volume).connect(new StereoPannerNode(speakers, { pan })).connect(speakers.destination);
  source.start();
  return volume;
}

/**
 * @param {string} name
 * @param {number} gain
 * @param {number} pan
 * @param {number} playbackRate
 */
export function play(name, gain, pan, playbackRate) {
  start(sounds.get(name), gain, pan, playbackRate);
}

/**
 * The tune that was playing fades out.
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 * @param {number} gain
 */
export function playTune(samples, sampleRate, gain) {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  tuneVolume?.gain.setTargetAtTime(0, 0, FADE_SECONDS);
  tuneVolume = start(buffer, gain, 0, 1);
}

/** @param {string} name */
export function samplesOf(name) {
  return sounds.get(name)?.getChannelData(0);
}
