// The replay slider. It changes only what this browser shows.

import { find, on } from "../dom.js";
import { send } from "./connection.js";

const PAUSE_BEATS = 1.5;
const SHORTEST_PAUSE_MS = 40;

const bar = find("#replay-bar", HTMLElement);
const slider = find("#replay-step", HTMLInputElement);
const playButton = find("#replay-play", HTMLButtonElement);

/** @type {number | null} */
let wanted = null;
let asking = false;
let timer = 0;

/**
 * One question is under way at a time, so that a fast drag builds no queue.
 * @param {number | null} cursor
 */
export async function look(cursor) {
  wanted = cursor === null ? null : Math.max(0, Math.min(cursor, Number(slider.max)));
  if (asking) return;
  asking = true;
  for (let asked; asked !== wanted; ) {
    asked = wanted;
    await send({ type: "look", cursor: asked });
  }
  asking = false;
}

/** @param {boolean} playing */
function setPlaying(playing) {
  clearTimeout(timer);
  playButton.classList.toggle("playing", playing);
}

/** @param {TableUpdate} update */
export function followReplay({ replaying, cursor, played, timeline, beat_ms }) {
  const opens = replaying && bar.hidden;
  bar.hidden = !replaying;
  find("#tools", HTMLElement).hidden = replaying;
  document.querySelector("#branch input")?.setAttribute("value", String(cursor));
  slider.max = String(played);
  if (!replaying || cursor === wanted) slider.value = String(cursor);
  // Spaces as wide as digits keep the slider's length while it is dragged.
  const padded = String(cursor).padStart(String(played).length, "\u2007");
  find("#replay-count", HTMLElement).textContent = `${padded} / ${played}`;
  if (opens) slider.focus();
  if (!replaying || cursor >= played) setPlaying(false);
  if (playButton.classList.contains("playing")) {
    clearTimeout(timer);
    const pause = ((timeline?.beats ?? 0) + PAUSE_BEATS) * beat_ms;
    timer = setTimeout(() => look(cursor + 1), Math.max(pause, SHORTEST_PAUSE_MS));
  }
}

/** @param {number | null} cursor */
function jump(cursor) {
  setPlaying(false);
  return look(cursor);
}

on("click", "#replay", () => jump(Number(slider.max)));
on("input", "#replay-step", () => jump(slider.valueAsNumber));
on("click", "#replay-back", () => jump(slider.valueAsNumber - 1));
on("click", "#replay-forward", () => jump(slider.valueAsNumber + 1));
on("click", "#replay-close", () => jump(null).then(() => document.getElementById("replay")?.focus()));
on("click", "#replay-play", () => {
  const starts = !playButton.classList.contains("playing");
  setPlaying(starts);
  if (starts) look(slider.value === slider.max ? 0 : slider.valueAsNumber + 1);
});
