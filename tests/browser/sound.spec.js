import { expect, test } from "./support/fixtures.js";
import { connected } from "./support/table.js";

const NAMES = ["die", "hop", "step", "capture", "slide", "treasure", "caught", "win", "turn"];

/** Plays a sound into a recording, and gives its highest sample, or null if no sound was begun. */
const peakOf = (page, name) =>
  page.evaluate(async (name) => {
    let recording;
    window.AudioContext = class extends OfflineAudioContext {
      constructor() {
        super(1, 3 * 22_050, 22_050);
        recording = this;
      }
      resume() {}
    };
    // A module of its own each time, since a recording can be made only once.
    const { sound } = await import(`/assets/js/sound.js?${name}`);
    dispatchEvent(new Event("pointerup"));
    sound(name);
    const samples = (await recording?.startRendering())?.getChannelData(0);
    return samples?.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0) ?? null;
  }, name);

test("every sound can be heard, and none is loud", async ({ page }) => {
  await page.goto("/");
  for (const name of NAMES) {
    const peak = await peakOf(page, name);
    expect(peak, name).toBeGreaterThan(0.02);
    expect(peak, name).toBeLessThan(0.6);
  }
});

test("the mute is remembered from game to game", async ({ page }) => {
  const mute = page.getByRole("button", { name: "Mute sounds" });
  await page.goto("/");
  await page.getByRole("button", { name: "Play: Ludo" }).click();
  await connected(page);
  await mute.click();
  await page.goto("/");
  await page.getByRole("button", { name: "Play: White Lady" }).click();
  await expect(mute).toHaveAttribute("aria-pressed", "true");
  expect(await peakOf(page, "win")).toBeNull();
});
