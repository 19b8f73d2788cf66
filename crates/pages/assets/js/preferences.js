import { request } from "./requests.js";

/**
 * Has the server set the cookie, since WebKit keeps a script's own for only a week.
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  return request("/preferences", {
    method: "POST",
    body: new URLSearchParams({ name, value }),
    keepalive: true,
  });
}
