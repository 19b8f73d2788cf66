import { expect } from "@playwright/test";
import { advance, isOver, seatPlayers, setPace, startGame } from "./table.js";

/** Starts a game from the menu. `fields` names values of its lists, such as `{ size: "5" }`. */
export async function startLabyrinth(page, players, { rules = "2015", anyOrder = false, ...fields } = {}) {
  await page.goto("/labyrinth");
  await page.locator(`[name=rules][value="${rules}"]`).check();
  await page.locator(".more-options summary").click();
  for (const [name, value] of Object.entries(fields))
    await page.locator(`[name=${name}]`).selectOption(value);
  await page.locator("[name=order]").setChecked(anyOrder);
  await seatPlayers(page, players);
  await startGame(page);
  await setPace(page, "instant");
}

/** The position at which each page will get a hint unasked, having followed one's push. */
const hintComing = new WeakMap();

/** Has the hint shown, by `ask` if need be. It must be this page's turn. */
export async function showHint(page, ask = () => page.locator("#hint").click()) {
  const position = await page.locator("#table").getAttribute("data-position");
  const plan = page.locator(".plan");
  if (hintComing.get(page) === position) await plan.waitFor({ timeout: 5000 }).catch(() => {});
  if (!(await plan.isVisible())) await ask();
  await expect(plan).toBeVisible();
}

/** Plays the push or the walk that the hint advises, with the mouse. It must be this page's turn. */
export async function playGoodDecision(page) {
  if ((await page.locator(".walk").count()) === 1) return advance(page, () => page.locator("#stay").click());
  await showHint(page);
  const advised = page.locator("[data-hinted]");
  const isAdvised = (await advised.count()) > 0;
  const pushes = isAdvised && (await page.locator(".push").count()) > 0;
  await advance(page, () => (isAdvised ? advised : page.locator(".target").first()).click());
  if (pushes && (await page.locator(".walk").count()) > 1) {
    hintComing.set(page, await page.locator("#table").getAttribute("data-position"));
  }
}

/** Plays all of this page's decisions until the game is over. `turn` selects the status that asks for one. */
export async function playToTheEnd(page, decide = playGoodDecision, turn = ".status.mine") {
  for (;;) {
    await page.locator(`${turn}, .status.over`).waitFor();
    if (await isOver(page)) return;
    await decide(page);
  }
}

/** What lies where, to compare two moments of a game. */
export const layout = (page) =>
  page.evaluate(() =>
    ["#tiles", "#treasures", "#pawns [data-pawn]", ".spare > svg", ".cards"].map((part) =>
      [...document.querySelectorAll(`${part} use`)]
        .map((piece) => ["href", "x", "y"].map((name) => piece.getAttribute(name)).join(" "))
        .sort(),
    ),
  );
