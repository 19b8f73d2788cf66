// A new version of the site interrupts nothing.

import { appendFileSync, cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect } from "../browser/support/fixtures.js";
import { BUILT_SITE } from "../browser/support/site.js";
import { SLOW, test } from "./browser.js";
import { expectLog, play, startGame } from "./game.js";

/** Makes the same site in `folder` under another name, which it returns. */
function copyAsVersion(folder, old) {
  const next = `app-${"0".repeat(12)}`;
  cpSync(BUILT_SITE, folder, { recursive: true });
  renameSync(join(folder, old), join(folder, next));
  const [page, worker] = [join(folder, next, "index.html-gz"), join(folder, "service-worker.js")];
  const packed = gzipSync(String(gunzipSync(readFileSync(page))).replaceAll(old, next));
  writeFileSync(page, packed);
  const script = readFileSync(worker, "utf8").replaceAll(old, next);
  writeFileSync(worker, script.replace(/"index.html":\d+/, `"index.html":${packed.length}`));
  return next;
}

const versionOf = (page) =>
  page.outer.evaluate(() => document.querySelector("link[rel=icon]").href.match(/app-\w+/)[0]);

/** Runs in the outer page, and tells what became of the new service worker. */
async function fetchUpdate() {
  const { installing: worker } = await (await navigator.serviceWorker.getRegistration()).update();
  while (worker.state === "installing") await new Promise((changed) => (worker.onstatechange = changed));
  return worker.state;
}

test("an update waits for the game and for other tabs, keeps the game, and works offline", async ({
  page,
  host,
  context,
}, info) => {
  await startGame(page);
  const old = await versionOf(page);
  host.folder = info.outputPath("next");
  const next = copyAsVersion(host.folder, old);
  expect(await page.outer.evaluate(fetchUpdate)).toBe("installed");

  const other = await context.newPage();
  await other.goto(page.url());
  const played = await play(page, 3);
  await expectLog(other, played);
  expect([await versionOf(page), await versionOf(other)]).toEqual([old, old]);
  await other.close();

  await host.stop();
  await page.outer.evaluate(() => location.reload());
  await expect.poll(() => versionOf(page).catch(() => ""), SLOW).toBe(next);
  await expectLog(page, played);
  expect((await page.outer.evaluate(() => caches.keys())).join()).not.toContain(old);
});

test("with no room for an update, the old version goes on working offline", async ({ page, host }, info) => {
  await startGame(page);
  const [old, played] = [await versionOf(page), await play(page, 2)];
  host.folder = info.outputPath("next");
  copyAsVersion(host.folder, old);
  appendFileSync(join(host.folder, "service-worker.js"), "Cache.prototype.put = () => Promise.reject();");
  expect(await page.outer.evaluate(fetchUpdate)).toBe("redundant");

  await host.stop();
  await page.reload();
  await expectLog(page, played);
  expect(await versionOf(page)).toBe(old);
});
