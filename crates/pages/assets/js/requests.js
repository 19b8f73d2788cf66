import { find } from "./dom.js";

/**
 * Like `fetch`, but any failure throws an error whose message is fit to show.
 * @param {string} address
 * @param {RequestInit} [options]
 * @returns {Promise<Response>}
 */
export async function request(address, options) {
  const { unreachable, person, group, restored } = find("#toast", HTMLElement).dataset;
  const headers = new Headers(options?.headers);
  if (person) headers.set("podhradi-person", person);
  if (group) headers.set("podhradi-group", group);
  if (restored) headers.set("podhradi-restored", restored);
  const response = await fetch(address, { ...options, headers }).catch((cause) => {
    throw cause.name === "AbortError" ? cause : new Error(unreachable);
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({}));
  throw new Error(refusal.message ?? unreachable);
}

/**
 * @param {string} address
 * @param {unknown} value
 * @param {AbortSignal} [signal]
 */
export function postJson(address, value, signal) {
  const headers = { "content-type": "application/json" };
  return request(address, { method: "POST", headers, body: JSON.stringify(value), signal });
}

/**
 * Posts a file's bytes.
 * @param {string} address
 * @param {File} file
 * @param {HTMLElement} [limits] has the largest size, and the words for a larger file
 */
export async function postFile(address, file, limits = find("#toast", HTMLElement)) {
  const { limit, tooLarge } = limits.dataset;
  if (file.size > Number(limit)) throw new Error(`${file.name}: ${tooLarge}`);
  return request(`${address}?name=${encodeURIComponent(file.name)}`, { method: "POST", body: file });
}

/**
 * Posts a file's bytes, and goes where the answer leads.
 * @param {string} address
 * @param {File} file
 */
export async function upload(address, file) {
  goTo((await postFile(address, file)).url);
}

/**
 * By a link, since the site lives under a path, which it puts into each link that is followed.
 * @param {{ href: string, download?: string }} properties
 */
function follow(properties) {
  const link = document.head.appendChild(Object.assign(document.createElement("a"), properties));
  link.click();
  link.remove();
}

/** @param {string} href */
export const goTo = (href) => follow({ href });

/**
 * Changes the address of the open page. Tabs share their cookies, so each keeps its group there.
 * @param {string} address
 */
export function showAddress(address) {
  const { group, hasGroups } = find("#toast", HTMLElement).dataset;
  const url = new URL(address, location.href);
  if (group && hasGroups !== undefined) url.searchParams.set("group", group);
  if (url.href !== location.href) history.replaceState(history.state, "", url);
}

/**
 * @param {string} href
 * @param {string} [name] of the file, where no server gives one
 */
export const download = (href, name = "") => follow({ href, download: name });

/**
 * The link that opens one of our addresses in another browser. The site says how its links begin.
 * @param {string} address
 */
export const linkTo = (address) => (document.documentElement.dataset.site ?? location.origin) + address;

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
