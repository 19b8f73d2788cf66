use podhradi_game::fuzz::mutants;
use podhradi_game::{Chance, Game, History, Record, SaveFormat};
use podhradi_labyrinth::{
    Board, Event, Labyrinth, Options, Place, Puzzle, RuleSet, ShownPosition, Solver, Tile, View,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::scene::{options, played, save};

fn any_game() -> impl Strategy<Value = Record<Labyrinth>> {
    let choices = (2..=4usize, 2..=7usize, 4..=24usize, any::<[bool; 3]>());
    (choices, any::<u64>(), 0..120usize).prop_map(|(choices, seed, decisions)| {
        let (players, half_size, treasures, [classic, secret_cards, any_order]) = choices;
        let mut options = options(players, 2 * half_size + 1, treasures);
        if classic {
            options = Options::new(RuleSet::Classic, players);
        }
        (options.secret_cards, options.any_order) = (secret_cards, any_order);
        played(
            &options,
            seed,
            &["greedy", "easy", "easy", "easy"],
            decisions,
        )
        .record()
    })
}

/// Calls `check` with the start and the present after each decision, and with its events.
fn replay(record: Record<Labyrinth>, check: impl Fn(&View<'_>, &View<'_>, &[Event])) {
    let start = Labyrinth::start(&record.setup).unwrap();
    let mut game = start.clone();
    for step in record.steps {
        let mut events = Vec::new();
        step.play(&mut game, &mut events).unwrap();
        check(&start.view(None), &game.view(None), &events);
    }
}

/// The same for every way that the tile can lie.
fn shape(tile: Tile) -> Option<char> {
    tile.rotations().map(char::from).min()
}

fn shapes(board: &Board) -> Vec<Option<char>> {
    let tiles = board
        .cells()
        .map(|cell| board.tile(cell))
        .chain([board.spare()]);
    let mut shapes: Vec<_> = tiles.map(shape).collect();
    shapes.sort();
    shapes
}

fn tile_at(board: &Board, place: Place) -> Tile {
    place.cell().map_or(board.spare(), |cell| board.tile(cell))
}

const WORDS: &[&str] = &["2", "3", "24", ";", ",", "%", "P", "spare", "over", "┼"];

/// Each case makes this many mutants. For a long fuzzing run, raise `PROPTEST_CASES`.
const MUTANTS: usize = 50;

fn config() -> ProptestConfig {
    let mut config = ProptestConfig::with_cases(48);
    config.rng_seed = RngSeed::Fixed(2015);
    config.failure_persistence = None;
    config
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn tiles_and_treasures_are_conserved(record in any_game()) {
        replay(record, |start, now, _| {
            assert_eq!(shapes(start.board()), shapes(now.board()));
            for (treasure, first_place) in start.board().treasures() {
                let collected = (0..now.seats()).any(|seat| now.collected(seat).contains(&treasure));
                let leaves = collected && now.options().rule_set == RuleSet::Of2015;
                let bearer = now.board().find(treasure).map(|place| tile_at(now.board(), place));
                let first_bearer = tile_at(start.board(), first_place);
                assert_eq!(bearer.map(shape), (!leaves).then_some(shape(first_bearer)));
            }
        });
    }

    #[test]
    fn fixed_tiles_never_move(record in any_game()) {
        replay(record, |start, now, _| {
            for cell in start.board().cells().filter(|cell| cell.is_fixed()) {
                assert_eq!(start.board().tile(cell), now.board().tile(cell));
            }
        });
    }

    #[test]
    fn every_walk_is_in_single_steps_and_never_wraps_round_an_edge(record in any_game()) {
        replay(record, |_, now, events| {
            if let Event::Walked { seat, path } = &events[0] {
                assert_eq!(path.last(), Some(&now.pawn(*seat)));
                assert!(path.windows(2).all(|step| step[0].distance(step[1]) == 1));
            }
        });
    }

    #[test]
    fn save_then_load_gives_the_same_game_and_history(record in any_game(), names in any::<[String; 4]>()) {
        let save = save(&History::from_record(record).unwrap(), &names);
        let loaded = Labyrinth::read_save(Labyrinth::write_save(&save).as_bytes());
        prop_assert_eq!(loaded, Ok(save));
    }

    #[test]
    fn a_record_survives_json(record in any_game()) {
        let text = serde_json::to_string(&record).unwrap();
        prop_assert_eq!(serde_json::from_str::<Record<Labyrinth>>(&text).unwrap(), record);
    }

    #[test]
    fn a_mutated_save_is_refused_or_plays_on_but_never_panics(seed: u64) {
        let chance = &mut Chance::new(seed);
        let originals = [include_str!("../fixtures/version-1.csv"), include_str!("../fixtures/from-2015.csv")];
        let of_one = |original: &'static str| mutants(original.as_bytes(), WORDS, seed).take(MUTANTS / 2);
        for mutant in originals.into_iter().flat_map(of_one) {
            if let Ok(save) = Labyrinth::read_save(&mutant) {
                let again = Labyrinth::read_save(Labyrinth::write_save(&save).as_bytes());
                prop_assert_eq!(again.as_ref(), Ok(&save));
                let mut history = History::from_record(save.record).unwrap();
                prop_assert_eq!(history.game().seats(), save.players.len());
                for _ in 0..20 {
                    let choices = history.game().decisions().len();
                    prop_assert_eq!(history.decide(chance.below(choices), &mut ()).is_ok(), choices > 0);
                }
            }
        }
    }

    #[test]
    fn a_mutated_position_is_refused_or_plays_on_but_never_panics(record in any_game(), seed: u64) {
        let chance = &mut Chance::new(seed);
        let history = History::from_record(record).unwrap();
        let view = history.game().view(history.game().turn().seat());
        let original = serde_json::to_vec(&view.position(&[])).unwrap();
        for mutant in mutants(&original, WORDS, seed).take(MUTANTS) {
            if let Ok(shown) = serde_json::from_slice::<ShownPosition>(&mutant)
                && let Ok(mut game) = shown.moment(seed).and_then(|moment| moment.game())
            {
                for _ in 0..20 {
                    let choices = game.decisions().len();
                    prop_assert_eq!(game.decide(chance.below(choices), &mut ()).is_ok(), choices > 0);
                }
            }
        }
    }

    #[test]
    fn a_mutated_puzzle_is_refused_or_searched_but_never_panics(seed: u64) {
        let original = serde_json::to_vec(&Puzzle::generate(seed, 2)).unwrap();
        for mutant in mutants(&original, WORDS, seed).take(MUTANTS) {
            if let Ok(puzzle) = serde_json::from_slice::<Puzzle>(&mutant)
                && let Ok(turns) = Solver::new().max_turns(3).solve(&puzzle)
            {
                prop_assert!(puzzle.is_solved_by(&turns));
            }
        }
    }
}
