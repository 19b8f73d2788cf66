// Nothing is lost.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "../browser/support/fixtures.js";
import { Server } from "../browser/support/server.js";
import { BUILT_SITE } from "../browser/support/site.js";
import { connected } from "../browser/support/table.js";
import { alterWorker, button, SLOW, test } from "./browser.js";
import { expectLog, log, play, startGame } from "./game.js";

test("a game outlasts a reload, Back, Forward and a bookmark", async ({ page, host }) => {
  await startGame(page);
  const played = await play(page, 3);
  const bookmark = page.outer.url();
  expect(bookmark).toBe(`${host.link}#${new URL(page.url()).pathname}`);
  await page.reload();
  await expectLog(page, played);
  await page.goBack();
  await expect(page.locator(".new-game")).toBeVisible();
  await page.outer.evaluate(() => history.forward());
  await expectLog(page, played);
  await page.goto("about:blank");
  await page.goto(bookmark);
  await expectLog(page, played);
});

test("a link's own fragment reaches its page, even with its # escaped", async ({ page, host }) => {
  for (const [sign, content] of [
    ["#", "first"],
    ["#", "second"],
    ["%23", "third"],
  ]) {
    await page.goto(`${host.link}#/ludo/rules${sign}${content}`);
    expect(await page.evaluate(() => location.hash)).toBe(`#${content}`);
  }
  const link = await page.evaluate(async () => (await import("/assets/js/requests.js")).linkTo("/maze#x"));
  expect(link).toBe(`${host.link}#/maze#x`);
});

test("the host's own pages below the site's path keep their files", async ({ page, host }) => {
  host.folder = test.info().outputPath("host");
  cpSync(BUILT_SITE, host.folder, { recursive: true });
  writeFileSync(join(host.folder, "news.html"), "<!doctype html><title>News</title>");
  writeFileSync(join(host.folder, "news.txt"), "No school today");
  await startGame(page);
  await page.outer.goto(`${host.link}news.html`);
  expect(await page.outer.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
  expect(await page.outer.evaluate(async () => (await fetch("news.txt")).text())).toBe("No school today");
});

test("two tabs play one game, and the second goes on when the first has closed", async ({
  page,
  context,
}) => {
  await startGame(page);
  const opening = context.waitForEvent("page");
  await page.locator(".brand").click({ modifiers: ["Control"] });
  const other = await opening;
  await other.locator(".game-list a").click(SLOW);
  await connected(other);
  await expectLog(other, await play(page, 2));
  await expectLog(page, await play(other, 2));
  await page.close();
  await expect(async () => expect(await play(other, 1)).toBeTruthy()).toPass(SLOW);
  const played = await log(other);
  await other.reload();
  await expectLog(other, played);
});

const signal = (page, type) => page.outer.evaluate((type) => document.dispatchEvent(new Event(type)), type);

test("a frozen tab leaves the games to another", async ({ page, context }) => {
  await startGame(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await signal(page, "freeze");
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(async () => expect(await play(other, 1)).toBeTruthy()).toPass(SLOW);
  await signal(page, "resume");
  await expectLog(page, await log(other));
});

test("a frozen tab that could store nothing still has its game", async ({ page }) => {
  await page.goto("/");
  await alterWorker(page, "storage.getDirectory(", "storage.noDirectory(");
  await page.reload();
  await startGame(page);
  const played = await play(page, 2);
  await signal(page, "freeze");
  await signal(page, "resume");
  await page.locator(".brand").click();
  await page.locator(".game-list a").click();
  await expectLog(page, played);
});

test("a browser that dies in the middle of a move has all that it showed", async ({ launch }) => {
  let page = await launch();
  await startGame(page);
  const [address, played] = [page.url(), await play(page, 4)];
  const session = await page.context().newCDPSession(page);
  await page.locator("[data-roll], #ludo-choices .open > [role=button]").last().dispatchEvent("click");
  const crash = page.waitForEvent("crash");
  session.send("Page.crash").catch(() => {});
  await crash;
  page = await launch();
  await page.goto(address);
  await connected(page);
  await expect(page.locator("#log")).toContainText(played);
  await play(page, 2);
});

test("a tournament goes on after a reload, and the language stays", async ({ page }) => {
  await page.goto("/tournament?games=10000000");
  await page.locator(".new-game button.primary").click();
  const played = async () => Number(await page.locator("progress").getAttribute("value"));
  await expect.poll(played, SLOW).toBeGreaterThan(0);
  await button(page, "Česky").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "cs");
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "cs");
  await expect.poll(played, SLOW).toBeGreaterThan(await played());
});

test("games that will not open are downloaded, and open in the program", async ({ page, program }) => {
  await startGame(page);
  const [address, played] = [new URL(page.url()).pathname, await play(page, 3)];
  await alterWorker(page, "compileStreaming(file)", "compile(new ArrayBuffer(0))");
  await page.outer.evaluate(() => location.reload());
  await expect(page.outer.locator("#trouble")).toContainText("could not be opened", SLOW);

  const [links, server] = [page.outer.locator("#rescue a"), new Server()];
  await expect(links).toHaveText(["podhradi.sqlite", "podhradi.sqlite-wal"]);
  for (const link of await links.all()) {
    const [download] = await Promise.all([page.waitForEvent("download"), link.click()]);
    await download.saveAs(join(server.data, download.suggestedFilename()));
  }
  try {
    await program.goto((await server.start()).address + address);
    await expectLog(program, played);
  } finally {
    await server.remove();
  }
});

async function backUp(page) {
  await page.goto("/backup");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.locator("#backups a.primary").click(),
  ]);
  return readFileSync(await download.path());
}

async function restore(page, buffer) {
  await page.goto("/backup");
  await page.locator("#backup-file").setInputFiles({ name: "ours.sqlite", mimeType: "text/plain", buffer });
  await page.locator("#question [value=yes]").click();
}

test("a backup moves from the program to the site and back", async ({ page, program }) => {
  await startGame(program);
  const [address, first] = [new URL(program.url()).pathname, await play(program, 3)];
  await startGame(page);
  const replaced = page.url();

  await restore(page, (await backUp(program)).subarray(0, 9000));
  await expect(page.locator("#question")).toContainText("damaged");
  await restore(page, await backUp(program));
  await expect(page.locator(".restored")).toBeVisible(SLOW);
  await page.goto(address);
  await page.reload();
  await expectLog(page, first);
  const second = await play(page, 3);

  await restore(program, await backUp(page));
  await expect(program.locator(".restored")).toBeVisible();
  await program.goto(address);
  await expectLog(program, second);

  await page.goto("/backup");
  await page.locator("[data-restores]").click();
  await page.locator("#question [value=yes]").click();
  await expect(page.locator("[data-restores]")).toHaveCount(2, SLOW);
  await page.goto(replaced);
  await connected(page);
});
