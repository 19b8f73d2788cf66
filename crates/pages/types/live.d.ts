// Written from the Rust types by `UPDATE_TYPES=1 cargo test --workspace message_types`.

type LiveSignal = { "type": "done" } | { "type": "refused", message: string, } | { "type": "alive" } | { "type": "gone" };

type PartsUpdate = {
/**
 * Elements with ids, each to take the place of the page's own.
 */
markup: string, };
