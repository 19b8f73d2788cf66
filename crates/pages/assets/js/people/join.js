// The QR code on a printed card has the personal code after its #. Anything else there is a link's content,
// which goes along to the next page.

import { find } from "../dom.js";

function takeCode() {
  const isCode = /^#[a-z0-9]{8}$/.test(location.hash);
  find(".gate form", HTMLFormElement).dataset.fragment = isCode ? "" : location.hash;
  if (!isCode) return;
  find(".code-field", HTMLInputElement).value = location.hash.slice(1);
  // The next person at this browser must not find it with Back.
  history.replaceState(null, "", location.pathname + location.search);
  find(".gate button.primary", HTMLButtonElement).focus();
}

takeCode();
addEventListener("hashchange", takeCode);
