// Stepping through time: along the best path, or through the patrols alone.

import { say, write } from "../controls.js";
import { Transport } from "../transport.js";

/** @import { Board } from "../board.js" */
/** @import { Session } from "../session.js" */

export class Playback extends Transport {
  /**
   * @param {Session} session
   * @param {Board} board
   * @param {boolean} followsPath
   */
  constructor(session, board, followsPath) {
    super(
      (time, glides) => board.setTime(time, glides),
      () => board.paint(),
    );
    this.session = session;
    this.board = board;
    this.followsPath = followsPath;
  }

  show() {
    const { sheet } = this.session;
    const path = this.followsPath ? sheet.path : null;
    if (path) this.session.reveal();
    this.board.show(sheet, {
      walk: path ?? [sheet.lady],
      path,
      leads: Boolean(path),
      shaded: this.followsPath,
      routes: !this.followsPath,
    });
    const verdict = path ? sheet.verdict : `${sheet.verdict} ${say("shaded")}`;
    write("status", this.followsPath ? verdict : say(sheet.spies.length > 0 ? "patrols" : "no-spies"));
    const counter = this.followsPath ? sheet.pathCounter : sheet.roundCounter;
    // Without a path, time is the patrols' round.
    this.begin({ length: path ? path.length - 1 : sheet.period, loops: !path, counter });
  }
}
