import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect, skipGuides, watchConsole } from "../browser/support/fixtures.js";
import { Server } from "../browser/support/server.js";
import { visitSite } from "../browser/support/site.js";

export const SLOW = { timeout: 90_000 };
export const button = (page, name) => page.getByRole("button", { name, exact: true });

export const test = base.extend({
  /** Starts a browser whose profile is on the disk, after closing the one that it last started. */
  launch: async ({ playwright, launchOptions, viewport, locale, host, consoleErrors }, use) => {
    const profile = mkdtempSync(join(tmpdir(), "podhradi-profile-"));
    let context;
    await use(async () => {
      await context?.close();
      context = await playwright.chromium.launchPersistentContext(profile, {
        ...launchOptions,
        viewport,
        locale,
      });
      context.setDefaultTimeout(30_000);
      watchConsole(context, consoleErrors);
      visitSite(context, host);
      await skipGuides(context);
      return context.pages()[0];
    });
    await context?.close();
    rmSync(profile, { recursive: true, maxRetries: 5 });
  },
  /** A page of the program, to compare the site with. */
  program: async ({ browser }, use) => {
    const server = await new Server().start();
    const context = await browser.newContext({ baseURL: server.address });
    await skipGuides(context);
    await use(await context.newPage());
    await context.close();
    await server.remove();
  },
});

/** Stops the file server, once all that follows the application has been kept. */
export async function goOffline(page, host) {
  const kept = async () => {
    const files = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return files.flat().filter(({ url }) => /javascript\.wasm|licences|\.net$/.test(url)).length;
  };
  await expect
    .poll(() => page.outer.evaluate(kept), SLOW)
    .toBe(readdirSync("crates/ludo/weights").length + 2);
  await host.stop();
}
