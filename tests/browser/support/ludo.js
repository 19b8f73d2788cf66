import { advance } from "./table.js";

/** What can be done on the page now: the die, or the answers to the open question. */
export const ACTIONS = "[data-roll], #ludo-choices .open > [role=button]";

/** Presses the middle of the last thing on offer. Returns whether that plays, or only asks on. */
async function press(page) {
  const { x, y, plays, previews, touch } = await page.evaluate((selector) => {
    const action = [...document.querySelectorAll(selector)].at(-1);
    const box = (action.querySelector("circle") ?? action).getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    // Pieces on one square may cover each other.
    const { dataset } = document.elementFromPoint(x, y).closest(".answer") ?? action;
    return {
      x,
      y,
      plays: !dataset.menu,
      previews: "preview" in dataset,
      touch: navigator.maxTouchPoints > 0,
    };
  }, ACTIONS);
  if (touch && previews) await page.touchscreen.tap(x, y);
  await (touch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  return plays;
}

/** Waits until it is this page's move or the game is over. Returns whether it is its move. */
export async function awaitTurn(page) {
  const state = await page.waitForFunction(
    (selector) =>
      document.querySelector(`${selector}, .status.over`) &&
      (document.querySelector(selector) ? "move" : "over"),
    ACTIONS,
    { polling: 5, timeout: 60_000 },
  );
  return (await state.jsonValue()) === "move";
}

/**
 * Takes one step with the mouse or a finger: a roll, or a whole legal move.
 * Returns false at once if it is not this page's turn.
 */
export async function playAnyMove(page) {
  if ((await page.locator(ACTIONS).count()) === 0) return false;
  await advance(page, async () => {
    while (!(await press(page)));
  });
  return true;
}

/** Plays this page's seats until `selector` shows up, or else to the end. */
export async function playUntil(page, selector = ".status.over") {
  while ((await awaitTurn(page)) && (await page.locator(selector).count()) === 0) await playAnyMove(page);
}
