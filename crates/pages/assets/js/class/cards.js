// Rule cards: another view of the draft. Each change writes their code into the editor, so they are
// saved, tried and handed in as any bot is. `#cards` in the address opens them, and `#code` the editor.

import { find, on } from "../dom.js";
import { ask } from "../messages.js";
import { focus } from "../swap.js";
import { cardsOf, codeOf, knownCards } from "./card-code.js";
import { replaceDraft } from "./draft.js";
import { editor, setText } from "./editor.js";
import { showListing } from "./highlight.js";

const table = find("#cards", HTMLElement);
const whole = table.dataset.bot ?? "";
const tab = find("#card-code-tab", HTMLElement);
/** @type {string[]} */
let picked = [];
/** The code whose place the cards took. It comes back if none was picked. @type {string | null} */
let replaced = null;

function draw() {
  for (const button of table.querySelectorAll("[data-card]")) {
    const rank = picked.indexOf(button.getAttribute("data-card") ?? "") + 1;
    button.setAttribute("aria-pressed", String(rank > 0));
    button.setAttribute("data-rank", String(rank));
  }
  for (const row of table.querySelectorAll("li")) row.hidden = !picked.includes(row.dataset.picked ?? "");
  for (const [rank, name] of picked.entries()) {
    const row = find(`[data-picked=${name}]`, HTMLElement);
    find("#picked", HTMLElement).append(row);
    row.querySelector("[data-does=raise]")?.toggleAttribute("disabled", rank === 0);
  }
  find("#no-cards", HTMLElement).hidden = picked.length > 0;
  showListing(find("#cards-code", HTMLElement), editor.value);
  // The cards come along to the other programming language.
  for (const link of document.querySelectorAll(".bench .choices a")) {
    if (link instanceof HTMLAnchorElement) link.hash = table.hidden ? "code" : `cards=${picked}`;
  }
}

/** @param {boolean} showsCards */
function show(showsCards) {
  table.hidden = tab.hidden = !showsCards;
  find("#sheet", HTMLElement).hidden = showsCards;
  find("#workshop", HTMLElement).classList.toggle("with-cards", showsCards);
  find("#show-cards", HTMLElement).setAttribute("aria-pressed", String(showsCards));
  history.replaceState(null, "", showsCards ? "#" : "#code");
  if (showsCards && !document.querySelector("#result-tab[aria-selected=true]")) tab.click();
  if (!showsCards && tab.matches("[aria-selected=true]")) find("#data-tab", HTMLElement).click();
  draw();
}

/** @param {string[]} cards */
function pick(cards) {
  picked = cards;
  setText(codeOf(whole, cards));
  draw();
}

/** Code that the pupil wrote is put aside first, if they agree. @param {string[]} [wanted] */
async function open(wanted) {
  const present = cardsOf(whole, editor.value);
  const cards = wanted ?? present ?? [];
  const isStarter = editor.dataset.revision === "0" && editor.value === editor.defaultValue;
  if (!present && !isStarter && !(await ask(table.dataset.question ?? ""))) return show(false);
  replaced = present ? null : editor.value;
  // Also what differs only in its comments is worth keeping.
  const isKept = isStarter || (present && editor.value === codeOf(whole, present));
  if (!isKept && !(await replaceDraft(codeOf(whole, cards)))) return show(false);
  picked = cards;
  show(true);
  if (editor.value !== codeOf(whole, cards)) pick(cards);
}

on("click", "#show-cards", () => {
  if (table.hidden) return open();
  show(false);
  if (picked.length === 0 && replaced !== null) setText(replaced);
});
on("click", "#edit-cards", () => {
  show(false);
  find("#sheet", HTMLElement).scrollIntoView({ block: "nearest" });
});
on("click", "[data-card]", ({ dataset: { card = "" } }) =>
  pick(picked.includes(card) ? picked.filter((name) => name !== card) : [...picked, card]),
);
on("click", "[data-picked] [data-does]", (button) => {
  const card = button.closest("li")?.dataset.picked ?? "";
  const others = picked.filter((name) => name !== card);
  if (button.dataset.does === "raise") others.splice(picked.indexOf(card) - 1, 0, card);
  pick(others);
  if (!focus(button)) find(`[data-card=${card}]`, HTMLElement).focus({ preventScroll: true });
});
// A tutorial's example takes the cards' place, and a line of an error is shown in the editor.
editor.addEventListener(
  "input",
  () => !table.hidden && editor.value !== codeOf(whole, picked) && show(false),
);
document.addEventListener(
  "click",
  ({ target }) => !table.hidden && target instanceof Element && target.closest("[data-line]") && show(false),
  true,
);

const [view, list] = location.hash.slice(1).split("=");
if (view === "cards") open(list === undefined ? undefined : knownCards(whole, list));
else if (view !== "code" && cardsOf(whole, editor.value)) open();
