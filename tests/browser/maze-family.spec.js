// The maze as a child meets it: led by the hand, on a small phone, and with nothing lost.

import { expect, expectAccessible, expectNoScrolling, PHONE, test } from "./support/fixtures.js";
import { file, MazePage } from "./support/maze.js";

test("a first maze shows the game alone, and More unfolds the rest", async ({ page }) => {
  const maze = new MazePage(page);
  const rest = ["Best path", "Edit", "Save"].map((name) => maze.button(name));
  rest.push(page.getByText("Open a file"), page.getByLabel("Passable walls"));
  await maze.visit("/maze/garden-gate");
  await expect(page.locator(".title")).toHaveText("The garden gate Maze 1 of 40", { useInnerText: true });
  await expect(maze.status).toHaveText("Her show is about to start. Lead her to the television.");
  for (const control of [...rest, maze.button("Zoom in")]) await expect(control).toBeHidden();
  await maze.click("More");
  for (const control of rest) await expect(control).toBeVisible();
  await maze.passWalls();
  await maze.click("More");
  await expect(page.locator(".title .passable")).toBeVisible();
  await maze.click("Edit", "Play");
  for (const control of rest) await expect(control).toBeVisible();
});

test("the score is under the name of whoever plays", async ({ page }) => {
  const maze = new MazePage(page);
  await maze.visit("/maze/garden-gate");
  await expect(page.locator("#player")).toHaveText("You");
  await page.goto("/me");
  await maze.button("Add a name").click();
  await page.getByRole("textbox", { name: "Name" }).fill("Ada");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Ada" }).click();
  await expect(page.locator(".own-name")).toHaveText("Ada");
  await maze.visit("/maze/garden-gate");
  await expect(page.locator("#player")).toHaveText("Ada");
});

test("zoom shows where cells are small, or a part of the maze is out of sight", async ({ page }) => {
  const maze = new MazePage(page);
  await maze.visit("/maze/longest-night");
  await maze.click("Show the whole maze");
  await expect(maze.button("Zoom in")).toBeVisible();
  await maze.visit("/maze/first-steps");
  await maze.keys("+");
  await maze.click("Show the whole maze");
  await expect(maze.button("Zoom in")).toBeHidden();
});

test("a walk outlives its tab and the server, and undo takes a restart back", async ({ page, server }) => {
  const first = new MazePage(page);
  await first.visit("/maze/first-steps");
  await first.keys(..."ddss");
  const maze = new MazePage(await page.context().newPage());
  await page.close();
  await server.restart();
  await maze.visit("/maze/first-steps");
  await expect(maze.score).toHaveText("4 steps");
  await maze.click("Start again");
  await expect(maze.status).toContainText("Press Undo to get your walk back");
  await maze.click("Start again");
  await maze.visit("/maze/first-steps");
  await expect(maze.score).toHaveText("0 steps");
  await maze.click("Undo");
  await expect(maze.score).toHaveText("4 steps");
});

test("a tab that is behind takes up the longer walk of another", async ({ page }) => {
  const [first, second] = [new MazePage(page), new MazePage(await page.context().newPage())];
  await first.visit("/maze/first-steps");
  await second.visit("/maze/first-steps");
  await second.keys(..."ddss");
  await first.keys("d");
  await expect(first.score).toHaveText("4 steps");
  await expect(first.status).toContainText("another tab");
  await first.keys("w");
  await second.visit("/maze/first-steps");
  await expect(second.score).toHaveText("5 steps");
});

test("a look at the best path is help, and opening the editor is not", async ({ page }) => {
  const [maze, victory] = [new MazePage(page), page.locator("#victory")];
  await maze.visit("/maze/garden-gate?mode=watch");
  await maze.visit("/maze/garden-gate");
  await maze.keys(..."dddd");
  await expect(victory).toHaveAttribute("data-stars", "2");
  await expect(victory).toContainText("without help");
  await maze.click("Again", "Edit", "Play");
  await maze.keys(..."dddd");
  await expect(victory).toHaveAttribute("data-stars", "3");
  await maze.click("Edit");
  await page.getByLabel("Show the best path").check();
  await maze.click("Play");
  await maze.keys(..."dddd");
  await expect(victory).toHaveAttribute("data-stars", "2");
});

test("the page names the maze while it loads, and says why if it cannot", async ({ page }) => {
  const asked = new Promise((resolve) => page.route("**/sheet", resolve));
  await page.goto("/maze/garden-gate");
  await expect(page.locator(".loading strong")).toHaveText("The garden gate");
  await expect(page.locator("#loading")).toBeVisible();
  await (await asked).fulfill({ status: 404, json: { message: "It is gone." } });
  await expect(page.locator("#loading")).toHaveText("It is gone.");
});

test("steps, being caught and a win each have their sound", async ({ page }) => {
  const maze = new MazePage(page);
  await maze.visit("/maze/sleepyhead");
  // Each is known by the length of its last tone.
  await page.evaluate(() => {
    const names = { 0.12: "step", 0.7: "caught", 1.6: "win" };
    window.heard = [];
    OscillatorNode.prototype.start = function (at) {
      this.stop = (end) => window.heard.push(names[Number((end - at).toFixed(2))] ?? []);
    };
  });
  for (const keys of ["w", "ddd", "d", "z", "ssddd"]) await maze.keys(...keys);
  const heard = await page.evaluate(() => window.heard.flat());
  expect(heard.filter((name, nth) => name !== heard[nth - 1])).toEqual(["step", "caught", "step", "win"]);
});

test.describe("for a newcomer", () => {
  test.use({ ...PHONE, guided: true });

  test("tapping wherever the hand points wins a maze and leads past a first spy", async ({ page }) => {
    const [maze, hand] = [new MazePage(page), page.locator("#guide-hand")];
    const spot = () => hand.evaluate(({ style, hidden }) => (hidden ? "" : style.translate));
    const follow = async (taps, last = "") => {
      for (let tap = 0; tap < taps; tap++) {
        await expect.poll(async () => ["", last].includes(await spot())).toBe(false);
        last = await spot();
        await page.touchscreen.tap(...last.split(" ").map(Number.parseFloat));
      }
    };
    await page.emulateMedia({ reducedMotion: "reduce" });
    await maze.visit("/maze/two-footpaths");
    await follow(11);
    await expect(page.locator("#name")).toHaveText("The first patrol");
    await follow(8);
    await expect(page.locator("#victory")).toHaveAttribute("data-stars", "2");
    await expect(hand.locator("img")).toBeHidden();
  });

  test("the hand keeps out of the maze of the day, and out of a second walk", async ({ page }) => {
    const [maze, hand] = [new MazePage(page), page.locator("#guide-hand img")];
    const asked = page.waitForRequest("**/walk");
    await maze.visit("/maze/today");
    expect((await asked).postDataJSON().guided).toBe(false);
    await maze.visit("/maze/garden-gate");
    await expect(hand).toBeVisible();
    await maze.keys(..."dddd");
    await expect(page.locator("#victory")).toHaveAttribute("data-stars", "2");
    await maze.click("Again");
    await expect(hand).toBeHidden();
    await maze.keys(..."dddd");
    await expect(page.locator("#victory")).toHaveAttribute("data-stars", "3");
  });

  test("the lesson can be skipped", async ({ page }) => {
    const maze = new MazePage(page);
    await maze.visit("/maze/garden-gate");
    await page.locator("#guide-skip").tap();
    await maze.visit("/maze/garden-gate");
    await expect(page.locator("#guide-skip")).toBeHidden();
  });
});

test.describe("on the smallest phone", () => {
  test.use({ ...PHONE, viewport: { width: 375, height: 553 } });

  test("the board keeps half of the screen in every mode, and all controls are in reach", async ({
    page,
  }) => {
    const maze = new MazePage(page);
    await maze.visit("/maze/night-watch");
    for (const mode of ["Play", "Best path", "Patrols", "Edit"]) {
      await maze.click(mode);
      expect((await maze.board.boundingBox()).height, mode).toBeGreaterThan(270);
      await expectNoScrolling(page);
    }
    const board = await maze.board.boundingBox();
    await maze.touch([await maze.point([3, 1])]);
    await expect(maze.route).toBeInViewport({ ratio: 1 });
    expect(await maze.board.boundingBox()).toEqual(board);
    await maze.click("Done with this spy");
    await maze.passWalls();
    await expectAccessible(page);
  });

  test("a random maze is easy or hard, needs no zoom, and leads to the next", async ({ page }) => {
    const maze = new MazePage(page);
    for (const level of ["Hard", "Easy"]) {
      await page.goto("/maze");
      await maze.button("Random maze").tap();
      await expect(page.getByLabel("Seed")).toBeHidden();
      await page.getByRole("link", { name: level, exact: true }).tap();
      await maze.settled();
      const first = await page.locator("#name").textContent();
      await page.getByRole("link", { name: "Next", exact: true }).tap();
      await expect(page.locator("#name")).not.toHaveText(first);
      await expect(page.locator("#name")).toHaveText(new RegExp(`^${level} maze \\d+$`));
      await maze.settled();
      await expect(maze.button("Zoom in")).toBeHidden();
    }
    const won = await page.locator("#name").textContent();
    while (await page.locator("#victory").isHidden()) {
      await maze.keys("h");
      const [, way] = (await maze.status.textContent()).match(/Go (\w+)/);
      await maze.keys({ left: "a", right: "d", up: "w", down: "s" }[way]);
    }
    await page.getByRole("link", { name: "Next maze" }).tap();
    await expect(page.locator("#name")).not.toHaveText(won);
    await expect(page.locator("#name")).toContainText("Easy maze");
  });

  test("a toast leaves the arrows free", async ({ page }) => {
    await new MazePage(page).visit("/maze/first-steps");
    await page.evaluate(async () =>
      (await import("/assets/js/messages.js")).toast("A long word. ".repeat(9)),
    );
    const toast = await page.locator("#toast").boundingBox();
    expect(toast.y + toast.height).toBeLessThan((await page.locator(".pad").boundingBox()).y);
  });

  test("no warning about a route covers the board", async ({ page }) => {
    const maze = new MazePage(page);
    await maze.open(file("&@^v..", "....", "...#"), "Edit");
    const board = await maze.board.boundingBox();
    expect((await page.locator("#strays").boundingBox()).y).toBeGreaterThan(board.y + board.height);
    await maze.click("1 route has a warning");
    await maze.route.fill(">>>>v");
    await maze.keys("Enter");
    const fault = await page.locator(".route-fault").boundingBox();
    expect(fault.y + fault.height).toBeLessThanOrEqual(board.y);
  });

  test("a large maze shows arrows and the television, and a drag only looks around", async ({ page }) => {
    const maze = new MazePage(page);
    const pixels = (colour) =>
      page.locator("#figures").evaluate((canvas, wanted) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return data.filter((_, at) => at % 4 === 0 && wanted.every((one, nth) => data[at + nth] === one))
          .length;
      }, colour);
    const [arrows, screen] = [
      [0xc8, 0x40, 0x2f],
      [0x6f, 0xe3, 0xf0],
    ];
    for (const id of ["cloister", "catacombs"]) {
      await maze.visit(`/maze/${id}`);
      expect(Math.min(await pixels(arrows), await pixels(screen)), id).toBeGreaterThan(0);
    }
    const before = await maze.view();
    await maze.touch([
      [300, 350],
      [200, 300],
      [100, 250],
    ]);
    expect(await maze.view()).not.toEqual(before);
    await expect(maze.score).toHaveText("0 steps, 0 walls");
  });

  test("a tap just after a swipe counts, on the board and on a button", async ({ page }) => {
    const maze = new MazePage(page);
    await maze.visit("/maze/round-the-corner");
    const session = await page.context().newCDPSession(page);
    const swipe = async () => {
      for (const [nth, x] of [60, 110, 180, 280].entries()) {
        await session.send("Input.dispatchTouchEvent", {
          type: nth ? "touchMove" : "touchStart",
          touchPoints: [{ x, y: 300 }],
        });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    const [below, undo] = [await maze.point([2, 2]), await maze.button("Undo").boundingBox()];
    await maze.keys("d");
    // The tap comes before the swipe's answer, and is in line only with where that leads.
    let resolve;
    const tapped = new Promise((done) => {
      resolve = done;
    });
    await page.route("**/walk", (route) => tapped.then(() => route.continue()));
    await swipe();
    await page.touchscreen.tap(...below);
    resolve();
    await expect(maze.score).toHaveText("4 steps");
    await swipe();
    await page.touchscreen.tap(undo.x + 10, undo.y + 10);
    await maze.settled();
    await expect(maze.score).toHaveText("4 steps");
  });
});
