import { expect, expectAccessible, expectNoScrolling, PHONE, test } from "./support/fixtures.js";
import { file, MazePage } from "./support/maze.js";

test("one click starts a maze, the keyboard wins it, and the stars are kept", async ({ page }) => {
  const maze = new MazePage(page);
  await page.goto("/");
  await page.locator('form[action="/maze/new"] button').click();
  await maze.settled();
  await maze.keys("ArrowDown");
  await expect(maze.status).toHaveText("A wall is in the way.");
  await maze.keys(..."dd");
  await page.reload();
  await expect(maze.score).toHaveText("2 steps");
  await maze.keys(..."dd");
  await expect(page.locator("#victory")).toHaveAttribute("data-stars", "3");
  await expect(page.locator("#victory-score")).toHaveText("You: 4 steps Best: 4 steps");
  await expect(page.locator("#victory")).toHaveCSS("opacity", "1");
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(page.locator("#name")).toHaveText("Round the corner");
  await page.goto("/maze");
  await expect(page.getByRole("link", { name: /The garden gate, 3 stars of 3/ })).toBeVisible();
  await expectAccessible(page);
});

test("a spy catches her, undo frees her, and a hint and clicks lead on", async ({ page }) => {
  const maze = new MazePage(page);
  await maze.open(file(".&.#", "XX@^vv^X", "XX.X"), "Play");
  await maze.keys("ArrowRight", "ArrowRight");
  await expect(maze.status).toContainText("A spy has caught her!");
  await expect(maze.score).toHaveText("1 step");
  await maze.click("Undo", "Hint");
  await expect(maze.status).toHaveText("Go left.");
  await maze.drag([0, 0]);
  await maze.drag([3, 0]);
  await expect(maze.status).toContainText("there is no better way");
});

test("the largest example runs, pauses, scrubs, zooms, pans and fits", async ({ page }) => {
  const maze = new MazePage(page);
  await maze.visit("/maze/longest-night?mode=watch");
  await page.getByLabel("Speed").selectOption("500");
  await maze.click("Run");
  await expect(maze.step).toHaveText(/Step \d{3,} of/);
  await maze.click("Pause");
  const paused = await maze.step.textContent();
  const fitted = await maze.view();
  await maze.click("Zoom in", "Zoom in");
  const zoomed = await maze.view();
  expect(zoomed.cell).toBeGreaterThan(2 * fitted.cell);
  await maze.drag([40, 40], [40, 45]);
  expect((await maze.view()).top).toBe(zoomed.top + 5 * zoomed.cell);
  await maze.click("Show the whole maze");
  expect(await maze.view()).toEqual(fitted);
  await expect(maze.step).toHaveText(paused);
  await page.getByRole("slider").fill("7000");
  await expect(maze.step).toHaveText(/Step 7000 of/);
});

test("every mode is accessible and fits the window, and an idle page paints nothing", async ({ page }) => {
  const maze = new MazePage(page);
  await maze.visit("/maze/night-watch");
  for (const mode of ["Play", "Best path", "Edit", "Patrols"]) {
    await maze.click(mode);
    await expectNoScrolling(page);
    await expectAccessible(page);
  }
  const frames = await page.evaluate(async () => {
    let count = 0;
    window.requestAnimationFrame = () => ++count;
    await new Promise((done) => setTimeout(done, 300));
    return count;
  });
  expect(frames).toBe(0);
  await page.goto("/maze/rules");
  await expect(page.locator(".illustration svg")).toHaveCount(6);
  await expectAccessible(page);
});

test.describe("on a phone, in Czech", () => {
  test.use({ ...PHONE, locale: "cs-CZ" });

  test("swipes and taps move her, a pinch zooms, and a finger paints", async ({ page }) => {
    const maze = new MazePage(page);
    await maze.visit("/maze/first-steps");
    await maze.touch([await maze.point([3, 3]), await maze.point([6, 3])]);
    await expect(maze.score).toHaveText("1 krok");
    await maze.touch([await maze.point([2, 0])]);
    await expect(maze.score).toHaveText("2 kroky");

    await maze.click("Upravit");
    const { cell } = await maze.view();
    const track = (...cells) => Promise.all(cells.map((cell) => maze.point(cell)));
    await maze.touch(await track([4, 2], [4, 0]), await track([4, 4], [4, 6]));
    expect((await maze.view()).cell).toBeGreaterThan(2 * cell);
    await expect(maze.button("Zpět")).toBeDisabled();
    await maze.click("Ukázat celé bludiště");
    await Promise.all([maze.touch(await track([1, 0], [2, 0])), maze.button("Ano").tap()]);
    await expect(maze.verdict).toHaveText("Cesta neexistuje.");
    for (const mode of ["Hrát", "Řešení", "Upravit", "Zvědové"]) {
      await maze.click(mode);
      await expectNoScrolling(page);
    }
  });
});
