// The QR code on a printed card has the personal code after its #.

import { find } from "../dom.js";

function takeCode() {
  if (!/^#[a-z0-9]{8}$/.test(location.hash)) return;
  find(".code-field", HTMLInputElement).value = location.hash.slice(1);
  // The next person at this browser must not find it with Back.
  history.replaceState(null, "", location.pathname + location.search);
  find(".gate button.primary", HTMLButtonElement).focus();
}

takeCode();
addEventListener("hashchange", takeCode);
