import { expect, expectAccessible, test } from "./support/fixtures.js";
import { startLabyrinth } from "./support/labyrinth.js";
import { startLudo } from "./support/ludo.js";
import { setPace } from "./support/table.js";

test.use({ guided: true, reducedMotion: "reduce" });

/** Plays as a child who cannot read: clicks wherever the hand taps, until it has gone. */
async function followTheHand(page) {
  const [hand, skip] = [page.locator("#guide-hand"), page.locator("#guide-skip")];
  await skip.waitFor();
  while (await skip.isVisible()) {
    const spot = await hand.evaluate(
      (it) => !it.hidden && it.matches(".taps") && it.getBoundingClientRect().toJSON(),
    );
    if (spot) await page.mouse.click(spot.x, spot.y);
    await page.waitForTimeout(350);
  }
}

const AGAINST_A_COMPUTER = (name) => [
  ["Ada", "here"],
  ["", `computer:${name}`],
];

test("following the hand plays the first moves of Ludo, and it comes only once", async ({ page }) => {
  await startLudo(page, 'base = "classroom"\ncapture_own = false', AGAINST_A_COMPUTER("leader"));
  await setPace(page, "instant");
  await followTheHand(page);
  expect(await page.locator("#log li", { hasText: /^Ada/ }).count()).toBeGreaterThanOrEqual(4);
  await page.reload();
  await page.locator("[data-opens=details-dialog]").click();
  await expect(page.locator("#guide-skip")).toBeHidden();

  await page.getByRole("button", { name: "Show me how" }).click();
  await expect(page.locator("#guide-skip")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Skip the guide" }).click();
  await expect(page.locator("#guide-hand img")).toBeHidden();
});

test("following the hand in Labyrinth leads to the first treasure", async ({ page }) => {
  // An opponent may push it out of reach for all the turns that the guide lasts.
  await expect(async () => {
    await startLabyrinth(page, AGAINST_A_COMPUTER("easy"), { size: "5" });
    await page.locator("[data-opens=details-dialog]").click();
    await page.getByRole("button", { name: "Show me how" }).click();
    await followTheHand(page);
    await expect(page.locator("#log")).toContainText("Ada collects", { timeout: 100 });
  }).toPass();
});
