// A first visit, later ones with no network, and browsers that cannot do it all.

import { readdirSync, readFileSync } from "node:fs";
import { expect, expectAccessible } from "../browser/support/fixtures.js";
import { playToTheEnd, startLabyrinth } from "../browser/support/labyrinth.js";
import { playUntil, startLudo } from "../browser/support/ludo.js";
import { MazePage } from "../browser/support/maze.js";
import { advance, connected, position, setPace } from "../browser/support/table.js";
import { tryBot } from "./bots.js";
import { button, goOffline, SLOW, test } from "./browser.js";

test("the home page shows before the application has come, and one click on it starts a game", async ({
  page,
  host,
}) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  host.alter = (path, body) => (path.includes(".wasm") ? released.then(() => body) : body);
  await page.outer.goto(host.link);
  await page.outer.getByRole("button", { name: "Play: Ludo" }).click();
  await expect(page.outer.locator("#download")).toContainText("Getting the games ready");
  await expectAccessible({
    inner: { ...page.inner, evaluate: (code) => page.outer.evaluate(code), mainFrame: () => page.outer },
  });
  release();
  await expect(page.locator("#table[data-live]")).toBeVisible(SLOW);
  await expect(page.outer.locator("#download")).toBeHidden();
  await expect(page).toHaveTitle(/Ludo/);
  expect(host.sent.filter(([path, size]) => size === 0 || path.includes("python-"))).toEqual([]);
});

test("with the file server stopped and the browser restarted, everything plays", async ({ launch, host }) => {
  test.slow();
  let page = await launch();
  await page.goto("/");
  await goOffline(page, host);
  page = await launch();

  const maze = new MazePage(page);
  await page.goto("/");
  await button(page, "Play: White Lady").click();
  await maze.settled();
  await maze.keys(..."dddd");
  await expect(page.locator("#victory")).toHaveAttribute("data-stars", "3");

  await startLudo(page, 'base = "classroom"\ntrack = 10\npieces = ["normal", "normal"]', [
    ["Ada", "here"],
    ["Rex", "computer:expert"],
  ]);
  await setPace(page, "instant");
  await page.locator("[data-roll]").click();
  await advance(page, () => page.locator("#ludo-pass").click());
  await advance(page, () => page.locator("#undo").click());
  await playUntil(page);
  await page.locator("#review").click();
  await expect(page.locator("#graph")).toBeVisible(SLOW);

  const players = [
    ["Ada", "here"],
    ["Rex", "computer:easy"],
  ];
  await startLabyrinth(page, players, { size: "5", treasures: "12" });
  await playToTheEnd(page);
  await page.locator("#review").click();
  await expect(page.locator("#graph")).toBeVisible(SLOW);

  await maze.visit("/maze/first-steps?mode=edit");
  await page.goto("/ludo/designer");
  await page.locator("#play").click();
  await page.locator("#play-dialog button.primary").click();
  await connected(page);

  await page.goto("/tournament?games=40&player-champion=1&player-random=1&rules=basic");
  await page.locator(".new-game button.primary").click();
  await expect(page.locator(".facts")).toContainText("40 games", SLOW);
  await expect(await tryBot(page, "js", "function choose() { return 0; }")).toContainText("Your bot won");

  await page.goto("/class/ludo?extension=py");
  await expect(page.getByText("Python has to be downloaded once").first()).toBeVisible();
  await page.goto("/");
  await page.getByRole("link", { name: "Licences" }).click();
  await expect(page.locator("pre")).toContainText("Mozilla Public License");
});

test("a failed download says so, and the next try succeeds", async ({ page, host, consoleErrors }) => {
  host.alter = (path, body) => (path.includes(".py") ? "<h1>Welcome to our hotel</h1>" : body);
  await page.outer.goto(host.link);
  await expect(page.outer.locator("#trouble")).toContainText("could not be downloaded");
  host.alter = (_, body) => body;
  await page.outer.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("heading", { name: "Ludo", exact: true })).toBeVisible(SLOW);
  consoleErrors.length = 0;
});

test("an older browser is told so in its language", async ({ device, host }) => {
  const page = await device({ locale: "cs" });
  await page.addInitScript("delete window.DecompressionStream");
  await page.outer.goto(host.link);
  await expect(page.outer.locator("#trouble")).toContainText("příliš starý");
});

test("a browser with no service worker is told what to do", async ({ page, host }) => {
  await page.addInitScript("delete Navigator.prototype.serviceWorker");
  await page.outer.goto(host.link);
  await expect(page.outer.locator("#trouble")).toContainText("not private");
});

test("where nothing can be stored, it says so and still plays", async ({ page, host }) => {
  // A worker's scripts cannot be preceded, and a file must keep its size.
  host.alter = (path, body) =>
    path.endsWith("tasks.js") ? String(body).replace("getDirectory(", "noDirectory_(") : body;
  await page.goto("/");
  await expect(page.outer.locator("#notice")).toContainText("lets nothing be stored");
  await button(page, "Play: Ludo").click();
  await connected(page);
  await advance(page, () => page.locator("[data-roll]").click());
  expect(await position(page)).toBeGreaterThan(0);
});

test("it plays with no localStorage and no sessionStorage", async ({ page, host }) => {
  await page.addInitScript(() => {
    if (window !== top) return;
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { value: null });
  });
  await page.outer.goto(host.link);
  await button(page, "Play: Ludo").click(SLOW);
  await connected(page);
  await page.locator(".brand").click();
  await page.outer.getByRole("button", { name: "Close" }).click();
  await expect(page.outer.locator("#notice")).toBeHidden();
});

test("where the browser may delete what is stored, the home page offers a backup once", async ({ page }) => {
  const notice = page.outer.locator("#notice");
  await page.goto("/");
  await expect(notice).toBeHidden();
  await button(page, "Play: Ludo").click();
  await connected(page);
  await expect(notice).toBeHidden();
  await page.locator(".brand").click();
  await expect(notice).toContainText("home screen");
  await notice.getByRole("link", { name: "Make a backup" }).click();
  await expect(page.locator("#backups")).toBeVisible();
  await page.goBack();
  await notice.getByRole("button", { name: "Close" }).click();
  await page.goto("/ludo");
  await page.goto("/");
  await expect(notice).toBeHidden();
});

test("what needs the program is absent, but for one line", async ({ page }) => {
  await page.goto("/");
  await expect(page.getByText("get the Podhradí program")).toBeVisible();
  for (const address of ["/ludo", "/class", "/me", "/people"]) {
    await page.goto(address);
    await expect(
      page.locator('option[value="free"], [action*="invite"]:visible, [href*="projector"]:visible'),
    ).toHaveCount(0);
  }
  await page.goto("/");
  await button(page, "Play: Ludo").click();
  await button(page, "Players").click();
  await expect(page.locator("#seats")).toBeVisible();
  await expect(page.locator('[action^="/sharing"]:visible')).toHaveCount(0);
});

test("it can be added to a home screen, under its path", async ({ page, host, context }) => {
  await page.goto("/");
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { icons, start_url } = JSON.parse(data);
  expect(new URL(start_url, host.link).href).toBe(host.link);
  for (const { src } of icons) expect((await fetch(new URL(src, host.link))).status).toBe(200);
});

test("no page's script leaves the site's path, as it would by setting its own location", () => {
  const folder = "crates/pages/assets/js";
  const leaves = (name) =>
    /location\.(assign|replace|href =)/.test(readFileSync(`${folder}/${name}`, "utf8"));
  const scripts = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".js"));
  // Use `goTo`. The projector is the program's alone.
  expect(scripts.filter(leaves)).toEqual(["class/projector.js"]);
});

test("champion waits for its networks if they have not come, and says so", async ({
  page,
  host,
  consoleErrors,
}) => {
  host.alter = (path, body) => (path.endsWith(".net") ? "" : body);
  await page.goto("/tournament?games=4&player-champion=1&player-random=1&rules=basic");
  await page.locator(".new-game button.primary").click();
  await expect(page.outer.locator("#download")).toContainText("Waiting for a connection", SLOW);
  host.alter = (_, body) => body;
  await expect(page.locator("#again")).toBeVisible(SLOW);
  await expect(page.outer.locator("#download")).toBeHidden();
  consoleErrors.length = 0;
});
