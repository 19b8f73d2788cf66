// Plays a timeline from the server over elements that already stand in their final places.

import { reducedMotion } from "./dom.js";

/**
 * @param {Pose} pose
 * @param {number} offset
 * @returns {Keyframe}
 */
const keyframe = ({ x, y, scale, turn, opacity }, offset) => ({
  offset,
  opacity,
  translate: `${x}px ${y}px`,
  scale: String(scale),
  rotate: `${turn}deg`,
});

/**
 * @param {Timeline} timeline
 * @param {number} beatMs
 */
export function play({ beats, tracks }, beatMs) {
  if (reducedMotion.matches || document.hidden || beats * beatMs === 0) return;
  for (const { target, keys } of tracks) {
    const element = document.getElementById(target);
    if (!element) continue;
    const frames = keys.map(([beat, pose]) => keyframe(pose, Math.min(beat / beats, 1)));
    for (const running of element.getAnimations()) running.cancel();
    element.animate(
      [{ ...frames[0], offset: 0 }, ...frames, { ...frames.at(-1), offset: 1 }],
      beats * beatMs,
    );
  }
}
