// A table's page. The server marks what can be played, and this sends what was picked.

import "../previews.js";
import "./joining.js";
import "./notices.js";
import "./seats.js";
import { find, on } from "../dom.js";
import { goTo } from "../requests.js";
import { callPlayer } from "./calling.js";
import { celebrateWin } from "./celebration.js";
import { connect, send } from "./connection.js";
import { followHint } from "./hint.js";
import { followReplay, look } from "./replay.js";
import { show } from "./screen.js";

/** The second click of a double click comes sooner than anyone answers a new position. */
const DOUBLE_CLICK_MS = 280;

/** Time to see what was rolled, before the only move plays itself. */
const FORCED_PAUSE_BEATS = 2;

const table = find("#table", HTMLElement);
/** @type {number | null} */
let answering = null;
let lastMove = { at: Number.NEGATIVE_INFINITY, x: 0, y: 0 };

/**
 * Answers the position on the screen, unless an answer to it is already on its way.
 * @param {(position: number) => TableCommand} command
 */
async function answer(command) {
  const position = Number(table.dataset.position);
  if (answering === position) return;
  answering = position;
  const answered = send(command(position));
  // The update would end them anyway, and a slow browser draws their frames before it reads that.
  for (const part of table.querySelectorAll(".stage > :first-child, #controls")) {
    for (const animation of part.getAnimations({ subtree: true })) animation.cancel();
  }
  await answered;
  if (answering === position) answering = null;
}

on("click", "[data-roll], [data-choice]", ({ dataset }, { detail, timeStamp, x, y }) => {
  const repeats = timeStamp - lastMove.at < DOUBLE_CLICK_MS && Math.hypot(x - lastMove.x, y - lastMove.y) < 8;
  if (detail > 1 && repeats) return;
  lastMove = { at: timeStamp, x, y };
  const choice = Number(dataset.choice);
  answer((position) => (dataset.choice ? { type: "choose", position, choice } : { type: "roll", position }));
});

let usesTouch = false;
addEventListener("pointerdown", (event) => (usesTouch = event.pointerType === "touch"), true);
addEventListener("keydown", () => (usesTouch = false), true);

/**
 * On a touch screen the tap that rolls, or pushes, also plays the only move that follows.
 * @param {TableUpdate} update
 */
function playForced({ position: forced, timeline, beat_ms }) {
  if (!usesTouch || !document.querySelector(".status.mine[data-forced]")) return;
  setTimeout(
    () => {
      const stillIs = Number(table.dataset.position) === forced && document.querySelector(".status.mine");
      if (stillIs) answer((position) => ({ type: "choose", position, choice: 0 }));
    },
    ((timeline?.beats ?? 0) + FORCED_PAUSE_BEATS) * beat_ms,
  );
}

for (const type of /** @type {const} */ (["undo", "redo"])) {
  on("click", `#${type}`, () => answer((position) => ({ type, position })));
}
on("click", "[data-accept]", ({ dataset }) =>
  answer((position) => ({ type: "answer", position, accept: dataset.accept === "true" })),
);

/** Whether the game had a copy at the last update. One that is made before our eyes takes us along. */
let hadCopy = true;
let opensInReplay = location.hash === "#replay";
connect((update) => {
  if (update.copy && !hadCopy && !update.replaying) goTo(update.copy);
  hadCopy = update.copy !== null;
  const isFirst = !("live" in table.dataset);
  const moved = String(update.position) !== table.dataset.position && !isFirst;
  show(update);
  followHint(update, isFirst);
  if (moved) playForced(update);
  followReplay(update);
  celebrateWin(update);
  callPlayer(update);
  if (opensInReplay) look(0);
  opensInReplay = false;
});
