import { expect, expectAccessible, PHONE, test } from "./support/fixtures.js";
import { playUntil, startLudo } from "./support/ludo.js";
import { connected, setPace } from "./support/table.js";

const SURE_WIN = 'track = 12\npieces = ["normal"]\ndie = [2]\nenter_on = [2]\nagain_on = []';
const BLUE = "rgb(47, 116, 201)";

test.use({ serverFlags: ["--share"] });
test.beforeEach(({ page, server }) => page.goto(server.privateLink));

/** Joins as Ada, with the blue pawn. */
async function join(host, phone) {
  await host.request.post("/people/invite");
  const link = (await (await host.request.get("/people")).text()).match(/\/join\/\w+/)[0];
  await phone.goto(new URL(link, host.url()).href);
  await phone.getByLabel("Name").fill("Ada");
  await phone.locator('[name=pawn][value="1"]').check();
  await phone.getByRole("button", { name: "Enter" }).tap();
  await phone.getByRole("link", { name: "Continue" }).tap();
}

test("the form shows each player's name and colour as the table will", { tag: "@program" }, async ({
  page,
}) => {
  await page.request.post("/people", { form: { name: "Ada", pawn: "1" } });
  await page.goto("/labyrinth");
  await page.locator("[name=name0]").fill("ada");
  await expect(page.locator(".seat-row .pawn").first()).toHaveCSS("color", BLUE);
  await page.getByRole("radio", { name: "Fox" }).check();
  await expect(page.locator("[name=name1]")).toHaveAttribute("placeholder", "Fox");
  await page.locator("[name=seat0]").selectOption("member:1");
  await expect(page.locator("[name=name0]")).toBeDisabled();
  await expectAccessible(page);
  await page.locator(".new-game button.primary").click();
  await expect(page.locator("#players .name")).toHaveText(["Ada", "Fox"]);
  await expect(page.locator(".player > .pawn").first()).toHaveCSS("color", BLUE);
});

test("a guest joins in mid-game, wins as herself, and Undo takes both screens to a copy", {
  tag: "@program",
}, async ({ page, device }) => {
  await startLudo(page, SURE_WIN, [
    ["", "free"],
    ["Grandma", "here"],
  ]);
  await setPace(page, "instant");
  const game = page.url();
  const phone = await device(PHONE);
  await phone.goto(game);
  await connected(phone);
  await phone.getByRole("button", { name: "Play as Red" }).tap();
  await expect(phone.locator(".status.mine")).toBeVisible();

  const other = await phone.context().newPage();
  await join(page, other);
  await expect(other.locator(".guest")).toHaveText(/No name.*1 game/);
  await expectAccessible(other);
  await other.getByRole("button", { name: "That was me" }).tap();
  await expect(other.locator(".gate")).toBeHidden();
  await other.close();
  await expect(phone.locator(".status.mine")).toContainText("Ada");
  for (const screen of [page, phone]) {
    await expect(screen.locator(".player > .pawn").first()).toHaveCSS("color", BLUE);
    await connected(screen);
  }
  await Promise.all([playUntil(page), playUntil(phone)]);
  await expect(page.locator(".status.over")).toContainText("Ada wins!");

  await page.locator("#undo").click();
  await expect(page.locator(".celebration")).toHaveCount(0);
  await phone.getByRole("button", { name: "Allow" }).tap();
  for (const screen of [page, phone]) {
    await expect(screen).not.toHaveURL(game);
    await expect(screen.locator("#notice")).toContainText("does not count");
  }
  await page.goto("/scores");
  await expect(page.locator(".scoreboard.ludo li")).toHaveText([/Ada.*1 win/]);
});
