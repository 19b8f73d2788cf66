//! A game as one bot's author may see it.

use podhradi_arena::{Printed, Trace};
use podhradi_game::{Game, Participant, Record, Seat, Step};

use super::limits::{OUTPUT_CHARS, OUTPUTS};

/// A game as one bot's author may see it.
pub struct PlayedGame<G: Game> {
    pub record: Record<G>,
    pub players: Vec<Participant>,
    /// The bot's.
    pub seat: Seat,
    /// What it printed, by step. The others' printing is theirs.
    pub outputs: Vec<(usize, Vec<Printed>)>,
}

impl<G: Game> PlayedGame<G> {
    /// `names` are the entrants'.
    pub fn new(trace: Trace<G>, entrant: usize, names: &[String]) -> Self {
        let seat = trace
            .seating
            .iter()
            .position(|&seated| seated == entrant)
            .unwrap_or(0);
        let players = trace
            .seating
            .iter()
            .map(|&seated| Participant::person(&names[seated]));
        let record = trace.save.record;
        let mut movers = Vec::new();
        if let Ok(mut game) = G::start(&record.setup) {
            movers.extend(record.steps.iter().map_while(|step: &Step<_>| {
                let mover = game.turn().seat();
                step.play(&mut game, &mut ()).ok().and(mover)
            }));
        }
        let own = (trace.outputs.into_iter()).filter(|(step, _)| movers.get(*step) == Some(&seat));
        Self {
            outputs: own
                .take(OUTPUTS)
                .map(|(step, lines)| (step, shortened(lines)))
                .collect(),
            players: players.collect(),
            record,
            seat,
        }
    }

    pub fn output_at(&self, step: usize) -> Option<&[Printed]> {
        let found = self.outputs.iter().find(|output| output.0 == step);
        found.map(|output| output.1.as_slice())
    }
}

/// The start of what was printed for one decision.
fn shortened(lines: Vec<Printed>) -> Vec<Printed> {
    let (mut kept, mut room) = (Vec::new(), OUTPUT_CHARS);
    for mut printed in lines {
        let length = printed.text.chars().count();
        if length >= room {
            printed.text = printed.text.chars().take(room).chain(['…']).collect();
            kept.push(printed);
            break;
        }
        room -= length + 1;
        kept.push(printed);
    }
    kept
}
