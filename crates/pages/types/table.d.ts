// Written from the Rust types by `UPDATE_TYPES=1 cargo test --workspace message_types`.

type TableCommand = { "type": "roll", position: number, } | { "type": "choose", position: number, choice: number, } | { "type": "undo", position: number, } | { "type": "redo", position: number, } | { "type": "answer", position: number, accept: boolean, } | { "type": "hint", position: number, } | { "type": "look", cursor: number | null, } | { "type": "sit", seat: number, name: string, } | { "type": "leave", seat: number, } | { "type": "acknowledge", seat: number, } | { "type": "assign", seat: number, name?: string, occupant?: string, } | { "type": "adjust", pace?: Pace, forced?: boolean, } | { "type": "ping" };

type TableUpdate = {
/**
 * Each seat's colour. The page is drawn for them as a whole.
 */
colours: Array<number>,
/**
 * The address of the copy in which the game's end is undone.
 */
copy: string | null, regions: { [key in string]: string },
/**
 * Lines to put on top of the log. Without them, a `log` region replaces it.
 */
news: string | null, timeline: Timeline | null,
/**
 * Why the hint that was asked for will not come.
 */
no_hint: string | null,
/**
 * Names the position. A move must repeat it.
 */
position: number,
/**
 * The steps played in what is shown, and in the game.
 */
cursor: number, played: number, replaying: boolean, beat_ms: number,
/**
 * Whether this browser runs the table.
 */
host: boolean,
/**
 * Whether the hint for this position has come.
 */
hinted: boolean, };

type Pace = "slow" | "normal" | "fast" | "instant";
