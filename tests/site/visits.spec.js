// A first visit, later ones with no network, and browsers that cannot do it all.

import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, expectAccessible } from "../browser/support/fixtures.js";
import { layout, playGoodDecision, playToTheEnd, startLabyrinth } from "../browser/support/labyrinth.js";
import { playUntil, startLudo } from "../browser/support/ludo.js";
import { file, MazePage } from "../browser/support/maze.js";
import { advance, connected, position, setPace } from "../browser/support/table.js";
import { tryBot } from "./bots.js";
import { alterWorker, button, goOffline, SLOW, test } from "./browser.js";

const FIRST_MOVE = {
  js: "function choose() { return 0; }",
  py: "def choose(position, moves):\n    return 0",
};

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
  await page.goto("/maze");
  await expect(page.getByRole("link", { name: /The garden gate, 3 stars of 3/ })).toBeVisible();
  await maze.visit("/maze/round-the-corner");
  await maze.keys("d");
  await expect(maze.score).toHaveText("1 step");
  await maze.click("Undo", "Hint");
  await expect(maze.score).toHaveText("0 steps");
  await expect(maze.status).toContainText("Go ");

  await startLudo(page, 'base = "classroom"\ntrack = 10\npieces = ["normal", "normal"]', [
    ["Ada", "here"],
    ["Rex", "computer:expert"],
  ]);
  await setPace(page, "instant");
  await page.locator("[data-roll]").click();
  await page.locator("#ludo-pass").waitFor();
  await page.locator("#hint").click();
  await expect(page.locator(".chance").first()).toHaveText(/\d+%/, SLOW);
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
  const dealt = await layout(page);
  await playGoodDecision(page);
  await advance(page, () => page.locator("#undo").click());
  await expect.poll(() => layout(page)).toEqual(dealt);
  await playToTheEnd(page);
  await page.locator("#review").click();
  await expect(page.locator("#graph")).toBeVisible(SLOW);

  await maze.open(file("&..#"), "Edit");
  await maze.drag([1, 0]);
  await maze.expectSaved("&X.#");
  await page.goto("/ludo/designer");
  await page.locator("#track").fill("20");
  await page.keyboard.press("Enter");
  await expect(page.locator("#designer")).toHaveAttribute("data-design", /20/);
  await expect(page.locator('#charts[aria-busy="false"] svg').first()).toBeVisible(SLOW);
  await page.locator("#play").click();
  await page.locator("#play-dialog button.primary").click();
  await connected(page);

  await page.goto("/tournament?games=40&player-champion=1&player-random=1&rules=basic");
  await page.locator(".new-game button.primary").click();
  await expect(page.locator(".facts")).toContainText("40 games", SLOW);
  await expect(await tryBot(page, "js", FIRST_MOVE.js)).toContainText("Your bot won");

  await page.goto("/class/ludo?extension=py");
  await expect(page.getByText("Python has to be downloaded once").first()).toBeVisible();
  await page.goto("/");
  await page.getByRole("link", { name: "Licences" }).click();
  await expect(page.locator("pre")).toContainText("Mozilla Public License");
});

for (const name of ["tasks.js", "application.wasm"]) {
  test(`a failed download of ${name} says so, and the next try succeeds`, async ({
    page,
    host,
    consoleErrors,
  }) => {
    host.alter = (path, body) => (path.includes(name) ? "<h1>Welcome to our hotel</h1>" : body);
    await page.outer.goto(host.link);
    await expect(page.outer.locator("#trouble")).toContainText("could not be downloaded", SLOW);
    host.alter = (_, body) => body;
    await page.outer.getByRole("button", { name: "Try again" }).click();
    await expect(page.getByRole("heading", { name: "Ludo", exact: true })).toBeVisible(SLOW);
    consoleErrors.length = 0;
  });
}

for (const [name, extension, words] of [
  ["application.wasm", "js", "Getting the games ready"],
  ["javascript.wasm", "js", "the rest of the games"],
  ["pyodide.asm.wasm", "py", "Python"],
]) {
  test(`whoever waits for ${name} sees its progress`, async ({ page, host }) => {
    const shown = page.outer.locator("#download:has(progress[value]:visible)", { hasText: words });
    host.alter = async function* (path, body) {
      yield body.subarray(0, body.length >> 1);
      // The second half comes only once the bar shows.
      while (path.includes(name) && !(await shown.isVisible().catch(() => false))) await sleep(100);
      yield body.subarray(body.length >> 1);
    };
    await expect(await tryBot(page, extension, FIRST_MOVE[extension])).toContainText("Your bot won");
    await expect(page.outer.locator("#download")).toBeHidden(SLOW);
  });
}

test("what could not be downloaded is fetched when the network comes back", async ({ page, host }) => {
  host.alter = (path, body) => (path.endsWith(".net") ? "" : body);
  await page.goto("/");
  await expect.poll(() => host.sent.filter(([path]) => path.endsWith(".net")).length, SLOW).toBe(12);
  host.alter = (_, body) => body;
  await expect(async () => {
    await page.outer.evaluate(() => dispatchEvent(new Event("online")));
    expect(host.sent.filter(([path]) => path.endsWith(".net")).length).toBeGreaterThan(12);
  }).toPass();
  await goOffline(page, host);
});

test("a second tab waits while the first is slow to download the games", async ({ page, host, context }) => {
  const PIECES = 24;
  host.alter = async function* (path, body) {
    if (!path.includes("application.wasm")) return yield body;
    const size = Math.ceil(body.length / PIECES);
    for (let start = 0; start < body.length; start += size) {
      yield body.subarray(start, start + size);
      await sleep(600);
    }
  };
  await page.outer.goto(host.link);
  await expect(page.outer.locator("#download progress[value]")).toBeVisible();
  const other = await context.newPage();
  // This fails at any notice of trouble.
  await other.goto("/ludo");
  await expect(other.locator(".new-game")).toBeVisible();
});

test("a request that its page gives up gets no answer from the application", async ({ page }) => {
  await page.goto("/");
  await page.evaluate(() => {
    window.answers = new BroadcastChannel("podhradi /games/podhradi/ answers");
    window.answers.onmessage = ({ data }) => (window.isDropped ||= !data.answer);
    const signal = AbortSignal.timeout(50);
    fetch("/ludo/designer/forecast?rules=track=100&player=expert", { signal }).catch(() => {});
  });
  await expect.poll(() => page.evaluate(() => window.isDropped)).toBe(true);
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

test("where nothing can be stored, it says so and still plays", async ({ page }) => {
  await page.goto("/");
  await alterWorker(page, "storage.getDirectory(", "storage.noDirectory(");
  await page.reload();
  await expect(page.outer.locator("#notice")).toContainText("lets nothing be stored");
  await button(page, "Play: Ludo").click();
  await connected(page);
  await advance(page, () => page.locator("[data-roll]").click());
  expect(await position(page)).toBeGreaterThan(0);
});

test("it plays where a large memory is refused, as in Safari", async ({ page }) => {
  await page.goto("/");
  await alterWorker(page, "new WebAssembly.Memory({initial:FIRST", "maximum>2048?refuse():$&");
  await page.reload();
  await button(page, "Play: Ludo").click();
  await connected(page);
  await alterWorker(page, "maximum>2048", "true");
  await page.outer.evaluate(() => location.reload());
  await expect(page.outer.locator("#trouble")).toContainText("no memory left", SLOW);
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
  const apple = await page.outer.locator("link[rel=apple-touch-icon]").getAttribute("href");
  for (const { src } of [...icons, { src: apple }])
    expect((await fetch(new URL(src, host.link))).status).toBe(200);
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
