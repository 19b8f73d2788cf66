//! The largest save that the server takes.

use podhradi_game::{Chance, Game, Participant, Save, SaveFormat, Turn};
use podhradi_labyrinth::Labyrinth;

use crate::client::Client;

const SAVE_BYTES: usize = 4 << 20;

/// A game of Labyrinth in which the winning move is never played, just under the limit on saves.
pub fn long_save(host: &mut Client) -> String {
    let game = host.new_game(Labyrinth::NAME, "seat0=here&seat1=here");
    let (mut history, mut chance) = (host.history::<Labyrinth>(&game), Chance::new(1));
    let players = ["Ada", "Bo"].map(|name| Participant::new(name, None));
    let mut save = String::new();
    loop {
        for _ in 0..4000 {
            // A push and its walk are tried together, since a push can leave only the winning walk.
            let mut trial = history.game().clone();
            let turn = [(); 2].map(|()| {
                let choice = chance.below(trial.decisions().len().max(1));
                trial.decide(choice, &mut ()).map(|()| choice)
            });
            if trial.turn() != Turn::Over {
                for choice in turn {
                    history.decide(choice.unwrap(), &mut ()).unwrap();
                }
            }
        }
        let longer = Labyrinth::write_save(&Save::new(players.to_vec(), history.record()));
        if longer.len() > SAVE_BYTES {
            return save;
        }
        save = longer;
    }
}
