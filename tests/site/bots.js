import { expect } from "../browser/support/fixtures.js";
import { SLOW } from "./browser.js";

/** Sends a bot as the workshop does, and returns the card with its outcome. */
export async function tryBot(page, extension, source, action = "try") {
  const workshop = `/class/ludo?extension=${extension}`;
  const data = { extension, source, rules: "classroom", opponent: "random" };
  await page.goto(workshop);
  expect((await page.request.post(`/class/ludo/${action}`, { data })).status()).toBe(200);
  await page.goto(workshop);
  const card = page.locator("#trial:not([data-pending])");
  await expect(card).toBeVisible(SLOW);
  return card;
}
