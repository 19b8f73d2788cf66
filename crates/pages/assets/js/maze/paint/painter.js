// Our SVG art and the theme's colours on a canvas, in units of cells.

import { measures } from "../controls.js";
import { clamp } from "../grid.js";

/** @import { Camera } from "../camera.js" */

/** Their files state a width and height, without which some browsers put no SVG on a canvas. */
const ART = ["lady", "lady-caught", "spy", "television", "masonry", "flagstones"];

/** A radius, in CSS pixels. */
const BEACON = 19;

/** @type {Record<string, HTMLImageElement>} */
const images = {};

export function loadArt() {
  return Promise.all(
    ART.map((name) => {
      images[name] = Object.assign(new Image(), { src: `/assets/art/maze/${name}.svg` });
      return images[name].decode();
    }),
  );
}

export class Painter {
  /** @type {Map<string, string>} */
  #colours = new Map();
  /** @type {Map<string | number, ImageBitmap>} */
  #sprites = new Map();
  #spriteCell = 0;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Camera} camera
   */
  constructor(canvas, camera) {
    this.canvas = canvas;
    this.camera = camera;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /** Whether a cell is at least this many CSS pixels wide. @param {number} pixels */
  hasRoom(pixels) {
    return this.camera.cell >= pixels * devicePixelRatio;
  }

  clear() {
    const { width, height, cell } = this.camera;
    if (this.canvas.width !== width || this.canvas.height !== height) {
      Object.assign(this.canvas, { width, height });
    }
    if (cell !== this.#spriteCell) this.#sprites.clear();
    this.#spriteCell = cell;
    this.context.clearRect(0, 0, width, height);
    this.context.lineCap = this.context.lineJoin = "round";
  }

  forgetTheme() {
    this.#colours.clear();
    this.#sprites.clear();
  }

  /**
   * The value of `--maze-{name}` by day or by night.
   * @param {string} name
   */
  colour(name) {
    let colour = this.#colours.get(name);
    if (!colour) {
      colour = getComputedStyle(this.canvas).getPropertyValue(`--maze-${name}`).trim();
      this.#colours.set(name, colour);
    }
    return colour;
  }

  /**
   * A square picture that is kept until the zoom or the theme changes.
   * @param {string | number} key
   * @param {number} side
   * @param {(context: OffscreenCanvasRenderingContext2D) => void} draw
   */
  drawnOnce(key, side, draw) {
    let sprite = this.#sprites.get(key);
    if (!sprite) {
      const canvas = new OffscreenCanvas(side, side);
      draw(/** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d")));
      sprite = canvas.transferToImageBitmap();
      this.#sprites.set(key, sprite);
    }
    return sprite;
  }

  /**
   * Drawing an SVG is slow, so each is drawn once for a size.
   * @param {string} name
   * @param {number} side
   * @param {{mirrored?: boolean, ground?: string}} options
   */
  #sprite(name, side, { mirrored, ground }) {
    return this.drawnOnce(`${name} ${side} ${mirrored}`, side, (context) => {
      context.fillStyle = ground ? this.colour(ground) : "transparent";
      context.fillRect(0, 0, side, side);
      if (mirrored) context.setTransform(-1, 0, 0, 1, side, 0);
      context.drawImage(images[name], 0, 0, side, side);
    });
  }

  /**
   * @param {ImageBitmap} sprite
   * @param {Cell} cell Its middle.
   */
  stamp(sprite, cell) {
    const [{ x, y }, half] = [this.camera.middle(cell), sprite.width / 2];
    this.context.drawImage(sprite, Math.round(x - half), Math.round(y - half));
  }

  /**
   * @param {string} name
   * @param {Cell} cell
   */
  figure(name, cell, mirrored = false) {
    // However far out the view is, one has to be able to find her and her goal.
    const least = name === "spy" ? 2 : 22 * devicePixelRatio;
    const side = Math.round(Math.max(this.camera.cell * measures.figure, least));
    this.stamp(this.#sprite(name, side, { mirrored }), cell);
  }

  /**
   * Shows a figure that is out of sight at the edge of the view, in a bubble that points its way.
   * @param {string} name
   * @param {Cell} cell
   */
  beacon(name, cell) {
    const { context, camera } = this;
    if (camera.sees(cell, 0)) return;
    const [far, radius] = [camera.middle(cell), BEACON * devicePixelRatio];
    const rim = 1.6 * radius;
    const [x, y] = [clamp(far.x, rim, camera.width - rim), clamp(far.y, rim, camera.height - rim)];
    const angle = Math.atan2(far.y - y, far.x - x);
    context.beginPath();
    context.arc(x, y, radius, angle + 0.5, angle - 0.5);
    context.lineTo(x + 1.5 * radius * Math.cos(angle), y + 1.5 * radius * Math.sin(angle));
    context.closePath();
    context.fillStyle = this.colour("beacon");
    context.fill();
    this.stroke("edge", (2 * devicePixelRatio) / camera.cell);
    const side = Math.round(1.45 * radius);
    context.drawImage(this.#sprite(name, side, {}), Math.round(x - side / 2), Math.round(y - side / 2));
  }

  /**
   * A tile of two cells by two, over a colour.
   * @param {string} name
   * @param {string} ground
   */
  pattern(name, ground) {
    const { cell, left, top } = this.camera;
    const pattern = this.context.createPattern(this.#sprite(name, 2 * cell, { ground }), "repeat");
    pattern?.setTransform(new DOMMatrix().translate(left, top));
    return pattern ?? "transparent";
  }

  /**
   * @param {Cell} cell
   * @param {string | CanvasPattern} style A colour's name, or a pattern.
   */
  fill({ x, y }, style) {
    const { cell, left, top } = this.camera;
    this.context.fillStyle = typeof style === "string" ? this.colour(style) : style;
    this.context.fillRect(left + x * cell, top + y * cell, cell, cell);
  }

  /**
   * Strokes the context's current path.
   * @param {string} colour
   * @param {number} width In cells.
   */
  stroke(colour, width) {
    this.context.strokeStyle = this.colour(colour);
    this.context.lineWidth = Math.max(width * this.camera.cell, 1);
    this.context.stroke();
  }

  /**
   * @param {Cell} cell
   * @param {string} colour
   */
  outline(cell, colour) {
    const { x, y } = this.camera.middle(cell);
    const side = Math.max(this.camera.cell * 0.92, 6);
    this.context.beginPath();
    this.context.roundRect(x - side / 2, y - side / 2, side, side, side / 7);
    this.stroke(colour, 0.065);
  }

  /**
   * @param {Cell} cell
   * @param {number} radius In cells.
   * @param {string} colour
   */
  disc(cell, radius, colour) {
    const { x, y } = this.camera.middle(cell);
    this.context.beginPath();
    this.context.arc(x, y, radius * this.camera.cell, 0, 2 * Math.PI);
    this.context.fillStyle = this.colour(colour);
    this.context.fill();
  }
}
