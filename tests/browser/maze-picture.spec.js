import { expect, test } from "./support/fixtures.js";
import { file, MazePage } from "./support/maze.js";

/** The shares of the board, and of the lines' pixels, on which two pictures plainly differ. */
async function differences([layers, svg, { left, top, cell }]) {
  const load = async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    return image;
  };
  const drawing = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  for (const motion of drawing.querySelectorAll("animateTransform")) motion.remove();
  const box = drawing.viewBox.baseVal;
  const [width, height] = [box.width, box.height].map((side) => Math.round(side * cell));
  const pixels = (draw) => {
    const context = new OffscreenCanvas(width, height).getContext("2d");
    draw(context);
    return context.getImageData(0, 0, width, height).data;
  };
  const images = await Promise.all(layers.map(load));
  const picture = await load(`data:image/svg+xml,${encodeURIComponent(drawing.outerHTML)}`);
  const corner = [-left - box.x * cell, -top - box.y * cell];
  const painted = pixels((context) => images.map((image) => context.drawImage(image, ...corner)));
  const drawn = pixels((context) => context.drawImage(picture, 0, 0, box.width * cell, box.height * cell));
  const counts = { apart: 0, line: 0, lineApart: 0 };
  for (let at = 0; at < drawn.length; at += 4) {
    const isApart = [0, 1, 2].some((channel) => Math.abs(painted[at + channel] - drawn[at + channel]) > 70);
    const isLine = [painted, drawn].some((data) => Math.abs(data[at] - data[at + 2]) > 130);
    counts.apart += isApart;
    counts.line += isLine;
    counts.lineApart += isLine && isApart;
  }
  return { board: counts.apart / (width * height), lines: counts.lineApart / counts.line };
}

test("the canvas and the exported picture show the same maze", async ({ page, context }) => {
  const maze = new MazePage(page);
  await maze.open(file("&...X..", "XXX.XX#", "X@>><<..X@v>^<.", "XXXXX.."), "Edit");
  await maze.passWalls();
  await page.mouse.move(0, 0);
  await maze.settled();
  const layers = await page.locator("#board canvas").evaluateAll((all) => all.map((one) => one.toDataURL()));
  const svg = await (await page.request.get(page.url().replace("?", "/picture?"))).text();
  const view = await maze.view();
  const blank = await context.newPage();

  // Only the canvas shows where each spy steps next, and the joints between walls.
  const { board, lines } = await blank.evaluate(differences, [layers, svg, view]);
  expect(board).toBeLessThan(0.02);
  expect(lines).toBeLessThan(0.06);
  const shifted = await blank.evaluate(differences, [layers, svg, { ...view, top: view.top + 4 }]);
  expect(shifted.lines).toBeGreaterThan(0.2);
});
