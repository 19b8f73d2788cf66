// The chosen spy and the route that is being made for him, on the board or as text.

import { find, on } from "../../dom.js";
import { button, input, write } from "../controls.js";
import { follow, same } from "../grid.js";
import { paintLine, paintRoute } from "../paint/trail.js";
import { spyAt } from "../sheet.js";

/** @import { Painter } from "../paint/painter.js" */
/** @import { Session } from "../session.js" */

export class RouteForm {
  /** The chosen spy's home. @type {Cell | null} */
  home = null;
  /** The text is not yet his route. */
  isDraft = false;
  /** Clicks on the board have begun a route, and further ones add to it. */
  isBegun = false;
  #field = input("route");
  #offer = "";

  /**
   * @param {Session} session
   * @param {() => void} onChange
   */
  constructor(session, onChange) {
    this.session = session;
    this.onChange = onChange;
    on("input", "#route", () => this.sketch(this.text));
    on("submit", "#route-form", (_, event) => {
      event.preventDefault();
      this.submit();
    });
    on("keydown", "#route", (_, { key }) => {
      if (key !== "Escape") return;
      this.choose(this.home);
      find("#board", HTMLElement).focus();
    });
  }

  get text() {
    return this.#field.value;
  }

  /** @param {Cell | null} home */
  choose(home) {
    this.home = home;
    this.isDraft = this.isBegun = false;
    this.show();
    this.onChange();
  }

  show() {
    const spy = spyAt(this.session.sheet, this.home);
    find("#route-form", HTMLElement).hidden = !spy;
    if (!spy || this.isDraft) return;
    this.#field.value = spy.route;
    this.#complain(spy.warning ?? "", "");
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
    const answer = await this.session.change({ edit: "set-route", at, route: text });
    if (!answer || text !== this.text || !same(at, this.home)) return;
    this.isDraft = answer.outcome === "refused";
    if (answer.outcome === "refused") this.#complain(answer.message, answer.closed ?? "");
    else this.show();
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
    write("route-fault", message).parentElement?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Painter} painter */
  paint(painter) {
    if (!this.home) return;
    const spy = spyAt(this.session.sheet, this.home);
    if (this.isDraft) {
      const cells = follow(this.home, this.text);
      paintLine(painter, cells, "sketch", 0.1);
      painter.disc(cells[cells.length - 1], 0.15, "sketch");
    } else if (spy) {
      paintRoute(painter, spy, true);
    }
    if (spy) painter.outline(this.home, "route");
  }
}
