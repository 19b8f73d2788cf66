import { expect, expectAccessible, expectNoScrolling, PHONE, test } from "./support/fixtures.js";
import { playToTheEnd, showHint, startLabyrinth } from "./support/labyrinth.js";
import { ACTIONS, playAnyMove, playUntil, startLudo } from "./support/ludo.js";
import { freePort, startProxy } from "./support/proxy.js";
import { advance, connected, position, setPace } from "./support/table.js";

async function takeSeat(page, link, name) {
  await page.goto(link);
  await connected(page);
  await page.locator("#join [name=name]").fill(name);
  await page.locator("#free-seats button").first().click();
  await expect(page.locator(".player", { hasText: name })).toBeVisible();
}

/** A finger's first tap previews, and its second plays. */
async function tapTwice(target) {
  const previews = (await target.getAttribute("data-preview")) !== null;
  await target.tap();
  if (previews) await target.tap();
}

const SHORT_GAME = 'base = "classroom"\ntrack = 20\npieces = ["normal", "normal"]';

test("a laptop, a phone on a made-up host name and a computer finish a game of Ludo", {
  tag: "@program",
}, async ({ page, device, server }) => {
  await startLudo(page, SHORT_GAME, [
    ["Ada", "here"],
    ["", "free"],
    ["", "computer:leader"],
  ]);
  await page.getByRole("button", { name: "Start sharing" }).click();
  await expect(page.locator(".qr")).toBeVisible();
  await expect.poll(() => server.printed).toContain("PRIVATE");
  await expectAccessible(page);
  const link = new URL(await page.locator("#guest-link").inputValue());
  expect([link.pathname, link.search]).toEqual([new URL(page.url()).pathname, ""]);
  await setPace(page, "instant");

  link.hostname = "laptop.test";
  const [phone, watcher] = [await device({ ...PHONE, locale: "cs" }), await device()];
  await phone.goto(link.href);
  expect(await phone.evaluate(() => isSecureContext)).toBe(false);
  await expectAccessible(phone);
  await takeSeat(phone, link.href, "Bára");
  await expectNoScrolling(phone);
  await watcher.goto(link.href);

  await Promise.all([playUntil(page), playUntil(phone)]);
  const winner = (await page.locator(".status.over").innerText()).match(/(Ada|Bára|Leader) wins!/)[1];
  await expect(watcher.locator(".status.over")).toContainText(winner);
  await expect(phone.locator(".status.over")).toContainText("vyhrává!");

  await page.locator("#status").getByRole("button", { name: "Rematch" }).click();
  await phone.getByRole("link", { name: "Přejít k ní" }).tap();
  await expect(phone.locator(".player", { hasText: "Bára" }).locator(".badge-person")).toBeVisible();
  await expect(phone.locator(".status.over")).toHaveCount(0);
});

test.describe("shared from the start", () => {
  test.use({ serverFlags: ["--share"] });
  test.beforeEach(({ page, server }) => page.goto(server.privateLink));

  test("a laptop and a phone finish a game of Labyrinth, each seeing only its own card", async ({
    page,
    device,
  }) => {
    await startLabyrinth(
      page,
      [
        ["Ada", "here"],
        ["", "free"],
      ],
      { size: "5", treasures: "6", cards: "secret" },
    );
    const phone = await device(PHONE);
    await takeSeat(phone, page.url(), "Bára");
    const cards = (screen) =>
      screen.locator("[data-card]").evaluateAll((all) => all.map((card) => card.dataset.card));
    const [ada, bara] = [await cards(page), await cards(phone)];
    expect([ada.length, bara.length]).toEqual([1, 1]);
    expect(ada).not.toEqual(bara);

    const byTouch = async () => {
      await showHint(phone, () => phone.locator("#hint").tap());
      await advance(phone, () => tapTwice(phone.locator("[data-hinted]")));
    };
    // On a touch screen the only move plays itself.
    await Promise.all([playToTheEnd(page), playToTheEnd(phone, byTouch, ".status.mine:not([data-forced])")]);
    await expect(phone.locator(".status.over p")).toHaveText(
      await page.locator(".status.over p").innerText(),
    );
  });

  test("a guest comes back to their seat after a reload, a lost network and a restart", async ({
    page,
    device,
    server,
  }) => {
    await startLudo(page, SHORT_GAME, [
      ["", "free"],
      ["Ada", "here"],
    ]);
    await setPace(page, "instant");
    const phone = await device(PHONE);
    await takeSeat(phone, page.url(), "Bára");
    await phone.reload();
    await expect(phone.locator(".status.mine")).toContainText("Bára");

    const link = phone.url();
    await phone.goto("about:blank");
    await expect(page.locator("#status")).toContainText("lost the connection");
    await phone.goto(link);
    await connected(phone);
    await playAnyMove(phone);

    await server.kill();
    await expect(phone.locator("#offline")).toBeVisible();
    await server.start(["--share"]);
    await Promise.all([connected(page), connected(phone)]);
    await expect(phone.locator("#offline")).toBeHidden();
    await playAnyMove(phone);
    await expect(page.locator(".status.mine")).toContainText("Ada");
  });

  test("undo is a request, a double click plays once, and the host can reassign a seat", async ({
    page,
    device,
  }) => {
    await startLudo(page, SHORT_GAME, [
      ["", "free"],
      ["Ada", "here"],
    ]);
    await setPace(page, "instant");
    const guest = await device();
    await takeSeat(guest, page.url(), "Bára");
    await guest.locator("[data-roll]").first().dblclick({ delay: 30 });
    await expect(guest.locator(ACTIONS).first()).toBeVisible();
    expect(await position(guest)).toBe(1);
    await playAnyMove(guest);

    await guest.locator("#undo").click();
    await expect(page.locator("#notice")).toContainText("Bára asks to take back");
    await page.getByRole("button", { name: "Allow" }).click();
    await expect(guest.locator(".status.mine")).toBeVisible();

    await page.locator("[data-opens=players-dialog]").click();
    await page.locator("#seat0").selectOption("computer:leader");
    await expect(page.locator(".status.mine")).toContainText("Ada");
    await expect(guest.locator(".badge-computer")).toBeVisible();
    await expect(guest.locator("#undo")).toBeDisabled();
  });
});

test("behind Caddy with TLS, a pupil joins from home, plays and hands in a bot", { tag: "@program" }, async ({
  device,
  server,
}) => {
  const port = await freePort();
  const origin = `https://games.test:${port}`;
  await server.restart(["--public-url", origin]);
  const stopProxy = await startProxy("games.test", port, server.port);
  try {
    const options = { ignoreHTTPSErrors: true, baseURL: origin };
    const [host, pupil] = [await device(options), await device(options)];
    expect((await pupil.goto("/people")).status()).toBe(403);
    await host.goto(server.privateLink);
    await expect(host).toHaveURL(`${origin}/`);

    await host.goto("/people");
    await host.getByRole("button", { name: "Invite", exact: true }).click();
    await pupil.goto(await host.locator("#door input[readonly]").first().inputValue());
    await pupil.getByLabel("Name").fill("Bára");
    await pupil.keyboard.press("Enter");
    await expect(host.locator("#members")).toContainText("Bára");
    await pupil.getByRole("link", { name: "Continue" }).click();
    await pupil.getByRole("button", { name: "Play: Ludo" }).click();
    await connected(pupil);
    await playAnyMove(pupil);
    await pupil.goto("/class/ludo?extension=js");
    await pupil.getByRole("button", { name: "Hand in", exact: true }).click();
    await expect(pupil.locator("#trial")).toContainText("version 1", { timeout: 60_000 });
    for (const screen of [host, pupil]) {
      const cookies = await screen.context().cookies();
      expect(new Set(cookies.map((cookie) => cookie.secure))).toEqual(new Set([true]));
    }
  } finally {
    await stopProxy();
  }
});
