// The open maze. Requests go one after another, so that quick gestures keep their order.

import { ask, tell, toast } from "../messages.js";
import { download, messageOf, postJson, request } from "../requests.js";
import { root } from "./controls.js";

/** @import { Sheet } from "./sheet.js" */
/** @typedef {{outcome: string, sheet?: Sheet, message?: string, closed?: string | null}} Answer */

/**
 * @param {string} address
 * @param {string | null} rule
 * @returns {Promise<Sheet>}
 */
export async function fetchSheet(address, rule) {
  const known = rule === "solid" || rule === "passable";
  return (await request(`${address}/sheet${known ? `?walls=${rule}` : ""}`)).json();
}

export class Session {
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #waiting = 0;
  #unsaved = 0;

  /**
   * @param {Sheet} sheet
   * @param {() => void} onSheet
   */
  constructor(sheet, onSheet) {
    this.sheet = sheet;
    this.onSheet = onSheet;
    addEventListener("beforeunload", (event) => this.#unsaved > 0 && event.preventDefault());
  }

  /**
   * Runs `work` after all that came before. A failure is shown, and gives `undefined`.
   * @template T
   * @param {() => Promise<T> | T} work
   * @returns {Promise<T | undefined>}
   */
  enqueue(work) {
    root.dataset.waiting = String(++this.#waiting);
    const result = this.#queue
      .then(work)
      .catch((error) => void toast(messageOf(error)))
      .finally(() => {
        root.dataset.waiting = String(--this.#waiting);
      });
    this.#queue = result;
    return result;
  }

  /**
   * Takes up another rule for walls, or what another tab has changed.
   * @param {string} [rule]
   */
  reload(rule) {
    return this.enqueue(() => this.#reload(rule));
  }

  async #reload(rule = this.sheet.rule) {
    const sheet = await fetchSheet(this.sheet.address, rule);
    if (sheet.revision !== this.sheet.revision || sheet.rule !== this.sheet.rule) this.#show(sheet);
  }

  /** @param {Sheet} sheet */
  #show(sheet) {
    this.sheet = sheet;
    this.onSheet();
  }

  /**
   * @param {string} action
   * @param {object} fields
   */
  async post(action, fields) {
    const { address, revision, rule } = this.sheet;
    return (await postJson(`${address}/${action}`, { revision, walls: rule, ...fields })).json();
  }

  /**
   * Stores an edit, an undo, a redo or a new name.
   * @param {object | string} change
   * @returns {Promise<Answer | undefined>}
   */
  change(change) {
    this.#unsaved++;
    const stored = this.enqueue(async () => {
      /** @type {Answer} */
      let answer = await this.post("change", { change });
      if (answer.outcome === "confirm" && (await ask(answer.message ?? ""))) {
        answer = await this.post("change", { change, confirmed: true });
      }
      if (answer.sheet) this.#show(answer.sheet);
      if (answer.outcome === "stale") {
        await this.#reload();
        await tell(answer.message ?? "");
      }
      return answer;
    });
    return stored.finally(() => this.#unsaved--);
  }

  /** @param {string} kind `file` or `picture` */
  download(kind) {
    return this.enqueue(() => download(`${this.sheet.address}/${kind}?walls=${this.sheet.rule}`));
  }
}
