// The open maze. Requests go one after another, so that quick gestures keep their order.

import { guardLeaving } from "../dom.js";
import { ask, tell } from "../messages.js";
import { queue } from "../queue.js";
import { download, postJson, request } from "../requests.js";
import { root } from "./controls.js";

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
  enqueue = queue((waiting) => {
    root.dataset.waiting = String(waiting);
  });
  #unsaved = 0;
  /** The maze whose best path the server knows to have been shown, since the last walk. */
  #revealed = "";

  /**
   * @param {Sheet} sheet
   * @param {() => void} onSheet
   */
  constructor(sheet, onSheet) {
    this.sheet = sheet;
    this.onSheet = onSheet;
    guardLeaving(() => this.#unsaved > 0);
  }

  /**
   * Takes up another rule for walls, or what another tab has changed.
   * @param {string} [rule]
   */
  reload(rule) {
    return this.enqueue(() => this.#reload(rule));
  }

  async #reload(rule = String(this.sheet.rule)) {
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
   * @param {Omit<MazeChangeRequest, "revision" | "walls"> | Omit<MazeWalkRequest, "revision" | "walls">} fields
   */
  async post(action, fields) {
    const { address, revision, rule } = this.sheet;
    if (action === "walk") this.#revealed = "";
    return (await postJson(`${address}/${action}`, { revision, walls: rule, ...fields })).json();
  }

  /** Tells the server that the best path shows, which is help with the next walk. */
  reveal() {
    if (!this.sheet.path) return;
    this.enqueue(async () => {
      const { address } = this.sheet;
      if (this.#revealed === address) return;
      this.#revealed = address;
      await request(`${address}/reveal`, { method: "POST", keepalive: true });
    });
  }

  /**
   * Stores an edit, an undo, a redo or a new name.
   * @param {MazeChange} change
   * @returns {Promise<MazeAnswer | undefined>}
   */
  change(change) {
    this.#unsaved++;
    const stored = this.enqueue(async () => {
      /** @type {MazeAnswer} */
      let answer = await this.post("change", { change, confirmed: false });
      if (answer.outcome === "confirm" && (await ask(answer.message))) {
        answer = await this.post("change", { change, confirmed: true });
      }
      if (answer.outcome === "done") this.#show(answer.sheet);
      if (answer.outcome === "stale") {
        await this.#reload();
        await tell(answer.message);
      }
      return answer;
    });
    return stored.finally(() => this.#unsaved--);
  }

  /**
   * A link that fails says nothing, so the server is first asked whether it has what the page shows.
   * @param {string} kind `file` or `picture`
   */
  download(kind) {
    return this.enqueue(async () => {
      await this.#reload();
      await download(`${this.sheet.address}/${kind}?walls=${this.sheet.rule}`);
    });
  }
}
