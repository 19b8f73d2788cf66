// Frame times of the largest example maze in Chromium with no GPU, beside the same page at rest.
//
//     cargo build --release && PODHRADI=target/release/podhradi node benches/maze-frames.js

import { chromium } from "@playwright/test";
import { chromiumPath } from "../scripts/chromium.js";
import { Server } from "../tests/browser/support/server.js";

/**
 * Runs in the page: repeats a gesture on every frame for two seconds.
 * @param {string} gesture
 * @returns {Promise<number[]>} the time between each two frames
 */
async function timeFrames(gesture) {
  const [scrubber, board] = ["scrubber", "board"].map((id) => document.getElementById(id));
  const gaps = [];
  const start = await new Promise(requestAnimationFrame);
  for (let frame = 0, last = start; last - start < 2000; frame++) {
    if (gesture === "scrubbing") {
      scrubber.value = (frame * 997) % scrubber.max;
      scrubber.dispatchEvent(new Event("input", { bubbles: true }));
    } else if (gesture === "zooming") {
      const deltaY = frame % 20 < 10 ? -60 : 60;
      board.dispatchEvent(new WheelEvent("wheel", { deltaY, clientX: 450, clientY: 400 }));
    }
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  return gaps.sort((one, other) => one - other);
}

/** Also gives the browser's processor time, which other work on the machine hardly changes. */
async function report(page, gesture) {
  const session = await browser.newBrowserCDPSession();
  const seconds = async () => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  };
  const before = await seconds();
  const gaps = await page.evaluate(timeFrames, gesture);
  const work = ((1000 * ((await seconds()) - before)) / gaps.length).toFixed(1);
  const [median, slow] = [0.5, 0.95].map((part) => gaps[Math.floor(gaps.length * part)].toFixed(1));
  console.log(`${gesture}: median ${median} ms, 95% ${slow} ms, processor ${work} ms a frame`);
}

const server = await new Server().start();
const args = ["--disable-gpu", "--disable-background-networking"];
const browser = await chromium.launch({ executablePath: chromiumPath(), args });
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${server.address}/maze/longest-night?mode=watch`);
  await page.waitForSelector('[data-waiting="0"]');
  await report(page, "resting");
  await page.selectOption("#speed", "30");
  await page.click("[data-does=run]");
  await report(page, "playing");
  await page.click("[data-does=pause]");
  for (const gesture of ["scrubbing", "zooming"]) await report(page, gesture);
} finally {
  await browser.close();
  await server.remove();
}
