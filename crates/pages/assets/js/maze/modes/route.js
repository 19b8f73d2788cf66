// The chosen spy and the route that is being made for him, on the board or as text.

import { find, guardLeaving, on } from "../../dom.js";
import { toast } from "../../messages.js";
import { button, input, root, say, write } from "../controls.js";
import { follow, same } from "../grid.js";
import { paintLine, paintRoute } from "../paint/trail.js";
import { spyAt } from "../sheet.js";

/** @import { Painter } from "../paint/painter.js" */
/** @import { Session } from "../session.js" */

/** @typedef {{home: Cell, text: string, message: string, closed: string | null}} Unfinished */

export class RouteForm {
  /** The chosen spy's home. @type {Cell | null} */
  home = null;
  /** The text is not yet his route. */
  isDraft = false;
  /** Clicks on the board have begun a route, and further ones add to it. */
  isBegun = false;
  /** The text was typed, and the server has not seen it. */
  #isUnsent = false;
  #field = input("route");
  #offer = "";
  /** Routes that were refused. Each waits until its spy is chosen again. @type {Unfinished[]} */
  #unfinished = [];

  /**
   * @param {Session} session
   * @param {() => void} onChange
   */
  constructor(session, onChange) {
    this.session = session;
    this.onChange = onChange;
    on("input", "#route", () => {
      this.sketch(this.text);
      this.#isUnsent = true;
    });
    guardLeaving(() => this.#isUnsent || this.#unfinished.length > 0);
    on("submit", "#route-form", (_, event) => {
      event.preventDefault();
      this.submit();
    });
    on("keydown", "#route", (_, { key }) => {
      if (key !== "Escape") return;
      this.discard();
      find("#board", HTMLElement).focus();
    });
  }

  get text() {
    return this.#field.value;
  }

  /** @param {Cell | null} home */
  unfinishedAt(home) {
    return this.#unfinished.find((route) => same(route.home, home));
  }

  /** @param {Cell | null} home */
  #forget(home) {
    this.#unfinished = this.#unfinished.filter((route) => !same(route.home, home));
  }

  discard() {
    this.#isUnsent = false;
    this.#forget(this.home);
    this.choose(this.home);
  }

  /**
   * Stores the route that shows, and tells whether every spy now has the one that was drawn for him.
   * @returns {Promise<boolean>}
   */
  async settle() {
    if (this.isDraft && spyAt(this.session.sheet, this.home)) await this.submit();
    return this.#unfinished.length === 0 && (!this.isDraft || !spyAt(this.session.sheet, this.home));
  }

  /**
   * What was typed for the spy before is stored, or else the reason is shown.
   * @param {Cell | null} home
   */
  choose(home) {
    if (this.#isUnsent) this.submit();
    else if (!same(home, this.home) && this.unfinishedAt(this.home)) toast(say("route-unfinished"));
    this.home = home;
    this.isDraft = this.isBegun = false;
    this.show();
    this.onChange();
  }

  show() {
    const { sheet } = this.session;
    const spy = spyAt(sheet, this.home);
    this.#unfinished = this.#unfinished.filter(({ home }) => spyAt(sheet, home));
    find("#route-form", HTMLElement).hidden = !spy;
    root.toggleAttribute("data-has-chosen", Boolean(spy));
    if (!spy || this.isDraft) return;
    const unfinished = this.unfinishedAt(this.home);
    this.isDraft = Boolean(unfinished);
    this.#field.value = unfinished?.text ?? spy.route;
    this.#complain(unfinished?.message ?? spy.warning ?? "", unfinished?.closed ?? "");
  }

  /** @param {string} text */
  sketch(text) {
    if (text !== this.text) this.#field.value = text;
    this.isDraft = true;
    this.onChange();
  }

  async submit(text = this.text) {
    const at = this.home;
    if (!at) return;
    this.sketch(text);
    this.#isUnsent = false;
    const answer = await this.session.change({ edit: "set-route", at, route: text });
    if (!answer) return;
    this.#forget(at);
    if (answer.outcome === "refused") {
      this.#unfinished.push({ ...answer, home: at, text });
      if (!same(at, this.home)) toast(`${answer.message} ${say("route-unfinished")}`);
    }
    if (same(at, this.home) && text === this.text) this.isDraft = false;
    this.show();
    this.onChange();
  }

  acceptOffer() {
    this.isBegun = false;
    return this.submit(this.#offer);
  }

  /**
   * @param {string} message
   * @param {string} offer
   */
  #complain(message, offer) {
    this.#offer = offer;
    this.#field.setAttribute("aria-invalid", String(this.isDraft));
    button("close-route").hidden = !offer;
    write("route-fault", message).parentElement?.classList.toggle("caution", Boolean(message));
    if (message) find("#route-fault", HTMLElement).scrollIntoView({ block: "nearest" });
  }

  /** @param {Painter} painter */
  paint(painter) {
    for (const { home, text } of this.#unfinished) {
      if (!same(home, this.home)) paintSketch(painter, follow(home, text));
    }
    if (!this.home) return;
    const spy = spyAt(this.session.sheet, this.home);
    if (this.isDraft) paintSketch(painter, follow(this.home, this.text));
    else if (spy) paintRoute(painter, spy, true);
    if (spy) painter.outline(this.home, "route");
  }
}

/** @type {(painter: Painter, cells: Cell[]) => void} */
function paintSketch(painter, cells) {
  paintLine(painter, cells, "sketch", 0.1);
  painter.disc(cells[cells.length - 1], 0.15, "sketch");
}
