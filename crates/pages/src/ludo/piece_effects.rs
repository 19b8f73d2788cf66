//! What events do to the figures. Trails and animation follow these effects, not the events.

use podhradi_ludo::Event;

use super::army::{Army, Figure};

/// How a figure is shown to act.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EffectKind {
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
pub struct PieceEffect {
    pub figure: usize,
    pub act: EffectKind,
    pub from: u8,
    pub to: u8,
}

/// Moves the figures as the events say. The first effect is the mover's.
pub fn carry_out(army: &mut Army, events: &[Event]) -> Vec<PieceEffect> {
    let mut effects: Vec<PieceEffect> = Vec::new();
    for &event in events {
        let (mover, act) = (effects.first().map(|effect| effect.figure), act_of(event));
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
                mover.filter(|&mover| act != Some(EffectKind::Captured) && army.0[mover] == wanted);
            if let Some(figure) = mover.or(other) {
                army.0[figure] = Figure {
                    seat,
                    kind: after.kind,
                    at: after.at,
                };
                effects.push(PieceEffect {
                    figure,
                    act: act.unwrap_or(EffectKind::Leap),
                    from: before.at,
                    to: after.at,
                });
            }
        } else if let Some((figure, act)) = mover.zip(act) {
            let at = army.0[figure].at;
            effects.push(PieceEffect {
                figure,
                act,
                from: at,
                to: at,
            });
        }
    }
    effects
}

fn act_of(event: Event) -> Option<EffectKind> {
    Some(match event {
        Event::Stepped { .. } => EffectKind::Walk,
        Event::Entered { .. } | Event::Bounced { .. } | Event::Carried { .. } => EffectKind::Leap,
        Event::Stayed { to, .. } => EffectKind::Balk(to),
        Event::Blasted { radius, .. } => EffectKind::Blast(radius),
        Event::Teleported { .. } => EffectKind::Warp,
        Event::Fell { .. } => EffectKind::Fall,
        Event::Captured { .. } => EffectKind::Captured,
        Event::Upgraded { .. } | Event::ReachedHome { .. } | Event::ReachedGoal { .. } => {
            EffectKind::Rejoice
        }
        Event::Rolled { .. }
        | Event::SixAdded { .. }
        | Event::Passed { .. }
        | Event::RollsAgain { .. }
        | Event::Won { .. }
        | Event::Finished { .. }
        | Event::Stopped { .. }
        | Event::ThirdSix { .. }
        | Event::MustMiss { .. }
        | Event::MissedTurn { .. }
        | Event::Drawn { .. } => return None,
    })
}
