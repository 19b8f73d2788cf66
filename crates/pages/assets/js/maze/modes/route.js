// The chosen spy and the route that is being made for him, on the board or as text.

import { find, guardLeaving, on } from "../../dom.js";
import { toast } from "../../messages.js";
import { button, input, root, write } from "../controls.js";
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
  /** The text was typed, and the server has not seen it. */
  #isUnsent = false;
  #field = input("route");
  #offer = "";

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
    guardLeaving(() => this.#isUnsent);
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

  discard() {
    this.#isUnsent = false;
    this.choose(this.home);
  }

  /**
   * Stores the route that shows, and tells whether it is now his.
   * @returns {Promise<boolean>}
   */
  async settle() {
    if (this.isDraft && spyAt(this.session.sheet, this.home)) await this.submit();
    return !this.isDraft || !spyAt(this.session.sheet, this.home);
  }

  /**
   * What was typed for the spy before is stored, or else the reason is shown.
   * @param {Cell | null} home
   */
  choose(home) {
    if (this.#isUnsent) this.submit().then((refusal) => refusal && toast(refusal));
    this.home = home;
    this.isDraft = this.isBegun = false;
    this.show();
    this.onChange();
  }

  show() {
    const spy = spyAt(this.session.sheet, this.home);
    find("#route-form", HTMLElement).hidden = !spy;
    root.toggleAttribute("data-has-chosen", Boolean(spy));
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

  /** @returns {Promise<string | undefined>} Why it was refused, if its form no longer shows. */
  async submit(text = this.text) {
    const at = this.home;
    if (!at) return;
    this.sketch(text);
    this.#isUnsent = false;
    const answer = await this.session.change({ edit: "set-route", at, route: text });
    if (!answer) return;
    if (!this.isDraft || !same(at, this.home))
      return answer.outcome === "refused" ? answer.message : undefined;
    if (text !== this.text) return;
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
    write("route-fault", message).parentElement?.classList.toggle("caution", Boolean(message));
    if (message) find("#route-fault", HTMLElement).scrollIntoView({ block: "nearest" });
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
