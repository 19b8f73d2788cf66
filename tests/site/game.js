// A game whose log shows whether anything was lost.

import { expect } from "../browser/support/fixtures.js";
import { playAnyMove, startLudo } from "../browser/support/ludo.js";
import { SLOW } from "./browser.js";

const PLAYERS = [
  ["Ada", "here"],
  ["Bo", "here"],
];
export const startGame = (page) => startLudo(page, 'base = "classroom"', PLAYERS);
export const log = (page) => page.locator("#log").textContent();

export async function play(page, steps) {
  for (let step = 0; step < steps; step++) await expect.poll(() => playAnyMove(page)).toBe(true);
  return log(page);
}

export async function expectLog(page, text) {
  await expect(page.locator("#table[data-live]")).toBeVisible(SLOW);
  await expect(page.locator("#log")).toHaveText(text);
}
