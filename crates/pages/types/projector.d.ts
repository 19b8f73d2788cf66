// Written from the Rust types by `UPDATE_TYPES=1 cargo test --workspace message_types`.

type ShownStep = { markup: string, timeline: Timeline, };

type ShowUpdate = {
/**
 * None while the round has no game to show.
 */
step: ShownStep | null, beat_ms: number, };
