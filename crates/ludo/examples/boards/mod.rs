//! Boards of the kinds that classes invent, drawn from a seed.

use podhradi_game::Chance;
use podhradi_ludo::{Draft, Setup};
use serde_json::{Map, json};

/// Each kind of board, with the squares that are strewn over it.
pub const KINDS: [(&str, &[&str]); 5] = [
    (
        "upgrades",
        &["upgrade", "upgrade", "bumper", "bumper", "cesspit"],
    ),
    (
        "ring",
        &["upgrade", "bumper", "cesspit", "trampoline", "hideout"],
    ),
    ("ladders", &["ladder", "snake", "jail", "trampoline"]),
    ("guns", &["armoury", "armoury", "mine", "hideout"]),
    (
        "pairs",
        &["hideout", "hideout", "ladder", "jail", "upgrade"],
    ),
];

/// `None` for a name that is not among [`KINDS`].
pub fn draw(kind: &str, seed: u64, players: usize) -> Option<Setup> {
    let (_, strewn) = KINDS.iter().find(|(name, _)| *name == kind)?;
    let chance = &mut Chance::new(seed);
    // A draw fails now and then, with a special square on somebody's start.
    (0..1_000).find_map(|_| {
        let is_line = kind == "upgrades" || (["ladders", "guns"].contains(&kind) && chance.below(2) == 0);
        let track = if is_line { 16 + chance.below(20) } else { 24 + 4 * chance.below(6) };
        let mut squares = Map::new();
        for _ in 0..track / 4 + chance.below(track / 4) {
            squares.insert((1 + chance.below(track)).to_string(), json!(strewn[chance.below(strewn.len())]));
        }
        let mut rules = json!({
            "base": if is_line { "classroom" } else { "classic" },
            "track": track,
            "again_on": [6],
            "pieces": vec!["normal"; 3 + chance.below(3).min(1)],
            "squares": squares,
        });
        match kind {
            "ladders" | "pairs" => {
                rules["square"] = json!({
                    "ladder": { "move": 2 + chance.below(8) },
                    "snake": { "move": -2 - chance.below(8) as i32 },
                    "jail": { "miss": 1 + chance.below(3) },
                });
            }
            "guns" => {
                rules["square"] = json!({ "armoury": { "become": ["gunner", "bulldozer", "knight"] }, "mine": { "blast": 2 } });
                rules["piece"] = json!({
                    "gunner": { "blast": 1 + chance.below(2) },
                    "bulldozer": { "crushes": true },
                    "knight": { "armoured": true, "both_ways": chance.below(2) == 0 },
                });
            }
            _ => {}
        }
        if kind == "pairs" {
            rules["pairs"] = json!(["safe", "block"][chance.below(2)]);
            rules["lane"] = json!(chance.below(6));
        }
        Draft::from(rules).setup(0, players).ok()
    })
}
