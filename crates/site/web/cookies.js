// A browser takes no cookie from a service worker, so the application's are kept here.

import { nameOf, SITE } from "./places.js";

/** @param {boolean} isInMemory */
export async function openCookies(isInMemory) {
  const cache = isInMemory ? undefined : await caches.open(nameOf("cookies")).catch(() => undefined);
  /** @type {Record<string, string>} */
  const jar = (await (await cache?.match(SITE))?.json()) ?? {};
  return {
    header: () =>
      Object.entries(jar)
        .map((cookie) => cookie.join("="))
        .join("; "),

    /** @param {string[]} lines of Set-Cookie. The application deletes a cookie by emptying it. */
    async set(lines) {
      if (lines.length === 0) return;
      for (const line of lines) {
        const [, name, value] = line.match(/^([^=]*)=([^;]*)/) ?? [];
        if (value) jar[name] = value;
        else delete jar[name];
      }
      // With a full disk they still hold for this run.
      await cache?.put(SITE, new Response(JSON.stringify(jar))).catch(() => {});
    },
  };
}
