// Written from the Rust types by `UPDATE_TYPES=1 cargo test --workspace message_types`.

type Pose = { x: number, y: number, scale: number,
/**
 * Degrees, clockwise.
 */
turn: number, opacity: number, };

type Cue = "die" | "hop" | "step" | "capture" | "slide" | "treasure" | "caught" | "win";

type Track = { target: string, keys: Array<[number, Pose]>, };

type Timeline = { beats: number, tracks: Array<Track>, sounds: Array<[number, Cue]>, };
