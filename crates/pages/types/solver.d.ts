// Written from the Rust types by `UPDATE_TYPES=1 cargo test --workspace message_types`.

type SolverCase = { sheet: Sheet, file: string, title: string, verdict: string, hint: string | null, passed: boolean,
/**
 * Where the answer has her at each time.
 */
walk: Array<Cell>, wrongStep: number | null,
/**
 * A spy catches her on the walk's last step.
 */
caught: boolean, ownCaption: string, bestCaption: string,
/**
 * Each cell that it visited, in order, as an index into the sheet's walls.
 */
visits: Array<number>, pathCounter: StepCounter, visitCounter: StepCounter, output: string, };
