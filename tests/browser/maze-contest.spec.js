// The contest's task, point by point and in its order.

import { expect, test } from "./support/fixtures.js";
import { file, MazePage } from "./support/maze.js";

const LADY = "the White Lady";
const spy = (route) => `a spy with the route ${route}`;

test("without spies: the shortest path, its length, and steps both ways", async ({ page }) => {
  const maze = new MazePage(page);
  await maze.open(file("&X#.", "...."));
  await expect(maze.status).toHaveText("Best path: 4 steps");
  await expect(page.getByText("The contest counts cells, one more than steps: 5.")).toBeVisible();
  expect([await maze.isBlue([1, 1]), await maze.isBlue([3, 1])]).toEqual([true, false]);
  await maze.click("Step forwards", "Step forwards");
  await expect(maze.step).toHaveText("Step 2 of 4");
  await maze.expectAt([1, 1], LADY);
  await maze.click("Step back");
  await maze.expectAt([0, 1], LADY);
  await maze.click("To the end");
  await maze.expectAt([2, 0], `${LADY}, the television`);
});

test("without spies: no path, and then the fewest walls before the fewest steps", async ({ page }) => {
  const maze = new MazePage(page);
  await maze.open(file("&XX#", "..X."));
  await expect(maze.status).toContainText("There is no path.");
  expect([await maze.isBlue([1, 1]), await maze.isBlue([3, 1])]).toEqual([true, false]);
  await maze.passWalls();
  await expect(maze.status).toHaveText("Best path: 5 steps, 1 wall");
  await maze.keys("ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft");
  await maze.expectAt([2, 1], `${LADY}, wall`);
});

test("with spies: the path avoids them, and they move in step", async ({ page }) => {
  const maze = new MazePage(page);
  await maze.open(file(".&.#", "XX@^vv^X", "XX.X"));
  await expect(maze.status).toHaveText("Best path: 4 steps");
  await maze.click("Step forwards");
  await maze.expectAt([0, 0], LADY);
  await maze.expectAt([2, 0], spy("^vv^"));
  await maze.click("Step back");
  await maze.expectAt([2, 0], "floor");
  await maze.expectAt([2, 1], spy("^vv^"));
});

test("with spies: round them through the fewest walls, or no path at all", async ({ page }) => {
  const maze = new MazePage(page);
  await maze.open(file("&@<>#", ".X."));
  await expect(maze.status).toContainText("There is no path.");
  await expect(maze.step).toHaveText("The spies' round: 0 of 2");
  await maze.passWalls();
  await expect(maze.status).toHaveText("Best path: 4 steps, 1 wall");
  await maze.click("Step forwards");
  await maze.expectAt([0, 0], spy("<>"));
  await maze.expectAt([0, 1], LADY);

  await maze.open(file("&@<>#"));
  await maze.passWalls();
  await expect(maze.status).toContainText("There is no path.");
});

test("editor: a new maze, the television, the lady, walls, and saving", async ({ page }) => {
  const maze = new MazePage(page);
  await page.goto("/maze");
  await maze.button("New maze").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Columns").fill("4");
  await dialog.getByLabel("Rows").fill("3");
  await maze.click("Create");
  await maze.expectSaved("&...", "....", "...#");

  await maze.drag([3, 2], [3, 0]);
  await maze.click("Move");
  await maze.drag([0, 0]);
  await maze.drag([1, 0]);
  await expect(maze.verdict).toHaveText("Best path: 2 steps");
  await maze.click("Wall");
  await maze.drag([2, 0], [2, 2]);
  await expect(maze.verdict).toHaveText("There is no path.");
  await maze.click("Eraser");
  await maze.drag([2, 2]);
  await expect(maze.verdict).toHaveText("Best path: 6 steps");
  await maze.expectSaved(".&X#", "..X.", "....");
});

test("editor: spies are added, routed, moved with their routes and deleted", async ({ page }) => {
  const maze = new MazePage(page);
  await maze.open(file("&...", "....", "...#"), "Edit");
  await maze.click("Spy");
  await maze.drag([1, 0]);
  await maze.route.fill(">v");
  await maze.click("Set the route");
  await expect(page.locator("#route-fault")).toContainText("does not return to its start");
  await maze.expectSavedWithOldRoute("&@..", "....", "...#");
  await maze.click("Close it");
  await expect(maze.route).toHaveValue(">v<^");
  await maze.drag([1, 0], [1, 1]);
  await maze.expectSaved("&...", ".@>v<^..", "...#");
  await maze.click("Delete the spy");
  await maze.expectSaved("&...", "....", "...#");
});

test("editor: the patrols step forwards and back, also where there is no path", async ({ page }) => {
  const maze = new MazePage(page);
  await maze.open(file("&X@>v<^.", "XX..", "...#"), "Patrols");
  await maze.click("Step forwards", "Step forwards");
  await maze.expectAt([3, 1], spy(">v<^"));
  await maze.click("Step back", "Step back", "Step back");
  await expect(maze.step).toHaveText("Step 3 of 4");
  await maze.expectAt([2, 1], spy(">v<^"));
  await maze.click("Step forwards", "Step forwards");
  await maze.expectAt([3, 0], spy(">v<^"));
});
