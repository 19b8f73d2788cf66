// Bots give what they give in the program, and stay within their worker.

import { expect } from "../browser/support/fixtures.js";
import { tryBot } from "./bots.js";
import { SLOW, test } from "./browser.js";

const BOTS = {
  js: `let turn = 0;
function choose(position, moves) {
  const worth = (move) => Math.sin(move.to + turn++) + Math.random();
  return moves.map((move) => [worth(move), move]).sort((a, b) => b[0] - a[0])[0][1];
}`,
  py: `import random
from statistics import mean
turn = 0
def choose(position, moves):
    global turn
    turn += 1
    return max(moves, key=lambda move: mean([move["to"], turn]) % 7 + random.random())
`,
};

/** The shares and the lengths of the games, without the times. */
async function results(page) {
  await expect(page.locator(".histogram + p")).toBeVisible(SLOW);
  return page.locator("td.share, .histogram + p").allTextContents();
}

for (const [game, players] of [
  ["ludo", "player-expert=1&player-champion=1&player-random=1&rules=wild&games=12"],
  ["labyrinth", "player-expert=1&player-easy=1&games=6"],
]) {
  test(`a seed gives the program's tournament of ${game}`, async ({ page, program }) => {
    test.slow();
    const held = async (page) => {
      await page.goto(`/tournament?game=${game}&${players}&seed=5`);
      await page.locator(".new-game button.primary").click();
      await expect(page.locator("#again")).toBeVisible(SLOW);
      return results(page);
    };
    const expected = await held(program);
    expect(expected.length).toBeGreaterThan(2);
    expect(await held(page)).toEqual(expected);
  });
}

for (const [extension, source] of Object.entries(BOTS)) {
  test(`a seed gives the program's round with a .${extension} bot`, async ({ page, program }) => {
    test.slow();
    const held = async (page) => {
      await expect(await tryBot(page, extension, source, "hand-in")).toContainText("Handed in");
      const form = {
        rules: "classroom",
        seats: 2,
        games: 60,
        seed: 7,
        "player-leader": "on",
        "player-random": "on",
      };
      expect((await page.request.post("/class/ludo/rounds", { form })).status()).toBe(200);
      await page.goto("/class/rounds/1");
      await expect(page.locator("#round:not([data-running])")).toBeVisible(SLOW);
      return results(page);
    };
    const expected = await held(program);
    expect(expected.length).toBeGreaterThan(3);
    expect(await held(page)).toEqual(expected);
  });
}

const FAULTS = {
  js: [
    "function choose() {\n  for (;;) {}\n}",
    "function choose() {\n  return choose() + 1;\n}",
    "function choose() {\n  const all = [];\n  for (;;) all.push(new Array(1e6).fill(0));\n}",
    "function choose() {\n  console.log(0.1 + 0.2, (1e21).toFixed(2), [1, { a: 2 }]);\n  null.x;\n}",
  ],
  py: [
    "def choose(position, moves):\n    while True:\n        pass\n",
    "def choose(position, moves):\n    return choose(position, moves)\n",
    "def choose(position, moves):\n    return len(bytearray(500 << 20))\n",
    "def choose(position, moves):\n    print(0.1 + 0.2, 'žluť')\n    return 1 / 0\n",
  ],
};

for (const [extension, sources] of Object.entries(FAULTS)) {
  test(`a .${extension} bot's faults get the program's advice`, async ({ page, program }) => {
    test.slow();
    const told = async (page, source) =>
      (await tryBot(page, extension, source)).locator(".advice, .output").allTextContents();
    for (const source of sources) {
      const expected = await told(program, source);
      expect(expected.length).toBeGreaterThan(0);
      expect.soft(await told(page, source), source).toEqual(expected);
    }
  });
}

test("a Python bot finds neither the network nor the site's storage", async ({ page }) => {
  const source = `import importlib
from pyodide.ffi import to_js

def attempt(name, action):
    try:
        action()
        print(name, "works")
    except Exception:
        print(name, "fails")

attempt("js", lambda: importlib.import_module("js").fetch)
attempt("Function", lambda: to_js([]).constructor.constructor("return 1")())
raise ValueError
`;
  const card = await tryBot(page, "py", source);
  await expect(card.locator(".output")).toHaveText(/js fails.*Function fails/);
});
