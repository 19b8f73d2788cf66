// Written from the Rust types by `UPDATE_TYPES=1 cargo test --workspace message_types`.

type DesignerUpdate = { design: string,
/**
 * The invention whose dialog is to be open.
 */
editing: Invented | null,
/**
 * Markup by the id of its region.
 */
regions: Record<string, string>,
/**
 * Why the edit was not made, unless that concerns a key and stands below the key's control.
 */
complaint: string | null, };

type Invented = { group: InventionGroup, name: string, };

type InventionGroup = "square" | "piece";
