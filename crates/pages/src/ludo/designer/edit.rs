//! One change to a design. The page's controls carry theirs as JSON.

use podhradi_ludo::{Draft, Kind, Preset, RuleError, RuleFault, RulesBuilder, Setup, Square};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::design::Design;
use super::fitting::{Fitting, has_room, is_start};
use super::sectors::Sectors;

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Edit {
    /// Starts again from a preset. `value` is the seed of a random draw, or empty for a new one.
    Start {
        preset: String,
        value: String,
    },
    /// What was typed as the seed. Emptying it leaves the design as it is.
    Seed {
        value: String,
    },
    /// Gives a key with a single value what was typed or chosen.
    Set {
        key: String,
        value: String,
    },
    /// One piece more or, if `change` is negative, one fewer.
    Pieces {
        kind: Kind,
        change: isize,
    },
    /// A usual die, from 1 to `top`.
    Die {
        top: i8,
    },
    AddFace {
        face: i8,
    },
    RemoveFace {
        face: i8,
    },
    ToggleEntering {
        face: i8,
    },
    ToggleAgain {
        face: i8,
    },
    /// Places a square, or takes it away if it is there already.
    Place {
        square: String,
        at: u8,
        repeated: bool,
    },
    Link {
        from: u8,
        at: u8,
        repeated: bool,
    },
    Erase {
        at: u8,
        repeated: bool,
    },
    DiscardSetAside,
}

impl Edit {
    /// `fresh_seed` is for a random draw that names none.
    pub fn apply(self, fitting: &Fitting, fresh_seed: u64) -> Result<Design, RuleError> {
        let (
            Design {
                mut rules,
                mut seed,
            },
            plan,
        ) = (fitting.design.clone(), &fitting.plan);
        let players = plan.players();
        match self {
            Self::Start { preset, value } if value.trim().is_empty() => {
                return start(&preset, fresh_seed.into(), players);
            }
            Self::Start { preset, value } => return start(&preset, typed(&value), players),
            Self::Seed { value } if value.trim().is_empty() => seed = None,
            Self::Seed { value } => {
                return start(Preset::Wild.name(), typed(value.trim()), players);
            }
            Self::Set { key, value } => rules.set(&key, typed(&value))?,
            Self::Pieces { kind, change } => {
                if change < 0 {
                    remove_one(&mut rules.pieces, kind);
                } else {
                    rules.pieces.push(kind);
                }
                (rules.pieces).sort_by_key(|piece| Kind::ALL.iter().position(|it| it == piece));
            }
            Self::Die { top } => change_die(&mut rules, top),
            Self::AddFace { face } => {
                rules.die.push(face);
                rules.die.sort_unstable();
            }
            Self::RemoveFace { face } => remove_one(&mut rules.die, face),
            Self::ToggleEntering { face } => toggle(&mut rules.enter_on, face),
            Self::ToggleAgain { face } => toggle(&mut rules.again_on, face),
            Self::Place {
                square,
                at,
                repeated,
            } => {
                let square = placeable(&square)?;
                let takes_away = rules.squares.get(&at) == Some(&square);
                for number in places(plan, at, repeated)?.into_iter().flatten() {
                    rules.erase(number);
                    if !takes_away {
                        rules.squares.insert(number, square);
                    }
                }
            }
            Self::Link { from, at, repeated } => link(
                &mut rules,
                places(plan, from, repeated)?,
                places(plan, at, repeated)?,
            ),
            Self::Erase { at, repeated } => {
                // A start has nothing to erase, though it may hide what is set aside.
                let numbers = places(plan, at, repeated).unwrap_or_default();
                (numbers.into_iter().flatten()).for_each(|number| rules.erase(number));
            }
            Self::DiscardSetAside => {
                (fitting.set_aside.iter()).for_each(|misfit| rules.erase(misfit.number));
            }
        }
        Ok(Design { rules, seed })
    }
}

/// A number, a switch's state or a name, for the rule file's reader to judge.
fn typed(text: &str) -> Value {
    // The page itself writes 20,000 or 20 000, so people type that too.
    let groups: Vec<_> = text.trim().split([',', ' ', '\u{a0}']).collect();
    match groups.concat().parse::<u64>() {
        Ok(number) if groups[1..].iter().all(|group| group.len() == 3) => number.into(),
        _ => serde_json::from_str(text).unwrap_or_else(|_| text.into()),
    }
}

fn start(preset: &str, seed: Value, players: usize) -> Result<Design, RuleError> {
    let rules = Draft::from(json!({ "base": preset, "seed": seed })).rules(0, players)?;
    let mut design = Design::of(&rules, players);
    design.seed = seed.as_u64().filter(|_| preset == Preset::Wild.name());
    Ok(design)
}

fn placeable(name: &str) -> Result<Square, RuleError> {
    let named = Square::PLACEABLE
        .iter()
        .find(|square| square.name() == name);
    let (found, choices) = (
        name.to_owned(),
        Vec::from_iter(Square::PLACEABLE.iter().map(|it| it.name())).join(", "),
    );
    named
        .copied()
        .ok_or_else(|| RuleFault::UnknownName { found, choices }.into())
}

/// The new top face takes over what the old one did, as the six does on the usual die.
fn change_die(rules: &mut RulesBuilder, top: i8) {
    let old_top = rules.die.iter().copied().max();
    rules.die = (1..=top).collect();
    for faces in [&mut rules.enter_on, &mut rules.again_on] {
        for face in faces.iter_mut().filter(|face| Some(**face) == old_top) {
            *face = top;
        }
        faces.sort_unstable();
        faces.dedup();
    }
}

fn remove_one<T: PartialEq>(items: &mut Vec<T>, item: T) {
    if let Some(index) = items.iter().position(|other| *other == item) {
        items.remove(index);
    }
}

fn toggle(faces: &mut Vec<i8>, face: i8) {
    if faces.contains(&face) {
        faces.retain(|&other| other != face);
    } else {
        faces.push(face);
        faces.sort_unstable();
    }
}

/// Where a placement on `square` lands in each sector, its own first.
fn places(plan: &Setup, square: u8, repeated: bool) -> Result<Vec<Option<u8>>, RuleError> {
    if is_start(plan, square) {
        let players = plan.players();
        return Err(RuleFault::SpecialStart { square, players }.into());
    }
    let likes = Sectors::new(plan, repeated).likes(square).into_iter();
    Ok((likes.map(|like| like.filter(|&number| has_room(plan, number)))).collect())
}

/// Pairs up the ends, but for a repeat that would take an end of an earlier one.
fn link(rules: &mut RulesBuilder, ones: Vec<Option<u8>>, others: Vec<Option<u8>>) {
    let mut used = Vec::new();
    for ends in ones.into_iter().zip(others) {
        let (Some(one), Some(other)) = ends else {
            continue;
        };
        if one != other && !used.contains(&one) && !used.contains(&other) {
            used.extend([one, other]);
            rules.erase(one);
            rules.erase(other);
            rules.teleports.push([one.min(other), one.max(other)]);
        }
    }
    rules.teleports.sort_unstable();
}
