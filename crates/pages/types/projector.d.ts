// Written from the Rust types by `UPDATE_TYPES=1 cargo test --workspace message_types`.

type ShownStep = {
/**
 * The game's number in its round.
 */
number: number, markup: string, timeline: Timeline, is_last: boolean, };
