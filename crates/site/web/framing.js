// Fits one of the application's pages for the frame. A request through the service worker is dear,
// and a page would make forty, so its styles are put into it and its scripts come in one file.

import { APP } from "./places.js";

const STYLES = /<link rel="stylesheet" href="([^"]+)">/g;
const SCRIPTS = /<script type="module" src="([^"]+)"><\/script>/g;

/**
 * @param {Answer} answer with a page
 * @param {(address: string) => Promise<Answer>} get
 * @returns {Promise<Answer>}
 */
export async function framed({ status, headers, body }, get) {
  const text = (/** @type {Uint8Array} */ bytes) => new TextDecoder().decode(bytes);
  let page = text(body);
  const nonce = crypto.randomUUID();
  const named = (/** @type {RegExp} */ tags) => [...page.matchAll(tags)].map(([, address]) => address);

  const sheets = await Promise.all(named(STYLES).map(get));
  page = page.replace(STYLES, () => `<style nonce="${nonce}">${text(sheets.splice(0, 1)[0].body)}</style>`);

  let scripts = `<script nonce="${nonce}">parent.adopt?.()</script>`;
  const wanted = named(SCRIPTS);
  if (wanted.length > 0 && wanted.every((address) => BUNDLED.includes(address))) {
    page = page.replace(SCRIPTS, "");
    scripts += `<script type="module" blocking="render" src="${APP}pages.js" data-runs="${wanted.join(" ")}"></script>`;
  }
  page = page.replace("<head>", () => `<head>${scripts}`);

  const allow = (/** @type {string} */ policy) =>
    policy
      .replace(/(script|style)-src/g, `$& 'nonce-${nonce}'`)
      .replace("frame-ancestors 'none'", "frame-ancestors 'self'");
  return {
    status,
    headers: headers.map(([name, value]) => [
      name,
      name === "content-security-policy" ? allow(value) : value,
    ]),
    body: new TextEncoder().encode(page),
  };
}
