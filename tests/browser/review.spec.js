import { expect, expectAccessible, PHONE, test } from "./support/fixtures.js";
import { playToTheEnd, startLabyrinth } from "./support/labyrinth.js";
import { playUntil, startLudo } from "./support/ludo.js";
import { advance, connected, setPace } from "./support/table.js";

const SHORT_ROAD = 'base = "classroom"\ntrack = 10\npieces = ["normal", "normal"]';

test("one click reviews a game of Ludo, the graph scrubs the board, and a decision can be tried again", async ({
  page,
}) => {
  await startLudo(page, SHORT_ROAD, [
    ["Ada", "here"],
    ["Rex", "computer:random"],
  ]);
  const review = `${page.url()}/review`;
  await setPace(page, "instant");
  for (const address of [review, `${review}/0`]) expect((await page.request.get(address)).status()).toBe(409);
  // Passing up a good roll is a mistake in any game.
  for (let turn = 0; turn < 2; turn++) {
    await page.locator("[data-roll]").click();
    await advance(page, () => page.locator("#ludo-pass").click());
  }
  await playUntil(page);
  await page.locator("#review").click();
  await expect(page.locator(".basis")).toHaveText("Exact figures");
  await expect(page.locator(".verdicts strong").first()).toHaveText(/^Ada (was|had) .+, (and|but) .+\.$/);
  expect((await page.locator(".standing b").allTextContents()).sort()).toEqual(["0%", "100%"]);
  await expectAccessible(page);

  await page.locator("#graph").click({ position: { x: 0.1, y: 20 } });
  await expect(page.locator("#frame")).toContainText("The game begins.");
  await expect(page.locator('#frame [data-at="0"]')).toHaveCount(4);
  await expect(page.locator(".standing b").first()).toHaveText(/^[45]\d%$/);
  await page.locator("#step").press("ArrowRight");
  await expect(page.locator("#frame")).toContainText("Ada rolls");
  expect((await page.request.get(`${review}/99999`)).status()).toBe(404);

  const lesson = page.locator(".lessons .card").first();
  const step = await lesson.locator("[name=cursor]").inputValue();
  await lesson.locator("[data-seeks]").click();
  await expect(page.locator("#frame")).toHaveAttribute("data-step", step);
  const positions = (part) =>
    page.locator(`${part} [data-at]`).evaluateAll((all) => all.map(({ dataset }) => dataset.at).sort());
  const before = await positions("#frame");
  await lesson.getByRole("button", { name: "Try it again from here" }).click();
  await connected(page);
  expect(await positions("#ludo-pieces")).toEqual(before);
  await expect(page.locator("#ludo-pass")).toBeVisible();
});

test("a game of Labyrinth is reviewed on a phone, and not before it is over", async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await startLabyrinth(
    page,
    [
      ["Ada", "computer:easy"],
      ["Rex", "here"],
    ],
    { size: "5", treasures: "12" },
  );
  expect((await page.request.get(`${page.url()}/review/0`)).status()).toBe(409);
  await playToTheEnd(page);
  await page.locator("#review").click();
  await expect(page.locator(".verdicts strong").last()).toHaveText("Rex missed no chance at all.");
  await page.locator("#step").fill("0");
  await expect(page.locator("#frame .sought")).toHaveCount(1);
  await expect(page.locator(".standing b")).toHaveText(["0", "0"]);
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});
