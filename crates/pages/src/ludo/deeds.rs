//! What events do to the figures. Trails and animation follow these deeds, not the events.

use std::fmt::Debug;

use podhradi_ludo::Event;

use super::army::{Army, Figure};

/// How a figure is shown to act.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    /// Square by square.
    Walk,
    /// In one arc.
    Leap,
    /// Vanishes, and appears elsewhere.
    Warp,
    /// Vanishes, and appears in its yard.
    Fall,
    /// Is thrown back to its yard.
    Captured,
    /// Swells where it stands.
    Rejoice,
    /// Stays where it is, since it may not go on to this position, if there is one.
    Balk(Option<u8>),
    /// Blasts so many squares each way.
    Blast(u8),
}

/// One act of the figure with this index, between two of its positions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deed {
    pub figure: usize,
    pub act: Act,
    pub from: u8,
    pub to: u8,
}

/// For the last arm of a `match` on an enum of the rule crate, where the compiler cannot point
/// out a new variant. Tests do so instead.
pub fn unforeseen<T: Default>(variant: impl Debug) -> T {
    debug_assert!(false, "the pages do not know {variant:?}");
    T::default()
}

/// Moves the figures as the events say. The first deed is the mover's.
pub fn carry_out(army: &mut Army, events: &[Event]) -> Vec<Deed> {
    let mut deeds: Vec<Deed> = Vec::new();
    for &event in events {
        let (mover, act) = (deeds.first().map(|deed| deed.figure), act_of(event));
        if let Some((seat, before, after)) = event.change() {
            let wanted = Figure {
                seat,
                kind: before.kind,
                at: before.at,
            };
            // A piece that lands on its own twin must not be taken for it.
            let other =
                (0..army.0.len()).find(|&index| Some(index) != mover && army.0[index] == wanted);
            let mover =
                mover.filter(|&mover| act != Some(Act::Captured) && army.0[mover] == wanted);
            if let Some(figure) = mover.or(other) {
                army.0[figure] = Figure {
                    seat,
                    kind: after.kind,
                    at: after.at,
                };
                deeds.push(Deed {
                    figure,
                    act: act.unwrap_or(Act::Leap),
                    from: before.at,
                    to: after.at,
                });
            }
        } else if let Some((figure, act)) = mover.zip(act) {
            let at = army.0[figure].at;
            deeds.push(Deed {
                figure,
                act,
                from: at,
                to: at,
            });
        }
    }
    deeds
}

fn act_of(event: Event) -> Option<Act> {
    Some(match event {
        Event::Stepped { .. } => Act::Walk,
        Event::Entered { .. } | Event::Bounced { .. } | Event::Carried { .. } => Act::Leap,
        Event::Stayed { to, .. } => Act::Balk(to),
        Event::Blasted { radius, .. } => Act::Blast(radius),
        Event::Teleported { .. } => Act::Warp,
        Event::Fell { .. } => Act::Fall,
        Event::Captured { .. } => Act::Captured,
        Event::Upgraded { .. } | Event::ReachedHome { .. } | Event::ReachedGoal { .. } => {
            Act::Rejoice
        }
        Event::Rolled { .. }
        | Event::SixAdded { .. }
        | Event::Passed { .. }
        | Event::RollsAgain { .. }
        | Event::Won { .. }
        | Event::Finished { .. }
        | Event::Blockaded { .. }
        | Event::ThirdSix { .. }
        | Event::MustMiss { .. }
        | Event::MissedTurn { .. }
        | Event::Drawn { .. } => return None,
        _ => return unforeseen(event),
    })
}
