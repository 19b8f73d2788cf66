import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { Server } from "./server.js";
import { FileHost, siteAsServer, visitSite } from "./site.js";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Chromium itself reports a refusal or a dead server, which some tests bring about. */
const EXPECTED =
  /Failed to load resource: (the server responded with a status of 4(03|04|09|13|22)|net::ERR_CONNECTION)|WebSocket connection to/;

export function watchConsole(context, errors) {
  context.on("weberror", (error) => errors.push(error.error().stack));
  context.on("console", (message) => {
    // The site looks for Python also when it has no network.
    if (message.location().url.endsWith("/pyodide.asm.wasm")) return;
    const isBrokenAsset = message.location().url.includes("/assets/") && !/^WebSocket/.test(message.text());
    if (message.type() === "error" && (isBrokenAsset || !EXPECTED.test(message.text()))) {
      errors.push(`${message.text()} ${message.location().url}`);
    }
  });
}

/** Makes the browser one that has had every game's first lesson. */
export const skipGuides = (context) =>
  context.addInitScript(() => {
    if (!location.protocol.startsWith("http")) return;
    for (const game of ["maze", "ludo", "labyrinth"]) localStorage.setItem(`podhradi-guided-${game}`, "yes");
  });

/** Each test gets its own server, and fails on any panic or error in the console. */
export const test = base.extend({
  serverFlags: [[], { option: true }],
  guided: [false, { option: true }],
  onSite: [false, { option: true }],
  host: async ({ onSite }, use) => {
    const host = onSite ? await new FileHost().start() : null;
    await use(host);
    await host?.stop();
  },
  context: async ({ context, guided, host }, use) => {
    if (host) visitSite(context, host);
    if (!guided) await skipGuides(context);
    await use(context);
  },
  server: async ({ serverFlags, host, browser }, use) => {
    if (host) return use(siteAsServer(host, serverFlags, browser));
    const server = await new Server().start(serverFlags);
    await use(server);
    await server.remove();
    expect(server.complaints).not.toContain("panicked");
  },
  baseURL: ({ server }, use) => use(server.address),
  consoleErrors: [
    async ({ context }, use) => {
      const errors = [];
      watchConsole(context, errors);
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
  /** Opens a page in a browser of its own, with no cookies in common. */
  device: async ({ browser, consoleErrors, guided, host }, use) => {
    const contexts = [];
    await use(async (options = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      if (host) visitSite(context, host);
      watchConsole(context, consoleErrors);
      if (!guided) await skipGuides(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page: page.inner ?? page }).analyze();
  const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(grave.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" | ")}`)).toEqual([]);
}

export async function expectNoScrolling(page) {
  const overflow = await page.evaluate(() => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
    return [scrollWidth - clientWidth, scrollHeight - clientHeight];
  });
  expect(overflow).toEqual([0, 0]);
}
