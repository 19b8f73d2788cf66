import { readFileSync } from "node:fs";
import { expect, expectAccessible, expectNoScrolling, PHONE, test } from "./support/fixtures.js";

const SLOW = { timeout: 90_000 };
const WORKSHOP = "/class/maze?extension=js";
const button = (page, name) => page.getByRole("button", { name, exact: true });
const picture = (page, board) =>
  page.locator(`#${board}-board canvas:last-child`).evaluate((canvas) => canvas.toDataURL());

async function tryStarter(page) {
  await page.goto(WORKSHOP);
  await button(page, "Try").click();
  await expect(page.locator("#trial h2")).toContainText("of 40 mazes solved", SLOW);
}

test("the starter's failed maze opens beside a best path, and its search can be watched", async ({
  page,
}) => {
  test.slow();
  await page.goto("/class");
  await page.getByRole("link", { name: "White Lady solver" }).click();
  await expect(page.locator("#maze-data")).toContainText('"<>>>v>>^"');
  await expect(page.getByRole("textbox", { name: "Your solver’s code" })).toBeVisible();
  await expectAccessible(page);
  await expectNoScrolling(page);
  await page.getByRole("tab", { name: "Tutorial" }).click();
  await expect(page.locator("#tutorial [data-takes]")).toHaveCount(1);

  await tryStarter(page);
  await expect(page.locator(".mazes button:enabled")).toHaveCount(40);
  await expectAccessible(page);
  await button(page, "Show it on the board").click();
  await expect(page.locator("#case-text")).toContainText("runs into the wall");
  await expect(page.locator("#best-caption")).toContainText("Best path");
  await button(page, "To the start").click();
  const before = [await picture(page, "own"), await picture(page, "best")];
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#step")).toContainText("Step 1 of");
  await expect.poll(() => picture(page, "own")).not.toBe(before[0]);
  await expect.poll(() => picture(page, "best")).not.toBe(before[1]);
  await expectAccessible(page);

  await page.getByRole("radio", { name: "Search" }).check();
  await expect(page.locator("#step")).toHaveText(/^Visit ([1-9]\d*) of \1$/, SLOW);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "The maze as a file").click(),
  ]);
  expect(download.suggestedFilename()).toBe("task1-01.txt");
  expect(readFileSync(await download.path(), "utf8")).toMatch(/^\d+ \d+\r\n/);
  await page.keyboard.press("Escape");
  await expect(button(page, "Show it on the board")).toBeFocused();
});

test("on a phone both boards and the controls are in sight", async ({ device, server }) => {
  test.slow();
  const page = await device({ ...PHONE, baseURL: server.address });
  await tryStarter(page);
  await page.getByRole("button", { name: "Spies, through walls, maze 10" }).tap();
  for (const part of ["#own-board", "#best-board", "#scrubber", "#view", "#speed"]) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  }
});
