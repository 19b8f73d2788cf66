//! What holds in every game, under rules drawn from all that a rule file allows.

use podhradi_game::{Chance, Dice, Game, History, Participant, Save, SaveFormat, Turn};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::GLANCE;
use super::random_rules::random_setup;
use crate::{Event, Ludo, Pairs, Piece, Setup, Shape, winning_chances};

fn any_plain_setup() -> impl Strategy<Value = Setup> {
    let faces = prop::collection::vec(-3..9, 0..4);
    (
        2..=6usize,
        2..=9,
        1..=6usize,
        faces,
        any::<[bool; 4]>(),
        1..900,
    )
        .prop_map(
            |(seats, gap, pieces, faces, [tries, enter, clear, own], max_rolls)| {
                let rules = serde_json::json!({
                    "track": 6 * gap, "pieces": vec!["normal"; pieces], "max_rolls": max_rolls,
                    "die": ([vec![1, 6], faces].concat()), "three_tries": tries, "must_enter": enter,
                    "must_clear_start": clear, "capture_own": own,
                });
                let draft = crate::Draft::from(rules);
                (draft.setup(0, seats).or_else(|_| draft.setup(0, 2))).unwrap()
            },
        )
}

fn any_setup() -> impl Strategy<Value = Setup> {
    any::<u64>().prop_map(random_setup)
}

/// Plays at random to the end, and shows `check` the game before and after each step.
pub(super) fn play(
    setup: Setup,
    seed: u64,
    mut check: impl FnMut(&Ludo, &[Event], &Ludo),
) -> History<Ludo> {
    let (mut history, mut chance) = (
        History::<Ludo>::new(setup, seed).unwrap(),
        Chance::new(seed),
    );
    loop {
        let (before, mut events) = (history.game().clone(), Vec::new());
        match before.turn() {
            Turn::Roll(_) => history.roll(&mut events).unwrap(),
            Turn::Decide(_) => history
                .decide(chance.below(before.decisions().len()), &mut events)
                .unwrap(),
            Turn::Over => return history,
        }
        check(&before, &events, history.game());
    }
}

/// The pieces as a page would have them after animating `events`.
fn animate(game: &Ludo, events: &[Event]) -> Vec<Vec<Piece>> {
    let mut sets: Vec<Vec<Piece>> = (0..game.seats())
        .map(|seat| game.pieces(seat).to_vec())
        .collect();
    for (seat, old, new) in events.iter().filter_map(|event| event.change()) {
        *sets[seat].iter_mut().find(|piece| **piece == old).unwrap() = new;
    }
    sets.iter_mut()
        .for_each(|set| set.sort_by_key(|piece| piece.rank()));
    sets
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn pieces_are_conserved_and_change_only_as_the_events_tell(setup in any_setup(), seed: u64) {
        play(setup, seed, |before, events, after| {
            assert_eq!(animate(before, events), animate(after, &[]));
            assert!((0..after.seats()).all(|seat| after.pieces(seat).is_sorted_by_key(|piece| piece.rank())));
        });
    }

    #[test]
    fn no_place_holds_more_than_it_can(setup in any_setup(), seed: u64) {
        let rules = setup.rules();
        play(setup.clone(), seed, |_, _, game| {
            let mut taken = Vec::new();
            for seat in 0..game.seats() {
                for piece in game.pieces(seat) {
                    assert!(piece.at <= rules.lap() + rules.home_length());
                    let place = match setup.square_of(seat, piece.at) {
                        Some(square) if rules.square_abilities(rules.square(square)).shelter => continue,
                        Some(square) if rules.pairs() != Pairs::Safe => (None, square),
                        None if piece.at > 0 && rules.shape() == Shape::Ring && rules.lane().is_none() => (Some(seat), piece.at),
                        _ => continue,
                    };
                    let may_share = |owner| owner == seat && place.0.is_none() && rules.pairs() == Pairs::Block;
                    assert!(taken.iter().all(|&(other, owner)| other != place || may_share(owner)));
                    taken.push((place, seat));
                }
            }
        });
    }

    #[test]
    fn every_chain_of_landings_ends_as_its_rebounds_halve(setup in any_setup(), seed: u64) {
        play(setup, seed, |_, events, _| {
            let mut last = 0;
            for &event in events {
                if let Event::Stepped { from, to, .. } | Event::Bounced { from, to, .. } = event {
                    let before = std::mem::replace(&mut last, from.abs_diff(to));
                    assert!(last > 0 && (last == before / 2 || matches!(event, Event::Stepped { .. })));
                }
            }
        });
    }

    #[test]
    fn a_saved_game_replays_to_the_same_position(setup in any_setup(), seed: u64) {
        let players = vec![Participant::person("Ada"); setup.players()];
        let history = play(setup, seed, |_, _, _| {});
        let text = Ludo::write_save(&Save::new(players, history.record()));
        let loaded = History::from_record(Ludo::read_save(text.as_bytes()).unwrap().record).unwrap();
        prop_assert_eq!(loaded.game(), history.game());
    }

    #[test]
    fn undo_then_redo_changes_nothing(setup in any_setup(), seed: u64, back in 1..300usize) {
        let mut history = play(setup, seed, |_, _, _| {});
        let (end, game) = (history.cursor(), history.game().clone());
        history.seek(end.saturating_sub(back));
        history.seek(end);
        prop_assert_eq!(history.game(), &game);
    }

    #[test]
    fn hurrying_changes_nothing(setup in prop_oneof![any_setup(), any_plain_setup()], seed: u64, patience in 0..400usize) {
        let (mut quick, mut quick_dice, mut seen) = (Ludo::new(&setup), Dice::new(seed), Vec::new());
        let (rolls, decisions) = quick.hurry(&mut quick_dice, |game, _| {
            seen.push(game.clone());
            (seen.len() <= patience).then(|| seen.len() % game.decisions().len())
        });
        let (mut game, mut dice, mut asked) = (Ludo::new(&setup), Dice::new(seed), 0);
        for _ in 0..rolls + decisions {
            match (game.turn(), game.decisions().len()) {
                (Turn::Roll(seat), _) => game.roll(dice.roll(seat, game.die()), &mut ()),
                (_, 1) => game.decide(0, &mut ()),
                (_, count) => {
                    prop_assert_eq!(&game, &seen[asked]);
                    asked += 1;
                    game.decide(asked % count, &mut ())
                }
            }
            .unwrap();
        }
        prop_assert_eq!(&game, &quick);
        prop_assert!(game.turn() == Turn::Over || dice == quick_dice);
    }

    #[test]
    fn every_player_makes_a_legal_choice(setup in any_setup(), seed: u64, cursor in 0..300usize) {
        // Practice on every board would take most of the time.
        let setup = if seed.is_multiple_of(5) { setup.with_practice(GLANCE) } else { setup.with_practice(0.0) };
        let mut history = play(setup, seed, |_, _, _| {});
        history.seek(cursor);
        while history.game().decisions().len() < 2 && history.redo(&mut ()).is_ok() {}
        let (game, decisions) = (history.game(), history.game().decisions());
        for name in Ludo::PLAYERS.iter().filter(|_| !decisions.is_empty()) {
            let choice = Ludo::built_in(name).unwrap().choose(&game, decisions, &mut Chance::new(seed));
            prop_assert!(choice < decisions.len());
        }
        if seed.is_multiple_of(10) {
            let chances = winning_chances(game);
            prop_assert!(chances.len() == decisions.len() && chances.iter().all(|chance| (0.0..=1.0).contains(chance)));
        }
    }
}
