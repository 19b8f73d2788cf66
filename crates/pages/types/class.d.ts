// Written from the Rust types by `UPDATE_TYPES=1 cargo test --workspace message_types`.

type BotAttempt = { extension: string, source: string,
/**
 * A preset's name, or a board's key.
 */
rules: string, opponent: string, };

type BotDraft = { extension: string, source: string,
/**
 * Of the stored draft that this was written over. Any other is put aside first.
 */
revision: number | null, };
