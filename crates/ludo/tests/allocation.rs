//! What a searching bot does thousands of times a move must not allocate.

use podhradi_game::{Chance, Game, Turn};
use podhradi_ludo::{Ludo, Preset, Setup};

#[test]
fn trying_and_copying_allocate_nothing_and_agree_with_playing() {
    for seed in 0..10 {
        let mut game = Ludo::new(&Setup::new(Preset::Wild.rules(seed, 3), 3).unwrap());
        let (mut copy, mut chance) = (game.clone(), Chance::new(seed));
        let counted = allocation_counter::measure(|| {
            while let Some(seat) = game.turn().seat() {
                if game.turn() == Turn::Roll(seat) {
                    let face = game.die()[chance.below(game.die().len())];
                    game.roll(face, &mut ()).unwrap();
                    continue;
                }
                let choice = chance.below(game.decisions().len());
                copy.clone_from(&game);
                game.decide(choice, &mut ()).unwrap();
                let trial = copy.try_decision(choice).unwrap();
                assert!((0..3).all(|seat| trial.pieces(seat) == game.pieces(seat)));
                assert_eq!(trial.finishes(), game.winner().is_some());
                assert_eq!(trial.rolls_again(), game.turn() == Turn::Roll(seat));
            }
        });
        assert_eq!(counted.count_total, 0);
    }
}
